//! From a line to its rows, and from a row to its fields.

use super::grid::{Grid, unquoted};
use super::signs::Sign;
use super::source::{Source, rest_from, signs};
use crate::{Error, Result};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// What parts the fields of `row`, if anything does.
pub(super) fn separator(row: &str, tabbed: bool) -> Option<char> {
    ['|', ';', ','].into_iter().find(|&sign| row.contains(sign)).or(tabbed.then_some('\t'))
}

/// The fields of a row, without their quotes.
pub(super) fn fields(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let framed = || row.trim_ascii().strip_prefix('|')?.strip_suffix('|');
    let mut rest = Some(framed().unwrap_or(row));
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    // Only the ends of the fields are wanted: each must stay a slice, to have a place.
    let mut unused = [0; 256];
    std::iter::from_fn(move || {
        let (text, mut end) = (rest?, 0);
        while end < text.len() {
            let (result, read, _) = reader.read_field(&text.as_bytes()[end..], &mut unused);
            end += read;
            if let ReadFieldResult::Field { .. } = result {
                rest = Some(&text[end..]);
                return Some(unquoted(&text[..end - 1]));
            }
        }
        rest.take().map(unquoted)
    })
}

/// Adds the rows of one line.
pub(super) fn split<'a>(line: &'a str, tabbed: bool, grid: &mut Grid<'a>) -> Result<()> {
    let whole = unquoted(line);
    let quoted = whole.len() < line.trim_ascii().len() && !whole.contains(['"', '\'']);
    let line = if quoted && whole.contains(['/', ',', ';']) { whole } else { line };
    // The "/" of a table's corner, as in `y/x,0,1`, ends no row.
    let is_corner = |(before, after): (&str, &str)| {
        let has_fields =
            |part: &str| part.contains([',', ';', '|']) || tabbed && part.contains('\t');
        !before.is_empty()
            && !has_fields(before)
            && has_fields(after.trim_end_matches([',', ';', ' ']))
            && !after.contains('/')
    };
    let most_rows = if line.split_once('/').is_some_and(is_corner) { 1 } else { usize::MAX };
    for row in line
        .splitn(most_rows, '/')
        .filter(|row| !row.trim_ascii().is_empty() || tabbed && row.contains('\t'))
    {
        grid.start_row();
        let Some(separator) = separator(row, tabbed) else {
            match packed(row) {
                // As CSV writes a row of one blank field.
                blank @ "" => grid.cell(blank)?,
                cells => grid.cells(cells)?,
            }
            continue;
        };
        let mut filled = fields(row, separator).filter(|field| !field.is_empty());
        // As against an unknown name among blank fields.
        let is_row = |only: &str| {
            let is_other = |sign| matches!(Sign::of(sign), Some(Sign::Other(_)));
            Sign::of(only).is_none()
                && (!signs(only).any(is_other) || fields(row, separator).nth(2).is_none())
        };
        match (filled.next(), filled.next()) {
            // A whole row in one field, as in `"RGB",` from a program's source.
            (Some(only), None) if is_row(only) => grid.cells(only)?,
            _ => fields(row, separator).try_for_each(|field| grid.cell(field))?,
        }
    }
    Ok(())
}

/// A row without its quotes, if they are around all of it and not around each cell.
fn packed(row: &str) -> &str {
    Some(unquoted(row)).filter(|inside| !inside.contains(['"', '\''])).unwrap_or(row)
}

/// Refuses rows of one length whose spaces stand in different places: those are meant as empty cells.
pub(super) fn check_spaces(source: &Source, lines: &[&str]) -> Result<()> {
    let parts = lines.iter().flat_map(|line| line.split('/'));
    let rows: Vec<_> = parts.filter(|row| !row.trim_ascii().is_empty()).collect();
    // Two rows stay of one length when they are only padded: "RG / BY", or " RG/BY ".
    let is_padded = |line: &str| {
        line.as_bytes().windows(3).any(|part| part == b" / ") || !line.trim_ascii().contains(' ')
    };
    if matches!((lines, &rows[..]), ([line], [_, _]) if is_padded(line)) {
        return Ok(());
    }
    let is_plain = |row: &&str| {
        row.len() == rows[0].len()
            && row.bytes().all(|sign| sign.is_ascii_alphanumeric() || b" .@#".contains(&sign))
    };
    let is_signs =
        |row: &&str| !row.trim_ascii().contains(' ') || row.split(' ').all(|word| word.len() < 2);
    if !rows.iter().all(|row| is_plain(row) && is_signs(row)) {
        return Ok(());
    }
    for &row in &rows {
        let differs = |(own, first): (u8, u8)| (own == b' ') != (first == b' ');
        if let Some(at) = row.bytes().zip(rows[0].bytes()).position(differs) {
            let spaced = if row.as_bytes()[at] == b' ' { row } else { rows[0] };
            let (line, column) = source.place(rest_from(spaced, at));
            return Err(Error::AmbiguousSpace { line, column });
        }
    }
    Ok(())
}
