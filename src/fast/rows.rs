//! A set of cells turned from columns into rows, so that its bits are in reading order.

use super::vector::{Vector, opaque, unrolled};
use crate::Cell;
use fearless_simd::{i8x16, prelude::*, u16x8};

/// A row to each 8 bits if the board is narrow and otherwise to each 16.
/// Bit 0 is the top left of a board 16 rows high.
#[derive(Clone, Copy)]
pub(super) struct Rows<const WIDE: bool>(pub [u128; 2]);

impl<const WIDE: bool> Rows<WIDE> {
    const ROW_BITS: u32 = if WIDE { 4 } else { 3 };

    /// The sign bits of a vector's bytes spell out two rows, eight apart.
    #[inline(always)]
    pub fn of<S: Simd, V: Vector<S>>(cells: V) -> Self {
        let (simd, mut words) = (cells.token(), [0u64; 4]);
        let halves = cells.as_slice().as_chunks::<8>().0;
        let (left, right) =
            (u16x8::simd_from(simd, halves[0]), u16x8::simd_from(simd, halves[V::LEN / 8 - 1]));
        // For a narrow board, the upper rows and then the lower; for a wide one, one vector for each.
        let bytes: [u16x8<S>; 2] = if WIDE {
            [
                (left & 0xff).relaxed_narrow(right & 0xff).bitcast(),
                (left >> 8).relaxed_narrow(right >> 8).bitcast(),
            ]
        } else {
            [(left & 0xff).relaxed_narrow(left >> 8).bitcast(); 2]
        };
        let zero = opaque(i8x16::splat(simd, 0));
        unrolled!(eight in 1 + WIDE as usize => unrolled!(row in eight => {
            let signs = (bytes[eight] << (7 - row as u32)).bitcast::<i8x16<S>>().simd_lt(zero).to_bitmask();
            if WIDE {
                words[2 * eight + row / 4] |= signs << (16 * (row % 4));
            } else {
                words[0] |= (signs & 0xff) << (8 * row);
                words[1] |= (signs >> 8) << (8 * row);
            }
        }));
        Self([
            words[0] as u128 | (words[1] as u128) << 64,
            words[2] as u128 | (words[3] as u128) << 64,
        ])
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
        let mut cells = Vec::with_capacity(self.len());
        for _ in 0..self.len() {
            cells.push(self.pop(top));
        }
        cells
    }
}
