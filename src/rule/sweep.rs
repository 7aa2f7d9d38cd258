//! The steps of a cascade, each at the cost of what it changes.
//!
//! After a step no old match is left, so each new one holds a gem that has just fallen, and the rest
//! of it is joined to that gem. And only the pieces above a removed cell can fall.

use super::{Removal, Rule};
use crate::board::{Board, Cell, Falls, Piece, Stack};
use std::cmp::Reverse;

#[derive(Default)]
pub(crate) struct Sweep {
    /// What the last step let fall, if it also removed every match, and left most of the board alone.
    fallen: Option<Falls>,
    /// How many gems and nuisance pieces are left, if they have been counted since the last scan.
    pieces: Option<usize>,
    /// Which cells are among the matches being gathered. All false between steps.
    gathered: Vec<bool>,
}

impl Sweep {
    /// As [`Rule::scan`]. Nothing else may change the board between two calls.
    pub fn step(&mut self, rule: Rule, board: &mut Board) -> Option<Removal> {
        let removal = match self.fallen.take().filter(|_| !cfg!(small)) {
            Some(fallen) => self.follow(rule, board, &fallen)?,
            None => {
                self.pieces = None;
                rule.scan(board)?
            }
        };
        // The small build's boards are all small enough to scan.
        let is_little = !cfg!(small) && removal.falls.len() <= board.as_bytes().len() / 2;
        self.fallen = (removal.gems > 0 && is_little).then(|| removal.falls.clone());
        Some(removal)
    }

    fn follow(&mut self, rule: Rule, board: &mut Board, fallen: &Falls) -> Option<Removal> {
        let matches = Some(self.matches(rule, board, fallen)).filter(|found| !found.is_empty())?;
        let count = || board.cells().filter(|&cell| board.at(cell).can_fall()).count();
        let pieces = self.pieces.get_or_insert_with(count);
        let removal = rule.take(board, matches);
        *pieces -= removal.removed.len();
        Some(Removal {
            falls: fall_into(board, &removal.removed),
            all_clear: *pieces == 0,
            ..removal
        })
    }

    fn matches(&mut self, rule: Rule, board: &Board, fallen: &Falls) -> Vec<Cell> {
        self.gathered.resize(board.as_bytes().len(), false);
        let mut matches = Vec::new();
        let mut gather = |cell: Cell, matches: &mut Vec<Cell>| {
            if rule.removes(board, cell)
                && !std::mem::replace(&mut self.gathered[board.index(cell)], true)
            {
                matches.push(cell);
            }
        };
        let hidden_rows = rule.hidden_rows(board);
        for &Stack { bottom, height, distance } in &fallen.0 {
            // A stack falls as one, so above its bottom only a neighbour at its side is new.
            for from in bottom.row + 1 - height..=bottom.row {
                let cell = Cell::new(from + distance, bottom.col);
                if from == bottom.row || from < hidden_rows || may_be_alike_at_side(board, cell) {
                    gather(cell, &mut matches);
                }
            }
        }
        let mut taken = 0;
        while let Some(&from) = matches.get(taken) {
            taken += 1;
            for near in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
                if board.get(from.moved(near)) == board.get(from) {
                    gather(from.moved(near), &mut matches);
                }
            }
        }
        matches.iter().for_each(|&cell| self.gathered[board.index(cell)] = false);
        matches.sort_unstable();
        matches
    }
}

/// Whether one of the six cells at its sides is like it. At an edge it may say so wrongly, which costs only a check.
fn may_be_alike_at_side(board: &Board, cell: Cell) -> bool {
    let (bytes, at, width) = (board.as_bytes(), board.index(cell), usize::from(board.width()));
    let (own, rows) = (bytes.get(at), [at.wrapping_sub(width), at, at + width]);
    rows.into_iter().any(|level| {
        bytes.get(level.wrapping_sub(1)) == own || bytes.get(level.wrapping_add(1)) == own
    })
}

/// Lets fall what lay above `removed`, on a board on which nothing else floats.
fn fall_into(board: &mut Board, removed: &[Cell]) -> Falls {
    // Turned on their side, so that they sort by column and then from the floor up.
    let mut holes: Vec<_> = removed.iter().map(|cell| (cell.col, Reverse(cell.row))).collect();
    holes.sort_unstable();
    let (mut holes, mut falls) = (holes.into_iter().peekable(), Falls::default());
    while let Some((col, Reverse(lowest))) = holes.next() {
        let mut gap = 1;
        for from in (0..lowest).rev().map(|row| Cell::new(row, col)) {
            match board.at(from) {
                Piece::Empty if holes.next_if_eq(&(col, Reverse(from.row))).is_some() => gap += 1,
                Piece::Empty | Piece::Wall => break,
                _ => {
                    board.exchange(from, Cell::new(from.row + gap, col));
                    falls.push(from, 1, gap);
                }
            }
        }
    }
    falls
}
