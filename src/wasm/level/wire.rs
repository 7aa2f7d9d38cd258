//! A level's turn as words, for `www/package/level-wire.ts`. A list is its length and then its entries.

use super::super::output::plain;
use super::super::wire::{Wire, cell, letter, pair};
use crate::level::{
    BlastKind, LayerKind, LevelPiece, LevelSpawn, LevelStep, LevelTurn, PieceKind, Status, Track,
    Travel,
};
use crate::{Cell, Color, Level};
use wasm_bindgen::prelude::*;

/// Set in a piece's word if a fuse follows.
const HAS_FUSE: u16 = 1 << 15;

/// The names that the numbers on the wire stand for. The package calls it, and does not export it.
#[wasm_bindgen(
    js_name = wireNames,
    unchecked_return_type = "[PieceKind[], BlastKind[], LayerKind[], LevelStatus[]]"
)]
pub fn wire_names() -> JsValue {
    plain(&[PieceKind::NAMES, BlastKind::NAMES, LayerKind::NAMES, Status::NAMES])
}

fn color(color: Option<Color>) -> u16 {
    color.map_or(0, letter)
}

impl Wire<'_> {
    pub fn level_turn(&mut self, level: &Level, turn: &LevelTurn) {
        self.travels(&turn.swapped);
        self.each(&turn.steps, |wire, step| wire.level_step(level, step));
        self.0.push(turn.stopped.into());
        self.travels(&turn.shuffle);
        self.large(turn.score);
        self.0.push(turn.status as u32);
        self.pieces(level, &turn.fuses);
        self.large(turn.bonus);
    }

    fn level_step(&mut self, level: &Level, step: &LevelStep) {
        self.0.push(step.chain);
        self.groups(step.groups.len(), &step.groups);
        self.pieces(level, &step.converted);
        self.each(&step.fired, |wire, blast| {
            let cause = blast.cause.map_or(0, |cause| cause as u32 + 1);
            wire.0.extend([pair(blast.kind as u16, color(blast.color)), cause, cell(blast.cell)]);
            wire.cells(&blast.cells);
        });
        self.pieces(level, &step.taken);
        self.0.push(step.removed.len() as u32);
        self.each(&step.peeled, |wire, layer| {
            wire.0.extend([cell(layer.cell), layer.kind as u32, layer.left.into()]);
        });
        self.pieces(level, &step.created);
        // A long chute makes paths of millions of cells, so these lists are weighed by those.
        let cells = step.falls.iter().map(|fall| fall.via.len() + fall.track.len()).sum();
        self.list(cells, |words| Wire(words).travels(&step.falls));
        let cells = step.spawns.iter().map(|new| new.via.len() + new.track.len()).sum();
        self.list(cells, |words| Wire(words).spawns(level, &step.spawns));
        self.large(step.score);
        self.each(&step.progress, |wire, &done| wire.large(done));
    }

    fn each<T>(&mut self, entries: &[T], write: impl Fn(&mut Self, &T)) {
        self.0.push(entries.len() as u32);
        entries.iter().for_each(|entry| write(self, entry));
    }

    fn pieces(&mut self, level: &Level, pieces: &[LevelPiece]) {
        self.each(pieces, |wire, piece| {
            wire.0.extend([piece.id, cell(piece.cell)]);
            wire.details(level, piece);
        });
    }

    /// Its kind and colour, and then a gem's fuse, or a block's sign, layers and name.
    #[inline(always)]
    fn details(&mut self, level: &Level, piece: &LevelPiece) {
        let has_fuse = piece.fuse.map_or(0, |_| HAS_FUSE);
        self.0.push(pair(piece.kind as u16, color(piece.color) | has_fuse));
        if let Some(fuse) = piece.fuse {
            self.0.push(fuse.into());
        } else if let Some(kind) = piece.sign.and_then(|sign| level.kind(sign)) {
            self.0.extend([
                kind.sign.into(),
                piece.left.unwrap_or(0).into(),
                kind.name.chars().count() as u32,
            ]);
            self.0.extend(kind.name.chars().map(u32::from));
        }
    }

    fn spawns(&mut self, level: &Level, spawns: &[LevelSpawn]) {
        self.each(spawns, |wire, spawn| {
            wire.0.extend([spawn.id, spawn.queued.into()]);
            wire.path(spawn.from, &spawn.via, spawn.to, &spawn.track);
            wire.details(level, &spawn.piece());
        });
    }

    fn travels(&mut self, travels: &[Travel]) {
        self.each(travels, |wire, travel| {
            wire.0.push(travel.id);
            wire.path(travel.from, &travel.via, travel.to, &travel.track);
        });
    }

    fn path(&mut self, from: Cell, via: &[Cell], to: Cell, track: &Track) {
        self.0.extend([cell(from), via.len() as u32]);
        via.iter().for_each(|&corner| self.0.push(cell(corner)));
        self.0.extend([cell(to), track.len() as u32]);
        track.iter().for_each(|&(row, col, tick)| self.0.extend([pair(row, col), tick]));
    }
}
