//! Resolving one board, or many.

use super::gravity::{fall, floating};
use super::matching::{matches, remove};
use super::vector::{Planes, Vector, any};
use super::{BitBoard, Tuned};
use fearless_simd::prelude::*;

/// How many boards are resolved together: few enough to stay in the fastest cache.
pub(super) const CHUNK: usize = 128;

#[inline(always)]
pub(super) fn one<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool>(
    simd: S,
    board: &mut BitBoard,
    rule: Tuned,
) -> u32 {
    let mut planes = Planes::<V, P, WIDE>::load(simd, |_| board);
    let mut chains = 0;
    let mut floats = any(floating(&planes));
    loop {
        if !(floats && rule.puyo) {
            let matches = matches(&planes, rule);
            if any(matches) {
                chains += 1;
                remove(&mut planes, matches, rule);
            } else if !floats {
                break;
            }
        }
        floats = false;
        fall(&mut planes);
    }
    planes.store(0, board);
    chains
}

/// Resolves up to [`CHUNK`] boards, a board to each block of the vector.
///
/// It takes one step of every live board, and lists those that moved. So no lane idles while its
/// neighbour finishes a long chain, and no branch depends on when a chain ends.
#[inline(always)]
pub(super) fn many<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool>(
    simd: S,
    boards: &mut [BitBoard],
    chains: &mut [u32; CHUNK],
    rule: Tuned,
) {
    let columns = if WIDE { 16 } else { 8 };
    let slots = V::LEN / columns;
    let in_slot = |lanes: u64, slot: usize| lanes >> (slot * columns) & ((1 << columns) - 1) != 0;
    let mut live: [u8; CHUNK] = std::array::from_fn(|index| index as u8);
    let mut count = boards.len();
    // Only a board as it was given can have pieces that float. Under puyo they land first.
    let mut may_float = !rule.puyo;
    let mut must_fall = rule.puyo;
    while count > 0 {
        if std::mem::replace(&mut must_fall, true) {
            for first in (0..count).step_by(slots) {
                let indices = indices(&live, first, count);
                let mut planes = Planes::<V, P, WIDE>::load(simd, |slot| &boards[indices[slot]]);
                fall(&mut planes);
                for slot in 0..slots {
                    planes.store(slot, &mut boards[indices[slot]]);
                }
            }
        }
        let mut kept = 0;
        for first in (0..count).step_by(slots) {
            let indices = indices(&live, first, count);
            let mut planes = Planes::<V, P, WIDE>::load(simd, |slot| &boards[indices[slot]]);
            let matches = matches(&planes, rule);
            let matched = !matches.simd_eq(0).to_bitmask();
            let moved = if may_float {
                matched | !floating(&planes).simd_eq(0).to_bitmask()
            } else {
                matched
            };
            remove(&mut planes, matches, rule);
            for (slot, &index) in indices.iter().enumerate().take(slots) {
                let is_real = slot == 0 || first + slot < count;
                planes.store(slot, &mut boards[index]);
                chains[index % CHUNK] += u32::from(is_real & in_slot(matched, slot));
                live[kept % CHUNK] = index as u8;
                kept += usize::from(is_real & in_slot(moved, slot));
            }
        }
        (count, may_float) = (kept, false);
    }
}

/// The boards for one vector. If too few are left, it holds the last more than once.
#[inline(always)]
fn indices(live: &[u8; CHUNK], first: usize, count: usize) -> [usize; 4] {
    let index = |slot: usize| usize::from(live[(first + slot).min(count - 1) % CHUNK]);
    [usize::from(live[first % CHUNK]), index(1), index(2), index(3)]
}
