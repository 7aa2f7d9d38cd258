//! The size that a JSON object states for its board.

use super::grid::unquoted;
use super::json_values::list;
use super::source::Source;
use crate::error::excerpt;
use crate::{Board, Error, Result};

#[derive(Clone, Copy)]
enum Claim {
    Width(usize),
    Height(usize),
    /// NumPy's shape: the height, then the width.
    Shape(usize, usize),
    /// Both sides, in an order that is not stated.
    Sides(usize, usize),
}

/// Each claim, with its key and its value.
#[derive(Default)]
pub(super) struct StatedSize<'a>(Vec<(Claim, &'a str, &'a str)>);

fn claim(key: &str, value: &str) -> Option<Claim> {
    let name = unquoted(key).to_ascii_lowercase().replace(['_', '-', ' '], "");
    let bare =
        ["grid", "board", "field", "num", "n"].iter().find_map(|word| name.strip_prefix(word));
    let number = |value: &str| unquoted(value).trim_end_matches(".0").parse().ok();
    let pair = || match list(value)?[..] {
        [first, second] => number(first).zip(number(second)),
        _ => None,
    };
    match bare.unwrap_or(&name).trim_end_matches("count") {
        "width" | "w" | "cols" | "col" | "columns" | "column" => number(value).map(Claim::Width),
        "height" | "h" | "rows" | "row" => number(value).map(Claim::Height),
        "shape" => pair().map(|(height, width)| Claim::Shape(height, width)),
        "size" => pair().map(|(first, second)| Claim::Sides(first, second)),
        _ => None,
    }
}

impl<'a> StatedSize<'a> {
    /// Says whether this entry of the object states a size.
    pub fn take(&mut self, key: &'a str, value: &'a str) -> bool {
        claim(key, value).inspect(|&claim| self.0.push((claim, key, value))).is_some()
    }

    /// The width of the rows of a flat list, of so many cells if that is known.
    pub fn width_for(&self, cells: Option<usize>) -> Option<usize> {
        let stated = self.0.iter().find_map(|claim| match claim.0 {
            Claim::Width(width) | Claim::Shape(_, width) => Some(width),
            Claim::Sides(first, second) if first == second => Some(first),
            _ => None,
        });
        let implied = self.0.iter().find_map(|claim| match claim.0 {
            Claim::Height(height) => cells?.checked_div(height),
            _ => None,
        });
        stated.or(implied).filter(|&width| width > 0)
    }

    pub fn check(&self, json: &Source, board: &Board) -> Result<()> {
        let (width, height) = (board.width(), board.height());
        let sides = (usize::from(height), usize::from(width));
        let is_true = |claim| match claim {
            Claim::Width(stated) => stated == sides.1,
            Claim::Height(stated) => stated == sides.0,
            Claim::Shape(first, second) => (first, second) == sides,
            Claim::Sides(first, second) => [(first, second), (second, first)].contains(&sides),
        };
        let Some(&(_, key, value)) = self.0.iter().find(|claim| !is_true(claim.0)) else {
            return Ok(());
        };
        let (line, column) = json.place(key);
        let (key, stated) = (excerpt(unquoted(key)), excerpt(&value.replace('"', "")));
        Err(Error::WrongSize { line, column, key, stated, width, height })
    }
}
