//! Pictures of a falling game.

use super::frame::{Frame, Sprite};
use super::timeline::Timeline;
use crate::falling::Falling;
use crate::falling::columns::MAGIC;
use crate::{Board, Cell, FallingGame, GameKind, Gem, Ghost, Landing, Piece, Rule};

impl Frame {
    pub fn of_well(game: &FallingGame) -> Self {
        Self::of_falling(game.board(), game.adapted_rule(), game.kind(), game.falling())
    }

    /// The well, the ghost with what it would clear, and the piece.
    pub fn of_falling(board: &Board, rule: Rule, kind: GameKind, piece: Option<Falling>) -> Self {
        let ghost = Ghost::of(piece, board, rule);
        let mut frame = Self::under(board.clone(), rule);
        frame.entrance = Some(kind.entrance());
        let is_magic = ghost.gems.first().is_some_and(|gem| gem.color == MAGIC);
        if !is_magic {
            frame.marks = board.with_gems(ghost.gems.iter().copied()).groups(rule);
        }
        for &cell in ghost.clears.iter().filter(|&&cell| board.at(cell) != Piece::Empty) {
            let lit = Sprite { glow: if is_magic { 0.6 } else { 0.2 }, ..frame.lift(cell) };
            frame.in_front.push(lit);
        }
        let sprite = |gem: &Gem| Sprite {
            x: gem.col.into(),
            y: gem.row.into(),
            ..Sprite::at(Cell::default(), gem.color.into())
        };
        frame.in_front.extend(ghost.gems.iter().map(|gem| sprite(gem).ghost()));
        frame.in_air = piece.into_iter().flat_map(Falling::gems).map(|gem| sprite(&gem)).collect();
        frame
    }

    /// The nuisance in these cells, on its way down from above the well. It lands at a `share` of 1.
    pub(super) fn drop_nuisance(&mut self, cells: &[Cell], share: f64) {
        let rows = cells.iter().map(|cell| f64::from(cell.row) + 1.0).fold(0.0, f64::max);
        let above = rows * (1.0 - share.powi(2)).max(0.0);
        for &cell in cells {
            let sprite = Sprite::at(cell, Piece::Nuisance);
            self.lift(cell);
            self.behind.push(Sprite { y: sprite.y - above, ..sprite });
        }
    }
}

impl Timeline {
    pub fn of_landing(landing: &Landing, game: &FallingGame) -> Self {
        let start = Frame::under(landing.board.clone(), game.adapted_rule());
        let mut timeline = Self::new(Frame { entrance: Some(game.kind().entrance()), ..start });
        // The game gives each link the same time.
        landing.cascade.steps.iter().for_each(|step| timeline.add_step(step.clone(), 1.0));
        timeline
    }
}
