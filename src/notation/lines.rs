//! A board written in lines: finding its rows among fences, titles and rulings.

use super::fields::{check_spaces, split};
use super::grid::Grid;
use super::labels::count_from;
use super::signs::Sign;
use super::skip::{MOST_SKIPPED, skip_around};
use super::source::Source;
use super::title::{MOST_ROWS, is_title};
use super::{Note, json, printed};
use crate::error::excerpt;
use crate::{Board, Error, Result, Rule};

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
    let lines = body.split('\n').filter(is_content).filter(|line| !is_border(line));
    let mut all: Vec<_> = lines.take(2 * usize::from(Board::MAX_SIDE)).collect();
    drop_markdown_ruling(&mut all);
    let start = all.iter().take(MOST_SKIPPED).position(|line| printed::start_in(line).is_some());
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
        } else if rest.is_empty()
            || !is_title(line, if start.is_some() { &["[,]"] } else { rest })
            || start.is_none() && is_header(source, &table[at..], tabbed)
        {
            break;
        } else {
            notes.extend(table[first..=at].iter().map(|line| source.skipped(line)));
        }
        first = at + 1;
    }

    let mut board = match all.get(first).and_then(|line| printed::start_in(line)) {
        Some(list) => {
            let name = &all[first][..source.offset(list) - source.offset(all[first])];
            notes.extend((!name.trim_ascii().is_empty()).then(|| source.skipped(name)));
            json::read(source, &body[source.offset(list) - source.offset(body)..], rule, notes)?
        }
        None => {
            let (mut grid, rows) = (Grid::new(source), &all[first..]);
            // A column of 1.0 and 2.0 is no board of three columns.
            let is_value = |line: &&str| {
                matches!(Sign::of(line.trim_ascii()), Some(Sign::Number(_) | Sign::Missing))
            };
            if rows.len() > 1 && !tabbed && rows.iter().all(is_value) {
                grid.wrap = Some(1);
                rows.iter().try_for_each(|line| grid.cell(line.trim_ascii()))?;
            } else {
                rows.iter().try_for_each(|line| split(line, tabbed, &mut grid))?;
            }
            visible = grid.skip_labels(true, notes).or(visible);
            if !matches!(notes.last(), Some(Note::Labels { kept: false, .. })) {
                check_spaces(source, rows)?;
            }
            grid.into_board(rule, notes)?
        }
    };
    board.set_visible_rows(visible.unwrap_or(Board::USUAL_VISIBLE_ROWS))?;
    Ok(board)
}

/// Whether the first of these lines labels the columns of the others.
fn is_header(source: &Source, lines: &[&str], tabbed: bool) -> bool {
    let line = lines[0].trim_end_matches([',', ';', '|', ' ', '\t']);
    let words = || line.split_ascii_whitespace();
    // "Level 1" could be a corner and one label, but hardly is.
    let is_phrase = words().nth(2).is_none() && !line.contains([',', ';', '|', '\t']);
    if is_phrase && count_from(words()).is_none() {
        return false;
    }
    let (mut grid, mut notes) = (Grid::new(source), Vec::new());
    if lines.iter().take(MOST_ROWS).try_for_each(|line| split(line, tabbed, &mut grid)).is_ok() {
        grid.skip_labels(false, &mut notes);
    }
    matches!(notes[..], [Note::Labels { top: true, .. }])
}

fn is_blank(line: &str) -> bool {
    line.trim_matches([',', ';', '|', ' ', '\t']).is_empty()
}

/// A line such as `+---+---+`, which a table may have between any two rows.
fn is_border(line: &str) -> bool {
    line.contains("-+") && line.trim_matches(['+', '-', '=', ' ']).is_empty()
}

/// Markdown rules off a table's first row, which it must have even if that is blank.
fn drop_markdown_ruling(lines: &mut Vec<&str>) {
    let Some(first) = lines.iter().position(|line| line.contains('|')) else { return };
    let is_ruling = |line: &&str| {
        line.contains('|')
            && line.contains('-')
            && line.trim_matches(['|', '-', ':', ' ']).is_empty()
    };
    if lines.get(first + 1).is_some_and(is_ruling) {
        lines.drain(first + usize::from(!is_blank(lines[first]))..=first + 1);
    }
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

/// Whether tabs part the cells, rather than only indent the rows.
fn is_tabbed(body: &str) -> bool {
    let rows = || body.split('\n').filter(|line| !line.trim_ascii().is_empty());
    let indent = |line: &str| line.len() - line.trim_start_matches('\t').len();
    let tabs = |line: &str| line.bytes().filter(|&byte| byte == b'\t').count();
    let Some(first) = rows().next().filter(|_| body.contains('\t')) else { return false };
    let (first_tabs, first_indent) = (tabs(first), indent(first));
    rows().any(|line| line.trim_ascii().contains('\t'))
        || rows().all(|line| tabs(line) == first_tabs)
            && rows().any(|line| indent(line) != first_indent)
}
