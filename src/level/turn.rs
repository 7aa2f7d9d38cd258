//! What happened, as data to draw from.

use super::names::named_enum;
use super::{Blast, Layer, LevelPiece, PieceKind};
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
    /// The gems whose fuse then burned down by one, as they then were.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub fuses: Vec<LevelPiece>,
    /// Where each gem went, all at once, if no swap was left.
    pub shuffle: Vec<Travel>,
    /// The points for the moves that were left, if it won the level.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub bonus: u64,
    /// The points of all its steps, and the bonus.
    pub score: u64,
    /// How it left the game.
    #[cfg_attr(feature = "wasm", tsify(type = "LevelStatus"))]
    pub status: Status,
}

named_enum! {
    /// Whether a level has ended.
    #[derive(Default)]
    #[cfg_attr(feature = "wasm", tsify(rename = "LevelStatus"))]
    Status {
        /// There is a legal swap.
        #[default]
        Playing = "playing",
        /// Every goal is met.
        Won = "won",
        /// It has an ending.
        Lost = "lost",
    }
}

named_enum! {
    /// Why a level was lost: the first of these that held.
    LevelEnding {
        /// A fuse ran out.
        Fuse = "fuse",
        /// No moves were left.
        Moves = "moves",
        /// No swap was legal, and no shuffle was found.
        Dead = "dead",
    }
}

/// One step. Its fields are in the order in which they happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelStep {
    /// Which link of the chain this is, from 1; or 0 if it only placed a special, moved belts, settled or spread a block.
    pub chain: u32,
    /// The lines and clusters that matched.
    pub groups: Vec<Group>,
    /// Pieces that kept their id and changed their kind, as they then were.
    pub converted: Vec<LevelPiece>,
    /// The combo, booster and specials that fired, in order.
    pub fired: Vec<Blast>,
    /// The cells whose piece was removed, in reading order.
    pub removed: Vec<Cell>,
    /// Those pieces, in the same order; or the gem that a block spread over.
    pub taken: Vec<LevelPiece>,
    /// The jelly, ice, crates and blocks that lost a layer, in reading order, as they then were.
    pub peeled: Vec<Layer>,
    /// The new specials or the new block, in reading order, where they appeared before anything fell.
    pub created: Vec<LevelPiece>,
    /// The pieces that fell, slid or rode a belt, each once.
    pub falls: Vec<Travel>,
    /// The pieces that came in.
    pub spawns: Vec<LevelSpawn>,
    /// The points for this step.
    pub score: u64,
    /// How much of each goal is done after it, in the level's order.
    pub progress: Vec<u64>,
}

/// Each cell that a piece enters, as row, column and tick. It is empty unless the game keeps tracks.
pub type Track = Vec<(u16, u16, u32)>;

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
    /// The cells at which it changed direction, and both ends of a portal.
    pub via: Vec<Cell>,
    /// Where it came to rest.
    pub to: Cell,
    /// When it enters each cell on its way.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(
        feature = "wasm",
        tsify(optional, type = "[row: number, column: number, tick: number][]")
    )]
    pub track: Track,
}

/// A new piece, and its path as in a [`Travel`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelSpawn {
    /// The piece.
    pub id: u32,
    /// Its colour. A block or a prism from a source has none: JavaScript is given none, and in Rust this is unused.
    pub color: Color,
    /// What it is. JavaScript is given none for a plain gem.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub kind: PieceKind,
    /// A block's sign.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub sign: Option<char>,
    /// A block's layers.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub left: Option<u8>,
    /// The moves on a gem's fuse.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub fuse: Option<u16>,
    /// Its place in the queue above `from`, from 1: start it so many rows higher.
    pub queued: u16,
    /// The cell at which it came in.
    pub from: Cell,
    /// The cells at which it changed direction, and both ends of a portal.
    pub via: Vec<Cell>,
    /// Where it came to rest.
    pub to: Cell,
    /// When it enters each cell on its way.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(
        feature = "wasm",
        tsify(optional, type = "[row: number, column: number, tick: number][]")
    )]
    pub track: Track,
}

#[cfg(feature = "serde")]
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Travel {
    #[inline(always)]
    pub(super) fn straight(id: u32, from: Cell, to: Cell) -> Self {
        Self { id, from, via: Vec::new(), to, track: Vec::new() }
    }
}

impl LevelSpawn {
    #[inline(always)]
    pub(super) fn of(piece: LevelPiece, color: Color, from: Cell, queued: u16) -> Self {
        let LevelPiece { id, cell: to, kind, sign, left, fuse, .. } = piece;
        Self {
            id,
            color,
            kind,
            sign,
            left,
            fuse,
            queued,
            from,
            via: Vec::new(),
            to,
            track: Vec::new(),
        }
    }

    /// The piece, where it came to rest.
    #[inline]
    pub fn piece(&self) -> LevelPiece {
        let Self { id, color, kind, sign, left, fuse, to: cell, .. } = *self;
        LevelPiece { id, cell, kind, color: kind.has_color().then_some(color), sign, left, fuse }
    }
}
