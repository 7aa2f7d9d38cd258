//! What a level asks for.

use super::blast::BlastKind;
use super::kinds::{KindId, KindSet};
use super::names::named_enum;
use crate::Color;

pub(super) const MAX_GOALS: usize = 16;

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
    /// The first sign of the blocks to remove. Any of the same name counts.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub sign: Option<char>,
    /// What to fire.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub special: Option<Special>,
    /// How many are wanted. To clear all of something, it is as many as there have been.
    pub count: u64,
    /// How many of them are done. It is met at `count`, and goes no higher.
    pub done: u64,
}

named_enum! {
    /// What a [`Goal`] counts.
    GoalKind {
        /// Points.
        Score = "score",
        /// Removed gems of one colour.
        Collect = "collect",
        /// Layers of jelly.
        Jelly = "jelly",
        /// Layers of ice.
        Ice = "ice",
        /// Layers of crates.
        Crates = "crates",
        /// Blocks of one name that were removed, by hits or by exits.
        Blocks = "blocks",
        /// Specials or combos of one kind that fired.
        Fired = "fired",
    }
}

named_enum! {
    /// What a [`Goal`] may ask to be fired.
    Special {
        /// Any of the four.
        Stripe = "stripe",
        /// A bomb, as itself.
        Bomb = "bomb",
        /// A prism that was hit.
        Prism = "prism",
        /// The combo of two stripes.
        StripeStripe = "stripeStripe",
        /// That of a stripe and a bomb.
        StripeBomb = "stripeBomb",
        /// That of two bombs.
        BombBomb = "bombBomb",
        /// That of a prism and a plain gem.
        PrismGem = "prismGem",
        /// That of a prism and a stripe.
        PrismStripe = "prismStripe",
        /// That of a prism and a bomb.
        PrismBomb = "prismBomb",
        /// That of two prisms.
        PrismPrism = "prismPrism",
    }
}

impl Special {
    pub(super) fn counts(self, blast: BlastKind) -> bool {
        use BlastKind::{Antidiagonal, Column, Diagonal, Row};
        match self {
            Self::Stripe => matches!(blast, Row | Column | Diagonal | Antidiagonal),
            _ => self.name() == blast.name(),
        }
    }
}

/// A goal as it is at the start, and how to measure it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub goal: Goal,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Score,
    Color(Color),
    Layers(KindId),
    Blocks(KindSet),
    AllBlocks(KindSet),
    Fired(Special),
}

impl Measure {
    pub fn blocks(self) -> KindSet {
        match self {
            Self::Blocks(kinds) | Self::AllBlocks(kinds) => kinds,
            _ => KindSet::default(),
        }
    }
}
