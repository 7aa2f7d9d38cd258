//! The cross check (十字形): is this gem in a large enough group?
//!
//! ```text
//! . 1 .
//! 3 x 4      and the same around each gem that joins
//! . 2 .
//! ```

use super::Pattern;
use super::probe::{Field, Probe, ProbeResult};
use crate::board::{Cell, SIDES};

/// Whether the gem at `start` belongs to a group of `size` or more.
///
/// `REMEMBER` is false only in the lesson on why a check must remember the cells it has seen.
pub(super) fn check<const REMEMBER: bool>(
    field: Field,
    start: Cell,
    size: u8,
    observe: &mut impl FnMut(Probe),
) -> bool {
    // Every cell that has been on the work list, oldest first. Those from `taken` on still are.
    let mut listed = [start; Pattern::MAX_SIZE as usize];
    let mut taken = 0;
    let mut count = 0;
    while taken <= count {
        let from = listed[taken];
        taken += 1;
        for side in SIDES {
            let Some(cell) = field.neighbour(from, side) else { continue };
            let result = if !field.alike(cell, start) {
                ProbeResult::Different
            } else if REMEMBER && listed[..=count].contains(&cell) {
                ProbeResult::Seen
            } else {
                count += 1;
                listed[count] = cell;
                ProbeResult::Same
            };
            observe(Probe {
                cell,
                result,
                from,
                direction: None,
                count: count as u8,
                taken: taken as u8,
            });
            if count + 1 == usize::from(size) {
                return true;
            }
        }
    }
    false
}

/// Every cell that the check would have probed to empty its work list.
pub(super) fn reach(field: Field, start: Cell, probes: &[Probe]) -> Vec<Cell> {
    let joined = probes.iter().filter(|probe| probe.result == ProbeResult::Same);
    let mut cells = Vec::new();
    for listed in joined.map(|probe| probe.cell).chain([start]) {
        for side in SIDES {
            cells.extend(field.neighbour(listed, side));
        }
    }
    cells
}
