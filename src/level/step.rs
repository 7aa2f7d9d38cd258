//! One step: hit, collect, settle.

use super::field::{Content, Stack, Swap};
use super::hit::Hits;
use super::kinds::Kinds;
use super::piece::{Layer, LayerKind, PieceKind};
use super::play::Play;
use super::settle::settle;
use super::source::Refill;
use super::{LevelStep, special};
use crate::Cell;

/// What begins a step.
#[derive(Clone, Copy)]
pub(super) enum Trigger<'a> {
    /// Whatever matches or is on its exit, after this swap if one was just made.
    Board(Option<Swap>),
    Combo(Swap),
    Booster(&'a [Cell]),
}

impl Play<'_> {
    /// Takes the next link, and says whether there was one.
    pub fn step(&mut self, trigger: Trigger) -> bool {
        let design = self.design;
        let matched = match trigger {
            Trigger::Board(_) => self.now.field.board.matches(design.rule),
            _ => Vec::new(),
        };
        let leaving: Vec<_> = self.leaving().collect();
        if matches!(trigger, Trigger::Board(_)) && matched.is_empty() && leaving.is_empty() {
            return false;
        }
        self.links += 1;
        let mut step = LevelStep { chain: self.links, ..LevelStep::default() };

        let (field, mut hits, mut made) = (&mut self.now.field, Hits::new(design), Vec::new());
        match trigger {
            Trigger::Board(swap) => {
                step.groups = design.rule.groups(&field.board, &matched);
                made = special::made(field, design.rule, (&matched, &step.groups), swap);
                hits.matches(field, &matched);
            }
            Trigger::Combo(swap) => step.converted = hits.combo(field, swap),
            Trigger::Booster(cells) => hits.booster(field, cells),
        }
        hits.fire_specials(field);
        step.fired = hits.fired;

        leaving.iter().for_each(|&cell| _ = hits.cells.insert(cell));
        step.removed.reserve_exact(hits.cells.len());
        step.taken.reserve_exact(step.removed.capacity());
        hits.cells.for_each(|cell| match leaving.binary_search(&cell) {
            Ok(_) => self.remove(cell, &mut step),
            Err(_) => self.damage(cell, &mut step),
        });
        self.now.collect(design, &step);
        for (cell, kind, color) in made {
            step.created.push(self.now.field.add(cell, Content::gem(kind), Some(color)));
        }

        self.settle(&mut step);
        self.record(step);
        true
    }

    /// The blocks that are on an exit, and leave by one, in reading order.
    pub fn leaving(&self) -> impl Iterator<Item = Cell> {
        let exits = self.design.exits.iter().copied();
        exits.filter(|&cell| self.design.kinds[self.now.field.kind_id(cell)].exits)
    }

    /// What a hit does to a cell.
    fn damage(&mut self, cell: Cell, step: &mut LevelStep) {
        let (kinds, slot) = (&self.design.kinds, self.now.field.slot_mut(cell));
        if slot.over.left > 0 {
            return step.peeled.push(peel(kinds, cell, &mut slot.over));
        }
        let stack = &mut slot.content.stack;
        self.damaged.add(stack.kind);
        if stack.left > 1 || kinds[stack.kind].layer.is_some() {
            step.peeled.push(peel(kinds, cell, stack));
            if stack.left == 0 {
                self.now.field.clear(cell);
            }
            return;
        }
        if slot.under.left > 0 {
            step.peeled.push(peel(kinds, cell, &mut slot.under));
        }
        if !self.now.field.is_empty(cell) {
            self.remove(cell, step);
        }
    }

    #[inline(always)]
    fn remove(&mut self, cell: Cell, step: &mut LevelStep) {
        let piece = self.now.field.piece_in(cell);
        step.score += match piece.kind {
            PieceKind::Nuisance | PieceKind::Block => {
                self.design.kinds[self.now.field.kind_id(cell)].score.into()
            }
            _ => 10 * u64::from(step.chain),
        };
        self.now.field.clear(cell);
        step.removed.push(cell);
        step.taken.push(piece);
    }

    pub fn settle(&mut self, step: &mut LevelStep) {
        let now = &mut *self.now;
        let refill = Refill { random: &mut now.random, sources: &mut now.sources };
        let refill = (self.design.refill && !self.is_forecast).then_some(refill);
        (step.falls, step.spawns) = settle(&mut now.field, self.design, refill, self.has_tracks);
    }

    pub fn record(&mut self, mut step: LevelStep) {
        step.progress = self.now.progress(self.design);
        self.turn.score += step.score;
        self.turn.steps.push(step);
    }
}

fn peel(kinds: &Kinds, cell: Cell, stack: &mut Stack) -> Layer {
    stack.left -= 1;
    Layer { cell, kind: kinds[stack.kind].layer.unwrap_or(LayerKind::Block), left: stack.left }
}
