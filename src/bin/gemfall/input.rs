//! Getting text from a file, standard input or a link.

use crate::report::{Failure, tell};
use gemfall::{Board, Reading, Rule};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The board, and the rule that was chosen or else linked.
pub fn open(file: &Path, chosen: Option<Rule>) -> Result<(Board, Option<Rule>), Failure> {
    let reading = Reading::of(bytes(file)?, chosen)?;
    reading.notes.iter().for_each(|note| tell("note", note));
    Ok((reading.board, chosen.or(reading.rule)))
}

pub fn has_link(text: &str) -> bool {
    ["://", "board=", "level=", "puzzle=", ".com/", ".net/", ".jp/", ".io/"]
        .iter()
        .any(|part| text.contains(part))
}

pub fn bytes(file: &Path) -> Result<Vec<u8>, Failure> {
    let name = file.to_string_lossy();
    let text = match &*name {
        "-" => bounded(io::stdin().lock()),
        link if has_link(link) && !file.exists() => Ok(link.into()),
        _ => File::open(file).and_then(bounded),
    };
    text.map_err(|error| Failure::Usage(format!("Could not read {name:?}: {error}.")))
}

pub fn text(file: &Path) -> Result<String, Failure> {
    Ok(gemfall::decoded(&bytes(file)?)?)
}

/// One byte past the limit is enough to be refused, so endless input is not waited for.
fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    source.take(Board::MAX_TEXT as u64 + 1).read_to_end(&mut text)?;
    Ok(text)
}
