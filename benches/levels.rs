//! Random legal play of a level, with every turn's data. It prints moves a second and the score, for `levels.mjs`.

use gemfall::Level;
use std::hint::black_box;
use std::time::Instant;

const MOVES: u32 = 10_000;

fn main() {
    let layout = ["\"?????????\""; 9].join(",");
    let level = Level::parse(format!(r#"{{ "layout": [{layout}], "colors": "RGBYPO" }}"#)).unwrap();
    let round = |_| {
        let (mut game, mut chance, start) = (level.start(1), 1_u64, Instant::now());
        for _ in 0..MOVES {
            let moves = game.moves();
            chance = chance * 48_271 % 2_147_483_647;
            let (a, b) = moves[chance as usize % moves.len()];
            black_box(game.swap(a, b).unwrap());
        }
        (start.elapsed(), game.score())
    };
    let (least, score) = (0..40).map(round).min().unwrap();
    println!("{} {score}", f64::from(MOVES) / least.as_secs_f64());
}
