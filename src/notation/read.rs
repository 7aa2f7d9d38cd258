//! The way into the forgiving reader: a link if the text has one, and otherwise its lines.

use super::reading::Reading;
use super::source::Source;
use super::{address, json_values, lines};
use crate::{Board, Error, Result, Rule};

impl Reading {
    /// As [`Board::read`], but a bad sign in a link is an [`Error::BadLinkSign`], which has its place.
    pub fn of(text: impl AsRef<[u8]>, rule: Option<Rule>) -> Result<Self> {
        let reading = read(text.as_ref(), rule, false)?;
        match &reading.hard {
            Some((format, cells)) => {
                Err(Error::SpecialPiece { format, piece: "hard", cell: cells[0] })
            }
            None => Ok(reading),
        }
    }
}

impl Board {
    /// The most bytes that [`read`](Self::read) takes.
    pub const MAX_TEXT: usize = 16 << 20;

    /// Reads a board as people bring it: letters, digits, CSV, JSON, colour names, emoji or a link,
    /// in UTF-8 or UTF-16. The rule matters only if it is [`Rule::PUYO`], under which `O` is nuisance
    /// and digits are refused.
    ///
    /// [`str::parse`] does the same without the rule and the notes.
    ///
    /// ```
    /// use gemfall::{Board, Rule};
    ///
    /// let reading = Board::read("Level 1:\n red, , blue\n 🟢, 🔴, 🟡", None)?;
    /// assert_eq!(reading.board.rows(), ["R.B", "GRY"]);
    /// assert_eq!(reading.notes[0].to_string(), "Skipped line 1, \"Level 1:\".");
    ///
    /// let reading = Board::read("https://www.puyop.com/s/pg0ra09i0", None)?;
    /// assert_eq!(reading.board.rows()[10..], ["BRG...", "BBRG..", "RRGG.."]);
    /// assert_eq!(reading.rule, Some(Rule::PUYO));
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn read(text: impl AsRef<[u8]>, rule: Option<Rule>) -> Result<Reading> {
        Reading::of(text, rule).map_err(|error| match error {
            Error::BadLinkSign { format, text, .. } => Error::BadLinkCode { format, text },
            other => other,
        })
    }
}

/// A file's text, whatever its encoding and line ends.
pub fn decoded(bytes: &[u8]) -> Result<String> {
    Ok(Source::decode(bytes)?.text)
}

pub(super) fn read(bytes: &[u8], rule: Option<Rule>, is_in_link: bool) -> Result<Reading> {
    // A link of ours holds no other of ours, which ends the recursion.
    let nested: address::Reader = |text, rule| read(text.as_bytes(), rule, true);
    let nested = (!is_in_link).then_some(nested);
    let written = Source::decode(bytes)?;
    // As written first: a full-width sign ends a link, and may stand in a JSON string.
    if let Some(linked) = address::read(&written, rule, nested)? {
        return Ok(linked);
    }
    let source = if json_values::is_whole(&written.text) { written } else { written.respelled() };
    if let Some(linked) = address::read(&source, rule, nested)? {
        return Ok(linked);
    }
    let mut notes = Vec::new();
    let board = lines::read(&source, rule, &mut notes)?;
    Ok(Reading { notes, ..Reading::bare(board) })
}

impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::read(text, None)?.board)
    }
}
