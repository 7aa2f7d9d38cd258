//! Bit planes for a board of any width and up to 64 rows: a column is a `u64`, with the floor at its top bit.
//! The shapes are those of `matching.rs`, and the falls those of `gravity.rs`.

use super::Tuned;
use crate::{Board, Cell, Piece, Rule};

type Column = [u64; 4];

/// What a step works out for one column.
#[derive(Clone, Copy, Default)]
struct Work {
    /// The gems that are like the one above, to the left, up-left and down-left.
    up: u64,
    left: u64,
    slants: [u64; 2],
    /// Those with two like neighbours, and those at the heart of a group of four.
    two: u64,
    core: u64,
    matches: u64,
}

#[derive(Clone)]
pub(crate) struct Tall {
    /// Between two that stay empty.
    columns: Vec<Column>,
    height: u16,
    rule: Tuned,
    visible: u64,
}

fn filled([a, b, c, d]: Column) -> u64 {
    a | b | c | d
}

fn like(own: Column, other: Column, shift: impl Fn(u64) -> u64) -> u64 {
    !filled([
        own[0] ^ shift(other[0]),
        own[1] ^ shift(other[1]),
        own[2] ^ shift(other[2]),
        own[3] ^ shift(other[3]),
    ])
}

/// The cells of the middle column that are joined to one of the `cells` of the three.
fn beside([before, own, after]: [&Work; 3], cells: impl Fn(&Work) -> u64) -> u64 {
    own.up & (cells(own) << 1)
        | (own.up & cells(own)) >> 1
        | own.left & cells(before)
        | after.left & cells(after)
}

/// Says whether anything fell.
fn fall(column: &mut Column) -> bool {
    let (before, mut walls, mut rest) = (filled(*column), column[1] & column[3], u64::MAX);
    while rest != 0 {
        let shaft = rest & !walls & walls.wrapping_sub(1);
        let pieces = before & shaft;
        let mut gaps = shaft & !(pieces | pieces.wrapping_sub(1));
        while gaps != 0 {
            let above = (gaps - 1) & !gaps & shaft;
            let [a, b, c, d] = *column;
            *column = [a + (a & above), b + (b & above), c + (c & above), d + (d & above)];
            gaps &= gaps - 1;
        }
        rest &= !(walls ^ walls.wrapping_sub(1));
        walls &= rest;
    }
    filled(*column) != before
}

impl Tall {
    /// `None` if the board is too high or the rule is not tuned.
    pub fn of(board: &Board, rule: Rule) -> Option<Self> {
        let (height, rows) = (board.height(), board.height() - rule.hidden_rows(board));
        let rule = Tuned::of(rule, board.visible_rows()).filter(|_| height <= 64)?;
        let columns = vec![[0; 4]; usize::from(board.width()) + 2];
        let mut tall = Self { columns, height, rule, visible: u64::MAX << (64 - rows) };
        board.cells().for_each(|cell| tall.put(cell, board.at(cell)));
        Some(tall)
    }

    pub fn put(&mut self, cell: Cell, piece: Piece) {
        let bit = 1 << (64 - self.height + cell.row);
        for (place, plane) in self.columns[usize::from(cell.col) + 1].iter_mut().enumerate() {
            *plane = *plane & !bit | if piece.to_byte() >> place & 1 == 1 { bit } else { 0 };
        }
    }

    /// Steps until the board is still, and gives the links and the gems that they removed.
    pub fn resolve(mut self) -> (u32, usize) {
        let mut work = vec![Work::default(); self.columns.len()];
        let (mut chains, mut gems) = (0, 0);
        if self.rule.puyo {
            self.fall();
        }
        loop {
            self.find_matches(&mut work);
            let found = self.remove(&work);
            (chains, gems) = (chains + u32::from(found > 0), gems + found);
            if !self.fall() {
                return (chains, gems);
            }
        }
    }

    fn fall(&mut self) -> bool {
        self.columns.iter_mut().fold(false, |fell, column| fall(column) | fell)
    }

    fn find_matches(&self, work: &mut [Work]) {
        let (inner, Tuned { lines, diagonals, groups, .. }) = (1..work.len() - 1, self.rule);
        for at in inner.clone() {
            let (before, own @ [a, b, _, d]) = (self.columns[at - 1], self.columns[at]);
            let gems = filled(own) & !(d & (a | b)) & self.visible;
            let under_visible = gems & (self.visible << 1);
            let up = under_visible & like(own, own, |bits| bits << 1);
            let slants = match diagonals {
                true => [
                    under_visible & like(own, before, |bits| bits << 1),
                    gems & like(own, before, |bits| bits >> 1),
                ],
                false => [0; 2],
            };
            work[at] =
                Work { up, left: gems & like(own, before, |bits| bits), slants, ..Work::default() };
        }
        for at in inner.clone() {
            let (Work { up, left, slants, .. }, after) = (work[at], work[at + 1]);
            if lines {
                let (upright, level) = (up & (up >> 1), left & after.left);
                let (down, rising) =
                    (slants[0] & (after.slants[0] >> 1), slants[1] & (after.slants[1] << 1));
                work[at - 1].matches |= level | down >> 1 | rising << 1;
                work[at].matches |= level | down | rising | upright | upright << 1 | upright >> 1;
                work[at + 1].matches |= level | down << 1 | rising >> 1;
            }
            let (opposite, corner) =
                (up & (up >> 1) | left & after.left, (up | up >> 1) & (left | after.left));
            (work[at].two, work[at].core) = (opposite | corner, opposite & corner);
        }
        for at in inner.clone().filter(|_| groups) {
            work[at].core |=
                work[at].two & beside([&work[at - 1], &work[at], &work[at + 1]], |one| one.two);
        }
        for at in inner.filter(|_| groups) {
            work[at].matches |=
                work[at].core | beside([&work[at - 1], &work[at], &work[at + 1]], |one| one.core);
        }
    }

    /// Empties the matches and the visible nuisance beside them, and counts the matches.
    fn remove(&mut self, work: &[Work]) -> usize {
        let mut gems = 0;
        for (column, near) in self.columns[1..].iter_mut().zip(work.windows(3)) {
            let own = near[1].matches;
            let touched = own << 1 | own >> 1 | near[0].matches | near[2].matches;
            let kept = !(own | touched & column[0] & column[3] & self.visible);
            column.iter_mut().for_each(|plane| *plane &= kept);
            gems += own.count_ones() as usize;
        }
        gems
    }
}
