//! A whole swap game for the terminal: `cargo run --example swap`.

use gemfall::{Cell, Game, Rule};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::random(6, 6, 5, Rule::STAR, 2026)?;
    println!("{}\nSwap with ROW COL ROW COL, or type undo.", game.board());
    for line in std::io::stdin().lines() {
        let line = line?;
        let numbers: Result<Vec<u16>, _> = line.split_whitespace().map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[r1, c1, r2, c2]) => match game.swap(Cell::new(r1, c1), Cell::new(r2, c2)) {
                Ok(turn) => println!("A chain of {}!", turn.cascade.chains),
                Err(refusal) => println!("{refusal}"),
            },
            _ if line.trim() == "undo" && game.undo() => println!("Undone."),
            _ => println!("Give four numbers, such as 0 0 0 1."),
        }
        println!("{}\nScore: {}", game.board(), game.score());
    }
    Ok(())
}
