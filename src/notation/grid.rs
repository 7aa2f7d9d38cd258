//! From rows of written cells to a board: the shape, then the colours.

use super::Note;
use super::signs::{COLOR_SUFFIX, Sign};
use super::source::{Source, signs};
use crate::error::excerpt;
use crate::{Board, Color, Error, Piece, Result, Rule};

const MAX_SIDE: usize = Board::MAX_SIDE as usize;

/// Rows of cells, each with the slice of the source that it was written as.
pub(super) struct Grid<'a> {
    pub source: &'a Source,
    rows: Vec<Vec<(Sign, &'a str)>>,
}

impl<'a> Grid<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, rows: Vec::new() }
    }

    pub fn start_row(&mut self, at: &str) -> Result<()> {
        if self.rows.len() == MAX_SIDE {
            return Err(self.source.too_large(at));
        }
        self.rows.push(Vec::new());
        Ok(())
    }

    /// Adds the one cell that `word` stands for.
    pub fn cell(&mut self, word: &'a str) -> Result<()> {
        let sign = Sign::of(word).ok_or_else(|| self.source.stray(word))?;
        match self.rows.last_mut() {
            Some(row) if row.len() < MAX_SIDE => row.push((sign, word)),
            _ => return Err(self.source.too_large(word)),
        }
        Ok(())
    }

    /// Adds cells that have spaces between them, or nothing. A mix of the two is refused: "10 2"
    /// and "RG BY" could each mean several things.
    pub fn cells(&mut self, text: &'a str) -> Result<()> {
        let text = text.trim_ascii();
        if text.contains([' ', '\t']) || matches!(Sign::of(text), Some(Sign::Name(_))) {
            return text.split_ascii_whitespace().try_for_each(|word| {
                self.cell(unquoted(word)).map_err(|whole| {
                    // Where one sign spoils the word, name that.
                    let stray = signs(word).find(|sign| Sign::of(sign).is_none());
                    stray.map_or(whole, |sign| self.source.stray(sign))
                })
            });
        }
        signs(text)
            .filter(|sign| !sign.starts_with(COLOR_SUFFIX))
            .try_for_each(|sign| self.cell(sign))
    }

    pub fn width(&self) -> usize {
        self.rows.last().map_or(0, Vec::len)
    }

    pub fn into_board(mut self, rule: Option<Rule>, notes: &mut Vec<Note>) -> Result<Board> {
        self.rows.retain(|row| !row.is_empty());
        self.trim_blanks(notes)?;
        let mut board = Board::new(self.width() as u16, self.rows.len() as u16)?;
        let cells = || self.rows.iter().flatten();
        let puyo = rule == Some(Rule::PUYO);
        let fixed = |sign: Sign| match sign {
            Sign::Blank => Some(Piece::Empty),
            Sign::Letter(Piece::Gem(Color::Orange)) if puyo => Some(Piece::Nuisance),
            Sign::Letter(piece) | Sign::Name(piece) => Some(piece),
            Sign::Number(number) => Piece::from_byte(number).filter(|_| number <= 8),
            Sign::Other(_) => None,
        };

        let mut used = [false; 11];
        cells()
            .filter_map(|cell| fixed(cell.0))
            .for_each(|piece| used[usize::from(piece.to_byte())] = true);
        let mut unused = Color::ALL.into_iter().filter(|&color| !used[color as usize]);
        let mut others: Vec<(Sign, Piece)> = Vec::new();
        let mut pairs: Vec<(String, char)> = Vec::new();
        for (cell, &(sign, word)) in board.cells().zip(cells()) {
            if puyo && matches!(sign, Sign::Number(1..)) {
                let (line, column) = self.source.place(word);
                return Err(Error::AmbiguousDigits { line, column });
            }
            let known =
                fixed(sign).or_else(|| Some(others.iter().find(|other| other.0 == sign)?.1));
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
            let relabelled =
                !matches!(sign, Sign::Blank | Sign::Number(_)) && sign != Sign::Letter(piece);
            if relabelled && !pairs.iter().any(|pair| pair.0.eq_ignore_ascii_case(word)) {
                pairs.push((word.into(), piece.letter()));
            }
            board.put(cell, piece);
        }
        notes.extend((!pairs.is_empty()).then_some(Note::Relabelled { pairs }));
        Ok(board)
    }

    /// A spreadsheet pads its export with blank fields. They are empty cells, unless the board
    /// writes its empty cells out and has blank fields nowhere else.
    fn trim_blanks(&mut self, notes: &mut Vec<Note>) -> Result<()> {
        let is_blank = |cell: &(Sign, &str)| cell.0 == Sign::Blank;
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
        let spelled = |cell: &(Sign, &str)| {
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
        let (line, column) =
            self.source.place(cells.get(expected).map_or(&last[last.len()..], |extra| extra.1));
        Err(Error::RaggedRow { line, column, row, found: cells.len(), expected })
    }
}

/// `text` without the space and the quotes around it.
pub(super) fn unquoted(text: &str) -> &str {
    let text = text.trim_ascii();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    ['"', '\'', '`'].into_iter().find_map(inside).map_or(text, str::trim_ascii)
}
