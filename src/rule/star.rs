//! The star check (米字形): is this gem in a long enough line?
//!
//! ```text
//! C . A . D
//! . C A D .
//! B B x B B
//! . D A C .
//! D . A . C
//! ```

use super::probe::{Field, Probe, ProbeResult};
use crate::board::{Cell, Offset};

/// The way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Direction {
    /// A: up, then down.
    Vertical,
    /// B: left, then right.
    Horizontal,
    /// C: up-left, then down-right.
    Diagonal,
    /// D: up-right, then down-left.
    Antidiagonal,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] =
        [Self::Vertical, Self::Horizontal, Self::Diagonal, Self::Antidiagonal];

    pub(crate) const fn sides(self) -> [Offset; 2] {
        match self {
            Self::Vertical => [(-1, 0), (1, 0)],
            Self::Horizontal => [(0, -1), (0, 1)],
            Self::Diagonal => [(-1, -1), (1, 1)],
            Self::Antidiagonal => [(-1, 1), (1, -1)],
        }
    }
}

/// Whether the gem at `start` lies in a line of `size` or more.
pub(super) fn check(
    field: Field,
    start: Cell,
    size: u8,
    directions: &[Direction],
    observe: &mut impl FnMut(Probe),
) -> bool {
    for &direction in directions {
        // Directions never add up, so each starts afresh.
        let mut count = 1;
        for side in direction.sides() {
            let mut from = start;
            while let Some(cell) = field.neighbour(from, side) {
                let same = field.alike(cell, start);
                count += u8::from(same);
                let result = if same { ProbeResult::Same } else { ProbeResult::Different };
                observe(Probe { cell, result, from, direction: Some(direction), count, taken: 0 });
                if count == size {
                    return true;
                }
                if !same {
                    break;
                }
                from = cell;
            }
        }
    }
    false
}

/// Every cell that the check could probe.
pub(super) fn reach(field: Field, start: Cell, size: u8, directions: &[Direction]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for direction in directions {
        for side in direction.sides() {
            field.ray(start, side).take(usize::from(size) - 1).for_each(|cell| cells.push(cell));
        }
    }
    cells
}
