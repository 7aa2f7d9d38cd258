//! Why a level was refused.

use crate::{Cell, Color, Error, Piece};

/// The cause of an [`Error::BadLevel`], which has its key and cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "camelCase")
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
#[non_exhaustive]
pub enum LevelFault {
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
    #[error("a level of version {version} needs a newer Gemfall.")]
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
    #[error("a cell can start empty only if refill is false.")]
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
    #[error("no deal was found that has a legal swap under {rule}.")]
    NoSwap { rule: String },
}

fn allowed(layer: &str) -> &'static str {
    match layer {
        "jelly" => "Jelly lies anywhere but in a wall or a hole.",
        "crates" => "A crate stands on a \"?\".",
        _ => "It needs a gem, or a \"?\" with no crate (\"=\").",
    }
}

impl LevelFault {
    pub(super) fn at(self, key: impl Into<String>) -> Error {
        Error::BadLevel { key: key.into(), cell: None, fault: Box::new(self) }
    }

    pub(super) fn in_cell(self, key: impl Into<String>, cell: Cell) -> Error {
        Error::BadLevel { key: key.into(), cell: Some(cell), fault: Box::new(self) }
    }
}
