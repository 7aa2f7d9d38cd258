//! Pictures of a level. They are made from its public data alone, as any game's would be.

mod blasting;
mod tracks;
mod turn;

use super::frame::{Fixtures, Frame, LevelParts, Look, Sprite};
use crate::level::{LevelGame, LevelPiece, Sketch};
use crate::{Board, Cell, Piece};
use std::rc::Rc;

impl Sprite {
    fn of(&LevelPiece { cell, kind, color, sign, left, fuse, .. }: &LevelPiece) -> Self {
        let look = Look { kind, block: sign.zip(left), fuse, ..Look::default() };
        Self { look, ..Self::at(cell, color.map_or(Piece::Nuisance, Piece::Gem)) }
    }
}

impl Frame {
    pub fn of_level(game: &LevelGame) -> Self {
        Self::with_entries(game, game.level().entries().unwrap_or_default())
    }

    pub fn of_sketch(sketch: &Sketch) -> Self {
        let mut frame = Self::with_entries(&sketch.game, &sketch.entries);
        for &cell in &sketch.dealt {
            let gem = frame.sprite(cell);
            frame.put(&Sprite { look: Look { is_undealt: true, ..gem.look }, ..gem });
        }
        frame
    }

    fn with_entries(game: &LevelGame, entries: &[Cell]) -> Self {
        let level = game.level();
        let mut board = Board::from_parts(level.width(), level.height(), level.height(), &[]);
        let mut floor = Vec::new();
        for (row, signs) in (0..).zip(game.rows()) {
            for (col, sign) in (0..).zip(signs.bytes()).filter(|&(_, sign)| sign != b'_') {
                floor.push(Cell::new(row, col));
                if sign == b'#' {
                    board.put(Cell::new(row, col), Piece::Wall);
                }
            }
        }
        let fixtures = Rc::new(Fixtures {
            floor,
            kinds: level.kinds().into(),
            entries: entries.into(),
            exits: level.exits().into(),
            portals: level.portals().into(),
            belts: level.belts().into(),
        });
        let looks = vec![Look::default(); board.as_bytes().len()];
        let parts = LevelParts { fixtures, looks, layers: game.layers(), ..LevelParts::default() };
        let mut frame = Self { level: Some(parts), ..Self::still(board) };
        game.pieces().iter().for_each(|piece| frame.put(&Sprite::of(piece)));
        frame
    }
}
