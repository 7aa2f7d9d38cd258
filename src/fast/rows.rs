//! A set of cells turned from columns into rows, so that its bits are in reading order.

use super::vector::{Vector, unrolled};
use crate::Cell;
use fearless_simd::{prelude::*, u8x16, u16x8, u64x2};

/// A row to each 8 bits if the board is narrow and otherwise to each 16.
/// Bit 0 is the top left of a board 16 rows high.
#[derive(Clone, Copy)]
pub(super) struct Rows<const WIDE: bool>(pub [u128; 2]);

impl<const WIDE: bool> Rows<WIDE> {
    const ROW_BITS: u32 = if WIDE { 4 } else { 3 };

    #[inline(always)]
    pub fn of<S: Simd, V: Vector<S>>(cells: V) -> Self {
        let halves = cells.as_slice().as_chunks::<8>().0;
        let left = transposed(u16x8::simd_from(cells.token(), halves[0]));
        if !WIDE {
            return Self([u128::from_le_bytes(*left), 0]);
        }
        let right = transposed(u16x8::simd_from(cells.token(), halves[V::LEN / 8 - 1]));
        let (upper, lower) = left.interleave(right);
        Self([u128::from_le_bytes(*upper), u128::from_le_bytes(*lower)])
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    /// Takes out the first cell, of which there must be one. `top` is how many rows the board lacks.
    #[inline(always)]
    pub fn pop(&mut self, top: u16) -> Cell {
        let half = usize::from(WIDE && self.0[0] == 0);
        let bit = 128 * half as u32 + self.0[half].trailing_zeros();
        self.0[half] &= self.0[half].wrapping_sub(1);
        Cell::new((bit >> Self::ROW_BITS) as u16 - top, (bit & ((1 << Self::ROW_BITS) - 1)) as u16)
    }

    #[inline(always)]
    pub fn list(mut self, top: u16) -> Vec<Cell> {
        (0..self.len()).map(|_| self.pop(top)).collect()
    }
}

/// From a lane for each of eight columns to a byte for each row. The upper and the lower rows are each a
/// square of 8×8 bits, which is turned by trading its corners of 1, then 2, then 4 bits a side.
#[inline(always)]
fn transposed<S: Simd>(columns: u16x8<S>) -> u8x16<S> {
    const CORNERS: [u64; 3] = [0x00aa_00aa_00aa_00aa, 0x0000_cccc_0000_cccc, 0x0000_0000_f0f0_f0f0];
    let mut squares: u64x2<S> = (columns & 0xff).relaxed_narrow(columns >> 8).bitcast();
    unrolled!(round in 3 => {
        let traded = (squares ^ (squares >> (7u32 << round))) & CORNERS[round];
        squares ^= traded ^ (traded << (7u32 << round));
    });
    squares.bitcast()
}
