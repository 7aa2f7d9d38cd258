//! What the reader did to a text that its author should know of.

use std::fmt;

/// Something that the reader skipped or relabelled. It prints as a sentence. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "camelCase")
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "NoteDetail"))]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
#[non_exhaustive]
pub enum Note {
    /// A title, a code fence, or other `text` on `line` was no part of the board.
    Skipped { line: usize, text: String },
    /// Each sign or name was read as the letter paired with it.
    Relabelled { pairs: Vec<(String, char)> },
    /// So many `rows` had only empty fields, and were read as empty cells or, if not `kept`, left out.
    BlankRows { rows: usize, kept: bool },
    /// So many `columns` at the sides had only empty fields, and were `kept` or left out.
    BlankColumns { columns: usize, kept: bool },
    /// The link also held moves or a goal.
    MovesLeftOut,
    /// The `top` row, the `side` column or both counted as labels do, and were skipped or else `kept` as cells.
    Labels { top: bool, side: bool, kept: bool },
    /// A 0 was read as an empty cell, which leaves something floating.
    ZeroIsEmpty,
    /// So many `cells` came in one list with no width, and were read as one row or one column.
    FlatList { cells: usize },
    /// The link ended in a ".", which was `kept` as a cell or else taken for a full stop.
    FullStop { kept: bool },
    /// A puzzle's link held more than one line of play, and only the first was kept.
    LinesLeftOut,
    /// A puzzle's moves were left out from this one on, counted from 1, because it is missing or not legal.
    PlayLeftOut { from: usize },
    /// A goal's `key`, which is `color` or `count`, was left out because its kind has no use for one.
    UnusedInGoal { key: &'static str },
    /// This `text` came straight after a "." or "-" of an ips link, and was read as more digits.
    MoreDigits { text: String },
    /// A generator's goal names orange under `puyo`, where an `O` is otherwise nuisance.
    OrangeGoal,
    /// The simulator of this `format` takes the link, but does not play its goal.
    GoalNotPlayed { format: &'static str },
    /// The simulator of this `format` has no place for a puzzle's title or author.
    #[cfg(not(small))]
    NamesLeftOut { format: &'static str },
    /// A link to ips's page of puzzles ends before its goal.
    #[cfg(not(small))]
    GoalMissing,
    /// The pieces of a puzzle allow its goal a count of so many at `most`.
    #[cfg(not(small))]
    GoalTooLarge { most: u32 },
    /// A puzzle's goal asks for fewer gems than the `least` that match.
    #[cfg(not(small))]
    GoalTooSmall { least: u32 },
    /// A puzzle's goal is to clear a `color` of which there are too few for a match.
    #[cfg(not(small))]
    TooFewToClear { color: crate::Color },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut blank = |count: usize, noun: &str, kept: bool| {
            let plural = if count == 1 { "" } else { "s" };
            let (verb, end) = if kept { ("Read", " as empty cells") } else { ("Skipped", "") };
            write!(f, "{verb} {count} {noun}{plural} of blank fields{end}.")
        };
        match self {
            Self::BlankRows { rows, kept } => blank(*rows, "row", *kept),
            Self::BlankColumns { columns, kept } => blank(*columns, "column", *kept),
            Self::Skipped { line, text } => write!(f, "Skipped line {line}, \"{text}\"."),
            Self::Relabelled { pairs } => {
                let pairs: Vec<_> =
                    pairs.iter().map(|(from, to)| format!("\"{from}\" as \"{to}\"")).collect();
                write!(f, "Read {}.", pairs.join(", "))
            }
            Self::Labels { top, side, kept } => {
                let place = match (top, side) {
                    (true, true) => "top row and first column",
                    (true, false) => "top row",
                    _ => "first column",
                };
                match kept {
                    true => write!(f, "Read the {place} as cells. If those are labels, remove them."),
                    false => write!(f, "Skipped the labels in the {place}."),
                }
            }
            Self::ZeroIsEmpty => f.write_str(
                "Read 0 as empty, which leaves gems floating. If it is a colour, number from 1.",
            ),
            Self::FlatList { cells } => {
                write!(f, "Read a flat list of {cells} cells as one line. For rows, state a \"width\".")
            }
            Self::FullStop { kept: true } => f.write_str("Read the link's last \".\" as an empty cell."),
            Self::FullStop { kept: false } => f.write_str(
                "Took the link's last \".\" for a full stop. If it is a digit of ips, put _ after it.",
            ),
            Self::LinesLeftOut => f.write_str("Kept only the link's first line of play."),
            Self::PlayLeftOut { from } => write!(f, "Move {from} is missing or not legal, so play ends before it."),
            Self::UnusedInGoal { key } => write!(f, "Left out the goal's {key}, for which its kind has no use."),
            Self::MoreDigits { text } => write!(f, "Read \"{text}\" as more of the link. If it is a word, put a space before it."),
            Self::OrangeGoal => f.write_str(
                "The goal is of orange gems: to the generator, O is orange even under puyo. For nuisance, write nuisance.",
            ),
            Self::GoalNotPlayed { format } => write!(f, "{format} opens this link, but does not play a goal of places or group size of nuisance."),
            #[cfg(not(small))]
            Self::NamesLeftOut { format } => write!(f, "A link for {format} has no title or author."),
            #[cfg(not(small))]
            Self::GoalMissing => f.write_str("This puzzle's link ends before its goal. It may have been cut short."),
            #[cfg(not(small))]
            Self::GoalTooLarge { most } => write!(f, "This goal cannot be met: the pieces are enough for a count of {most} at most."),
            #[cfg(not(small))]
            Self::GoalTooSmall { least } => write!(f, "This goal cannot be met: a match has at least {least} gems."),
            #[cfg(not(small))]
            Self::TooFewToClear { color } => {
                let name = format!("{color:?}").to_ascii_lowercase();
                write!(f, "This goal cannot be met: there are too few {name} gems for a match.")
            }
            Self::MovesLeftOut => {
                f.write_str("Left out the link's moves and goal, which are not part of the board.")
            }
        }
    }
}
