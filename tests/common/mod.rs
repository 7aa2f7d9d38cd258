//! Helpers, and the rules defined a second time in a way that shares nothing with the crate's.
#![allow(dead_code, reason = "each test file uses its own part")]

mod long_chain;

#[allow(unused_imports, reason = "each test file uses its own part")]
pub use long_chain::long_chain;

use gemfall::{Board, Cell, Piece, Rule, Step};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::ops::RangeInclusive;

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn rule(name: &str) -> Rule {
    name.parse().unwrap()
}

pub fn flat(board: &Board) -> String {
    board.rows().join("/")
}

/// The cells marked `x` in a picture.
pub fn marked(picture: &str) -> Vec<Cell> {
    let picture = board(picture);
    picture.cells().filter(|&cell| picture.get(cell) != Some(Piece::Empty)).collect()
}

pub fn from_bytes(width: u16, height: u16, bytes: impl IntoIterator<Item = u8>) -> Board {
    let mut board = Board::new(width, height).unwrap();
    for (cell, byte) in board.cells().zip(bytes) {
        board.set(cell, Piece::from_byte(byte).unwrap()).unwrap();
    }
    board
}

/// Every board of the size whose cells are drawn from `bytes`.
pub fn every_board(width: u16, height: u16, bytes: &[u8]) -> impl Iterator<Item = Board> {
    let (kinds, cells) = (bytes.len(), u32::from(width * height));
    (0..kinds.pow(cells)).map(move |code| {
        from_bytes(width, height, (0..cells).map(|at| bytes[code / kinds.pow(at) % kinds]))
    })
}

/// Matches by definition: every window of `size` like gems, and every large enough component.
pub fn defined_matches(board: &Board, name: &str) -> Vec<Cell> {
    let (width, height) = (i32::from(board.width()), i32::from(board.height()));
    let gem = |row: i32, col: i32| {
        let inside = (0..height).contains(&row) && (0..width).contains(&col);
        inside
            .then(|| board.as_bytes()[(row * width + col) as usize])
            .filter(|byte| (1..=8).contains(byte))
    };
    let places = || (0..width * height).map(|at| (at / width, at % width));
    let mut hit = vec![false; board.as_bytes().len()];
    for part in name.split('+') {
        let (shape, size) =
            part.split_once(':').unwrap_or((part, if part == "cross" { "4" } else { "3" }));
        let size: i32 = size.parse().unwrap();
        if shape == "cross" {
            let mut labels: Vec<i32> = (0..width * height).collect();
            for (row, col) in places().filter(|&(row, col)| gem(row, col).is_some()) {
                for (r, c) in [(row + 1, col), (row, col + 1)] {
                    if gem(r, c) == gem(row, col) {
                        let (old, new) = (
                            labels[(r * width + c) as usize],
                            labels[(row * width + col) as usize],
                        );
                        labels
                            .iter_mut()
                            .filter(|label| **label == old)
                            .for_each(|label| *label = new);
                    }
                }
            }
            for (hit, label) in hit.iter_mut().zip(&labels) {
                *hit |= labels.iter().filter(|other| *other == label).count() as i32 >= size;
            }
            continue;
        }
        for (down, right) in
            &[(0, 1), (1, 0), (1, 1), (1, -1)][..if shape == "star" { 4 } else { 2 }]
        {
            for (row, col) in places() {
                let window = (0..size).map(|k| (row + k * down, col + k * right));
                if window.clone().all(|(r, c)| gem(r, c).is_some() && gem(r, c) == gem(row, col)) {
                    window.for_each(|(r, c)| hit[(r * width + c) as usize] = true);
                }
            }
        }
    }
    board.cells().zip(hit).filter(|pair| pair.1).map(|pair| pair.0).collect()
}

/// Legal swaps, by trying each and asking `removable` about the result.
pub fn tried_moves(board: &Board, removable: impl Fn(&Board, Cell) -> bool) -> Vec<(Cell, Cell)> {
    let pairs = board
        .cells()
        .flat_map(|a| [(a, Cell::new(a.row, a.col + 1)), (a, Cell::new(a.row + 1, a.col))]);
    let mut trial = board.clone();
    let legal = |&(a, b): &(Cell, Cell)| match (board.get(a), board.get(b)) {
        (Some(Piece::Gem(first)), Some(Piece::Gem(second))) if first != second => {
            trial.set(a, second).and(trial.set(b, first)).unwrap();
            let legal = removable(&trial, a) || removable(&trial, b);
            trial.set(a, first).and(trial.set(b, second)).unwrap();
            legal
        }
        _ => false,
    };
    pairs.filter(legal).collect()
}

/// Plays a step's data on a board, as a program that draws for itself would.
pub fn replay(board: &mut Board, step: &Step) {
    for &cell in &step.removed {
        board.set(cell, Piece::Empty).unwrap();
    }
    for fall in step.falls.iter() {
        assert_eq!(board.get(fall.to), Some(Piece::Empty));
        board.set(fall.to, board.get(fall.from).unwrap()).unwrap();
        board.set(fall.from, Piece::Empty).unwrap();
    }
    for spawn in &step.spawns {
        assert_eq!(board.get(spawn.cell), Some(Piece::Empty));
        board.set(spawn.cell, spawn.color).unwrap();
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Boards of few colours or many; full, or with holes, nuisance and walls.
pub fn boards(
    widths: impl Strategy<Value = u16>,
    heights: impl Strategy<Value = u16>,
) -> impl Strategy<Value = Board> {
    let extras = prop::sample::select(vec![&[][..], &[0], &[9], &[0, 9], &[0, 9, 10]]);
    (widths, heights, 1..=8u8, 0..8u8, extras).prop_flat_map(
        |(width, height, colors, first, extras)| {
            let gems = (0..2 * colors).map(|color| (first + color / 2) % 8 + 1);
            let bytes =
                prop::sample::select(gems.chain(extras.iter().copied()).collect::<Vec<_>>());
            prop::collection::vec(bytes, usize::from(width * height))
                .prop_map(move |bytes| from_bytes(width, height, bytes))
        },
    )
}

pub fn small_boards() -> impl Strategy<Value = Board> {
    boards(1..=10u16, 1..=10u16)
}

pub fn rule_names(sizes: RangeInclusive<u8>) -> impl Strategy<Value = String> {
    let shape = || prop::sample::select(vec!["star", "line", "cross"]);
    let sized = (shape(), sizes).prop_map(|(shape, size)| format!("{shape}:{size}"));
    let single = prop_oneof![shape().prop_map(String::from), sized];
    prop_oneof![single.clone(), (single.clone(), single).prop_map(|(a, b)| format!("{a}+{b}"))]
}
