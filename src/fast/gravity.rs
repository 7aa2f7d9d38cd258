//! Gravity on bit planes.
//!
//! The floor is a lane's top bit, so a piece falls one row when its bit doubles. To close a
//! column's uppermost gap, add what lies above the gap to the column: that part doubles, and the
//! gap takes the carry. It is two operations a plane, for every column at once, and it leaves the
//! lower gaps where they were.

use super::vector::{Planes, Vector, any, unrolled};
use fearless_simd::Simd;

/// A step seldom leaves more gaps than this in any column of one board.
const USUAL_GAPS: u32 = 6;

impl<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool> Planes<S, V, P, WIDE> {
    /// Pieces with an empty cell under them.
    #[inline(always)]
    pub fn floating(&self) -> V {
        self.filled() & !self.walls() & (!self.filled() >> 1)
    }

    #[inline(always)]
    pub fn fall(&mut self) {
        self.fall_expecting(USUAL_GAPS);
    }

    /// `expected` guesses the most gaps in a column: 4, 6 or 8. It changes only the speed.
    #[inline(always)]
    pub fn fall_expecting(&mut self, expected: u32) {
        let mut walls = self.walls();
        let one = self.zero + 1;
        if const { P < 4 } || !any(walls) {
            return self.close_gaps(V::splat(walls.token(), u16::MAX), one, expected);
        }
        let mut rest = !self.zero;
        while any(rest) {
            // From the top, or the last wall, down to the next wall or the floor.
            self.close_gaps(rest & !walls & (walls - one), one, 4);
            rest &= !(walls ^ (walls - one));
            walls &= rest;
        }
    }

    #[inline(always)]
    fn close_gaps(&mut self, shaft: V, one: V, expected: u32) {
        let pieces = self.filled() & shaft;
        let mut gaps = shaft & !(pieces | (pieces - one));
        // A mispredicted branch costs more than several gaps closed for nothing.
        unrolled!(_gap in 4 => gaps = self.close_gap(gaps, shaft, one));
        if expected > 4 {
            unrolled!(_gap in 2 => gaps = self.close_gap(gaps, shaft, one));
        }
        let mut is_expected = expected > 6;
        while std::mem::take(&mut is_expected) || any(gaps) {
            unrolled!(_gap in 2 => gaps = self.close_gap(gaps, shaft, one));
        }
    }

    /// Closes each column's uppermost gap, and gives the gaps that are left.
    #[inline(always)]
    fn close_gap(&mut self, gaps: V, shaft: V, one: V) -> V {
        // It saturates so that a column with no gap left moves nothing.
        let above = gaps.saturating_sub(one);
        unrolled!(plane in P => self.bits[plane] += self.bits[plane] & (above & shaft));
        gaps & above
    }
}
