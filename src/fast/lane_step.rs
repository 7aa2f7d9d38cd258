//! One step for a vector of boards. It is `matching.rs` with its sideways looks turned into indices.

use super::Tuned;
use super::matching::{like_neighbours, upright_lines};
use super::stream::Stream;
use super::vector::{Planes, unrolled};
use fearless_simd::prelude::*;

/// In place of a width that is known when compiling.
pub(super) const ANY_WIDTH: usize = 0;

/// A vector for each column. Column `c` is at `c + 1`, between two that stay empty.
type Row<S> = [<S as Simd>::u16s; 18];
type Column<S, const P: usize> = Planes<S, <S as Simd>::u16s, P, false>;

/// Visits each column's place in a [`Row`].
macro_rules! across {
    ($c:ident in $columns:ident => $body:expr) => {
        if const { W == ANY_WIDTH } {
            for $c in 1..$columns.len().min(16) + 1 {
                $body;
            }
        } else {
            unrolled!(@ col, W, { let $c = col + 1; $body }, 0 1 2 3 4 5 6 7)
        }
    };
}

/// Lets the boards from lane `at` fall, then removes their matches: in this order, a board found to
/// be still is spared a last fall. Gives a lane other than 0 for each that had a match.
#[inline(always)]
pub(super) fn step<S: Simd, const P: usize, const W: usize>(
    simd: S,
    columns: &mut [[Stream; P]],
    at: usize,
    rule: Tuned,
    steps_before: u32,
) -> S::u16s {
    let columns = if W == ANY_WIDTH { columns } else { &mut columns[..W] };
    // A board as it was given may have pieces that float, and only under puyo do they land first.
    if steps_before > 0 || rule.puyo {
        // Groups take more of a column than lines do, the first removal is the largest, and the
        // more lanes there are, the likelier it is that one loses much.
        let is_large = steps_before == 1 && (S::u16s::LEN >= 16 || !rule.groups);
        let expected = 4 + 2 * (u32::from(rule.groups) + u32::from(is_large));
        for streams in &mut *columns {
            let mut column = read(simd, streams, at);
            column.fall_expecting(expected);
            write(streams, at, &column);
        }
    }
    let mut found = S::u16s::splat(simd, 0);
    let mut matches = [found; 18];
    if rule.groups {
        add_groups::<S, P, W>(simd, columns, at, rule, &mut matches);
    }
    if rule.lines {
        add_lines::<S, P, W>(simd, columns, at, rule, &mut matches);
    }
    across!(c in columns => {
        let (own, mut column) = (matches[c], read(simd, &columns[c - 1], at));
        let touched = own << 1 | own >> 1 | matches[c - 1] | matches[c + 1];
        column.keep(!(own | touched & column.nuisance() & rule.visible));
        write(&mut columns[c - 1], at, &column);
        found |= own;
    });
    found
}

#[inline(always)]
fn read<S: Simd, const P: usize>(simd: S, streams: &[Stream; P], at: usize) -> Column<S, P> {
    let mut column = Planes::empty(simd);
    unrolled!(plane in P => column.bits[plane] = streams[plane].read(simd, at));
    column
}

#[inline(always)]
fn write<S: Simd, const P: usize>(streams: &mut [Stream; P], at: usize, column: &Column<S, P>) {
    unrolled!(plane in P => streams[plane].write(at, column.bits[plane]));
}

#[inline(always)]
#[allow(unused_assignments, reason = "the last round of an unrolled loop")]
fn add_groups<S: Simd, const P: usize, const W: usize>(
    simd: S,
    columns: &[[Stream; P]],
    at: usize,
    rule: Tuned,
    matches: &mut Row<S>,
) {
    let mut before = Planes::empty(simd);
    let (zero, visible) = (before.zero, before.zero | rule.visible);
    let [mut up, mut left, mut two]: [Row<S>; 3] = [[zero; 18]; 3];
    across!(c in columns => {
        let column = read(simd, &columns[c - 1], at);
        let gems = column.gems() & visible;
        up[c] = gems & (visible << 1) & !column.differs(&column, -1);
        left[c] = if c > 1 { gems & !column.differs(&before, 0) } else { zero };
        before = column;
    });
    across!(c in columns => (two[c], matches[c]) = like_neighbours([up[c], up[c] >> 1, left[c], left[c + 1]]));
    // First the joins with two like neighbours at both ends, then every join that touches what is found.
    let mut leftward = zero;
    across!(c in columns => {
        let (upward, rightward) = (up[c] & two[c] & (two[c] << 1), left[c + 1] & two[c] & two[c + 1]);
        matches[c] |= upward | upward >> 1 | leftward | rightward;
        leftward = rightward;
    });
    leftward = zero;
    across!(c in columns => {
        let core = matches[c];
        let (upward, rightward) = (up[c] & (core | core << 1), left[c + 1] & (core | matches[c + 1]));
        matches[c] = upward | upward >> 1 | leftward | rightward;
        leftward = rightward;
    });
}

#[inline(always)]
#[allow(unused_assignments, reason = "the last round of an unrolled loop")]
fn add_lines<S: Simd, const P: usize, const W: usize>(
    simd: S,
    columns: &[[Stream; P]],
    at: usize,
    rule: Tuned,
    matches: &mut Row<S>,
) {
    let mut before = Planes::empty(simd);
    let visible = before.zero | rule.visible;
    let slants = before.zero | if rule.diagonals { u16::MAX } else { 0 };
    // Which gems of the column before were like the one before them: level, a row up and a row down.
    let mut like = [before.zero; 3];
    across!(c in columns => {
        let column = read(simd, &columns[c - 1], at);
        let gems = column.gems() & visible;
        let under_visible = gems & (visible << 1);
        matches[c] |= upright_lines(under_visible & !column.differs(&column, -1));
        if c > 1 {
            let now = [
                gems & !column.differs(&before, 0),
                slants & under_visible & !column.differs(&before, -1),
                slants & gems & !column.differs(&before, 1),
            ];
            let middles = [like[0] & now[0], like[1] & (now[1] >> 1), like[2] & (now[2] << 1)];
            matches[c - 2] |= middles[0] | middles[1] >> 1 | middles[2] << 1;
            matches[c - 1] |= middles[0] | middles[1] | middles[2];
            matches[c] |= middles[0] | middles[1] << 1 | middles[2] >> 1;
            like = now;
        }
        before = column;
    });
}
