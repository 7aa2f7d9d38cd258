//! Text, to and from a board.

use crate::{Board, Cell, Color, Error, Piece, Result};
use std::fmt;

impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut rows: Vec<Vec<(char, usize, usize)>> = Vec::new();
        for (line, content) in (1..).zip(text.lines()) {
            rows.push(Vec::new());
            for (column, sign) in
                (1..).zip(content.chars()).filter(|(_, sign)| !sign.is_whitespace())
            {
                match rows.last_mut() {
                    Some(row) if sign != '/' => row.push((sign.to_ascii_uppercase(), line, column)),
                    _ => rows.push(Vec::new()),
                }
            }
        }
        rows.retain(|row| !row.is_empty());
        let expected = rows.first().ok_or(Error::NoBoard)?.len();
        if expected.max(rows.len()) > Self::MAX_SIDE.into() {
            return Err(Error::BoardTooLarge { line: 1, column: 1, max: Self::MAX_SIDE });
        }
        if let Some((row, cells)) = (1..).zip(&rows).find(|(_, row)| row.len() != expected) {
            let (_, line, column) = cells[0];
            return Err(Error::RaggedRow { line, column, row, found: cells.len(), expected });
        }
        let known = |sign: char| {
            Piece::from_letter(sign).or_else(|| Piece::from_byte(sign.to_digit(9)? as u8))
        };
        let used = |color: &Color| {
            rows.iter().flatten().any(|cell| known(cell.0) == Some((*color).into()))
        };
        let mut unused = Color::ALL.into_iter().filter(|color| !used(color));
        let mut others = [None; 26];
        let mut board = Self::new(expected as u16, rows.len() as u16)?;
        for (cell, &(sign, line, column)) in board.cells().zip(rows.iter().flatten()) {
            let text = || crate::error::excerpt(&sign.to_string());
            let piece = match known(sign) {
                Some(piece) => piece,
                None if sign.is_ascii_uppercase() => {
                    let color = &mut others[sign as usize - 'A' as usize];
                    *color = color.or_else(|| unused.next());
                    color.ok_or_else(|| Error::NinthColor { line, column, text: text() })?.into()
                }
                None => return Err(Error::StraySign { line, column, text: text() }),
            };
            board.put(cell, piece);
        }
        Ok(board)
    }
}

impl Board {
    /// Each row as letters, top first.
    pub fn rows(&self) -> Vec<String> {
        let row =
            |row| (0..self.width()).map(|col| self.at(Cell::new(row, col)).letter()).collect();
        (0..self.height()).map(row).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.rows().join("/"))
    }
}
