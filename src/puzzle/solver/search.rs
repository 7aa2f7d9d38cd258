//! The walks of one search, in order: their threads, their table and their limits.

use super::super::Move;
use super::table::TranspositionTable;
use super::walk::{Child, Space, Walk};
use super::{Solutions, SolveOptions, Stop};
use std::sync::Mutex;

/// The limits are looked at, and the table may grow, between slices of at most so much work.
const LONGEST_SLICE: u64 = 1 << 20;
const FIRST_SLOTS: usize = 1 << 9;

pub(super) trait Searching {
    fn run(&mut self, work: u64) -> bool;
    fn spent(&self) -> u64;
    fn progress(&self) -> f64;
    fn result(&self) -> Solutions;
}

pub(super) struct Search<S: Space> {
    space: S,
    walks: Vec<Walk<S::Node>>,
    dead: TranspositionTable,
    options: SolveOptions,
    /// The limit, or the fewer solutions that there is memory for.
    most: usize,
    spent: u64,
}

impl<S: Space> Search<S> {
    pub fn new(space: S, root: S::Node, depth: usize, options: SolveOptions) -> Self {
        let (dead, mut children) = (TranspositionTable::new(FIRST_SLOTS), Vec::new());
        let spent = space.expand(&root, &dead, &mut children);
        let mut walks = Vec::new();
        // Branches differ much in size, so threads share out those of the second move.
        if options.threads == 1 || children.len() > 64 {
            let share = children.len().div_ceil(if options.threads == 1 { 1 } else { 64 }).max(1);
            walks.extend(children.chunks(share).map(|some| Walk::new(Vec::new(), some.to_vec())));
        } else {
            for child in children {
                let Some((node, _)) = &child.open else {
                    walks.push(Walk::new(Vec::new(), vec![child]));
                    continue;
                };
                let mut second: Vec<Child<_>> = Vec::new();
                space.expand(node, &dead, &mut second);
                walks.extend(
                    second.chunks(3).map(|some| Walk::new(vec![child.played], some.to_vec())),
                );
            }
        }
        // Half of the memory is the table's. Solutions are held twice while they are handed over.
        let each = (48 + depth * size_of::<Move>()) as u64 * (2 + 2 * u64::from(options.threads));
        let most = (u64::from(options.memory) * 500_000 / each).clamp(1, options.limit.into());
        Self { space, walks, dead, options, most: most as usize, spent }
    }

    /// The table starts small, so that a small puzzle is quick. What it held is soon found again.
    fn grow_table(&mut self) {
        let room = (u64::from(self.options.memory) * 500_000 / 8).min(isize::MAX as u64 / 16);
        let slots = (16 * self.dead.slots()).min(1 << room.ilog2());
        if self.spent > 4 * self.dead.slots() as u64 && slots > self.dead.slots() {
            self.dead = TranspositionTable::new(1);
            self.dead = TranspositionTable::new(slots);
        }
    }

    fn run_slice(&mut self, work: u64) {
        let (space, dead, threads) = (&self.space, &self.dead, self.options.threads);
        let mut found = 0;
        let waiting = self.walks.iter_mut().filter_map(|walk| {
            let room = self.most.checked_sub(found)?;
            found += walk.solutions.len();
            (!walk.is_done()).then_some((walk, room))
        });
        let waiting = Mutex::new(waiting);
        let next = || waiting.lock().ok()?.next();
        let search = || {
            let (mut spent, mut found) = (0, 0);
            while spent < work
                && found <= self.most
                && let Some((walk, room)) = next()
            {
                spent += walk.run(space, dead, work - spent, room);
                found += walk.solutions.len();
            }
            spent
        };
        self.spent += if threads == 1 || cfg!(target_arch = "wasm32") {
            search()
        } else {
            std::thread::scope(|scope| {
                let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, search).ok();
                let others: Vec<_> = (1..threads).filter_map(spawn).collect();
                search() + others.into_iter().flat_map(|other| other.join()).sum::<u64>()
            })
        };
        // Whatever comes after enough solutions is not needed.
        let mut found = 0;
        self.walks.retain(|walk| {
            let before = found;
            found += walk.solutions.len();
            before <= self.most
        });
    }

    /// `Some(None)` once it is complete.
    fn ending(&self) -> Option<Option<Stop>> {
        let done = self.walks.iter().take_while(|walk| walk.is_done()).count();
        let in_order: usize =
            self.walks.iter().take(done + 1).map(|walk| walk.solutions.len()).sum();
        if in_order > self.most {
            Some(Some(if self.most < self.options.limit as usize {
                Stop::Memory
            } else {
                Stop::Limit
            }))
        } else if done == self.walks.len() {
            Some(None)
        } else {
            (self.spent >= self.options.work).then_some(Some(Stop::Work))
        }
    }
}

impl<S: Space> Searching for Search<S> {
    fn run(&mut self, work: u64) -> bool {
        let until = self.spent.saturating_add(work.max(1)).min(self.options.work);
        while self.ending().is_none() && self.spent < until {
            self.grow_table();
            let share = (until - self.spent).div_ceil(self.options.threads.into());
            self.run_slice(share.min(self.spent.clamp(1024, LONGEST_SLICE)));
        }
        self.ending().is_none()
    }

    fn spent(&self) -> u64 {
        self.spent
    }

    fn progress(&self) -> f64 {
        let searched =
            self.walks.iter().map(Walk::progress).sum::<f64>() / self.walks.len().max(1) as f64;
        let spent = self.spent as f64 / self.options.work.max(1) as f64;
        if self.ending().is_some() { 1.0 } else { searched.max(spent) }
    }

    fn result(&self) -> Solutions {
        let solutions = self.walks.iter().flat_map(|walk| &walk.solutions).take(self.most);
        Solutions {
            solutions: solutions.cloned().collect(),
            complete: self.ending() == Some(None),
            stopped: self.ending().flatten(),
            groups: None,
        }
    }
}
