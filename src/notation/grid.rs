//! From rows of written cells to a board: the shape, then the colours.

use super::Note;
use super::signs::{COLOR_SUFFIX, Sign, is_japanese};
use super::source::{Source, rest_from, signs};
use crate::error::excerpt;
use crate::{Board, Color, Error, Piece, Result, Rule};

const MAX_SIDE: usize = Board::MAX_SIDE as usize;

/// A cell, and the slice of the source that it was written as.
pub(super) type Written<'a> = (Sign, &'a str);

pub(super) struct Grid<'a> {
    pub source: &'a Source<'a>,
    /// Until it is made a board, it has room for a row and a column of labels.
    pub rows: Vec<Vec<Written<'a>>>,
    /// The width at which a flat list of cells goes on to the next row.
    pub wrap: Option<usize>,
}

impl<'a> Grid<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, rows: vec![Vec::new()], wrap: None }
    }

    pub fn start_row(&mut self) {
        if self.width() > 0 {
            self.rows.push(Vec::new());
        }
    }

    /// Adds the one cell that `word` stands for.
    pub fn cell(&mut self, word: &'a str) -> Result<()> {
        if self.wrap == Some(self.width()) {
            self.start_row();
        }
        if let Some(row) = self.rows.last_mut() {
            row.push((Sign::of(word).unwrap_or(Sign::Unknown), word));
        }
        if self.width().max(self.rows.len()) > MAX_SIDE + 1 { self.check_cells() } else { Ok(()) }
    }

    /// Adds cells that have spaces between them, or nothing. A mix of the two is refused: "10 2"
    /// and "RG BY" could each mean several things.
    pub fn cells(&mut self, text: &'a str) -> Result<()> {
        let text = text.trim_ascii();
        if text.contains([' ', '\t']) || matches!(Sign::of(text), Some(Sign::Name(_))) {
            // The command draws its marks as brackets.
            let words = text.split([' ', '\t', '[', ']']).filter(|word| !word.is_empty());
            return words.map(unquoted).try_for_each(|word| self.cell(word));
        }
        signs(text)
            .filter(|sign| !sign.starts_with(COLOR_SUFFIX))
            .try_for_each(|sign| self.cell(sign))
    }

    fn width(&self) -> usize {
        self.rows.last().map_or(0, Vec::len)
    }

    /// Refuses the first word that is no cell, or that is past the largest board.
    fn check_cells(&self) -> Result<()> {
        for (row, cells) in self.rows.iter().enumerate() {
            for (col, &(sign, word)) in cells.iter().enumerate() {
                if sign == Sign::Unknown {
                    // Where one sign spoils a row, name that.
                    let is_odd = |sign: &&str| {
                        !sign.starts_with(['-', '_', ' '])
                            && sign.is_ascii()
                            && Sign::of(sign).is_none()
                    };
                    return Err(self.source.stray(signs(word).find(is_odd).unwrap_or(word)));
                } else if row.max(col) == MAX_SIDE {
                    return Err(self.source.too_large(word));
                }
            }
        }
        Ok(())
    }

    pub fn into_board(mut self, rule: Option<Rule>, notes: &mut Vec<Note>) -> Result<Board> {
        self.rows.retain(|row| !row.is_empty());
        self.check_cells()?;
        self.trim_blanks(notes)?;
        let mut board = Board::new(self.width() as u16, self.rows.len() as u16)?;
        let cells = || self.rows.iter().flatten();
        let puyo = rule == Some(Rule::PUYO);
        let is_japanese = is_japanese(cells().map(|cell| cell.1));
        let fixed = |&(sign, word): &Written| match sign {
            Sign::Blank | Sign::Missing => Some(Piece::Empty),
            _ if is_japanese && word.starts_with('青') => Some(Color::Blue.into()),
            Sign::Letter(Piece::Gem(Color::Orange)) if puyo => Some(Piece::Nuisance),
            Sign::Letter(piece) | Sign::Name(piece) => Some(piece),
            Sign::Number(number) => Piece::from_byte(number).filter(|_| number <= 8),
            Sign::Other(_) | Sign::Unknown => None,
        };

        let mut used = [false; 11];
        cells().filter_map(fixed).for_each(|piece| used[usize::from(piece.to_byte())] = true);
        let mut unused = Color::ALL.into_iter().filter(|&color| !used[color as usize]);
        let mut others: Vec<(Sign, Piece)> = Vec::new();
        let mut pairs: Vec<(String, char)> = Vec::new();
        let is_spelled = cells().any(|cell| cell.0.is_spelled_gem());
        let mut has_zero_under_gem = false;
        for (cell, written @ &(sign, word)) in board.cells().zip(cells()) {
            if puyo && matches!(sign, Sign::Number(1..)) {
                let (line, column) = self.source.place(word);
                return Err(Error::AmbiguousDigits { line, column });
            }
            let known =
                fixed(written).or_else(|| Some(others.iter().find(|other| other.0 == sign)?.1));
            let piece = match known {
                Some(piece) => piece,
                None => {
                    let color = unused
                        .next()
                        .filter(|_| matches!(sign, Sign::Other(_)))
                        .ok_or_else(|| {
                            let (line, column) = self.source.place(word);
                            Error::NinthColor { line, column, text: excerpt(word) }
                        })?;
                    others.push((sign, color.into()));
                    color.into()
                }
            };
            let relabelled = match sign {
                Sign::Blank | Sign::Missing | Sign::Number(0) => false,
                // Digits among letters may well have been meant as something else.
                Sign::Number(_) => is_spelled,
                _ => sign != Sign::Letter(piece),
            };
            if relabelled && !pairs.iter().any(|pair| pair.0.eq_ignore_ascii_case(word)) {
                pairs.push((word.into(), piece.letter()));
            }
            board.put(cell, piece);
            has_zero_under_gem |= sign == Sign::Number(0)
                && board.get(cell.moved((-1, 0))).is_some_and(Piece::can_fall);
        }
        notes.extend((!pairs.is_empty()).then_some(Note::Relabelled { pairs }));
        notes.extend(has_zero_under_gem.then_some(Note::ZeroIsEmpty));
        Ok(board)
    }

    /// A spreadsheet pads its export with blank fields. They are empty cells, unless the board
    /// writes its empty cells out and has blank fields nowhere else.
    fn trim_blanks(&mut self, notes: &mut Vec<Note>) -> Result<()> {
        let is_blank = |cell: &Written| cell.0 == Sign::Blank;
        let filled = || self.rows.iter().filter(|row| !row.iter().all(is_blank));
        let left = filled()
            .map(|row| row.iter().take_while(|cell| is_blank(cell)).count())
            .min()
            .unwrap_or(0);
        let right = filled()
            .map(|row| row.iter().rev().take_while(|cell| is_blank(cell)).count())
            .min()
            .unwrap_or(0);
        let inner = || filled().flat_map(|row| &row[left..row.len() - right]);
        let spelled = |cell: &Written| {
            matches!(
                cell.0,
                Sign::Letter(Piece::Empty) | Sign::Name(Piece::Empty) | Sign::Number(0)
            )
        };
        let kept = inner().any(is_blank) || !inner().any(spelled);
        let rows = self.rows.len() - filled().count();

        notes.extend((rows > 0).then_some(Note::BlankRows { rows, kept }));
        notes.extend(
            (left + right > 0).then_some(Note::BlankColumns { columns: left + right, kept }),
        );
        if !kept {
            self.rows.retain(|row| !row.iter().all(is_blank));
            self.rows.iter_mut().for_each(|row| *row = row[left..row.len() - right].to_vec());
        }
        self.check_shape()
    }

    /// Blames the first row whose length is not the commonest.
    fn check_shape(&self) -> Result<()> {
        let mut tally = [0u16; MAX_SIDE + 1];
        self.rows.iter().for_each(|row| tally[row.len()] += 1);
        let expected = self
            .rows
            .iter()
            .map(Vec::len)
            .rev()
            .max_by_key(|&length| tally[length])
            .ok_or(Error::NoBoard)?;
        let Some((row, cells)) = (1..).zip(&self.rows).find(|(_, cells)| cells.len() != expected)
        else {
            return Ok(());
        };
        let last = cells[cells.len() - 1].1;
        let (line, column) = self
            .source
            .place(cells.get(expected).map_or(rest_from(last, last.len()), |extra| extra.1));
        Err(Error::RaggedRow { line, column, row, found: cells.len(), expected })
    }
}

/// `text` without the space and the quotes around it.
pub(super) fn unquoted(text: &str) -> &str {
    let text = text.trim_ascii();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\'', '`'].into_iter().find_map(inside).map_or(text, str::trim_ascii)
}
