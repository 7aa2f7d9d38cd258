//! A board's matches or swaps, from its bytes to a list, with the planes in registers throughout.
//!
//! No `BitBoard` is made on the way: V8 leaves wasm to copy or clear a block of that size, and a few
//! such calls cost as much as the answer.

use super::pack::pack;
use super::vector::{Planes, Vector, any, opaque, unrolled};
use super::{BitBoard, IS_BUILT, Tuned};
use crate::{Board, Cell, Rule};
use fearless_simd::{Level, dispatch, i8x16, prelude::*, u16x8, u16x16};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Question {
    Matches,
    Swaps,
}

/// Cells in reading order, with two bits each: a match or a rightward swap, and a downward swap.
pub(crate) struct Marks<'a> {
    /// A row to each 16 bits, or to each 32 if the board is wide.
    words: &'a [u64],
    is_wide: bool,
}

impl Marks<'_> {
    /// Hands the answer to `read`, or gives `None` if the board or the rule is not tuned.
    #[inline(always)]
    pub fn ask<T>(
        level: Level,
        board: &Board,
        rule: Rule,
        question: Question,
        read: impl FnOnce(Marks) -> T,
    ) -> Option<T> {
        let rule = Tuned::of(rule, board.visible_rows()).filter(|_| IS_BUILT)?;
        let is_unnamed = rule.lines && rule.puyo;
        if board.width().max(board.height()) > BitBoard::MAX_SIDE
            || is_unnamed && question == Question::Swaps
        {
            return None;
        }
        let (mut narrow, mut wide);
        let is_wide = board.width() > 8;
        let words: &[u64] = if is_wide {
            wide = [0; 8];
            fill(level, board, rule, question, &mut wide);
            &wide
        } else {
            narrow = [0; 4];
            let is_classic = question == Question::Swaps && !(rule.diagonals || rule.groups);
            if !(is_classic && fill_line_swaps(level, board, &mut narrow)) {
                narrow = [0; 4];
                fill(level, board, rule, question, &mut narrow);
            }
            &narrow
        };
        let used = (usize::from(board.height()) * words.len()).div_ceil(16);
        Some(read(Marks { words: words.get(..used)?, is_wide }))
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Visits each marked cell, with the neighbour that it would swap with.
    #[inline(always)]
    pub fn for_each(&self, visit: impl FnMut(Cell, Cell)) {
        if self.is_wide { self.visit_rows(5, visit) } else { self.visit_rows(4, visit) }
    }

    /// A row takes 2 to the power of `row_bits` bits.
    #[inline(always)]
    fn visit_rows(&self, row_bits: u32, mut visit: impl FnMut(Cell, Cell)) {
        for (start, mut word) in (0..).step_by(64).zip(self.words.iter().copied()) {
            while word != 0 {
                let bit = start + word.trailing_zeros();
                word &= word - 1;
                let (row, col, down) =
                    (bit >> row_bits, (bit & ((1 << row_bits) - 1)) / 2, bit % 2);
                let cell = |row, col| Cell::new(row as u16, col as u16);
                visit(cell(row, col), cell(row + down, col + 1 - down));
            }
        }
    }
}

#[inline(never)]
fn fill<const N: usize>(
    level: Level,
    board: &Board,
    rule: Tuned,
    question: Question,
    words: &mut [u64; N],
) {
    dispatch!(level, simd => if const { N == 8 } {
        answer::<_, u16x16<_>, true>(simd, board, rule, question, words)
    } else {
        answer::<_, u16x8<_>, false>(simd, board, rule, question, words)
    })
}

/// The classic match-3 question, if the board is plain. Its three planes and their neighbours fit in the registers.
#[inline(never)]
fn fill_line_swaps(level: Level, board: &Board, words: &mut [u64; 4]) -> bool {
    dispatch!(level, simd => {
        let planes = load::<_, u16x8<_>, false>(simd, board);
        spell(simd, planes.plain().line_swaps(), board.height(), words);
        !any(planes.bits[3])
    })
}

#[inline(always)]
pub(super) fn load<S: Simd, V: Vector<S>, const WIDE: bool>(
    simd: S,
    board: &Board,
) -> Planes<S, V, 4, WIDE> {
    let size @ (width, _) = (usize::from(board.width()), usize::from(board.height()));
    let left = pack(simd, board.with_slack(), size, width);
    let right = if WIDE { pack(simd, &board.with_slack()[8..], size, width - 8) } else { left };
    Planes::load(simd, &[left, right])
}

#[inline(always)]
fn answer<S: Simd, V: Vector<S>, const WIDE: bool>(
    simd: S,
    board: &Board,
    rule: Tuned,
    question: Question,
    words: &mut [u64],
) {
    let mut planes = load::<S, V, WIDE>(simd, board);
    // Or V8 packs the board again in each branch below.
    unrolled!(plane in 4 => planes.bits[plane] = opaque(planes.bits[plane]));
    let sets = match question {
        _ if rule.puyo && any(planes.floating()) => return,
        Question::Matches => [planes.matches(rule), planes.zero],
        Question::Swaps => planes.swaps(rule),
    };
    spell(simd, sets, board.height(), words);
}

/// With the top row at bit 0, the two sets' bytes interleave, and their sign bits spell out a row.
#[inline(always)]
fn spell<S: Simd, V: Vector<S>>(simd: S, [first, second]: [V; 2], height: u16, words: &mut [u64]) {
    let unused_rows = u32::from(16 - height);
    let (first, second) = (first >> unused_rows, second >> unused_rows);
    let pairs = [first & 0xff | second << 8, first >> 8 | second & 0xff00];
    // Against a known zero, the comparison becomes a shift of bytes, which x86 lacks.
    let zero = opaque(i8x16::splat(simd, 0));
    unrolled!(eight in 2 => unrolled!(half in V::LEN / 8 => if usize::from(height) > 8 * eight {
        let lanes = u16x8::simd_from(simd, pairs[eight].as_slice().as_chunks::<8>().0[half]);
        unrolled!(row in eight => {
            let bit = (8 * eight + 7 - row) * 2 * V::LEN + 16 * half;
            let signs = (lanes << row as u32).bitcast::<i8x16<S>>().simd_lt(zero);
            words[bit / 64] |= signs.to_bitmask() << (bit % 64);
        });
    }));
}
