//! The labels that a table has above its columns and beside its rows.

use super::Note;
use super::grid::{Grid, Written};
use super::signs::Sign;

/// Letters count from here, so that they never follow a number.
const LETTERS: u64 = 1 << 32;

/// What a label has before its number or last letter, the number, and what it has after.
fn ordinal(label: &str) -> Option<(&str, u64, &str)> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let Some(end) = label.rfind(is_digit).map(|last| last + 1) else {
        let (stem, letter) = label.split_at_checked(label.len().checked_sub(1)?)?;
        let place = letter.to_ascii_lowercase().bytes().next()?.checked_sub(b'a')?;
        return Some((stem, LETTERS + u64::from(place), ""));
    };
    let stem = label[..end].trim_end_matches(is_digit);
    Some((stem, label[stem.len()..end].parse::<u32>().ok()?.into(), &label[end..]))
}

/// The lowest of labels that count up or down: `0 1 2`, `Col3 Col2`, or `A B C`, which is 1.
pub(super) fn count_from<'a>(labels: impl IntoIterator<Item = &'a str>) -> Option<u64> {
    let all: Vec<_> = labels.into_iter().map(ordinal).collect::<Option<_>>()?;
    let (&(stem, first, end), &(_, last, _)) = (all.first()?, all.last()?);
    let lowest = first.min(last);
    let is_in_place = |(steps, label): (u64, &(&str, u64, &str))| {
        *label == (stem, if first < last { first + steps } else { first.wrapping_sub(steps) }, end)
    };
    let counts = (0..).zip(&all).all(is_in_place) && lowest <= LETTERS;
    counts.then_some(if lowest == LETTERS { 1 } else { lowest })
}

/// A top row or a first column, and the cells that it would label.
struct Line {
    length: usize,
    counts_from: Option<u64>,
    /// How many of its words could not be among those cells.
    strangers: usize,
    /// Whether all of them are cells of some board.
    is_cells: bool,
}

impl Line {
    fn of<'a>(labels: &[Written], cells: impl Iterator<Item = &'a Written<'a>>) -> Self {
        let (mut numbers, mut letters, mut others) = (false, false, false);
        for cell in cells {
            numbers |= matches!(cell.0, Sign::Number(1..));
            letters |= cell.0.is_spelled_gem();
            others |= matches!(cell.0, Sign::Other(_));
        }
        let is_stranger = |label: &&Written| match label.0 {
            Sign::Unknown | Sign::Number(9) => true,
            Sign::Number(_) => letters && !numbers,
            // `A B C` could be a row with one more colour, but hardly `A B C D` with two.
            Sign::Other(_) if labels.len() > 3 && !others => true,
            sign => sign.is_spelled_gem() && numbers && !letters,
        };
        Self {
            length: labels.len(),
            counts_from: count_from(labels.iter().map(|label| label.1)),
            strangers: labels.iter().filter(is_stranger).count(),
            is_cells: labels.iter().all(|label| label.0 != Sign::Unknown),
        }
    }

    fn starts(&self) -> bool {
        self.counts_from.is_some_and(|lowest| lowest <= 1)
    }

    /// Whether it counts from the start, for long enough to be no chance.
    fn counts(&self) -> bool {
        self.counts_from.is_some_and(|lowest| lowest <= 1 && self.length as u64 >= 2 + lowest)
    }

    fn is_labels(&self) -> bool {
        self.strangers > 0 && self.counts_from.is_some() && self.length >= 2
    }
}

fn is_blank(cell: &Written) -> bool {
    cell.0 == Sign::Blank
}

fn is_ruling(row: &[Written]) -> bool {
    row.iter().all(|cell| cell.1 == "-")
}

impl Grid<'_> {
    /// Whether a row's cells have anything between them.
    fn is_spaced(&self, row: &[Written]) -> bool {
        let end = |word: &str| self.source.offset(word) + word.len();
        matches!(row, [first, second, ..] if end(first.1) < self.source.offset(second.1))
    }

    /// Takes out the labels. If the command drew the table with a line under its hidden rows, gives
    /// the number of rows below that line.
    pub fn skip_labels(&mut self, is_table: bool, notes: &mut Vec<Note>) -> Option<u16> {
        // A spreadsheet may have blank fields all around the table.
        let filled = |row: &&Vec<Written>| !row.iter().all(is_blank);
        let margin = |row: &Vec<Written>| row.iter().take_while(|cell| is_blank(cell)).count();
        let left = self.rows.iter().filter(filled).map(margin).min()?;
        let top = self.rows.iter().position(|row| filled(&row))?;
        let rows: Vec<_> = self.rows.iter().filter(filled).map(|row| &row[left..]).collect();
        let (header, below) = rows.split_first().filter(|parts| !parts.1.is_empty())?;
        let is_short = header.len() + 1 == below[0].len() && self.is_spaced(below[0]);
        let is_spaced = self.is_spaced(header);
        let header = &header[..=header.iter().rposition(|cell| !is_blank(cell))?];
        let ruling = below.iter().position(|row| is_ruling(row)).filter(|_| is_short);
        let below: Vec<_> =
            (0..).zip(below).filter(|row| Some(row.0) != ruling).map(|row| *row.1).collect();

        if below.iter().any(|row| row.len() != below[0].len()) {
            return None;
        }

        let columns = header.len() + usize::from(is_short);
        let covers = columns <= below[0].len()
            && below.iter().all(|row| row.iter().skip(columns).all(is_blank));
        let body = || below.iter().flat_map(|row| &row[1..]);
        let firsts: Vec<_> = below.iter().map(|row| row[0]).collect();
        let titles = Line::of(&header[usize::from(!is_short)..], body());
        let side = Line::of(&firsts, body());
        // In `col0,col1`, the first is no corner.
        let is_worded = header[0].0 == Sign::Unknown;
        let is_worded_count = is_worded && count_from(header.iter().map(|label| label.1)).is_some();
        let is_number_sign = header[0].1 == "#" && titles.counts() && side.counts();
        let has_corner = is_short
            || header[0].0 == Sign::Blank
            || is_worded && !is_worded_count
            || is_number_sign;
        let is_sure = match titles.length + side.length {
            _ if (titles.counts_from, side.counts_from) == (Some(0), Some(0)) => true,
            ..=2 => false,
            // `Level,1` is a title, unless the rows are numbered from the start.
            _ if is_worded && titles.length == 1 && titles.counts_from == Some(1) => {
                side.starts() || side.strangers > 0
            }
            3 => is_short || is_worded || titles.strangers > 0,
            _ => true,
        };
        let both_count = (titles.starts() || titles.is_labels())
            && (side.counts_from.is_some() || side.strangers == side.length);
        // Above `1,2,3` and `2,3,1`, the words `left,middle,right` have no corner.
        let is_named =
            titles.length > 0 && header[1..].iter().all(|label| label.0 == Sign::Unknown);
        let is_corner = !is_worded && !is_short && !matches!(header[0].0, Sign::Number(_));
        let is_numbered = side.starts() && (is_corner || side.strangers > 0);

        let (has_top, has_side) = if covers
            && (has_corner && is_sure && both_count
                || is_named && is_numbered
                || titles.is_labels() && side.is_labels() && !is_worded_count)
        {
            (true, true)
        } else {
            let across = Line::of(header, below.iter().copied().flatten());
            let down = Line::of(&[&header[..1], &firsts].concat(), body().chain(&header[1..]));
            let is_labels = |line: &Line| line.is_labels() && (line.counts() || !line.is_cells);
            if is_table && is_spaced && !is_labels(&across) && !is_labels(&down) {
                let (top, side) = (across.counts() || titles.counts() && has_corner, down.counts());
                notes.extend((top || side).then_some(Note::Labels { top, side, kept: true }));
            }
            let has_top = covers && is_labels(&across);
            (has_top, is_labels(&down) && !has_top)
        };
        if !has_top && !has_side {
            return None;
        }

        notes.push(Note::Labels { top: has_top, side: has_side, kept: false });
        let visible = ruling.filter(|_| has_side).map(|hidden| (below.len() - hidden) as u16);
        if has_top {
            self.rows.drain(..=top);
        }
        if let Some(at) = self.rows.iter().position(|row| visible.is_some() && is_ruling(row)) {
            self.rows.remove(at);
        }
        for row in self.rows.iter_mut().filter(|_| has_side) {
            row.drain(..row.len().min(left + 1));
        }
        visible.filter(|&rows| rows > 0)
    }
}
