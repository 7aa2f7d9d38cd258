//! A place on a board.

use std::fmt;

/// A step from one cell to another: rows down, columns right.
pub(crate) type Offset = (i16, i16);

/// Up, down, left, right: the order in which the cross check probes.
pub(crate) const SIDES: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A place on a board, counted from `[0, 0]` at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this cell.
    pub row: u16,
    /// Columns to the left of this cell.
    pub col: u16,
}

impl Cell {
    /// The cell at `[row, col]`.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// Whether the two cells share a side.
    pub fn is_beside(self, other: Self) -> bool {
        matches!((self.row.abs_diff(other.row), self.col.abs_diff(other.col)), (0, 1) | (1, 0))
    }

    /// Past the top or the left this wraps to a cell that no board contains.
    pub(crate) fn moved(self, (down, right): Offset) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

/// Each cell of a board, in reading order. Nested ranges would be compiled anew, and larger, for each use.
#[derive(Clone)]
pub(super) struct Cells {
    pub next: Cell,
    pub width: u16,
    pub height: u16,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell @ Cell { row, col } = self.next;
        if row == self.height {
            return None;
        }
        self.next =
            if col + 1 < self.width { Cell::new(row, col + 1) } else { Cell::new(row + 1, 0) };
        Some(cell)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.col).serialize(serializer)
    }
}
