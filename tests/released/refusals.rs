//! Why a save, a level, a puzzle or a sized text is refused. The JavaScript tests provoke each.

use gemfall::{Cell, Color, Error, Fault};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

traits! {
    [Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] for Fault;
    [std::error::Error] for Fault;
}

#[cfg(feature = "serde")]
traits! {
    [serde::Serialize] for Fault;
}

closed! {
    Error::SaveVersion { version: String }
    Error::BadLevel { key: String, cell: Option<Cell>, fault: Box<Fault> }
    Error::CannotPlace { cell: Cell }
    Error::IllegalSave { action: usize }
    Error::BadPuzzle { key: String, cell: Option<Cell>, fault: Box<Fault> }
    Error::FormatLacksPart { format: &'static str, part: &'static str }
    Error::NoBoardKey { keys: String }
    Error::WrongSize { line: usize, column: usize, key: String, stated: String, width: u16, height: u16 }
    Error::AmbiguousSpace { line: usize, column: usize }
    Error::BadLinkSign { line: usize, column: usize, format: &'static str, text: String }

    Fault::NotJson { line: usize, column: usize, cause: String }
    Fault::UnknownKey { known: String }
    Fault::WrongValue { expected: &'static str, got: String }
    Fault::OutOfRange { min: u32, max: u32, got: String }
    Fault::WrongLength { min: usize, max: usize, found: usize }
    Fault::NewerVersion { version: u32 }
    Fault::UnplayableRule { rule: String }
    Fault::WrongHeight { found: usize, expected: usize }
    Fault::Ragged { row: usize, found: usize, expected: usize }
    Fault::StraySign { text: String, known: &'static str }
    Fault::Misplaced { layer: &'static str, sign: char }
    Fault::NothingToClear { layer: &'static str }
    Fault::TooFewGems { color: Color, count: u64, gems: u64 }
    Fault::GivenMatch { rule: String }
    Fault::AlwaysMatches { rule: String }
    Fault::NoSwap { rule: String }
    Fault::Conflict { other: &'static str }
    Fault::WrongBoardSize { width: u16, height: u16, allowed: &'static str }
    Fault::OtherField { kind: &'static str }
}

items! {
    Error::BrokenSave: Error;
    Error::LevelOver: Error;
    Error::SaveOfOtherLevel: Error;
    Error::NoGoal: Error;
    Error::IllegalMove: Error;
    Error::NoPuzzle: Error;

    Fault::Repeated: Fault;
    Fault::Missing: Fault;
    Fault::EmptyWithRefill: Fault;
    Fault::OffLayout: Fault;
    Fault::NoColors: Fault;
    Fault::Wall: Fault;
    Fault::Floating: Fault;
    Fault::NuisanceDrop: Fault;
    Fault::HardPiece: Fault;
}

#[test]
fn a_fault_comes_with_its_key_and_cell() {
    let (key, cell) = (String::from("board"), Some(Cell::new(0, 0)));
    let refusal = gemfall::Puzzle::parse(r##"{ "board": "#.....", "pairs": [] }"##);
    assert_eq!(refusal, Err(Error::BadPuzzle { key, cell, fault: Box::new(Fault::Wall) }));

    let (key, fault) = (String::from("layout"), Box::new(Fault::Missing));
    assert_eq!(gemfall::Level::parse("{}").err(), Some(Error::BadLevel { key, cell: None, fault }));
}
