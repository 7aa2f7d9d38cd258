//! Hard nuisance in a puzzle's board text.

use super::mention::mentions;
use super::read::read;
use crate::{Board, Cell, Reading, Result, Rule};

const SIGN: char = '%';

impl Reading {
    /// As [`of`](Self::of), but it takes hard nuisance, and lists the cells that have it.
    pub(crate) fn with_hard(text: &str, rule: Option<Rule>) -> Result<(Self, Vec<Cell>)> {
        let read = |text: &str| read(text.as_bytes(), rule, false);
        let as_written = || {
            let mut reading = read(text)?;
            let hard = reading.hard.take().unwrap_or_default().1;
            Ok((reading, hard))
        };
        // In a link the sign begins an escape.
        if !text.contains([SIGN, '％']) || mentions(text, &[]).next().is_some() {
            return as_written();
        }
        // The reader knows no such piece. So it reads two stand-ins, and the cells that differ are the hard ones.
        let plain = read(&text.replace([SIGN, '％'], "@"))?;
        let other = read(&text.replace([SIGN, '％'], "R"))?.board;
        let differs = |cell: &Cell| other.get(*cell) != plain.board.get(*cell);
        let hard: Vec<_> = plain.board.cells().filter(differs).collect();
        let size = |board: &Board| (board.width(), board.height());
        if hard.is_empty() || size(&other) != size(&plain.board) {
            return as_written();
        }
        Ok((plain, hard))
    }
}

impl Board {
    /// Its rows, with the sign of hard nuisance in those cells.
    pub(crate) fn rows_with_hard(&self, hard: &[Cell]) -> Vec<String> {
        let mut rows = self.rows();
        for cell in hard {
            let col = usize::from(cell.col);
            rows[usize::from(cell.row)].replace_range(col..=col, "%");
        }
        rows
    }
}
