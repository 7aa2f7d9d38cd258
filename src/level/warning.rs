//! What a level is allowed to do, but its designer probably did not mean.

use super::design::{Design, supply};
use super::exit_distance::exit_distances;
use super::field::Stack;
use super::goal::{Aim, Measure};
use super::kinds::{Kind, KindId};
use super::settle::settle;
use super::source::{Refill, Source};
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
    #[error("A block that leaves by an exit can reach none from {}.", listed(cells))]
    NoExit { cells: Vec<Cell> },
    #[error(
        "Nothing can remove the blocks of goals[{goal}]: no hit harms them, and they take no exit."
    )]
    Unremovable { goal: usize },
    #[error("\"{key}\" has no effect in this level.")]
    Unused { key: String },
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
    let scarce = design.aims.iter().filter_map(|Aim { goal, .. }| {
        let (color, count) = (goal.color?, goal.count);
        let gems = supply(design, color).filter(|&gems| gems < count)?;
        Some(LevelWarning::Scarce { color, count, gems })
    });
    let warnings = [
        some(unreachable(design)).map(|cells| LevelWarning::Unreachable { cells }),
        some(floating(design)).map(|cells| LevelWarning::Floating { cells }),
        design.aims.is_empty().then_some(LevelWarning::NoGoals),
        some(stranded(design)).map(|cells| LevelWarning::NoExit { cells }),
    ];
    let removable = design.kinds.blocks_that(|kind| kind.can_be_hit() || kind.exits);
    let unremovable = design.aims.iter().enumerate().filter_map(|(goal, aim)| {
        let kinds = aim.measure.blocks();
        (!kinds.is_empty() && !kinds.overlaps(removable))
            .then_some(LevelWarning::Unremovable { goal })
    });
    let warnings = warnings.into_iter().flatten().chain(scarce).chain(out_of_reach(design));
    warnings
        .chain(unremovable)
        .chain(unused(design).map(|key| LevelWarning::Unused { key }))
        .collect()
}

/// The cells at which a source's gift may come in.
fn entries_of(design: &Design, source: &Source) -> Vec<Cell> {
    let field = &design.field;
    let mut cells: Vec<_> = design.chutes.entries().collect();
    for chute in design.chutes.all.iter().filter(|_| !design.slides) {
        let is_firm = |cell| field.is_iced(cell) || !design.kinds[field.kind_id(cell)].falls;
        cells.push(chute.cells[0]);
        cells.extend(chute.cells.windows(2).filter(|pair| is_firm(pair[0])).map(|pair| pair[1]));
    }
    cells.retain(|&cell| field.is_floor(cell) && source.serves(cell.col));
    cells
}

/// The cells where a block of this kind stands, or may come in.
fn starts_of(design: &Design, kind: &Kind) -> Vec<Cell> {
    let id = KindId::of_block(kind.sign);
    let sources = design.sources.iter().filter(|source| source.gives.stack.kind == id);
    let given = design.field.find(|content| content.stack.kind == id);
    given.chain(sources.flat_map(|source| entries_of(design, source))).collect()
}

fn stranded(design: &Design) -> Vec<Cell> {
    let mut cells = Vec::new();
    for kind in design.kinds.blocks().iter().filter(|kind| kind.exits) {
        let distances = exit_distances(design, kind);
        let is_stranded = |&cell: &Cell| distances[design.field.board.index(cell)].is_none();
        cells.extend(starts_of(design, kind).into_iter().filter(is_stranded));
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The keys that could be left out.
fn unused(design: &Design) -> impl Iterator<Item = String> {
    let kinds = design.kinds.blocks();
    // One that spreads makes all of its name spread.
    let is_used = move |kind: &Kind| {
        let mut alike = kinds
            .iter()
            .filter(|one| one.sign == kind.sign || kind.spreads && one.name == kind.name);
        alike.any(|one| !starts_of(design, one).is_empty())
    };
    let absent = kinds.iter().filter(move |kind| !is_used(kind));
    let idle =
        design.sources.iter().enumerate().filter(|(_, one)| entries_of(design, one).is_empty());
    let others = [
        ("exits", !design.exits.is_empty() && !kinds.iter().any(|kind| kind.exits)),
        ("bonus", design.bonus > 0 && design.moves.is_none()),
    ];
    (absent.map(|kind| format!("kinds.{}", kind.sign)))
        .chain(idle.map(|(number, _)| format!("sources[{number}]")))
        .chain(others.into_iter().filter(|other| other.1).map(|other| other.0.into()))
}

/// More layers than gems, or more points than one chain of them all would give. A blast can peel more, so it is no proof.
fn out_of_reach(design: &Design) -> impl Iterator<Item = LevelWarning> {
    let gems = (design.field.pieces().count() + design.dealt.len()) as u64;
    let links = gems / design.rule.least(|_| true).map_or(1, u64::from);
    let is_far = move |aim: &Aim| match aim.measure {
        Measure::Score => design.kinds.blocks().is_empty() && aim.goal.count > 10 * gems * links,
        Measure::Layers(_) => aim.goal.count > gems,
        _ => false,
    };
    let far = design.aims.iter().enumerate().filter(move |(_, aim)| !design.refill && is_far(aim));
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
        field.slot_mut(cell).over = Stack::default();
    }
    loop {
        let refill = Refill { random: &mut Random::new(0), sources: &mut [] };
        settle(&mut field, design, Some(refill), false);
        // A belt that gems reach anywhere brings them to all of its cells, and to what those feed.
        let is_fed = |belt: &Vec<Cell>| belt.iter().any(|&cell| !field.is_empty(cell));
        let gaps = design.belts.iter().filter(|belt| is_fed(belt)).flatten().copied();
        let gaps: Vec<_> = gaps.filter(|&cell| field.is_empty(cell)).collect();
        if gaps.is_empty() {
            break;
        }
        gaps.into_iter().for_each(|cell| field.board.put(cell, Color::Red));
    }
    field.board.cells().filter(|&cell| field.board.at(cell) == Piece::Empty).collect()
}

fn floating(design: &Design) -> Vec<Cell> {
    let mut field = design.field.clone();
    design.dealt.iter().for_each(|&cell| field.board.put(cell, Color::Red));
    let (falls, _) = settle(&mut field, design, None, false);
    let mut cells: Vec<_> = falls.iter().map(|fall| fall.from).collect();
    cells.sort_unstable();
    cells
}
