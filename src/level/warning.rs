//! What a level is allowed to do, but its designer probably did not mean.

use super::design::{Design, supply};
use super::piece::LayerKind;
use super::{Goal, GoalKind, gravity};
use crate::random::Random;
use crate::{Cell, Color, Piece};

/// One of [`Level::warnings`](super::Level::warnings).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "camelCase")
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LevelWarningDetail"))]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
#[non_exhaustive]
pub enum LevelWarning {
    #[error("No new gem can reach {}. Once emptied, such a cell stays empty.", listed(cells))]
    Unreachable { cells: Vec<Cell> },
    #[error("Nothing holds up {}, which will move in the first turn.", listed(cells))]
    Floating { cells: Vec<Cell> },
    #[error("The level has no goals, so it cannot be won.")]
    NoGoals,
    #[error("A goal asks for {count} of {}, but the level holds at most {gems}, unless specials add more.", Piece::Gem(*color).letter())]
    Scarce { color: Color, count: u64, gems: u64 },
    #[error("With no refill, {gems} gems look too few for goals[{goal}].")]
    OutOfReach { goal: usize, gems: u64 },
}

fn listed(cells: &[Cell]) -> String {
    const SHOWN: usize = 8;
    let shown: Vec<_> = cells.iter().take(SHOWN).map(Cell::to_string).collect();
    match cells.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

pub(super) fn all(design: &Design) -> Vec<LevelWarning> {
    let some = |cells: Vec<Cell>| Some(cells).filter(|cells| !cells.is_empty());
    let scarce = design.goals.iter().filter_map(|goal| {
        let (color, count) = (goal.color?, goal.count);
        let gems = supply(design, color).filter(|&gems| gems < count)?;
        Some(LevelWarning::Scarce { color, count, gems })
    });
    let warnings = [
        some(unreachable(design)).map(|cells| LevelWarning::Unreachable { cells }),
        some(floating(design)).map(|cells| LevelWarning::Floating { cells }),
        design.goals.is_empty().then_some(LevelWarning::NoGoals),
    ];
    warnings.into_iter().flatten().chain(scarce).chain(out_of_reach(design)).collect()
}

/// More layers than gems, or more points than one chain of them all would give. A blast can peel more, so it is no proof.
fn out_of_reach(design: &Design) -> impl Iterator<Item = LevelWarning> {
    let gems = (design.field.pieces().count() + design.dealt.len()) as u64;
    let links = gems / design.rule.least(|_| true).map_or(1, u64::from);
    let is_far = move |goal: &Goal| match goal.kind {
        GoalKind::Collect => false,
        GoalKind::Score => goal.count > 10 * gems * links,
        _ => goal.count > gems,
    };
    let far =
        design.goals.iter().enumerate().filter(move |(_, goal)| !design.refill && is_far(goal));
    far.map(move |(goal, _)| LevelWarning::OutOfReach { goal, gems })
}

/// What the refill would leave empty, were every piece, crate and sheet of ice gone.
fn unreachable(design: &Design) -> Vec<Cell> {
    if !design.refill {
        return Vec::new();
    }
    let mut field = design.field.clone();
    for cell in design.field.board.cells().filter(|&cell| design.field.is_floor(cell)) {
        field.clear(cell);
        field.slot_mut(cell).layers[LayerKind::Ice as usize] = 0;
    }
    gravity::settle(&mut field, design, Some(&mut Random::new(0)));
    field.board.cells().filter(|&cell| field.board.at(cell) == Piece::Empty).collect()
}

fn floating(design: &Design) -> Vec<Cell> {
    let mut field = design.field.clone();
    design.dealt.iter().for_each(|&cell| field.board.put(cell, Color::Red));
    let (falls, _) = gravity::settle(&mut field, design, None);
    let mut cells: Vec<_> = falls.iter().map(|fall| fall.from).collect();
    cells.sort_unstable();
    cells
}
