//! Changes to a position that are not moves: its settings, and its board.

use super::opening::opening;
use super::{Choice, Position, Rules, State};
#[cfg(not(small))]
use crate::notation::own_link;
use crate::rule::Shape;
use crate::{Board, Cell, Error, Note, Piece, Reading, Result, Rule};

impl Position {
    pub(super) const FEWEST_DEALT_COLORS: u8 = 3;
    const SHORTEST_DEALT_SIDE: u16 = 3;

    pub fn choose(&mut self, choice: Choice) {
        self.rules = self.rules.choose(choice);
    }

    pub fn set_lines(&mut self, size: u8, diagonals: bool) -> Result<()> {
        self.rules.star = Rule::sized(if diagonals { Shape::Star } else { Shape::Line }, size)?;
        Ok(())
    }

    pub fn set_groups(&mut self, size: u8) -> Result<()> {
        self.rules.cross = Rule::sized(Shape::Cross, size)?;
        Ok(())
    }

    pub fn set_refill(&mut self, refill: bool) {
        self.refill = refill;
    }

    /// Takes the rules and the refill of another position.
    pub fn adopt_settings(&mut self, other: &Self) {
        (self.rules, self.refill) = (other.rules, other.refill);
    }

    /// A new board on which the rules disagree.
    pub fn deal(&mut self, width: u16, height: u16, colors: u8, fresh_seed: u32) -> Result<()> {
        let [width, height] = [width, height].map(|side| side.max(Self::SHORTEST_DEALT_SIDE));
        let colors = colors.max(Self::FEWEST_DEALT_COLORS);
        let (board, seed) = opening(width, height, colors, fresh_seed)?;
        self.now = State::new(board, seed);
        (self.colors, self.origin) = (colors, None);
        Ok(())
    }

    /// Keeps all that fits.
    pub fn resize(&mut self, width: u16, height: u16, colors: u8) -> Result<()> {
        let board = self.board().resized(width, height)?;
        self.colors = Error::within("colors", colors, 1, 8)?;
        self.lay_out(board);
        Ok(())
    }

    pub fn paint(&mut self, cell: Cell, piece: Piece) -> Result<()> {
        let mut board = self.board().clone();
        board.set(cell, piece)?;
        if board != *self.board() {
            let score = self.now.score;
            self.lay_out(board);
            self.now.score = score;
        }
        Ok(())
    }

    /// Starts again on the board in a user's text. One of our links brings its whole position.
    #[cfg(not(small))]
    pub fn load(&mut self, text: &str) -> Result<Vec<Note>> {
        let reading = Reading::of(text, Some(self.rules.named()))?;
        if let Some((mut link, _)) = own_link(text) {
            let (position, diagnostics) = Self::open(&mut link, self.now.seed);
            *self = diagnostics.faults.into_iter().next().map_or(Ok(position), Err)?;
        } else {
            self.rules = reading.rule.map_or(self.rules, |rule| Rules::with(self.rules, rule));
            self.refill &= !self.rule().is_puyo();
            self.colors = reading.board.colors_needed();
            self.lay_out(reading.board);
        }
        Ok(reading.notes)
    }

    /// Gaps that a person left are meant, so they turn the refill off.
    fn lay_out(&mut self, board: Board) {
        self.refill &= !board.has_gap();
        (self.now, self.origin) = (State::new(board, self.now.seed), None);
    }
}
