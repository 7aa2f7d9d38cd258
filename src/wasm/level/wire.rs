//! A level's turn as words, for `www/package/level-wire.ts`. A list is its length and then its entries.

use super::super::wire::{Wire, cell, letter, pair};
use crate::level::{LevelPiece, LevelStep, LevelTurn, Travel};
use crate::{Cell, Color};

fn color(color: Option<Color>) -> u16 {
    color.map_or(0, letter)
}

impl Wire<'_> {
    pub fn level_turn(&mut self, turn: &LevelTurn) {
        self.travels(&turn.swapped);
        self.each(&turn.steps, Self::level_step);
        self.0.push(turn.stopped.into());
        self.travels(&turn.shuffle);
        self.large(turn.score);
        self.0.push(turn.status as u32);
    }

    fn level_step(&mut self, step: &LevelStep) {
        self.0.push(step.chain);
        self.groups(step.groups.len(), &step.groups);
        self.pieces(&step.converted);
        self.each(&step.fired, |wire, blast| {
            let cause = blast.cause.map_or(0, |cause| cause as u32 + 1);
            wire.0.extend([pair(blast.kind as u16, color(blast.color)), cause, cell(blast.cell)]);
            wire.cells(&blast.cells);
        });
        self.pieces(&step.taken);
        self.each(&step.peeled, |wire, layer| {
            wire.0.extend([cell(layer.cell), layer.kind as u32, layer.left.into()]);
        });
        self.pieces(&step.created);
        self.travels(&step.falls);
        self.each(&step.spawns, |wire, spawn| {
            wire.0.extend([spawn.id, letter(spawn.color).into(), spawn.queued.into()]);
            wire.path(spawn.from, &spawn.via, spawn.to);
        });
        self.large(step.score);
        self.each(&step.progress, |wire, &done| wire.large(done));
    }

    fn each<T>(&mut self, entries: &[T], write: impl Fn(&mut Self, &T)) {
        self.0.push(entries.len() as u32);
        entries.iter().for_each(|entry| write(self, entry));
    }

    fn pieces(&mut self, pieces: &[LevelPiece]) {
        self.each(pieces, |wire, piece| {
            wire.0.extend([
                piece.id,
                cell(piece.cell),
                pair(piece.kind as u16, color(piece.color)),
            ]);
        });
    }

    fn travels(&mut self, travels: &[Travel]) {
        self.each(travels, |wire, travel| {
            wire.0.push(travel.id);
            wire.path(travel.from, &travel.via, travel.to);
        });
    }

    fn path(&mut self, from: Cell, via: &[Cell], to: Cell) {
        self.0.push(cell(from));
        self.each(via, |wire, &corner| wire.0.push(cell(corner)));
        self.0.push(cell(to));
    }
}
