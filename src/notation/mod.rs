//! Text and links, to and from a board.

mod address;
mod fields;
mod grid;
mod json;
#[cfg(not(small))]
pub(crate) mod keyed;
mod labels;
mod lines;
mod link;
mod mention;
mod note;
mod printed;
pub(crate) mod sealed;
mod signs;
pub(crate) mod simulators;
mod size;
mod source;
mod strict;
mod title;
mod write;

#[cfg(feature = "wasm")]
pub(crate) use address::page_link;
pub(crate) use address::{own_link, simulator_link};
pub(crate) use link::Link;
#[cfg(feature = "wasm")]
pub(crate) use link::{Setup, ok_or_report};
pub use note::Note;
pub use write::Format;

use crate::{Board, Error, Result, Rule};
use source::Source;

/// A board, and what else was learnt in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// The rule, if the text was a link that implies one.
    pub rule: Option<Rule>,
    /// Whether to refill, if the text was a link that says so. A Puyo field never refills.
    pub refill: Option<bool>,
    /// How many colours a refill draws from, if the text was a link that says so.
    pub colors: Option<u8>,
    /// The seed, if the text was a link that has one.
    pub seed: Option<u32>,
    /// Whatever was skipped or relabelled. Show these to the person who wrote the text.
    pub notes: Vec<Note>,
}

impl Reading {
    /// As [`Board::read`], but a bad sign in a link is an [`Error::BadLinkSign`], which has its place.
    pub fn of(text: impl AsRef<[u8]>, rule: Option<Rule>) -> Result<Self> {
        read(text.as_ref(), rule, false)
    }

    pub(crate) fn bare(board: Board) -> Self {
        Self { board, rule: None, refill: None, colors: None, seed: None, notes: Vec::new() }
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

    /// Reads bare rows of cells: no title, table, JSON or link. It is a fraction of the size.
    #[cfg(small)]
    pub(crate) fn read_rows(text: &str, rule: Option<Rule>) -> Result<Self> {
        let source = Source::new(text.chars()).respelled();
        let mut grid = grid::Grid::new(&source);
        let rows = source.text.split(['\n', '/']).filter(|row| !row.trim_ascii().is_empty());
        for row in rows.clone() {
            grid.start_row();
            grid.cells(row)?;
        }
        fields::check_spaces(&source, &rows.map(str::trim_ascii).collect::<Vec<_>>())?;
        grid.into_board(rule, &mut Vec::new())
    }
}

/// A file's text, whatever its encoding and line ends.
pub(crate) fn decoded(bytes: &[u8]) -> Result<String> {
    Ok(Source::decode(bytes)?.text)
}

fn read(bytes: &[u8], rule: Option<Rule>, is_in_link: bool) -> Result<Reading> {
    let written = Source::decode(bytes)?;
    // As written first: a full-width sign ends a link, and may stand in a JSON string.
    if let Some(linked) = address::read(&written, rule, is_in_link)? {
        return Ok(linked);
    }
    let source = if json::is_whole(&written.text) { written } else { written.respelled() };
    if let Some(linked) = address::read(&source, rule, is_in_link)? {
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
