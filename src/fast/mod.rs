//! The same answers as `rule/`, from bit planes. It shares no matching logic with that module,
//! and `tests.rs` holds it to it.

mod cells;
mod drops;
mod gravity;
#[cfg(not(small))]
mod lane_bytes;
#[cfg(not(small))]
mod lane_step;
#[cfg(not(small))]
mod lanes;
mod marks;
mod matching;
mod pack;
mod resolve;
mod rows;
mod steps;
mod stream;
mod swaps;
mod tall;
#[cfg(test)]
mod tests;
#[cfg(not(small))]
mod triggers;
mod vector;

pub(crate) use drops::{DropRule, Fired, Stacks};
#[cfg(not(small))]
pub(crate) use lane_bytes::planes_for;
#[cfg(not(small))]
pub(crate) use lanes::Lanes;
pub(crate) use marks::{Marks, Question};
pub(crate) use steps::run;
pub(crate) use tall::Tall;

use crate::rule::Shape;
use crate::{Board, Error, Result, Rule};
use fearless_simd::{Level, dispatch, u16x8, u16x16};
use vector::Planes;

/// The small build leaves the SIMD kernels out: the page's boards are answered in time without them.
const IS_BUILT: bool = !cfg!(small);

/// Four planes of eight columns.
type Half = [[u16; 8]; 4];

/// A board of up to 16×16 cells, packed for speed. It is `Copy`, and resolving it allocates
/// nothing and records no steps, which suits a search.
///
/// ```
/// use gemfall::{BitBoard, Board, Rule};
///
/// let board: Board = ". . B . . .
///                     . . B B Y B
///                     R R R R B B".parse()?;
/// let mut packed = BitBoard::try_from(&board)?;
/// assert_eq!(packed.resolve(Rule::CROSS), 2);
/// assert_eq!(Board::from(packed).rows()[2], "....Y.");
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct BitBoard {
    halves: [Half; 2],
    width: u16,
    height: u16,
    visible_rows: u16,
}

/// A rule that bit planes can answer: any with the usual sizes.
#[derive(Clone, Copy, PartialEq)]
struct Tuned {
    lines: bool,
    diagonals: bool,
    groups: bool,
    puyo: bool,
    /// The rows of a lane that take part.
    visible: u16,
}

impl Tuned {
    #[inline(always)]
    fn of(rule: Rule, visible_rows: u16) -> Option<Self> {
        let (diagonals, groups) = (rule.has_usual(Shape::Star), rule.has_usual(Shape::Cross));
        let (lines, puyo) = (diagonals | rule.has_usual(Shape::Line), rule.is_puyo());
        (lines | groups).then_some(Self {
            lines,
            diagonals,
            groups,
            puyo,
            visible: if puyo { u16::MAX << 16u16.saturating_sub(visible_rows) } else { u16::MAX },
        })
    }
}

impl BitBoard {
    /// The most cells that a side can have.
    pub const MAX_SIDE: u16 = 16;

    /// The links until the board is still, or `None` if the rule is not tuned.
    #[inline]
    pub(crate) fn resolve_tuned(&mut self, level: Level, rule: Rule) -> Option<u32> {
        Tuned::of(rule, self.visible_rows).map(|tuned| self.resolve_planes(level, tuned))
    }

    fn resolve_planes(&mut self, level: Level, tuned: Tuned) -> u32 {
        dispatch!(level, simd => if self.is_wide() {
            Planes::<_, u16x16<_>, 4, true>::resolve(simd, self, tuned)
        } else if self.is_plain() {
            Planes::<_, u16x8<_>, 3, false>::resolve(simd, self, tuned)
        } else {
            Planes::<_, u16x8<_>, 4, false>::resolve(simd, self, tuned)
        })
    }

    fn is_wide(&self) -> bool {
        self.width > 8
    }

    /// Whether three planes hold it: it is narrow, with no white, nuisance or wall.
    fn is_plain(&self) -> bool {
        !self.is_wide() && self.halves[0][3] == [0; 8]
    }

    fn size(&self) -> (usize, usize) {
        (self.width.into(), self.height.into())
    }

    fn blank(width: u16, height: u16, visible_rows: u16) -> Option<Self> {
        (width.max(height) <= Self::MAX_SIDE).then(|| Self {
            width,
            height,
            visible_rows,
            halves: Default::default(),
        })
    }

    /// `None` if the board is too large.
    #[inline]
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let blank = Self::blank(board.width(), board.height(), board.visible_rows());
        let mut packed = blank.filter(|_| IS_BUILT)?;
        packed.pack(Level::new(), board);
        Some(packed)
    }

    fn pack(&mut self, level: Level, board: &Board) {
        let (size, bytes) = (self.size(), board.with_slack());
        dispatch!(level, simd => {
            self.halves[0] = pack::pack(simd, bytes, size, size.0);
            if self.is_wide() {
                self.halves[1] = pack::pack(simd, &bytes[8..], size, size.0 - 8);
            }
        });
    }

    fn unpack(&self, level: Level, board: &mut Board) {
        let (size, bytes) = (self.size(), board.with_slack_mut());
        dispatch!(level, simd => {
            // The right half first, because what it zeroes is where the left half goes.
            if self.is_wide() {
                pack::unpack(simd, &self.halves[1], size, &mut bytes[8..]);
            }
            pack::unpack(simd, &self.halves[0], size, bytes);
        });
    }
}

impl TryFrom<&Board> for BitBoard {
    type Error = Error;

    /// Fails if a side is longer than [`MAX_SIDE`](Self::MAX_SIDE).
    fn try_from(board: &Board) -> Result<Self> {
        let longer = board.width().max(board.height());
        let refusal = || Error::OutOfRange {
            argument: "a side",
            min: 1,
            max: Self::MAX_SIDE.into(),
            got: longer.to_string(),
        };
        Self::of(board).ok_or_else(refusal)
    }
}

impl From<BitBoard> for Board {
    fn from(packed: BitBoard) -> Self {
        let mut board = Self::from_parts(packed.width, packed.height, packed.visible_rows, &[]);
        packed.unpack(Level::new(), &mut board);
        board
    }
}
