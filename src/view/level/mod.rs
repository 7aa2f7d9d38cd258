//! Pictures of a level. They are made from its public data alone, as any game's would be.

mod strike;
mod turn;

use super::frame::{Frame, LevelParts, Sprite};
use crate::level::{LevelGame, LevelPiece, PieceKind};
use crate::{Board, Cell, Piece};

impl Sprite {
    fn of(piece: &LevelPiece) -> Self {
        let plain = Self::at(piece.cell, piece.color.map_or(Piece::Nuisance, Piece::Gem));
        Self { kind: piece.kind, ..plain }
    }
}

impl Frame {
    pub fn of_level(game: &LevelGame) -> Self {
        let (width, height) = (game.level().width(), game.level().height());
        let mut board = Board::from_parts(width, height, height, &[]);
        let kinds = vec![PieceKind::Gem; board.as_bytes().len()];
        let mut level = LevelParts { kinds, layers: game.layers(), ..LevelParts::default() };
        for (row, signs) in (0..).zip(game.rows()) {
            for (col, sign) in (0..).zip(signs.bytes()).filter(|&(_, sign)| sign != b'_') {
                level.floor.push(Cell::new(row, col));
                if sign == b'#' {
                    board.put(Cell::new(row, col), Piece::Wall);
                }
            }
        }
        let mut frame = Self { level: Some(level), ..Self::still(board) };
        game.pieces().iter().for_each(|piece| frame.put(&Sprite::of(piece)));
        frame
    }
}
