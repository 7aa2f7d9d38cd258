//! A rule's checks, run on the cells and the swaps of a board.

use super::Rule;
use super::probe::Field;
use crate::{Board, Cell};

impl Rule {
    /// How many rows at the top take no part in matching.
    pub(crate) fn hidden_rows(self, board: &Board) -> u16 {
        if self.puyo { board.height().saturating_sub(board.visible_rows()) } else { 0 }
    }

    /// Whether nothing matches until something has landed. It takes a pass over the board, so
    /// the checks of single cells leave it to their callers.
    pub(crate) fn waits(self, board: &Board) -> bool {
        self.puyo && board.has_floating()
    }

    pub(super) fn field(self, board: &Board) -> Field<'_> {
        Field { board, top: self.hidden_rows(board) }
    }

    pub(crate) fn probe_matches(self, board: &Board) -> impl Iterator<Item = Cell> {
        let waits = self.waits(board);
        board.cells().filter(move |&cell| !waits && self.removes(board, cell))
    }

    /// Whether a swap is legal, on any board.
    pub(crate) fn is_move(self, board: &mut Board, a: Cell, b: Cell) -> bool {
        !self.waits(board) && self.allows(board, a, b)
    }

    /// The check with nobody watching.
    pub(crate) fn removes(self, board: &Board, cell: Cell) -> bool {
        let field = self.field(board);
        field.has_gem(cell)
            && self.patterns().any(|pattern| pattern.check(field, cell, &mut |_| ()))
    }

    /// Whether swapping two cells of the board is a move. The board comes back as it was.
    fn allows(self, board: &mut Board, a: Cell, b: Cell) -> bool {
        let colors = board.at(a).color().zip(board.at(b).color());
        if !a.is_beside(b) || colors.is_none_or(|(a, b)| a == b) {
            return false;
        }
        board.exchange(a, b);
        let allowed = self.removes(board, a) || self.removes(board, b);
        board.exchange(a, b);
        allowed
    }

    pub(crate) fn probe_moves(self, board: &Board) -> impl Iterator<Item = (Cell, Cell)> {
        let (mut trial, waits) = (board.clone(), self.waits(board));
        let pairs =
            board.cells().flat_map(|cell| [(0, 1), (1, 0)].map(|to| (cell, cell.moved(to))));
        pairs.filter(move |&(a, b)| !waits && trial.contains(b) && self.allows(&mut trial, a, b))
    }
}
