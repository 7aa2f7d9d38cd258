//! One step, by a scan of the whole board. Every quicker way is tested against this.

use super::{Group, Rule};
use crate::board::{Board, Cell, Falls, Piece, SIDES};

/// A [`Step`](crate::Step), before it is scored or refilled.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Removal {
    pub removed: Vec<Cell>,
    pub groups: Vec<Group>,
    pub gems: usize,
    pub falls: Falls,
    pub all_clear: bool,
}

impl Rule {
    /// Removes the matches and lets the rest fall, or gives `None` if the board is still.
    pub(crate) fn scan(self, board: &mut Board) -> Option<Removal> {
        let mut removal = self.take(board, self.probe_matches(board).collect());
        removal.all_clear = removal.gems > 0 && board.is_clear();
        removal.falls = board.fall();
        // A cascade on a large board keeps many of these, each with up to twice the room that it needs.
        removal.removed.shrink_to_fit();
        removal.groups.shrink_to_fit();
        removal.falls.0.shrink_to_fit();
        (removal.gems > 0 || !removal.falls.is_empty()).then_some(removal)
    }

    /// Takes `matches` off the board. Nothing falls yet.
    pub(crate) fn take(self, board: &mut Board, matches: Vec<Cell>) -> Removal {
        let (gems, groups) = (matches.len(), self.groups(board, &matches));
        let removed = board.remove(matches, self.hidden_rows(board));
        Removal { removed, groups, gems, ..Removal::default() }
    }
}

impl Board {
    /// Empties the matches and the visible nuisance beside them, and lists both in reading order.
    pub(crate) fn remove(&mut self, matches: Vec<Cell>, hidden_rows: u16) -> Vec<Cell> {
        matches.iter().for_each(|&cell| self.put(cell, Piece::Empty));
        let mut nuisance = Vec::new();
        for side in SIDES {
            // Moved all one way, the matches are still in order.
            let mut beside = Vec::new();
            for cell in matches.iter().map(|cell| cell.moved(side)) {
                if cell.row >= hidden_rows && self.get(cell) == Some(Piece::Nuisance) {
                    self.put(cell, Piece::Empty);
                    beside.push(cell);
                }
            }
            nuisance = merged(nuisance, &beside);
        }
        merged(matches, &nuisance)
    }

    pub(crate) fn is_clear(&self) -> bool {
        // From the bottom, where a piece is soonest found.
        !self
            .as_bytes()
            .iter()
            .rev()
            .any(|&byte| Piece::from_byte(byte).is_some_and(Piece::can_fall))
    }
}

fn merged(mut cells: Vec<Cell>, mut more: &[Cell]) -> Vec<Cell> {
    let mut unmoved = cells.len();
    cells.extend_from_slice(more);
    while let [rest @ .., last] = more {
        let place = unmoved + rest.len();
        if unmoved > 0 && cells[unmoved - 1] > *last {
            unmoved -= 1;
            cells[place] = cells[unmoved];
        } else {
            (cells[place], more) = (*last, rest);
        }
    }
    cells
}
