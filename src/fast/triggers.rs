//! What a 6×13 field is ready to do: the chains that a few more gems of one colour would set off.

use super::drops::{DropRule, Field, LANES, Stacks, columns, joins, own, spread, tops, with_pair};
use super::matching::like_neighbours;
use super::vector::{any, below, listed, unrolled};
use super::{Half, Tuned};
use crate::Color;
use fearless_simd::{dispatch, prelude::*, u16x8, u64x2};

/// How well like gems hold together.
#[derive(Clone, Copy)]
pub(crate) struct Joins {
    /// Pairs of like neighbours.
    pub twos: i32,
    /// Gems with two like neighbours side to side.
    pub threes: i32,
}

/// A chain that `added` gems of one colour in a column would set off.
pub(crate) struct Trigger {
    pub col: usize,
    pub added: i32,
    pub links: i32,
    /// Of the field after it.
    pub rest: Joins,
}

impl DropRule {
    pub fn has_lines(self) -> bool {
        self.0.lines
    }
}

impl Stacks {
    /// Visits the triggers in the `open` columns, but for those that are shorter than one already seen.
    #[inline(always)]
    pub fn triggers(
        &self,
        DropRule(rule, level): DropRule,
        (colors, open): (&[Color], u8),
        mut visit: impl FnMut(Trigger),
    ) -> Joins {
        let halves: [Half; 2] = [self.0, self.0];
        dispatch!(level, simd => if self.0[3] == [0; 8] {
            triggers(Field::<_, 3>::load(simd, &halves), rule, colors, open, &mut visit)
        } else {
            triggers(Field::<_, 4>::load(simd, &halves), rule, colors, open, &mut visit)
        })
    }

    /// How many gems each link of a drop removes.
    pub fn link_sizes(
        &self,
        DropRule(rule, level): DropRule,
        (pair, drop): ([Color; 2], u32),
        visit: &mut dyn FnMut(u32),
    ) {
        dispatch!(level, simd => {
            let field = Field::<_, 4>::load(simd, &[self.0, self.0]);
            let mut field = with_pair(field, pair, tops(&field), drop);
            loop {
                let matches = field.matches(rule);
                if !any(matches) {
                    break;
                }
                visit(count(matches) as u32);
                field.remove(matches, rule);
                field.fall_expecting(4);
            }
        })
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let word = |lanes: &[u16; 4]| {
            let parts = listed!(at in 4 => u64::from(lanes[at]) << (16 * at));
            parts[0] | parts[1] | parts[2] | parts[3]
        };
        let mut hash = 0u64;
        unrolled!(at in eight => {
            let mixed = hash.rotate_left(29) ^ word(&self.0.as_flattened().as_chunks().0[at]);
            hash = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        });
        hash
    }
}

#[inline(always)]
fn count<S: Simd>(cells: u16x8<S>) -> i32 {
    let words = cells.bitcast::<u64x2<S>>();
    (words[0].count_ones() + words[1].count_ones()) as i32
}

#[inline(always)]
fn joined<S: Simd, const P: usize>(field: &Field<S, P>, rule: Tuned) -> Joins {
    let (gems, before) = (field.gems() & rule.visible, field.left_neighbours());
    let (up, left) = (gems & !field.differs(field, -1), gems & !field.differs(&before, 0));
    let mut twos = count(up) + count(left);
    if rule.diagonals {
        twos +=
            count(gems & !field.differs(&before, -1)) + count(gems & !field.differs(&before, 1));
    }
    Joins { twos, threes: count(like_neighbours([up, up >> 1, left, field.rightward(left)]).0) }
}

/// The cells where one more gem would make a line that runs so many rows `down` for each column.
#[inline(always)]
fn line_ends<S: Simd, const P: usize>(field: &Field<S, P>, own: u16x8<S>, down: i32) -> u16x8<S> {
    let (left, right) = (below(field.leftward(own), down), below(field.rightward(own), -down));
    left & (right | below(field.leftward(left), down))
        | right & below(field.rightward(right), -down)
}

/// For 1, 2 and 3 gems of a colour, the columns where so many may make a match.
#[inline(always)]
fn needs<S: Simd, const P: usize>(field: &Field<S, P>, rule: Tuned, color: Color) -> [u8; 3] {
    let (first, mut needs) = (tops(field) & rule.visible, [field.zero; 3]);
    let second = first >> 1 & rule.visible;
    if rule.groups {
        let [one, two, three] = joins(field, rule, color);
        let stacked = second & (two | one & one >> 1);
        needs = [first & three, second & two >> 1 | stacked, second >> 1 & rule.visible & one >> 2];
    }
    if rule.lines {
        let own = own(field, rule, color);
        let mut ends = own >> 1 & own >> 2 | line_ends(field, own, 0);
        if rule.diagonals {
            ends |= line_ends(field, own, -1) | line_ends(field, own, 1);
        }
        needs[0] |= first & ends;
        needs[1] |= second & (ends | own >> 2);
    }
    [columns(needs[0]), columns(needs[1]), columns(needs[2])]
}

#[inline(always)]
fn triggers<S: Simd, const P: usize>(
    field: Field<S, P>,
    rule: Tuned,
    colors: &[Color],
    open: u8,
    visit: &mut impl FnMut(Trigger),
) -> Joins {
    let (tops, mut most) = (tops(&field), 1);
    let lanes = u16x8::simd_from(tops.token(), LANES);
    for &color in colors {
        let [one, two, three] = needs(&field, rule, color);
        let mut left = (one | two | three) & open;
        while left != 0 {
            let col = left.trailing_zeros();
            left &= left - 1;
            let (has_second, has_third) = (!one >> col & 1, !(one | two) >> col & 1);
            let top = lanes.simd_eq(col as u16).select(tops, field.zero);
            let cells = top | top >> u32::from(has_second) | top >> u32::from(2 * has_third);
            let (mut trial, mut links) = (field, 0);
            unrolled!(plane in P => trial.bits[plane] |= cells & spread(color, plane));
            loop {
                let matches = trial.matches(rule);
                if !any(matches) {
                    break;
                }
                trial.remove(matches, rule);
                trial.fall_expecting(4);
                links += 1;
            }
            if links >= most {
                most = links;
                let added = (1 + has_second + has_third).into();
                visit(Trigger { col: col as usize, added, links, rest: joined(&trial, rule) });
            }
        }
    }
    joined(&field, rule)
}
