//! The lines along which pieces fall.
//!
//! ```text
//! a1 a3 b1      Three chutes, with a portal from a2 to a3.
//! a2 __ b2      A hole is passed over, and a new chute starts under the portal.
//! c1 a4 b3
//! ```

use super::field::Field;
use super::kinds::KindId;
use crate::Cell;

/// What falls out of `from` goes on at `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Portal {
    /// The last cell before it.
    pub from: Cell,
    /// The first cell after it.
    pub to: Cell,
}

#[derive(Clone, Debug)]
pub(super) struct Chute {
    /// From its start. It runs on through walls, and has no holes.
    pub cells: Vec<Cell>,
    /// The places in `cells` that a portal leads to.
    pub portals: Vec<usize>,
    pub has_entry: bool,
    /// A bit for each column that it passes through.
    pub columns: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Chutes {
    /// In the order in which they are served.
    pub all: Vec<Chute>,
    /// For each cell, row by row, its chute and its place in that.
    places: Vec<(u16, u16)>,
    width: usize,
}

impl Chutes {
    /// No two portals may share a `from` or a `to`. The error is a portal that leads back to itself.
    pub fn new(
        field: &Field,
        entries: Option<&[Cell]>,
        portals: &[Portal],
        is_by_column: bool,
    ) -> Result<Self, Portal> {
        let board = &field.board;
        let is_cell = |cell: &Cell| field.kind_id(*cell) != KindId::HOLE;
        let is_entry = |cell: Cell| entries.is_some_and(|all| all.binary_search(&cell).is_ok());
        let portal_to = |cell: Cell| portals.iter().find(|portal| portal.to == cell);
        let next = |cell: Cell| match portals.iter().find(|portal| portal.from == cell) {
            Some(portal) => Some(portal.to),
            None => (cell.row + 1..board.height())
                .map(|row| Cell::new(row, cell.col))
                .find(is_cell)
                .filter(|&below| !is_entry(below) && portal_to(below).is_none()),
        };
        let mut is_start = vec![true; board.as_bytes().len()];
        board
            .cells()
            .filter(is_cell)
            .filter_map(next)
            .for_each(|to| is_start[board.index(to)] = false);
        let mut starts: Vec<_> =
            board.cells().filter(|cell| is_cell(cell) && is_start[board.index(*cell)]).collect();
        if is_by_column {
            starts.sort_unstable_by_key(|cell| cell.col);
        }

        let (mut all, mut places) = (Vec::new(), vec![(u16::MAX, 0); is_start.len()]);
        for start in starts {
            let cells: Vec<_> = std::iter::successors(Some(start), |&cell| next(cell)).collect();
            for (place, &cell) in (0..).zip(&cells) {
                places[board.index(cell)] = (all.len() as u16, place);
            }
            all.push(Chute {
                portals: (0..cells.len()).filter(|&at| portal_to(cells[at]).is_some()).collect(),
                has_entry: entries.is_none() || is_entry(start),
                columns: cells.iter().fold(0, |columns, cell| columns | 1 << cell.col),
                cells,
            });
        }
        // A chute that comes back to itself has no start, so its cells have no place.
        match portals.iter().find(|portal| places[board.index(portal.from)].0 == u16::MAX) {
            Some(&portal) => Err(portal),
            None => Ok(Self { all, places, width: board.width().into() }),
        }
    }

    /// The chute of a cell that is no hole, and the cell's place in it.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        let (chute, place) =
            self.places[usize::from(cell.row) * self.width + usize::from(cell.col)];
        (chute.into(), place.into())
    }

    pub fn after(&self, cell: Cell) -> Option<Cell> {
        let (chute, place) = self.place(cell);
        self.all[chute].cells.get(place + 1).copied()
    }

    pub fn entries(&self) -> impl Iterator<Item = Cell> {
        self.all.iter().filter(|chute| chute.has_entry).map(|chute| chute.cells[0])
    }
}
