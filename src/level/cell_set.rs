//! Some cells of a level, as a bit each.

use super::field::MAX_SIDE;
use crate::Cell;

#[derive(Clone, Debug, Default)]
pub(super) struct CellSet {
    rows: [u32; MAX_SIDE as usize],
    /// No row from this one on has a cell.
    height: usize,
}

impl CellSet {
    /// Says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) -> bool {
        self.height = self.height.max(usize::from(cell.row) + 1);
        let bits = &mut self.rows[usize::from(cell.row)];
        std::mem::replace(bits, *bits | 1 << cell.col) != *bits
    }

    pub fn len(&self) -> usize {
        self.rows[..self.height].iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// In reading order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Cell)) {
        for (row, mut bits) in (0..).zip(self.rows[..self.height].iter().copied()) {
            while bits != 0 {
                visit(Cell::new(row, bits.trailing_zeros() as u16));
                bits &= bits - 1;
            }
        }
    }
}
