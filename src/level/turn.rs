//! What happened, as data to draw from.

use super::{Blast, Layer, LevelPiece};
use crate::{Cell, Color, Group};

/// What a swap or a booster set off. Its fields are in the order in which they happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelTurn {
    /// The two pieces that changed places, or none for a booster.
    pub swapped: Vec<Travel>,
    /// The steps that followed.
    pub steps: Vec<LevelStep>,
    /// Whether it was stopped after 50 steps, with matches left standing for the next turn.
    pub stopped: bool,
    /// Where each gem went, all at once, if no swap was left.
    pub shuffle: Vec<Travel>,
    /// The points of all its steps.
    pub score: u64,
    /// How it left the game.
    #[cfg_attr(feature = "wasm", tsify(type = "LevelStatus"))]
    pub status: Status,
}

/// Whether a level has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LevelStatus"))]
#[non_exhaustive]
pub enum Status {
    /// There is a legal swap.
    #[default]
    Playing,
    /// Every goal is met.
    Won,
    /// No moves are left, or no swap is and no shuffle was found.
    Lost,
}

/// One step. Its fields are in the order in which they happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelStep {
    /// Which link of the chain this is, from 1; or 0 if it only placed a special.
    pub chain: u32,
    /// The lines and clusters that matched.
    pub groups: Vec<Group>,
    /// Pieces that kept their id and changed their kind, as they then were.
    pub converted: Vec<LevelPiece>,
    /// The combo, booster and specials that fired, in order.
    pub fired: Vec<Blast>,
    /// The cells whose piece was removed, in reading order.
    pub removed: Vec<Cell>,
    /// Those pieces, in the same order.
    pub taken: Vec<LevelPiece>,
    /// The jelly, ice and crates that lost a layer, in reading order, as they then were.
    pub peeled: Vec<Layer>,
    /// The new specials, in reading order, where they appeared before anything fell.
    pub created: Vec<LevelPiece>,
    /// The pieces that fell or slid, each once.
    pub falls: Vec<Travel>,
    /// The new gems.
    pub spawns: Vec<LevelSpawn>,
    /// The points for this step.
    pub score: u64,
    /// How much of each goal is done after it, in the level's order.
    pub progress: Vec<u64>,
}

/// A piece's way from one cell to another. Its path is `from`, each of `via`, then `to`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Travel {
    /// The piece.
    pub id: u32,
    /// Where it was.
    pub from: Cell,
    /// The cells at which it changed direction.
    pub via: Vec<Cell>,
    /// Where it came to rest.
    pub to: Cell,
}

/// A new gem, and its path as in a [`Travel`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelSpawn {
    /// The piece.
    pub id: u32,
    /// Its colour.
    pub color: Color,
    /// Its place in the queue above `from`, from 1: start it so many rows higher.
    pub queued: u16,
    /// The cell at which it came in.
    pub from: Cell,
    /// The cells at which it changed direction.
    pub via: Vec<Cell>,
    /// Where it came to rest.
    pub to: Cell,
}

impl Travel {
    pub(super) fn straight(id: u32, from: Cell, to: Cell) -> Self {
        Self { id, from, via: Vec::new(), to }
    }
}
