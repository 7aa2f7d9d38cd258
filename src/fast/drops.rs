//! Every way to drop a pair on a 6×13 field, for a solver.
//!
//! Most drops set off nothing. So the cells where one more gem would make a group of four are found
//! first, for the whole field at once, and only the drops that touch one are resolved.
//!
//! ```text
//! . x . .      Each x sparks for red: it is beside a group of three, or beside two
//! x R . .      reds of which one has a partner, or beside three reds.
//! R R x R
//! ```

use super::vector::{Planes, any, listed, unrolled};
use super::{BitBoard, Half, Tuned};
use crate::{Board, Cell, Color, Piece, Rule};
use fearless_simd::{Level, dispatch, prelude::*, u16x8, u64x2};

const FLOOR: u16 = 1 << 15;
/// The 13 rows of a lane.
const FIELD: u16 = u16::MAX << 3;
pub(super) const LANES: [u16; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

/// The plane whose bit makes nuisance hard. Only these kernels know of it.
const HARD: usize = 2;

pub(super) type Field<S, const P: usize = 4> = Planes<S, u16x8<S>, P, false>;

/// A field with no walls, on which nothing floats.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(crate) struct Stacks(pub(super) Half);

/// A rule that these kernels can answer.
#[derive(Clone, Copy)]
pub(crate) struct DropRule(pub(super) Tuned, pub(super) Level);

impl DropRule {
    pub fn of(rule: Rule) -> Option<Self> {
        Tuned::of(rule, Board::USUAL_VISIBLE_ROWS).map(|tuned| Self(tuned, Level::new()))
    }
}

/// What one drop came to.
pub(crate) struct Fired {
    /// 8 × side + column, with the sides clockwise from up.
    pub drop: u32,
    pub after: Stacks,
    pub chains: u32,
    /// The most pieces that one link removed, if that was asked for.
    pub widest: u32,
}

impl Stacks {
    pub fn of(board: &Board) -> Option<Self> {
        BitBoard::of(board).map(|packed| Self(packed.halves[0]))
    }

    /// With the nuisance in these cells hard.
    pub fn hardened(mut self, cells: &[Cell]) -> Self {
        cells.iter().for_each(|cell| self.0[HARD][usize::from(cell.col)] |= 1 << (3 + cell.row));
        self
    }

    /// It shows hard nuisance as plain.
    pub fn board(mut self) -> Board {
        (0..6).for_each(|col| self.0[HARD][col] &= !self.0[3][col]);
        let (halves, visible_rows) = ([self.0, Half::default()], Board::USUAL_VISIBLE_ROWS);
        BitBoard { halves, width: 6, height: 13, visible_rows }.into()
    }

    #[inline(always)]
    pub fn height(&self, col: usize) -> usize {
        let [a, b, c, d] = &self.0;
        (a[col] | b[col] | c[col] | d[col]).leading_ones() as usize
    }

    /// How far up a column is the same in both.
    #[inline(always)]
    pub fn common_height(&self, other: &Self, col: usize) -> usize {
        let differs = listed!(plane in 4 => self.0[plane][col] ^ other.0[plane][col]);
        (differs[0] | differs[1] | differs[2] | differs[3]).leading_zeros() as usize
    }

    /// The byte of the piece at a height, from 0.
    #[inline(always)]
    pub fn byte(&self, col: usize, height: usize) -> usize {
        let bits =
            listed!(plane in 4 => usize::from(self.0[plane][col] >> (15 - height) & 1) << plane);
        bits[0] | bits[1] | bits[2] | bits[3]
    }

    /// A gem above the field is lost.
    #[inline(always)]
    pub fn put(&mut self, col: usize, height: usize, color: Color) {
        self.put_byte(col, height, color as u8);
    }

    #[inline(always)]
    pub fn put_byte(&mut self, col: usize, height: usize, byte: u8) {
        let bit = (FLOOR >> height) & FIELD;
        unrolled!(plane in 4 => self.0[plane][col] |= bit * u16::from(byte >> plane & 1));
    }

    /// Hard nuisance counts as nuisance.
    #[inline(always)]
    pub fn count(&self, piece: Piece) -> u32 {
        let mut own = [u64::MAX; 2];
        unrolled!(plane in 4 => unrolled!(half in 2 => {
            let lanes = listed!(at in 4 => u64::from(self.0[plane][4 * half + at]) << (16 * at));
            let absent = u64::from(piece.to_byte() >> plane & 1).wrapping_sub(1);
            let either = u64::from(plane == HARD && piece == Piece::Nuisance).wrapping_neg();
            own[half] &= (lanes[0] | lanes[1] | lanes[2] | lanes[3]) ^ absent | either;
        }));
        own[0].count_ones() + own[1].count_ones()
    }

    /// The field after one more link, if anything matches.
    pub fn link(&self, DropRule(rule, level): DropRule) -> Option<Self> {
        dispatch!(level, simd => {
            let mut field = Field::load(simd, &[self.0, self.0]);
            let matches = field.matches(rule);
            remove_with_hard(&mut field, matches, rule);
            field.fall_expecting(4);
            any(matches).then_some(Self(listed!(plane in 4 => *field.bits[plane])))
        })
    }

    /// Resolves some drops of `pair`. `choose` is given a bit for each column that is at least 11, 12 and 13
    /// high, and the drops that may set something off if nothing matches yet. It gives the drops to resolve.
    #[inline(always)]
    pub fn drop_each<const HAS_HARD: bool>(
        &self,
        DropRule(rule, level): DropRule,
        (pair, wants_widest): ([Color; 2], bool),
        choose: impl FnOnce([u8; 3], u32) -> u32,
        mut visit: impl FnMut(&Fired),
    ) {
        dispatch!(level, simd => {
            let field = Field::load(simd, &[self.0, self.0]);
            let filled = field.filled();
            let tops = tops(&field);
            let tall = listed!(row in 4 => columns(filled & (FLOOR >> (10 + row))));
            let sparks = if rule.lines { u32::MAX } else { sparks(&field, rule, pair, tops) };
            let mut drops = choose([tall[0], tall[1], tall[2]], sparks);
            while drops != 0 {
                let drop = drops.trailing_zeros();
                drops &= drops - 1;
                visit(&fire(with_pair(field, pair, tops, drop), rule, drop, [wants_widest, HAS_HARD]));
            }
        })
    }
}

/// The lowest empty cell of each column.
#[inline(always)]
pub(super) fn tops<S: Simd, const P: usize>(field: &Field<S, P>) -> u16x8<S> {
    let filled = field.filled();
    (filled >> 1 | FLOOR) & !filled
}

/// A bit for each column that has any of `cells`.
#[inline(always)]
pub(super) fn columns<S: Simd>(cells: u16x8<S>) -> u8 {
    !cells.simd_eq(0).to_bitmask() as u8
}

/// All ones, if the colour's byte has this plane's bit.
#[inline(always)]
pub(super) fn spread(color: Color, plane: usize) -> u16 {
    (color as u16 >> plane & 1).wrapping_neg()
}

#[inline(always)]
pub(super) fn with_pair<S: Simd>(
    mut field: Field<S>,
    pair: [Color; 2],
    tops: u16x8<S>,
    drop: u32,
) -> Field<S> {
    let (col, side) = (drop as u16 % 8, drop as usize / 8 % 4);
    let lanes = u16x8::simd_from(tops.token(), LANES);
    let other = (col + [0, 1, 0, 7][side]) % 8;
    let cells = listed!(gem in 2 => {
        let top = lanes.simd_eq([col, other][gem]).select(tops, field.zero);
        top >> u32::from(side == [2, 0][gem]) & FIELD
    });
    unrolled!(plane in 4 => {
        field.bits[plane] |= cells[0] & spread(pair[0], plane) | cells[1] & spread(pair[1], plane);
    });
    field
}

#[inline(always)]
fn fire<S: Simd>(
    mut field: Field<S>,
    rule: Tuned,
    drop: u32,
    [wants_widest, has_hard]: [bool; 2],
) -> Fired {
    let (mut chains, mut widest) = (0, 0);
    loop {
        let matches = field.matches(rule);
        if !any(matches) {
            let after = Stacks(listed!(plane in 4 => *field.bits[plane]));
            return Fired { drop, after, chains, widest };
        }
        let before = field.filled();
        if has_hard {
            remove_with_hard(&mut field, matches, rule);
        } else {
            field.remove(matches, rule);
        }
        if wants_widest {
            let removed = (before ^ field.filled()).bitcast::<u64x2<S>>();
            widest = widest.max(removed[0].count_ones() + removed[1].count_ones());
        }
        field.fall_expecting(4);
        chains += 1;
    }
}

/// Hard nuisance that is hit once stays, as plain nuisance.
#[inline(always)]
fn remove_with_hard<S: Simd>(field: &mut Field<S>, matches: u16x8<S>, rule: Tuned) {
    let sides = [matches << 1, matches >> 1, field.leftward(matches), field.rightward(matches)];
    let hit = (sides[0] | sides[1] | sides[2] | sides[3]) & field.nuisance() & rule.visible;
    let cracked = hit & field.bits[HARD] & !super::matching::like_neighbours(sides).0;
    field.keep(!(matches | hit ^ cracked));
    field.bits[HARD] ^= cracked;
}

/// The visible gems of one colour.
#[inline(always)]
pub(super) fn own<S: Simd, const P: usize>(
    field: &Field<S, P>,
    rule: Tuned,
    color: Color,
) -> u16x8<S> {
    let mut own = field.zero | rule.visible;
    unrolled!(plane in P => own &= field.bits[plane] ^ !spread(color, plane));
    own
}

/// For one colour, the empty cells where it would join at least 1, 2 and 3 gems.
#[inline(always)]
pub(super) fn joins<S: Simd, const P: usize>(
    field: &Field<S, P>,
    rule: Tuned,
    color: Color,
) -> [u16x8<S>; 3] {
    let own = own(field, rule, color);
    let [up, down, left, right] = [own << 1, own >> 1, field.leftward(own), field.rightward(own)];
    let (two, three) = super::matching::like_neighbours([up, down, left, right]);
    let (one, anywhere) = (up | down | left | right, [!field.zero; 4]);
    let in_three = own & (two | field.beside(own & two, anywhere));
    let beside_pair = field.beside(own & one, anywhere);
    [one, two | beside_pair, three | two & beside_pair | field.beside(in_three, anywhere)]
}

/// The drops that may make a group of four.
#[inline(always)]
fn sparks<S: Simd>(field: &Field<S>, rule: Tuned, pair: [Color; 2], tops: u16x8<S>) -> u32 {
    let [one, two, three] = joins(field, rule, pair[0]);
    let levels = [tops, tops >> 1];
    let at = |cells: u16x8<S>| listed!(level in 2 => columns(cells & levels[level]));
    u32::from_le_bytes(if pair[0] == pair[1] {
        // Together they need only two more.
        let (one, two) = (at(one), at(two));
        let upright = two[0] | two[1] | one[0] & one[1];
        let level = two[0] | two[0] >> 1 | one[0] & one[0] >> 1;
        [upright, level, upright, level << 1]
    } else {
        let (pivot, other) = (at(three), at(joins(field, rule, pair[1])[2]));
        [
            pivot[0] | other[1],
            pivot[0] | other[0] >> 1,
            pivot[1] | other[0],
            pivot[0] | other[0] << 1,
        ]
    })
}
