//! Falling, coming in and sliding.
//!
//! ```text
//! R # B      . # B      R has slid into the cell that the wall shelters,
//! G . Y  →   G R Y      and a new gem will take its place.
//! ```

use super::design::Design;
use super::field::{Field, MAX_SIDE};
use super::piece::{LayerKind, PieceKind};
use super::turn::{LevelSpawn, Travel};
use crate::random::Random;
use crate::{Cell, Piece};

/// Brings the field to rest. With no `random`, no gems come in.
pub(super) fn settle(
    field: &mut Field,
    design: &Design,
    random: Option<&mut Random>,
) -> (Vec<Travel>, Vec<LevelSpawn>) {
    // For each column, how many of its rows reach down to its lowest empty cell.
    let mut depths = [0_u8; MAX_SIDE as usize];
    let width = field.board.width();
    for (row, bytes) in (1..).zip(field.board.as_bytes().chunks_exact(width.into())) {
        for (depth, &byte) in depths.iter_mut().zip(bytes) {
            *depth = if byte == Piece::Empty.to_byte() { row } else { *depth };
        }
    }
    let (falls, spawns) = (Vec::with_capacity(16), Vec::with_capacity(8));
    let mut gravity = Gravity { field, design, random, falls, spawns, sliding: None };
    let mut is_sheltered = false;
    for (col, depth) in (0..width).zip(depths.iter().copied()).filter(|column| column.1 > 0) {
        is_sheltered |= gravity.drop_column(col, depth.into());
    }
    if design.slides && is_sheltered {
        gravity.slide();
    }
    (gravity.falls, gravity.spawns)
}

struct Gravity<'a> {
    field: &'a mut Field,
    design: &'a Design,
    random: Option<&'a mut Random>,
    falls: Vec<Travel>,
    spawns: Vec<LevelSpawn>,
    /// Until something slides, no piece moves twice, and no column is filled twice.
    sliding: Option<Sliding>,
}

struct Sliding {
    /// For each cell, the path that has brought a piece there.
    paths: Vec<Option<Path>>,
    /// For each column, how many gems have come in.
    entered: Vec<u16>,
}

#[derive(Clone, Copy)]
enum Path {
    Fall(usize),
    Spawn(usize),
}

#[derive(PartialEq)]
enum Ground {
    Hole,
    Empty,
    Loose,
    /// A wall, a crate or ice.
    Firm,
}

impl Gravity<'_> {
    #[inline(always)]
    fn ground(&self, cell: Cell) -> Ground {
        const EMPTY: u8 = Piece::Empty.to_byte();
        const WALL: u8 = Piece::Wall.to_byte();
        match (self.field.board.byte(cell), self.field.slot(cell)) {
            (EMPTY, _) => Ground::Empty,
            (WALL, slot) if slot.is_hole => Ground::Hole,
            (WALL, _) => Ground::Firm,
            (_, slot) if slot.has(LayerKind::Ice) => Ground::Firm,
            _ => Ground::Loose,
        }
    }

    /// Lets the rows of a column above `bottom` fall, and refills them. Says whether a sheltered cell is left empty.
    fn drop_column(&mut self, col: u16, bottom: u16) -> bool {
        let mut is_sheltered = false;
        // The lowest empty row since the last firm one.
        let mut vacant = None;
        for row in (0..bottom).rev() {
            match (self.ground(Cell::new(row, col)), vacant) {
                (Ground::Empty, None) => vacant = Some(row),
                (Ground::Loose, Some(lowest)) => {
                    self.shift(Cell::new(row, col), Cell::new(lowest, col));
                    vacant = (row..lowest).rfind(|&row| !self.is_hole(row, col));
                }
                (Ground::Firm, Some(lowest)) => {
                    if self.design.slides {
                        is_sheltered = true;
                    } else {
                        self.fill(col, row + 1, lowest);
                    }
                    vacant = None;
                }
                _ => {}
            }
        }
        if let Some(lowest) = vacant {
            self.fill(col, 0, lowest);
        }
        is_sheltered
    }

    fn is_hole(&self, row: u16, col: u16) -> bool {
        self.field.slot(Cell::new(row, col)).is_hole
    }

    fn fill(&mut self, col: u16, top: u16, lowest: u16) {
        let entry = (top..lowest).find(|&row| !self.is_hole(row, col)).unwrap_or(lowest);
        let Some(random) = &mut self.random else { return };
        let mut queued = self.sliding.as_ref().map_or(0, |now| now.entered[usize::from(col)]);
        for to in (entry..lowest + 1).rev().map(|row| Cell::new(row, col)) {
            if !self.field.slot(to).is_hole
                && let Some(color) = self.design.palette.draw(random)
            {
                queued += 1;
                if let Some(sliding) = &mut self.sliding {
                    sliding.entered[usize::from(col)] = queued;
                    sliding.paths[self.field.board.index(to)] =
                        Some(Path::Spawn(self.spawns.len()));
                }
                let id = self.field.add(to, PieceKind::Gem, Some(color)).id;
                let from = Cell::new(entry, col);
                self.spawns.push(LevelSpawn { id, color, queued, from, via: Vec::new(), to });
            }
        }
    }

    fn shift(&mut self, from: Cell, to: Cell) {
        self.field.exchange(from, to);
        let known = self.sliding.as_mut().and_then(|Sliding { paths, .. }| {
            let known = paths[self.field.board.index(from)].take();
            paths[self.field.board.index(to)] = known.or(Some(Path::Fall(self.falls.len())));
            known
        });
        match known {
            None => self.falls.push(Travel::straight(self.field.slot(to).id, from, to)),
            Some(Path::Fall(at)) => {
                let fall = &mut self.falls[at];
                extend(fall.from, &mut fall.via, &mut fall.to, to);
            }
            Some(Path::Spawn(at)) => {
                let spawn = &mut self.spawns[at];
                extend(spawn.from, &mut spawn.via, &mut spawn.to, to);
            }
        }
    }

    /// Fills the sheltered cells from up-left or up-right, the lowest and then the leftmost first.
    fn slide(&mut self) {
        let (width, height) = (self.field.board.width(), self.field.board.height());
        self.sliding = Some(self.paths_so_far());
        let roof = |col| (0..height).find(|&row| self.ground(Cell::new(row, col)) == Ground::Firm);
        let roofs: Vec<u16> = (0..width).map(|col| roof(col).unwrap_or(height)).collect();
        let mut row = height - 1;
        while row > 0 {
            let sheltered = (0..width).filter(|&col| roofs[usize::from(col)] < row);
            let slide = sheltered.map(|col| Cell::new(row, col)).find_map(|to| {
                (self.ground(to) == Ground::Empty).then(|| Some((self.donor(to)?, to)))?
            });
            let Some((from, to)) = slide else {
                row -= 1;
                continue;
            };
            self.shift(from, to);
            let below = (row + 1..height).map(|row| Cell::new(row, to.col));
            let open = |&cell: &Cell| matches!(self.ground(cell), Ground::Empty | Ground::Hole);
            let rest = below.take_while(open).filter(|cell| !self.is_hole(cell.row, cell.col));
            if let Some(rest) = rest.last() {
                self.shift(to, rest);
                row = rest.row;
            }
            self.drop_column(from.col, from.row + 1);
            // Where it has come to rest, it may feed the row below.
            row = (row + 1).min(height - 1);
        }
    }

    fn donor(&self, to: Cell) -> Option<Cell> {
        [to.moved((-1, -1)), to.moved((-1, 1))]
            .into_iter()
            .find(|&from| self.field.board.contains(from) && self.ground(from) == Ground::Loose)
    }

    fn paths_so_far(&self) -> Sliding {
        let board = &self.field.board;
        let mut paths = vec![None; board.as_bytes().len()];
        let mut entered = vec![0; board.width().into()];
        for (at, fall) in self.falls.iter().enumerate() {
            paths[board.index(fall.to)] = Some(Path::Fall(at));
        }
        for (at, spawn) in self.spawns.iter().enumerate() {
            paths[board.index(spawn.to)] = Some(Path::Spawn(at));
            entered[usize::from(spawn.from.col)] = spawn.queued;
        }
        Sliding { paths, entered }
    }
}

/// Leads a path on to `next`, with a corner only where it turns.
fn extend(from: Cell, via: &mut Vec<Cell>, end: &mut Cell, next: Cell) {
    let before = via.last().copied().unwrap_or(from);
    if before != *end && before.col.cmp(&end.col) != end.col.cmp(&next.col) {
        via.push(*end);
    }
    *end = next;
}
