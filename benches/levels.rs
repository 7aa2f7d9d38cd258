//! Random legal play of a level, with every turn's data. For `levels.mjs`, it prints a line for a plain level and one
//! for a level that uses everything: moves a second, and the points scored.

use gemfall::Level;
use std::hint::black_box;
use std::time::Instant;

const MOVES: u32 = 10_000;

fn main() {
    let layout = ["\"?????????\""; 9].join(",");
    let plain = format!(r#"{{ "layout": [{layout}], "colors": "RGBYPO" }}"#);
    for file in [&plain, include_str!("everything.json")] {
        let level = Level::parse(file).unwrap();
        let (least, score) = (0..40).map(|_| round(&level)).min().unwrap();
        println!("{} {score}", f64::from(MOVES) / least.as_secs_f64());
    }
}

/// A game that ends is followed by the next seed's.
fn round(level: &Level) -> (std::time::Duration, u64) {
    let (mut game, mut chance, mut score, start) = (level.start(1), 1_u64, 0, Instant::now());
    for _ in 0..MOVES {
        let mut moves = game.moves();
        if moves.is_empty() {
            game = level.start(game.seed() + 1);
            moves = game.moves();
        }
        chance = chance * 48_271 % 2_147_483_647;
        let (a, b) = moves[chance as usize % moves.len()];
        score += black_box(game.swap(a, b).unwrap()).score;
    }
    (start.elapsed(), score)
}
