//! Gravity on bit planes.
//!
//! The floor is a lane's top bit, so a piece falls one row when its bit doubles. To close a
//! column's uppermost gap, add what lies above the gap to the column: that part doubles, and the
//! gap takes the carry. It is two operations a plane, for every column at once, and it leaves the
//! lower gaps where they were.

use super::vector::{Planes, Vector, any};
use fearless_simd::Simd;

/// Pieces with an empty cell under them.
#[inline(always)]
pub(super) fn floating<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool>(
    planes: &Planes<V, P, WIDE>,
) -> V {
    planes.filled() & !planes.special(1) & (!planes.filled() >> 1)
}

#[inline(always)]
pub(super) fn fall<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool>(
    planes: &mut Planes<V, P, WIDE>,
) {
    let mut walls = planes.special(1);
    let mut rest = V::splat(walls.token(), u16::MAX);
    loop {
        // From the top down to the next wall, or to the floor.
        let shaft = rest & !walls & (walls - 1);
        let pieces = planes.filled() & shaft;
        let mut gaps = shaft & !(pieces | (pieces - 1));
        loop {
            // A mispredicted branch costs more than several gaps closed for nothing.
            for _ in 0..4 {
                // It saturates so that a column with no gap left moves nothing.
                let above = gaps.saturating_sub(1);
                gaps &= above;
                for plane in &mut planes.0 {
                    *plane += *plane & above & shaft;
                }
            }
            if !any(gaps) {
                break;
            }
        }
        if P < 4 || !any(walls) {
            return;
        }
        rest &= !(walls ^ (walls - 1));
        walls &= rest;
    }
}
