//! The pieces that move, and the layers that stay in their cells.

use crate::{Cell, Color};

/// What a [`LevelPiece`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum PieceKind {
    /// A plain gem.
    #[default]
    Gem,
    /// Falls, never swaps, and is removed by a match beside it.
    Nuisance,
    /// A striped gem that hits its row.
    Row,
    /// A striped gem that hits its column.
    Column,
    /// A striped gem that hits its ↘ diagonal.
    Diagonal,
    /// A striped gem that hits its ↙ diagonal.
    Antidiagonal,
    /// A gem that hits the 3×3 around it.
    Bomb,
    /// It has no colour, never matches, and hits every gem of one colour.
    Prism,
}

impl PieceKind {
    /// With their names. The order is part of the format of saves.
    pub(crate) const SPECIALS: [(Self, &'static str); 6] = [
        (Self::Row, "row"),
        (Self::Column, "column"),
        (Self::Diagonal, "diagonal"),
        (Self::Antidiagonal, "antidiagonal"),
        (Self::Bomb, "bomb"),
        (Self::Prism, "prism"),
    ];

    pub(crate) fn special_named(name: &str) -> Option<Self> {
        Self::SPECIALS.iter().find(|special| special.1 == name).map(|special| special.0)
    }

    /// Its index in `SPECIALS`.
    pub(super) fn special_number(self) -> Option<usize> {
        Self::SPECIALS.iter().position(|special| special.0 == self)
    }

    pub(crate) fn is_special(self) -> bool {
        !matches!(self, Self::Gem | Self::Nuisance)
    }
}

/// A gem, a prism or a nuisance piece.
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
    /// Its colour, unless it is a prism or nuisance.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub color: Option<Color>,
}

/// What a [`Layer`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum LayerKind {
    /// Lies under the pieces.
    Jelly,
    /// Lies on a gem, and holds it in place.
    Ice,
    /// Stands in place of a piece.
    Crate,
}

impl LayerKind {
    pub(super) const ALL: [Self; 3] = [Self::Jelly, Self::Ice, Self::Crate];

    /// Its key in a file, which also names its goal.
    pub(super) fn key(self) -> &'static str {
        ["jelly", "ice", "crates"][self as usize]
    }
}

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
