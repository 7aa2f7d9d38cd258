//! A falling game's position, taken to the comparison with all that the game would do there.

use super::{Position, Rules, State};
use crate::falling::columns;
use crate::{Cell, FallingGame, GameKind, Piece, Step};

impl Position {
    /// The well with the piece where it would land, or as the running chain began: that is where
    /// there is something to explain. With it comes the piece's most telling gem.
    pub fn of_well(game: &FallingGame) -> (Self, Option<Cell>) {
        let ghost = game.ghost();
        let mut board = match game.landing() {
            Some(landing) if game.pause() > 0 => landing.board.clone(),
            _ => game.board().with_gems(ghost.gems.iter().copied()),
        };
        board.fall();
        let mut cells = ghost.gems.iter().filter_map(|gem| gem.cell());
        let cell = cells.clone().find(|cell| ghost.clears.contains(cell)).or(cells.next());
        let rules = Rules { well: Some(game.kind()), ..Rules::USUAL }.with(game.rule());
        let now = State::new(board, game.seed());
        (Self { rules, refill: false, colors: game.colors(), now, origin: None }, cell)
    }

    /// The lowest gem of the magic jewel, in a well of Columns.
    pub(super) fn jewel(&self) -> Option<Cell> {
        let is_magic = |cell: &Cell| self.board().at(*cell) == Piece::Gem(columns::MAGIC);
        (self.rules.well == Some(GameKind::Columns))
            .then(|| self.board().cells().filter(is_magic).last())?
    }

    /// What the magic jewel removes, which it does before any rule is asked.
    pub fn jewel_clears(&self) -> Option<Vec<Cell>> {
        Some(columns::jewel_clears(self.board(), self.jewel()?))
    }

    pub(super) fn magic_step(&mut self) -> Option<Step> {
        let (jewel, rule) = (self.jewel()?, self.rule());
        let step = columns::magic_step(&mut self.now.board, jewel, rule, &mut self.now.chain);
        self.now.score = self.now.score.saturating_add(step.score);
        Some(step)
    }
}
