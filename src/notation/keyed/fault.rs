//! Why a level or a puzzle was refused.

use crate::{Cell, Color, Error, Piece};

/// The cause of an [`Error::BadLevel`] or an [`Error::BadPuzzle`], which has its key and cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "camelCase")
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
#[non_exhaustive]
pub enum Fault {
    #[error("this is not strict JSON: {cause}.")]
    NotJson { line: usize, column: usize, cause: String },
    #[error("there is no such key. The keys here are {known}.")]
    UnknownKey { known: String },
    #[error("it is given twice.")]
    Repeated,
    #[error("it is missing.")]
    Missing,
    #[error("it must be {expected}, not {got}.")]
    WrongValue { expected: &'static str, got: String },
    #[error("it must be a whole number from {min} to {max}, not {got}.")]
    OutOfRange { min: u32, max: u32, got: String },
    #[error("it must have from {min} to {max} entries, not {found}.")]
    WrongLength { min: usize, max: usize, found: usize },
    #[error("version {version} needs a newer Gemfall.")]
    NewerVersion { version: u32 },
    #[error(
        "a level cannot be played under {rule}. It takes star, line or cross, or one of the first two joined to cross."
    )]
    UnplayableRule { rule: String },
    #[error("it has {found} rows, but the layout has {expected}.")]
    WrongHeight { found: usize, expected: usize },
    #[error("row {row}, counted from 0, has {found} cells, but the layout's first has {expected}.")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("\"{text}\" is none of {known}")]
    StraySign { text: String, known: &'static str },
    #[error("a cell can start empty only if refill is false, or in version 2.")]
    EmptyWithRefill,
    #[error("this cell is off the layout.")]
    OffLayout,
    #[error("this cannot be put on \"{sign}\". {}", allowed(layer))]
    Misplaced { layer: &'static str, sign: char },
    #[error("at least one colour must have a weight above 0.")]
    NoColors,
    #[error("the level has no {layer} to clear.")]
    NothingToClear { layer: &'static str },
    #[error("it asks for {count} of {}, but the level holds at most {gems}, and no refill brings more.", Piece::Gem(*color).letter())]
    TooFewGems { color: Color, count: u64, gems: u64 },
    #[error("the given gems already match here under {rule}.")]
    GivenMatch { rule: String },
    #[error("with so few colours, no deal was found that has no match under {rule}.")]
    AlwaysMatches { rule: String },
    #[error(
        "no deal was found that has a legal swap under {rule}. A swap needs room for a match, and two neighbours that are not under ice."
    )]
    NoSwap { rule: String },
    #[error(
        "this link only names \"{name}\" of the page's course. Open it, and copy its JSON from Design a level."
    )]
    CourseLink { name: String },
    #[error("it needs version 2, but the file says 1.")]
    NeedsVersion2,
    #[error("a portal leads here, so it cannot be an entry.")]
    EntryOnPortal,
    #[error("what falls into this portal would come back to it for ever.")]
    ChuteLoop,
    #[error("it asks for {count} blocks, but the level holds and gives at most {blocks}.")]
    TooFewBlocks { count: u64, blocks: u64 },
    #[error("a source needs refill.")]
    SourceWithoutRefill,

    #[error("it cannot be given together with \"{other}\".")]
    Conflict { other: &'static str },
    #[error("it is {width}×{height}, and must be {allowed}.")]
    WrongBoardSize { width: u16, height: u16, allowed: &'static str },
    #[error("a field for pairs cannot have a wall.")]
    Wall,
    #[error("a field for pairs cannot have a floating piece.")]
    Floating,
    #[error("it has a drop of nuisance in a code that Gemfall does not read.")]
    NuisanceDrop,
    #[error("it has a drop of hard nuisance, which Gemfall does not play.")]
    HardPiece,
    #[error("Gemfall does not play pon2's {kind} field.")]
    OtherField { kind: &'static str },
    #[error("only a field for pairs can have hard nuisance.")]
    HardWithSwaps,
}

fn allowed(layer: &str) -> &'static str {
    match layer {
        "jelly" => "Jelly lies anywhere but in a wall or a hole.",
        "crates" => "A crate stands on a \"?\".",
        "entries" | "exits" | "portals" => "It may be anywhere but on a wall or a hole.",
        "belts" => "A belt may not be on a wall or a hole, or start with ice or a crate.",
        _ => "It needs a gem, or a \"?\" with no crate (\"=\").",
    }
}

impl Fault {
    /// As a level's. A puzzle's reader makes it its own with [`Error::of_puzzle`].
    pub(crate) fn at(self, key: impl Into<String>) -> Error {
        Error::BadLevel { key: key.into(), cell: None, fault: Box::new(self) }
    }

    pub(crate) fn in_cell(self, key: impl Into<String>, cell: Cell) -> Error {
        Error::BadLevel { key: key.into(), cell: Some(cell), fault: Box::new(self) }
    }
}

impl Error {
    pub(crate) fn of_puzzle(self) -> Self {
        match self {
            Self::BadLevel { key, cell, fault } => Self::BadPuzzle { key, cell, fault },
            other => other,
        }
    }
}
