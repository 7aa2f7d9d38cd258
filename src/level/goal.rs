//! What a level asks for.

use super::design::{Design, place};
use super::piece::LayerKind;
use super::position::Position;
use crate::{Color, Fault, Result};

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

impl Position {
    pub(super) fn done(&self, goal: &Goal) -> u64 {
        let done = match (goal.kind.layer(), goal.color) {
            (Some(layer), _) => goal.count - self.field.layers_left(layer),
            (_, Some(color)) => self.collected[place(color)],
            _ => self.score,
        };
        done.min(goal.count)
    }

    pub(super) fn progress(&self, design: &Design) -> Vec<u64> {
        design.goals.iter().map(|goal| self.done(goal)).collect()
    }

    pub(super) fn has_won(&self, design: &Design) -> bool {
        !design.goals.is_empty() && design.goals.iter().all(|goal| self.done(goal) == goal.count)
    }
}

/// The most gems of a colour that a deal can hold, unless the refill brings more.
pub(super) fn supply(design: &Design, color: Color) -> Option<u64> {
    let is_drawn = design.palette.weight(color) > 0;
    let dealt = if is_drawn { design.dealt.len() } else { 0 };
    (!(is_drawn && design.refill)).then(|| (design.field.count(color) + dealt) as u64)
}

/// Refuses a goal that the level cannot hold.
pub(super) fn check(design: &Design) -> Result<()> {
    for (number, goal) in design.goals.iter().enumerate() {
        let key = format!("goals[{number}]");
        if goal.count == 0 {
            return Err(Fault::NothingToClear { layer: goal.kind.name() }.at(key));
        }
        if let Some(color) = goal.color
            && let Some(gems) = supply(design, color)
            // A match of three or more can leave one more gem, its special; so can a layer of ice.
            && (gems == 0
                || goal.count > gems + gems / 2 + design.field.layers_left(LayerKind::Ice))
        {
            return Err(Fault::TooFewGems { color, count: goal.count, gems }.at(key));
        }
    }
    Ok(())
}
