//! What a level asks for.

use super::piece::LayerKind;
use crate::Color;

/// One goal, and how far the game has got with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Goal {
    /// What it counts.
    pub kind: GoalKind,
    /// The colour to collect.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub color: Option<Color>,
    /// The points or gems wanted, or the layers that there were at the start.
    pub count: u64,
    /// How many of them are done. It is met at `count`, and goes no higher.
    pub done: u64,
}

/// What a [`Goal`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum GoalKind {
    /// Points.
    Score,
    /// Removed gems of one colour.
    Collect,
    /// Layers of jelly.
    Jelly,
    /// Layers of ice.
    Ice,
    /// Layers of crates.
    Crates,
}

impl GoalKind {
    pub(super) const ALL: [Self; 5] =
        [Self::Score, Self::Collect, Self::Jelly, Self::Ice, Self::Crates];

    pub(super) fn name(self) -> &'static str {
        ["score", "collect", "jelly", "ice", "crates"][self as usize]
    }

    pub(super) fn layer(self) -> Option<LayerKind> {
        match self {
            Self::Score | Self::Collect => None,
            Self::Jelly => Some(LayerKind::Jelly),
            Self::Ice => Some(LayerKind::Ice),
            Self::Crates => Some(LayerKind::Crate),
        }
    }
}
