//! The record of a settling: the path of each piece that moved, and if wanted its track.
//!
//! Pieces are moved one at a time. On a track, each enters a cell as soon as the one that was moved
//! through it before has left, so that they fall together and never meet.

use super::chutes::Chute;
use super::field::Field;
use super::turn::{LevelSpawn, Track, Travel};
use crate::Cell;

pub(super) struct Paths {
    pub falls: Vec<Travel>,
    pub spawns: Vec<LevelSpawn>,
    /// For each cell, the path that has brought a piece there. Until something slides no piece moves twice, and it is empty.
    owners: Vec<Option<Owner>>,
    /// For each cell, the tick at which its last piece left. It is empty if no tracks are wanted.
    vacated: Vec<u32>,
    width: usize,
}

#[derive(Clone, Copy)]
struct Owner {
    is_spawn: bool,
    index: usize,
    has_slid: bool,
    /// It has slid and then gone through a portal. If it slid again, it could go round for ever.
    is_spent: bool,
}

/// The parts that a fall and a spawn have in common.
struct Path<'a> {
    from: Cell,
    via: &'a mut Vec<Cell>,
    to: &'a mut Cell,
    track: &'a mut Track,
    vacated: &'a mut [u32],
    width: usize,
}

fn index(width: usize, cell: Cell) -> usize {
    usize::from(cell.row) * width + usize::from(cell.col)
}

impl Paths {
    pub fn new(field: &Field, has_tracks: bool) -> Self {
        Self {
            falls: Vec::with_capacity(16),
            spawns: Vec::with_capacity(8),
            owners: Vec::new(),
            vacated: if has_tracks { vec![0; field.board.as_bytes().len()] } else { Vec::new() },
            width: field.board.width().into(),
        }
    }

    /// From now on a piece may move again.
    pub fn begin_sliding(&mut self, field: &Field) {
        self.owners = vec![None; field.board.as_bytes().len()];
        let falls = self.falls.iter().enumerate().map(|(at, fall)| (fall.to, false, at));
        let spawns = self.spawns.iter().enumerate().map(|(at, spawn)| (spawn.to, true, at));
        for (cell, is_spawn, at) in falls.chain(spawns) {
            self.owners[index(self.width, cell)] = Some(Owner::new(is_spawn, at));
        }
    }

    pub fn can_slide(&self, cell: Cell) -> bool {
        self.owners[index(self.width, cell)].is_none_or(|owner| !owner.is_spent)
    }

    /// A piece falls between two places of a chute.
    #[inline(always)]
    pub fn fall(&mut self, id: u32, chute: &Chute, from: usize, to: usize) {
        if self.owners.is_empty() && self.is_plain(chute) {
            return self.falls.push(Travel::straight(id, chute.cells[from], chute.cells[to]));
        }
        let owner = self.take_owner(id, chute.cells[from]);
        self.follow(owner, chute, from, to);
    }

    pub fn slide(&mut self, id: u32, from: Cell, to: Cell) {
        let owner = Owner { has_slid: true, ..self.take_owner(id, from) };
        self.path(owner).slide(to);
        self.owners[index(self.width, to)] = Some(owner);
    }

    /// A piece comes in at one place of a chute, and falls to another.
    #[inline(always)]
    pub fn spawn(&mut self, spawn: LevelSpawn, chute: &Chute, from: usize, to: usize) {
        self.spawns.push(spawn);
        if !self.owners.is_empty() || !self.is_plain(chute) {
            let owner = Owner::new(true, self.spawns.len() - 1);
            let mut path = self.path(owner);
            *path.to = path.from;
            path.enter(path.from);
            self.follow(owner, chute, from, to);
        }
    }

    /// Whether a fall in it is all told by its two ends.
    #[inline(always)]
    fn is_plain(&self, chute: &Chute) -> bool {
        self.vacated.is_empty() && chute.portals.is_empty()
    }

    fn take_owner(&mut self, id: u32, cell: Cell) -> Owner {
        self.owners.get_mut(index(self.width, cell)).and_then(Option::take).unwrap_or_else(|| {
            self.falls.push(Travel::straight(id, cell, cell));
            Owner::new(false, self.falls.len() - 1)
        })
    }

    fn follow(&mut self, mut owner: Owner, chute: &Chute, from: usize, to: usize) {
        let mut path = self.path(owner);
        let [first, end] = [from, to].map(|bound| chute.portals.partition_point(|&at| at <= bound));
        for &place in &chute.portals[first..end] {
            path.drop_to(chute.cells[place - 1]);
            path.jump(chute.cells[place]);
            owner.is_spent = owner.has_slid;
        }
        path.drop_to(chute.cells[to]);
        if let Some(place) = self.owners.get_mut(index(self.width, chute.cells[to])) {
            *place = Some(owner);
        }
    }

    fn path(&mut self, owner: Owner) -> Path<'_> {
        let (from, via, to, track) = if owner.is_spawn {
            let LevelSpawn { from, via, to, track, .. } = &mut self.spawns[owner.index];
            (*from, via, to, track)
        } else {
            let Travel { from, via, to, track, .. } = &mut self.falls[owner.index];
            (*from, via, to, track)
        };
        Path { from, via, to, track, vacated: &mut self.vacated, width: self.width }
    }

    /// Takes off the corner that a portal leaves at the end of a path.
    pub fn trim(&mut self) {
        let falls = self.falls.iter_mut().map(|fall| (&mut fall.via, fall.to));
        for (via, to) in falls.chain(self.spawns.iter_mut().map(|new| (&mut new.via, new.to))) {
            via.pop_if(|last| *last == to);
        }
    }
}

impl Owner {
    fn new(is_spawn: bool, index: usize) -> Self {
        Self { is_spawn, index, has_slid: false, is_spent: false }
    }
}

impl Path<'_> {
    /// Straight down, through any holes.
    fn drop_to(&mut self, next: Cell) {
        if next != *self.to {
            self.turn_toward(next);
            let first = if self.vacated.is_empty() { next.row } else { self.to.row + 1 };
            (first..=next.row).for_each(|row| self.step(Cell::new(row, next.col)));
        }
    }

    fn slide(&mut self, next: Cell) {
        self.turn_toward(next);
        self.step(next);
    }

    /// Both ends of a portal are corners.
    fn jump(&mut self, next: Cell) {
        self.via.extend((self.last_corner() != *self.to).then_some(*self.to));
        self.via.push(next);
        self.step(next);
    }

    fn last_corner(&self) -> Cell {
        self.via.last().copied().unwrap_or(self.from)
    }

    fn turn_toward(&mut self, next: Cell) {
        let (before, end) = (self.last_corner(), *self.to);
        if before != end && before.col.cmp(&end.col) != end.col.cmp(&next.col) {
            self.via.push(end);
        }
    }

    fn step(&mut self, next: Cell) {
        let left = std::mem::replace(self.to, next);
        if let Some(tick) = self.enter(next) {
            self.vacated[index(self.width, left)] = tick;
        }
    }

    /// Adds a cell to the track, if one is kept, and gives the tick.
    fn enter(&mut self, cell: Cell) -> Option<u32> {
        let vacated = *self.vacated.get(index(self.width, cell))?;
        let tick = vacated.max(self.track.last().map_or(0, |last| last.2) + 1);
        self.track.push((cell.row, cell.col, tick));
        Some(tick)
    }
}
