//! Pictures of a level. They are made from its public data alone, as any game's would be.

mod strike;
mod timeline;

pub(crate) use timeline::LevelTimeline;

use super::frame::{Frame, Sprite};
use crate::level::{Blast, Layer, LayerKind, LevelGame, LevelPiece, PieceKind};
use crate::{Cell, Piece};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    pub id: u32,
    pub kind: PieceKind,
    pub sprite: Sprite,
}

impl Figure {
    fn of(piece: &LevelPiece) -> Self {
        let sprite = Sprite::at(piece.cell, piece.color.map_or(Piece::Nuisance, Piece::Gem));
        Self { id: piece.id, kind: piece.kind, sprite }
    }

    fn cell(&self) -> Cell {
        Cell::new(self.sprite.y as u16, self.sprite.x as u16)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LevelFrame {
    /// The size, the marks, the bursts, the banner and the selection. Its sprites are the walls.
    pub plain: Frame,
    /// Every cell that is no hole, in reading order.
    pub floor: Vec<Cell>,
    pub layers: Vec<Layer>,
    /// Back to front.
    pub figures: Vec<Figure>,
    /// What is going off, each with its progress: at 1 it has reached its furthest cell, and at 2 faded.
    pub blasts: Vec<(Blast, f64)>,
    /// Cells that have just been hit, each with its brightness from 0 to 1.
    pub flashes: Vec<(Cell, f64)>,
    /// Layers that are breaking, each with its progress from 0 to 1.
    pub splinters: Vec<(Cell, LayerKind, f64)>,
}

impl LevelFrame {
    pub fn of(game: &LevelGame, selection: Option<Cell>) -> Self {
        let (width, height) = (game.level().width(), game.level().height());
        let mut frame = Self {
            plain: Frame { width, height, selection, ..Frame::default() },
            layers: game.layers(),
            figures: game.pieces().iter().map(Figure::of).collect(),
            ..Self::default()
        };
        for (row, signs) in (0..).zip(game.rows()) {
            for (col, sign) in (0..).zip(signs.bytes()).filter(|&(_, sign)| sign != b'_') {
                frame.floor.push(Cell::new(row, col));
                if sign == b'#' {
                    frame.plain.sprites.push(Sprite::at(Cell::new(row, col), Piece::Wall));
                }
            }
        }
        frame
    }
}
