//! Everything that can go wrong, each with a sentence that names the cause.

use crate::Cell;

/// The result of anything that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was refused. Whatever returned it is unchanged.
///
/// Lines and columns of text count from 1, and so do rows and columns in a sentence. The fields let a program word its own message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "camelCase")
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ErrorDetail"))]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
#[non_exhaustive]
pub enum Error {
    // The small build leaves out the errors that it cannot raise, and so is spared their words.
    #[error("{argument} must be {}, not {got}.", range(*min, *max))]
    OutOfRange { argument: &'static str, min: u32, max: u32, got: String },
    #[error("{argument} must be {expected}, not {got}.")]
    WrongType { argument: &'static str, expected: &'static str, got: String },
    #[error("There is no option \"{option}\". The options are {known}.")]
    UnknownOption { option: String, known: String },
    #[error("Cell {cell} is off the board, which is {width} wide and {height} high.")]
    OffBoard { cell: Cell, width: u16, height: u16 },
    #[error(
        "There is no rule \"{rule}\". Try star, cross, line, both or puyo; add a size from 2 to 16, \
         as in star:4; or join two with +."
    )]
    UnknownRule { rule: String },

    #[cfg(not(small))]
    #[error("{length} cells are not a whole number of {width}×{height} boards.")]
    PartialBoard { length: usize, width: u16, height: u16 },
    #[cfg(not(small))]
    #[error("Byte {index} is {byte}, and a cell must be from 0 to 10.")]
    BadByte { index: usize, byte: u8 },

    #[error("Cells {a} and {b} cannot be swapped.")]
    IllegalSwap { a: Cell, b: Cell },
    #[error("Too few colours: with {colors}, a board of this size always has a match or no move.")]
    TooFewColors { colors: u8 },
    #[cfg(not(small))]
    #[error("A {width}×{height} board is too small for any move under {rule}.")]
    TooSmall { width: u16, height: u16, rule: String },
    #[error("No shuffle was found that leaves a move and no match.")]
    NoShuffle,

    #[cfg(not(small))]
    #[error("This replay is broken: it was cut short or changed.")]
    BrokenReplay,
    #[cfg(not(small))]
    #[error("This replay is longer than {max} characters.")]
    ReplayTooLong { max: usize },
    #[cfg(not(small))]
    #[error("This replay is of version {version}, and needs a newer Gemfall.")]
    ReplayVersion { version: String },
    #[cfg(not(small))]
    #[error("This saved game is broken: it was cut short or changed, or is no saved game.")]
    BrokenSave,
    #[cfg(not(small))]
    #[error("This saved game is of version {version}, and needs a newer Gemfall.")]
    SaveVersion { version: String },

    #[cfg(not(small))]
    #[error("{}: {fault}", keyed_place("level", key, *cell))]
    BadLevel {
        key: String,
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        cell: Option<Cell>,
        fault: Box<crate::Fault>,
    },
    #[cfg(not(small))]
    #[error("This level has ended, so no booster can be used.")]
    LevelOver,
    #[cfg(not(small))]
    #[error(
        "Cell {cell} cannot take that: a special needs a gem, and a prism one that is not under ice."
    )]
    CannotPlace { cell: Cell },
    #[cfg(not(small))]
    #[error("This saved game is from another level, or from this one before it was changed.")]
    SaveOfOtherLevel,
    #[cfg(not(small))]
    #[error("Action {action} of this saved game is illegal.")]
    IllegalSave { action: usize },
    #[cfg(not(small))]
    #[error("{}: {fault}", keyed_place("puzzle", key, *cell))]
    BadPuzzle {
        key: String,
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        cell: Option<Cell>,
        fault: Box<crate::Fault>,
    },
    #[cfg(not(small))]
    #[error("This puzzle has no goal, so there is nothing to solve.")]
    NoGoal,
    #[cfg(not(small))]
    #[error("That move is not legal here.")]
    IllegalMove,
    #[cfg(not(small))]
    #[error("Links to {format} cannot hold this puzzle's {part}.")]
    FormatLacksPart { format: &'static str, part: &'static str },
    #[cfg(not(small))]
    #[error(
        "No such puzzle was found. The goal may be too large to build, or too small to need so many \
         moves. If it is neither, try another seed."
    )]
    NoPuzzle,

    #[error("There is no board in the text.")]
    NoBoard,
    #[cfg(not(small))]
    #[error("The JSON has no board under \"rows\", \"board\" or \"grid\". Its keys are: {keys}.")]
    NoBoardKey { keys: String },
    #[cfg(not(small))]
    #[error(
        "Line {line}, column {column}: \"{key}\" is {stated}, but the board's width is {width} and its height {height}."
    )]
    WrongSize { line: usize, column: usize, key: String, stated: String, width: u16, height: u16 },
    #[error("Line {line}, column {column}: \"{text}\" is not a gem or any other cell.")]
    StraySign { line: usize, column: usize, text: String },
    #[error(
        "Line {line}, column {column}: row {row} has {found} cell{}, but the others have {expected}.", if *found == 1 { "" } else { "s" }
    )]
    RaggedRow { line: usize, column: usize, row: usize, found: usize, expected: usize },
    #[error("Line {line}, column {column}: \"{text}\" would be a ninth colour, and 8 is the most.")]
    NinthColor { line: usize, column: usize, text: String },
    #[error("Line {line}, column {column}: the board is larger than {max} cells a side.")]
    BoardTooLarge { line: usize, column: usize, max: u16 },
    #[cfg(not(small))]
    #[error("The text is longer than {mebibytes} MiB.")]
    TextTooLong { mebibytes: usize },
    #[error("Line {line}, column {column}: the text is not UTF-8 or UTF-16. Save it as UTF-8.")]
    BadEncoding { line: usize, column: usize },
    #[cfg(not(small))]
    #[error("Line {line}, column {column}: the text ends before its brackets close.")]
    CutShort { line: usize, column: usize },
    #[cfg(not(small))]
    #[error("Line {line}, column {column}: this looks like a second board. Give one at a time.")]
    SecondBoard { line: usize, column: usize },
    #[error(
        "Line {line}, column {column}: digits are ambiguous under puyo, because each simulator \
         numbers the colours differently. Use R, G, B, Y, P and O, or paste the link."
    )]
    AmbiguousDigits { line: usize, column: usize },
    #[error(
        "Line {line}, column {column}: this space may be an empty cell. If so, write it as \".\"."
    )]
    AmbiguousSpace { line: usize, column: usize },

    #[cfg(not(small))]
    #[error(
        "The link \"{link}\" holds no board that Gemfall can read. It reads the cells in its own \
         links, and in those of puyop, ips, pndsng, Puyo Nexus, inosendo and pon2."
    )]
    LinkWithoutBoard { link: String },
    #[cfg(not(small))]
    #[error("\"{text}\" is not a code in links to {format}.")]
    BadLinkCode { format: &'static str, text: String },
    // The one above with its place. That one was released, so it cannot gain fields.
    #[cfg(not(small))]
    #[error("Line {line}, column {column}: \"{text}\" is not a code in links to {format}.")]
    #[cfg_attr(feature = "serde", serde(rename = "badLinkCode"))]
    BadLinkSign { line: usize, column: usize, format: &'static str, text: String },
    #[cfg(not(small))]
    #[error("The cells of this {format} link do not make a field of {cells}.")]
    LinkLength { format: &'static str, cells: usize },
    #[cfg(not(small))]
    #[error(
        "Row {}, column {} of this {format} field has {} {piece} piece, which Gemfall does not play.",
        u32::from(cell.row) + 1, u32::from(cell.col) + 1, if *piece == "iron" { "an" } else { "a" }
    )]
    SpecialPiece { format: &'static str, piece: &'static str, cell: Cell },
    #[cfg(not(small))]
    #[error("Links to {format} cannot hold a {width}×{height} board with {visible} visible rows.")]
    FormatLacksSize { format: &'static str, width: u16, height: u16, visible: u16 },
    #[cfg(not(small))]
    #[error("Links to {format} cannot hold {}.", piece_name(*piece))]
    FormatLacksPiece { format: &'static str, piece: char },
    #[cfg(not(small))]
    #[error("This link is from an older {format}, whose codes Gemfall does not read.")]
    OlderLink { format: &'static str },
    #[cfg(not(small))]
    #[error("This level has no limit on moves, so none can be added.")]
    NoMoveLimit,
    #[cfg(not(small))]
    #[error("A reseeded copy cannot be saved, since no seed and actions lead to it.")]
    Reseeded,
}

impl Error {
    /// Passes `value` on if it is within `min..=max`.
    pub(crate) fn within<T>(name: &'static str, value: T, min: T, max: T) -> Result<T>
    where
        T: Copy + PartialOrd + Into<u32>,
    {
        if min <= value && value <= max {
            return Ok(value);
        }
        let got = value.into().to_string();
        Err(Self::OutOfRange { argument: name, min: min.into(), max: max.into(), got })
    }
}

fn range(min: u32, max: u32) -> String {
    if min == max { min.to_string() } else { format!("a whole number from {min} to {max}") }
}

fn keyed_place(file: &str, key: &str, cell: Option<Cell>) -> String {
    match (key, cell) {
        ("", _) => format!("The {file}"),
        (_, None) => format!("The {file}'s \"{key}\""),
        (_, Some(cell)) => format!("The {file}'s \"{key}\", cell {cell}"),
    }
}

fn piece_name(letter: char) -> &'static str {
    match letter {
        'O' => "an orange gem",
        'C' => "a cyan gem",
        'W' => "a white gem",
        _ => "a wall",
    }
}

/// A user's text, made safe to quote in a message: short, and with no control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::new();
    for (count, sign) in text.chars().enumerate() {
        match sign {
            _ if count == LONGEST => return quoted + "…",
            '\0'..='\x1f'
            | '\x7f'..='\u{a0}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' => {
                quoted += &format!("U+{:04X}", u32::from(sign));
            }
            _ => quoted.push(sign),
        }
    }
    quoted
}
