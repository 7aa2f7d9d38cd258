//! A board written in lines: finding its rows among fences and titles, and splitting them into cells.

use super::grid::{Grid, unquoted};
use super::signs::Sign;
use super::source::Source;
use super::title::is_title;
use super::{Note, json};
use crate::error::excerpt;
use crate::{Board, Error, Result, Rule};

/// The most lines of other text that may stand before a board, or after its fence.
pub(super) const MOST_SKIPPED: usize = 64;

pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    line.starts_with("~~~")
        || line.starts_with("```") && !line.trim_start_matches('`').contains('`')
}

pub(super) fn read(source: &Source, rule: Option<Rule>, notes: &mut Vec<Note>) -> Result<Board> {
    let body = unfenced(source, notes)?;
    let tabbed = is_tabbed(body);
    let is_content = |line: &&str| !line.trim_ascii().is_empty() || tabbed && line.contains('\t');
    // Enough to see that there are too many, without listing millions.
    let all: Vec<_> =
        body.split('\n').filter(is_content).take(2 * usize::from(Board::MAX_SIDE)).collect();
    let start = all.iter().take(MOST_SKIPPED).position(|line| json::starts(line));
    let table = &all[..start.map_or(all.len(), |start| start + 1)];

    let mut visible = None;
    let mut first = 0;
    for (at, line) in table.iter().enumerate().take(MOST_SKIPPED) {
        let rest = &table[at + 1..];
        if let Some(rows) = line.trim_ascii().strip_prefix("visible=") {
            visible = Some(visible_rows(rows)?);
        } else if is_blank(line) {
            // Blank fields belong to the board, unless they come before a title or set one off.
            if at == 0 || at > first || rest.first().is_none_or(|next| is_blank(next)) {
                continue;
            }
            notes.push(source.skipped(line));
        } else if rest.is_empty() || !is_title(line, if start.is_some() { &["[,]"] } else { rest })
        {
            break;
        } else {
            notes.extend(table[first..=at].iter().map(|line| source.skipped(line)));
        }
        first = at + 1;
    }

    let mut grid = Grid::new(source);
    match start {
        Some(start) if start == first => {
            let json = &body[source.offset(all[start]) - source.offset(body)..];
            json::read(json, &mut grid, notes)?;
        }
        _ => all[first..].iter().try_for_each(|line| split(line, tabbed, &mut grid))?,
    }
    let mut board = grid.into_board(rule, notes)?;
    board.set_visible_rows(visible.unwrap_or(Board::USUAL_VISIBLE_ROWS))?;
    Ok(board)
}

fn is_blank(line: &str) -> bool {
    line.trim_matches([',', ';', ' ', '\t']).is_empty()
}

fn visible_rows(text: &str) -> Result<u16> {
    let max = Board::MAX_SIDE.into();
    text.trim_ascii().parse().map_err(|_| Error::OutOfRange {
        argument: "visible",
        min: 1,
        max,
        got: excerpt(text),
    })
}

/// What is inside the code fence, if there is one. Text outside it is skipped, unless it looks like rows.
fn unfenced<'a>(source: &'a Source, notes: &mut Vec<Note>) -> Result<&'a str> {
    let text = &source.text[..];
    let mut fences = text.split('\n').filter(|line| is_fence(line));
    let Some(open) = fences.next() else { return Ok(text) };
    let close = fences.next().unwrap_or(&text[text.len()..]);
    if let Some(another) = fences.next() {
        return Err(source.second_board(another));
    }
    let start = source.offset(open) + open.len();
    skip_around(source, &text[start..source.offset(close)], notes)
}

/// Notes each line before and after `kept`, and gives `kept` back.
pub(super) fn skip_around<'a>(
    source: &'a Source,
    kept: &'a str,
    notes: &mut Vec<Note>,
) -> Result<&'a str> {
    let (before, after) =
        (&source.text[..source.offset(kept)], &source.text[source.offset(kept) + kept.len()..]);
    let lines =
        before.split('\n').chain(after.split('\n')).filter(|line| !line.trim_ascii().is_empty());
    for (count, line) in lines.enumerate() {
        let has_gem = line.contains(|sign| "RGBYPOCWrgbypocw".contains(sign));
        let is_row = has_gem
            && line.len() > 1
            && line.chars().all(|sign| "RGBYPOCW.@#/, \t".contains(sign.to_ascii_uppercase()));
        if is_row || count == 2 * MOST_SKIPPED {
            return Err(source.second_board(line));
        }
        notes.push(source.skipped(line));
    }
    Ok(kept)
}

/// Whether tabs part the cells, rather than only indent the rows.
fn is_tabbed(body: &str) -> bool {
    let rows = || body.split('\n').filter(|line| !line.trim_ascii().is_empty());
    let indent = |line: &str| line.len() - line.trim_start_matches('\t').len();
    let tabs = |line: &str| line.bytes().filter(|&byte| byte == b'\t').count();
    let Some(first) = rows().next().filter(|_| body.contains('\t')) else { return false };
    rows().any(|line| line.trim_ascii().contains('\t'))
        || rows().all(|line| tabs(line) == tabs(first))
            && rows().any(|line| indent(line) != indent(first))
}

/// Adds the rows of one line.
pub(super) fn split<'a>(line: &'a str, tabbed: bool, grid: &mut Grid<'a>) -> Result<()> {
    let whole = unquoted(line);
    let quoted = whole.len() < line.trim_ascii().len() && !whole.contains(['"', '\'']);
    let line = if quoted && whole.contains(['/', ',', ';']) { whole } else { line };
    for row in line.split('/') {
        let separator =
            [';', ','].into_iter().find(|&sign| row.contains(sign)).or(tabbed.then_some('\t'));
        let Some(separator) = separator else {
            if !row.trim_ascii().is_empty() {
                grid.start_row(row)?;
                grid.cells(packed(row))?;
            }
            continue;
        };
        grid.start_row(row)?;
        let fields = || row.split(separator).map(unquoted);
        let mut filled = fields().filter(|field| !field.is_empty());
        match (filled.next(), filled.next()) {
            // A whole row in one field, as in `"RGB",` from a program's source.
            (Some(only), None) if Sign::of(only).is_none() => grid.cells(only)?,
            _ => fields().try_for_each(|field| grid.cell(field))?,
        }
    }
    Ok(())
}

/// A row without its quotes, if they are around all of it and not around each cell.
fn packed(row: &str) -> &str {
    Some(unquoted(row)).filter(|inside| !inside.contains(['"', '\''])).unwrap_or(row)
}
