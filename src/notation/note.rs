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
            Self::MovesLeftOut => {
                f.write_str("Left out the link's moves and goal, which are not part of the board.")
            }
        }
    }
}
