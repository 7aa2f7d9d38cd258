//! What the page says of a game, beyond its public state.

use super::game::LevelGame;
use super::turn::Status;
use crate::Cell;
use serde::Serialize;
use tsify::Tsify;

/// On a level with more cells than this, a hint may take longer than a frame or two.
const MAX_QUICK_HINT_CELLS: u16 = 144;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LevelFacts {
    /// How many swaps are legal.
    pub swaps: usize,
    pub is_hint_slow: bool,
    #[tsify(type = "LevelEnding | null")]
    pub ending: Option<LevelEnding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LevelEnding {
    Won,
    OutOfMoves,
    Stuck,
}

/// Why a cell cannot be swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Obstacle {
    Ice,
    Crate,
    Nuisance,
    Wall,
    Hole,
    Gap,
}

impl LevelGame {
    pub(crate) fn facts(&self) -> LevelFacts {
        LevelFacts {
            swaps: self.moves().len(),
            is_hint_slow: self.level().width() * self.level().height() > MAX_QUICK_HINT_CELLS,
            ending: match self.status() {
                Status::Playing => None,
                Status::Won => Some(LevelEnding::Won),
                Status::Lost if self.moves_left() == Some(0) => Some(LevelEnding::OutOfMoves),
                Status::Lost => Some(LevelEnding::Stuck),
            },
        }
    }

    /// `cell` must be on the board.
    pub(crate) fn obstacle_at(&self, cell: Cell) -> Option<Obstacle> {
        let field = self.field();
        (!field.can_swap(cell)).then(|| match field.sign(cell) {
            _ if field.is_iced(cell) => Obstacle::Ice,
            '=' => Obstacle::Crate,
            '@' => Obstacle::Nuisance,
            '#' => Obstacle::Wall,
            '_' => Obstacle::Hole,
            _ => Obstacle::Gap,
        })
    }
}
