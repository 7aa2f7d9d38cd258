//! How far a block is from an exit. Bots count a shorter way as progress, and a block with no way gets a warning.

use super::design::Design;
use super::kinds::{Kind, KindId};
use crate::Cell;
use crate::board::SIDES;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

// A block falls when any gem under it goes, but moves sideways only by luck or by a swap spent on it.
const FALL: u32 = 1;
const BELT: u32 = 1;
const SLIDE: u32 = 3;
const SWAP: u32 = 4;

/// For each cell, row by row, the cost of the shortest way out for a block of this kind.
pub(super) fn exit_distances(design: &Design, kind: &Kind) -> Vec<Option<u32>> {
    let (field, board) = (&design.field, &design.field.board);
    let mut ways_in = vec![Vec::new(); board.as_bytes().len()];
    let mut add = |from: Cell, to: Cell, cost: u32| {
        if field.is_floor(from) && field.is_floor(to) {
            ways_in[board.index(to)].push((from, cost));
        }
    };
    for chute in design.chutes.all.iter().filter(|_| kind.falls) {
        let mut is_sheltered = !chute.has_entry;
        for &cell in &chute.cells {
            design.chutes.after(cell).inspect(|&next| add(cell, next, FALL));
            if is_sheltered && design.slides {
                [-1, 1].into_iter().for_each(|side| add(cell.moved((-1, side)), cell, SLIDE));
            }
            is_sheltered |= field.is_iced(cell) || !design.kinds[field.kind_id(cell)].falls;
        }
    }
    // What it spreads into may leave, though it never does.
    let spreads = design.spreading.iter().any(|kinds| kinds.has(KindId::of_block(kind.sign)));
    for cell in board.cells().filter(|_| kind.swaps || spreads) {
        SIDES.into_iter().for_each(|side| add(cell, cell.moved(side), SWAP));
    }
    for belt in &design.belts {
        belt.iter().zip(belt.iter().cycle().skip(1)).for_each(|(&from, &to)| add(from, to, BELT));
    }

    let mut distances = vec![None; ways_in.len()];
    let mut open: BinaryHeap<_> = design.exits.iter().map(|&exit| Reverse((0, exit))).collect();
    while let Some(Reverse((distance, cell))) = open.pop() {
        let at = board.index(cell);
        if distances[at].is_none() {
            distances[at] = Some(distance);
            open.extend(ways_in[at].iter().map(|&(from, cost)| Reverse((distance + cost, from))));
        }
    }
    distances
}
