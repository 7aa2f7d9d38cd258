//! The results that a game asks for most, as words that `www/package/wire.ts` builds its objects from.
//! JSON costs several times as much. Each call gives the address of its words, or 0 for `undefined`.

use crate::{Cascade, Cell, Color, Group, GroupKind, Piece, Step, Turn};
use std::cell::RefCell;

/// More room than this is given back after a large result.
const USUAL_WORDS: usize = 1 << 16;

thread_local! {
    static WORDS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

pub struct Wire<'a>(pub(super) &'a mut Vec<u32>);

/// The words stay there until the next result.
pub fn send(write: impl FnOnce(&mut Wire)) -> usize {
    WORDS.with_borrow_mut(|words| {
        words.clear();
        words.shrink_to(USUAL_WORDS);
        write(&mut Wire(words));
        words.as_ptr().addr()
    })
}

pub(super) fn pair(high: u16, low: u16) -> u32 {
    u32::from(high) << 16 | u32::from(low)
}

pub(super) fn cell(cell: Cell) -> u32 {
    pair(cell.row, cell.col)
}

pub(super) fn letter(color: Color) -> u16 {
    Piece::from(color).letter() as u16
}

impl Wire<'_> {
    pub(super) fn large(&mut self, number: u64) {
        self.0.extend([(number >> 32) as u32, number as u32]);
    }

    /// How many entries a list has and how many words they take, and then those words.
    pub(super) fn list(&mut self, entries: usize, write: impl FnOnce(&mut Vec<u32>)) {
        self.0.extend([entries as u32, 0]);
        let start = self.0.len();
        write(self.0);
        self.0[start - 1] = (self.0.len() - start) as u32;
    }

    pub fn cells(&mut self, cells: &[Cell]) {
        self.list(cells.len(), |words| words.extend(cells.iter().copied().map(cell)));
    }

    pub(super) fn groups(&mut self, entries: usize, groups: &[Group]) {
        self.list(entries, |words| {
            for group in groups {
                words.push(pair((group.kind == GroupKind::Line).into(), letter(group.color)));
                words.push(group.cells.len() as u32);
                words.extend(group.cells.iter().copied().map(cell));
            }
        });
    }

    /// `each` calls its argument for each swap.
    pub fn swaps(&mut self, each: impl FnOnce(&mut dyn FnMut(Cell, Cell))) {
        self.0.push(0);
        each(&mut |a, b| self.0.push(cell(a) << 1 | u32::from(a.row != b.row)));
        self.0[0] = self.0.len() as u32 - 1;
    }

    pub fn step(&mut self, step: &Step) {
        self.0.extend([
            step.chain,
            step.gems as u32,
            step.all_clear.into(),
            step.puyo.is_some().into(),
        ]);
        self.large(step.score);
        if let Some(parts) = step.puyo {
            self.0.extend([
                parts.chain_power,
                parts.color_bonus,
                parts.group_bonus,
                parts.multiplier,
            ]);
            self.large(parts.nuisance);
        }
        self.cells(&step.removed);
        self.groups(step.gems.max(step.groups.len()), &step.groups);
        self.list(step.falls.len(), |words| {
            step.falls.0.iter().for_each(|stack| {
                words.extend([cell(stack.bottom), pair(stack.height, stack.distance)])
            });
        });
        self.list(step.spawns.len(), |words| {
            step.spawns.iter().for_each(|spawn| {
                words.extend([cell(spawn.cell), pair(letter(spawn.color), spawn.distance)])
            });
        });
    }

    pub fn cascade(&mut self, cascade: &Cascade) {
        // Or the words would grow to twice their size, while they are copied too.
        let size = |step: &Step| {
            let groups: usize = step.groups.iter().map(|group| 2 + group.cells.len()).sum();
            20 + step.removed.len() + groups + 2 * (step.falls.0.len() + step.spawns.len())
        };
        self.0.reserve_exact(16 + cascade.steps.iter().map(size).sum::<usize>());
        self.0.extend([
            cascade.chains,
            cascade.gems as u32,
            cascade.all_clear.into(),
            cascade.steps.len() as u32,
        ]);
        self.large(cascade.score);
        self.large(cascade.nuisance);
        cascade.steps.iter().for_each(|step| self.step(step));
    }

    pub fn turn(&mut self, turn: &Turn) {
        self.cascade(&turn.cascade);
        self.0.extend([turn.ending as u32, turn.swap.is_some().into()]);
        self.0.extend(turn.swap.into_iter().flat_map(|(a, b)| [cell(a), cell(b)]));
        self.0.push(turn.shuffle.len() as u32);
        turn.shuffle.iter().for_each(|fall| self.0.extend([cell(fall.from), cell(fall.to)]));
    }
}
