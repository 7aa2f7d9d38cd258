//! A wasm module that lists legal swaps with no JavaScript in the loop. `benches/wasm.mjs` times it.
#![allow(unsafe_code, reason = "a raw export needs an unmangled name")]

use gemfall::{Board, Cell, Piece, Rule};
use std::hint::black_box;
use std::sync::Mutex;

static BOARDS: Mutex<Vec<Board>> = Mutex::new(Vec::new());

/// Sets one cell of one 8×8 board.
#[unsafe(no_mangle)]
pub extern "C" fn set_cell(index: usize, byte: u8) {
    let mut boards = BOARDS.lock().unwrap();
    boards.resize_with(index / 64 + 1, || Board::new(8, 8).unwrap());
    let cell = Cell::new((index % 64 / 8) as u16, (index % 8) as u16);
    boards[index / 64].set(cell, Piece::from_byte(byte).unwrap()).unwrap();
}

fn code(&(a, b): &(Cell, Cell)) -> u32 {
    u32::from(16 * a.row + 2 * a.col + b.row - a.row)
}

/// Lists each board's swaps under `line` in one array, as the JavaScript scan does.
/// Gives a checksum of the lists.
#[unsafe(no_mangle)]
pub extern "C" fn list_swaps() -> u32 {
    let (rule, mut list, mut checksum) = (black_box(Rule::LINE), [0; 256], 0);
    for board in BOARDS.lock().unwrap().iter() {
        let mut count = 0;
        board.for_each_move(rule, |a, b| {
            list[count % 256] = code(&(a, b)) as u8;
            count += 1;
        });
        if count > 0 {
            checksum += count as u32 + u32::from(list[0]) + u32::from(list[(count - 1) % 256]);
        }
    }
    checksum
}

/// The same through `Board::moves`, which allocates each list.
#[unsafe(no_mangle)]
pub extern "C" fn collect_swaps() -> u32 {
    let checksum = |moves: Vec<_>| {
        moves.len() as u32 + moves.first().map_or(0, code) + moves.last().map_or(0, code)
    };
    let rule = black_box(Rule::LINE);
    BOARDS.lock().unwrap().iter().map(|board| checksum(board.moves(rule))).sum()
}
