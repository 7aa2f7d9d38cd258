//! A wasm module that lists legal swaps with no JavaScript in the loop. `benches/wasm.mjs` times it.
#![allow(unsafe_code, reason = "a raw export needs an unmangled name")]

use gemfall::{Board, Piece, Rule};
use std::sync::Mutex;

static BOARDS: Mutex<Vec<Board>> = Mutex::new(Vec::new());

/// Sets one cell of one 8×8 board.
#[unsafe(no_mangle)]
pub extern "C" fn set_cell(index: usize, byte: u8) {
    let mut boards = BOARDS.lock().unwrap();
    boards.resize_with(index / 64 + 1, || Board::new(8, 8).unwrap());
    let cell = gemfall::Cell::new((index % 64 / 8) as u16, (index % 8) as u16);
    boards[index / 64].set(cell, Piece::from_byte(byte).unwrap()).unwrap();
}

/// Lists the swaps of every board under `line`, and gives a checksum of the lists.
#[unsafe(no_mangle)]
pub extern "C" fn list_swaps() -> u32 {
    let boards = BOARDS.lock().unwrap();
    let rule = std::hint::black_box(Rule::LINE);
    let code =
        |(a, b): &(gemfall::Cell, gemfall::Cell)| u32::from(16 * a.row + 2 * a.col + b.row - a.row);
    let checksum = |moves: Vec<_>| {
        moves.len() as u32 + moves.first().map_or(0, code) + moves.last().map_or(0, code)
    };
    boards.iter().map(|board| checksum(board.moves(rule))).sum()
}
