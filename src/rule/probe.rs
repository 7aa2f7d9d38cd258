//! What a check looks at, and what it reports.

use super::Direction;
use crate::board::{Board, Cell, Offset};

/// One look at one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Probe {
    /// The cell looked at.
    pub cell: Cell,
    /// What was found there.
    pub result: ProbeResult,
    /// The cell looked from: the one before it in the line, or the one taken off the work list.
    pub from: Cell,
    /// The line being counted, in a star check.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub direction: Option<Direction>,
    /// The check's count after this probe. Star counts the checked gem; cross does not.
    pub count: u8,
    /// How many gems a cross check has taken off its work list.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) taken: u8,
}

/// What a probe found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum ProbeResult {
    /// A gem of the same colour, which adds 1.
    Same,
    /// Anything else.
    Different,
    /// A gem that has been on the work list already.
    Seen,
}

/// The whole check of one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Explanation {
    /// The verdict.
    pub removable: bool,
    /// Every probe, in the order made. Under a joined rule the second check runs only if the first says no.
    pub probes: Vec<Probe>,
    /// Cells within the check's reach that an early exit left unprobed, in reading order.
    pub spared: Vec<Cell>,
}

/// The part of a board in which gems can match.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub board: &'a Board,
    /// The first row that takes part.
    pub top: u16,
}

impl Field<'_> {
    pub fn has_gem(self, cell: Cell) -> bool {
        cell.row >= self.top && self.board.at(cell).color().is_some()
    }

    pub fn neighbour(self, cell: Cell, offset: Offset) -> Option<Cell> {
        Some(cell.moved(offset)).filter(|&next| self.board.contains(next) && next.row >= self.top)
    }

    /// The cells from `cell` to the edge, without `cell`.
    pub fn ray(self, cell: Cell, offset: Offset) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.neighbour(cell, offset), move |&last| {
            self.neighbour(last, offset)
        })
    }

    pub fn alike(self, a: Cell, b: Cell) -> bool {
        self.board.byte(a) == self.board.byte(b)
    }
}
