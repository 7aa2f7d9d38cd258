//! A `Board`'s questions, answered from bit planes and listed in its terms.

use super::vector::{Planes, Vector, any, unrolled};
use super::{BitBoard, Tuned};
use crate::{Board, Cell, Falls, Rule};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8, u16x16};

/// Cells in reading order, with two bits each: one for each of two sets.
#[derive(Clone, Copy, Default)]
struct Marks {
    /// A row to each 32 bits, or to each 16 if the board is narrow.
    words: [u64; 8],
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Matches,
    Swaps,
}

impl BitBoard {
    /// `None` if the rule is not tuned.
    pub(crate) fn matches(&self, level: Level, rule: Rule) -> Option<Vec<Cell>> {
        Some(self.list(&self.ask(level, rule, Question::Matches)?, |cell, _| cell))
    }

    pub(crate) fn moves(&self, level: Level, rule: Rule) -> Option<Vec<(Cell, Cell)>> {
        let swap =
            |cell: Cell, downward| (cell, Cell::new(cell.row + downward, cell.col + 1 - downward));
        Some(self.list(&self.ask(level, rule, Question::Swaps)?, swap))
    }

    fn ask(&self, level: Level, rule: Rule, question: Question) -> Option<Marks> {
        let rule = Tuned::of(rule, self.visible_rows)?;
        Some(dispatch!(level, simd => if self.is_wide() {
            answer::<_, u16x16<_>, true>(simd, self, rule, question)
        } else {
            answer::<_, u16x8<_>, false>(simd, self, rule, question)
        }))
    }

    #[inline(always)]
    fn list<T>(&self, marks: &Marks, item: impl Fn(Cell, u16) -> T) -> Vec<T> {
        let row_bits = if self.is_wide() { 5 } else { 4 };
        let words = &marks.words[..(usize::from(self.height) << row_bits).div_ceil(64)];
        let mut count = 0;
        for word in words {
            count += word.count_ones() as usize;
        }
        let mut items = Vec::with_capacity(count);
        for (index, mut word) in words.iter().copied().enumerate() {
            // A range has a known length, so the capacity is checked once and not for each item.
            items.extend((0..word.count_ones()).map(|_| {
                let bit = 64 * index as u32 + word.trailing_zeros();
                word &= word - 1;
                item(
                    Cell::new((bit >> row_bits) as u16, (bit & ((1 << row_bits) - 1)) as u16 / 2),
                    bit as u16 % 2,
                )
            }));
        }
        items
    }

    /// Lets `board`, which this was packed from, fall.
    pub(crate) fn fall(mut self, level: Level, board: &mut Board) -> Falls {
        let mut falls = Falls::default();
        for col in 0..self.width {
            let [a, b, c, d] = self.column(col);
            let (walls, mut rest) = (b & d, a | b | c | d);
            // From the floor up, a run of pieces at a time. `floor` counts the rows already taken.
            let mut floor = 0;
            while rest != 0 {
                let level = rest.leading_zeros() as u16;
                let height = ((rest & !walls) << level).leading_ones() as u16;
                if height > 0 && level > floor {
                    falls.push(Cell::new(self.height - 1 - level, col), height, level - floor);
                }
                floor = if height == 0 { level + 1 } else { floor + height };
                rest &= u16::MAX.unbounded_shr((level + height.max(1)).into());
            }
        }
        if !falls.is_empty() {
            dispatch!(level, simd => {
                let mut planes = Planes::<_, u16x16<_>, 4, true>::load(simd, &self);
                planes.fall();
                planes.store(&mut self);
            });
            Self::unpack_all(level, &[self], board.with_slack_mut());
        }
        falls
    }
}

#[inline(always)]
#[allow(unused_assignments, reason = "the last round of an unrolled loop")]
fn answer<S: Simd, V: Vector<S>, const WIDE: bool>(
    simd: S,
    board: &BitBoard,
    rule: Tuned,
    question: Question,
) -> Marks {
    let planes = Planes::<S, V, 4, WIDE>::load(simd, board);
    let mut marks = Marks::default();
    if rule.puyo && any(planes.floating()) {
        return marks;
    }
    let [first, second] = match question {
        Question::Matches => [planes.matches(rule), planes.zero],
        Question::Swaps => planes.swaps(rule),
    };
    // With the top row at bit 0, the two sets' bytes interleave, and their sign bits spell out a row.
    let hidden = u32::from(16 - board.height);
    let (first, second) = (first >> hidden, second >> hidden);
    let pairs = [first & 0xff | second << 8, first >> 8 | second & 0xff00];
    unrolled!(eight in 2 => unrolled!(half in V::LEN / 8 => if usize::from(board.height) > 8 * eight {
        let mut bytes: u8x16<S> = u16x8::simd_from(simd, pairs[eight].as_slice().as_chunks::<8>().0[half]).bitcast();
        unrolled!(four in 2 => unrolled!(one in 4 => {
            let bit = (8 * eight + 7 - 4 * four - one) * 2 * V::LEN + 16 * half;
            marks.words[bit / 64] |= bytes.cast_signed().simd_lt(0).to_bitmask() << (bit % 64);
            bytes += bytes;
        }));
    }));
    marks
}
