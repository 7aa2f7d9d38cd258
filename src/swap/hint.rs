//! Ranking the legal swaps.

use crate::fast::Tall;
use crate::{BitBoard, Board, Cell, Error, Result, Rule};
use std::cmp::Reverse;

/// Ranking resolves the board once for each swap, so its cost grows with the square of the cells.
const MOST_CELLS: u32 = 64 * 64;

/// A legal swap, and what it clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// The two cells, as [`Board::moves`] gives them.
    pub swap: (Cell, Cell),
    /// The gems that the whole cascade removes.
    pub gems: usize,
    /// The cascade's links.
    pub chains: u32,
}

impl Board {
    /// The legal swaps, best first: by gems cleared, then by links, then in reading order. Each is
    /// resolved with no refill, so a hint never knows the gems to come. The board may have up to 4,096 cells.
    ///
    /// ```
    /// # use gemfall::{Board, Cell, Rule};
    /// let board: Board = "G G B G Y
    ///                     R R Y R R
    ///                     B Y R P P".parse()?;
    /// let best = board.hints(Rule::LINE)?[0];
    /// assert_eq!((best.swap, best.gems), ((Cell::new(1, 2), Cell::new(2, 2)), 5));
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn hints(&self, rule: Rule) -> Result<Vec<Hint>> {
        Error::within(
            "the number of cells to rank swaps on",
            self.as_bytes().len() as u32,
            1,
            MOST_CELLS,
        )?;
        let packed = BitBoard::of(self);
        let tall = if packed.is_none() { Tall::of(self, rule) } else { None };
        let rank = |swap @ (a, b): (Cell, Cell)| {
            let (chains, gems) = if let Some(before) = packed {
                let mut after = before;
                after.put(a, self.at(b));
                after.put(b, self.at(a));
                (after.resolve(rule), before.gems() - after.gems())
            } else if let Some(mut after) = tall.clone() {
                after.put(a, self.at(b));
                after.put(b, self.at(a));
                after.resolve()
            } else {
                let mut after = self.clone();
                after.exchange(a, b);
                let cascade = after.resolve(rule);
                (cascade.chains, cascade.gems)
            };
            Hint { swap, gems, chains }
        };
        let mut hints: Vec<Hint> = Vec::new();
        // Inserted in order: a sort of its own would add kilobytes to the page for so short a list.
        for hint in self.moves(rule).into_iter().map(rank) {
            let worth = |hint: &Hint| Reverse((hint.gems, hint.chains));
            hints.insert(hints.partition_point(|other| worth(other) <= worth(&hint)), hint);
        }
        Ok(hints)
    }

    /// Whether [`hints`](Self::hints) may take longer than a frame or two.
    #[cfg(feature = "wasm")]
    pub(crate) fn has_slow_hints(&self, rule: Rule) -> bool {
        let quick_cells = if Tall::of(self, rule).is_some() { 150_000 } else { 5_000 };
        self.moves(rule).len() * self.as_bytes().len() > quick_cells
    }
}
