//! Text and links, to and from a board.

mod address;
mod grid;
mod json;
mod lines;
mod link;
mod note;
mod puyo_links;
mod signs;
mod source;
mod strict;
mod title;
mod write;

#[cfg(feature = "wasm")]
pub(crate) use address::own_link;
pub(crate) use link::Link;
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
    /// Whatever was skipped or relabelled. Show these to the person who wrote the text.
    pub notes: Vec<Note>,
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
        read(text.as_ref(), rule)
    }

    /// Reads bare rows of cells: no title, table, JSON or link. It is a fraction of the size.
    #[cfg(feature = "wasm")]
    pub(crate) fn read_rows(text: &str, rule: Option<Rule>) -> Result<Reading> {
        let (source, mut notes) = (Source::new(text.chars()), Vec::new());
        let mut grid = grid::Grid::new(&source);
        for row in source.text.split(['\n', '/']).filter(|row| !row.trim_ascii().is_empty()) {
            grid.start_row(row)?;
            grid.cells(row)?;
        }
        Ok(Reading { board: grid.into_board(rule, &mut notes)?, rule: None, notes })
    }
}

fn read(bytes: &[u8], rule: Option<Rule>) -> Result<Reading> {
    let source = Source::decode(bytes)?;
    let mut notes = Vec::new();
    let (board, rule) = match address::read(&source, rule, &mut notes)? {
        Some(linked) => linked,
        None => (lines::read(&source, rule, &mut notes)?, None),
    };
    Ok(Reading { board, rule, notes })
}

impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::read(text, None)?.board)
    }
}
