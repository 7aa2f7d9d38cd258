//! The pieces that move, and the layers that stay in their cells.

use super::kinds::KindId;
use super::names::named_enum;
use crate::{Cell, Color};

named_enum! {
    /// What a [`LevelPiece`] is.
    #[derive(Default)]
    PieceKind {
        /// A plain gem.
        #[default]
        Gem = "gem",
        /// Falls, never swaps, and is removed by a match beside it.
        Nuisance = "nuisance",
        /// A striped gem that hits its row.
        Row = "row",
        /// A striped gem that hits its column.
        Column = "column",
        /// A striped gem that hits its ↘ diagonal.
        Diagonal = "diagonal",
        /// A striped gem that hits its ↙ diagonal.
        Antidiagonal = "antidiagonal",
        /// A gem that hits the 3×3 around it.
        Bomb = "bomb",
        /// It has no colour, never matches, and hits every gem of one colour.
        Prism = "prism",
        /// One of the level's own kinds.
        Block = "block",
    }
}

impl PieceKind {
    /// The order is part of the format of saves.
    pub(super) const SPECIALS: [Self; 6] =
        [Self::Row, Self::Column, Self::Diagonal, Self::Antidiagonal, Self::Bomb, Self::Prism];

    pub(crate) fn special_named(name: &str) -> Option<Self> {
        Self::named(name).filter(|kind| kind.is_special())
    }

    #[inline(always)]
    pub(crate) fn is_special(self) -> bool {
        !matches!(self, Self::Gem | Self::Nuisance | Self::Block)
    }

    #[inline(always)]
    pub(crate) fn has_color(self) -> bool {
        !matches!(self, Self::Nuisance | Self::Prism | Self::Block)
    }
}

/// A gem, a prism, a nuisance piece or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LevelPiece {
    /// It keeps this until it is removed, and no other piece of the game ever has it.
    pub id: u32,
    /// Where it is.
    pub cell: Cell,
    /// What it is.
    pub kind: PieceKind,
    /// Its colour, if it is a gem.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub color: Option<Color>,
    /// A block's sign, which names its kind.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub sign: Option<char>,
    /// A block's layers.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub left: Option<u8>,
    /// The moves left on a gem's fuse.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub fuse: Option<u16>,
}

named_enum! {
    /// What a [`Layer`] is made of.
    LayerKind {
        /// Lies under the pieces.
        Jelly = "jelly",
        /// Lies on a gem, and holds it in place.
        Ice = "ice",
        /// Stands in place of a piece.
        Crate = "crate",
        /// Part of a block. Only a step's `peeled` has these.
        Block = "block",
    }
}

/// The layers that a file gives as rows of digits, each with its key there and its row of the table.
pub(super) const LAYERS: [(LayerKind, &str, KindId); 3] = [
    (LayerKind::Jelly, "jelly", KindId::JELLY),
    (LayerKind::Ice, "ice", KindId::ICE),
    (LayerKind::Crate, "crates", KindId::CRATE),
];

/// The jelly, ice or crate of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Layer {
    /// Where it is.
    pub cell: Cell,
    /// What it is.
    pub kind: LayerKind,
    /// How many layers are left. At 0 it is gone.
    pub left: u8,
}
