//! A board as JSON: a list of rows, each a string or a list of cells, alone or in an object.

use super::fields::{check_spaces, split};
use super::grid::{Grid, unquoted};
use super::json_values::{Entries, is_whole, list};
use super::signs::Sign;
use super::size::StatedSize;
use super::skip::{MOST_SKIPPED, row_is_doubtful};
use super::source::{Source, first_sign, respelled};
use super::{Note, printed};
use crate::error::excerpt;
use crate::{Board, Error, Result, Rule};
use serde_json::value::RawValue;
use std::ops::Range;

const BOARD_KEYS: [&str; 3] = ["rows", "board", "grid"];
/// With room for labels.
const MOST_CELLS: usize = (Board::MAX_SIDE as usize + 1).pow(2);

fn is_board_key(key: &str) -> bool {
    BOARD_KEYS.iter().any(|known| known.eq_ignore_ascii_case(unquoted(key)))
}

/// Whether the text has an object with rows in it, so that any link in there is only about the board.
pub(super) fn holds_rows(text: &str, has_link: fn(&str) -> bool) -> bool {
    let object = text.find('{').map_or("", |start| &text[start..]);
    let mut window = [""; 4];
    printed::tokens(object).chain([""]).any(|token| {
        window = [window[1], window[2], window[3], token];
        match window {
            [key, ":", "[", first] if is_board_key(key) => !has_link(first),
            [_, ":", "[", first] => first == "[" || row_is_doubtful(first).is_some(),
            [key, ":", text, _] => {
                is_board_key(key) && text.starts_with(['"', '\'']) && !has_link(text)
            }
            _ => false,
        }
    })
}

pub(super) fn read(
    source: &Source,
    text: &str,
    rule: Option<Rule>,
    notes: &mut Vec<Note>,
) -> Result<Board> {
    if is_whole(text) {
        return board_in(source, text.trim_ascii(), rule, notes);
    }
    let json = &printed::as_json(source, text)?;
    let values: Vec<&RawValue> = serde_json::from_str(&json.text).map_err(|error| {
        json.stray(first_sign(
            json.text.get(error.column().saturating_sub(1)..).unwrap_or(&json.text),
        ))
    })?;
    let is_cells = |value: &str| list(value).is_some_and(|cells| !cells.concat().contains('['));
    match values[..] {
        [only] => board_in(json, only.get(), rule, notes),
        [first, second, ..] if !is_cells(first.get()) => Err(match second.get() {
            more if more.starts_with(['[', '{']) => json.second_board(more),
            more => json.stray(unquoted(more)),
        }),
        // One list of cells to a line, with no brackets around them all.
        _ => board_in(json, &json.text, rule, notes),
    }
}

/// The value under an object's key for a board.
fn under_key<'a>(
    json: &'a Source,
    object: &'a str,
    size: &mut StatedSize<'a>,
    notes: &mut Vec<Note>,
) -> Result<&'a str> {
    let Entries(entries) =
        serde_json::from_str(object).map_err(|_| json.stray(first_sign(object)))?;
    let mut board = None;
    for (key, value) in entries.iter().map(|(key, value)| (key.get(), value.get())) {
        // "rows": 8 is a height, but "board": "12345678" is a row.
        let is_size = size.take(key, value);
        if is_board_key(key) && !is_size && value != "null" {
            if board.replace(value).is_some() {
                return Err(json.second_board(key));
            }
        } else if notes.len() < MOST_SKIPPED && !is_size {
            notes.push(json.skipped(unquoted(key)));
        }
    }
    let keys = || entries.iter().take(12).map(|entry| unquoted(entry.0.get())).collect::<Vec<_>>();
    board.ok_or_else(|| Error::NoBoardKey { keys: excerpt(&keys().join(", ")) })
}

/// The decoded text of each scalar, which keeps its place in the JSON.
struct Words<'a> {
    json: &'a Source<'a>,
    text: Source<'a>,
    count: usize,
}

impl Words<'_> {
    /// Whether a value was a string as it was written, and not only in the JSON made of that.
    fn is_quoted(&self, value: &str) -> bool {
        matches!(self.json.written(value).1.first(), Some(b'"' | b'\''))
    }

    fn add(&mut self, value: &str) -> Result<Range<usize>> {
        self.count += 1;
        if self.count > MOST_CELLS {
            return Err(self.json.too_large(value));
        } else if value.starts_with(['[', '{']) {
            return Err(self.json.stray(first_sign(value)));
        }
        let decoded = serde_json::from_str::<String>(value).map(|text| respelled(&text));
        let from = &value[usize::from(value.starts_with('"'))..];
        let range = self.text.push(decoded.as_deref().unwrap_or(value), from);
        // So that an empty word, and the end of a word, have their own places.
        self.text.text.push(' ');
        Ok(range)
    }
}

enum Row {
    Text(Range<usize>),
    Cells(Vec<Range<usize>>),
}

fn board_in<'a>(
    json: &'a Source,
    mut value: &'a str,
    rule: Option<Rule>,
    notes: &mut Vec<Note>,
) -> Result<Board> {
    let mut size = StatedSize::default();
    // A level may keep its board, with its size, in an object of its own.
    for _ in 0..2 {
        if value.starts_with('{') {
            value = under_key(json, value, &mut size, notes)?;
        }
    }
    let mut words = Words { json, text: json.derived(), count: 0 };
    let items = list(value).unwrap_or_else(|| vec![value]);
    let has_lists = items.iter().any(|item| item.starts_with('['));
    let are_strings = items.iter().all(|item| words.is_quoted(item));
    let mut rows = Vec::new();
    for &item in &items {
        rows.push(match list(item) {
            Some(cells) => {
                Row::Cells(cells.iter().map(|cell| words.add(cell)).collect::<Result<_>>()?)
            }
            // Such as the "..." for rows that NumPy leaves out.
            None if has_lists && !words.is_quoted(item) => return Err(json.stray(unquoted(item))),
            None => Row::Text(words.add(item)?),
        });
    }

    let word = |range: &Range<usize>| words.text.text[range.clone()].trim_ascii();
    let is_cell = |row: &Row| matches!(row, Row::Text(text) if Sign::of(word(text)).is_some());
    let is_flat = !has_lists && rows.len() > 1 && (!are_strings || rows.iter().all(is_cell));
    let texts = rows
        .iter()
        .map(|row| if let Row::Text(text) = row { &words.text.text[text.clone()] } else { "," });
    if !is_flat {
        check_spaces(&words.text, &texts.collect::<Vec<_>>())?;
    }
    let mut grid = Grid::new(&words.text);
    grid.wrap = match &rows[..] {
        [Row::Text(text)] if !word(text).contains(['/', '\n']) => size.width_for(None),
        _ if is_flat => size.width_for(Some(rows.len())),
        _ => None,
    };
    let is_unshaped = is_flat && grid.wrap.is_none();
    notes.extend(is_unshaped.then_some(Note::FlatList { cells: rows.len() }));
    for row in &rows {
        match row {
            Row::Text(cell) if is_flat && !(is_unshaped && are_strings) => grid.cell(word(cell))?,
            Row::Text(text) => {
                word(text).split('\n').try_for_each(|line| split(line, false, &mut grid))?
            }
            Row::Cells(cells) => {
                grid.start_row();
                cells.iter().try_for_each(|cell| grid.cell(word(cell)))?;
            }
        }
    }
    if has_lists {
        grid.skip_labels(false, notes);
    }
    let board = grid.into_board(rule, notes)?;
    size.check(json, &board).map(|()| board)
}
