//! Solves each line of standard input on one thread, and prints the seconds and the solutions, for `puzzles.mjs`.

use gemfall::puzzle::{Puzzle, SolveOptions};
use std::time::Instant;

fn main() {
    for line in std::io::stdin().lines() {
        let puzzle = Puzzle::parse(line.unwrap()).unwrap();
        let round = |_| {
            let start = Instant::now();
            let found = puzzle.solve(SolveOptions::default()).unwrap();
            assert!(found.complete);
            (start.elapsed(), found.solutions.len())
        };
        let (least, solutions) = (0..3).map(round).min().unwrap();
        println!("{} {solutions}", least.as_secs_f64());
    }
}
