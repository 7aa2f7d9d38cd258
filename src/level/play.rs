//! One turn: a swap or a booster, and all that follows it.

use super::deal;
use super::design::Design;
use super::field::{Content, Swap};
use super::kinds::KindSet;
use super::piece::PieceKind;
use super::position::Position;
use super::step::Trigger;
use super::turn::{LevelEnding, LevelStep, LevelTurn, Travel};
use crate::{Cell, Game};

/// A turn while it is played. Each action must be known to be legal.
pub(super) struct Play<'a> {
    pub now: &'a mut Position,
    pub design: &'a Design,
    pub has_tracks: bool,
    /// A bot's look ahead, in which nothing comes in and a dead board stays.
    pub is_forecast: bool,
    pub links: u32,
    /// The kinds that a hit has taken a layer from.
    pub damaged: KindSet,
    pub turn: LevelTurn,
}

impl Position {
    pub fn play<'a>(&'a mut self, design: &'a Design) -> Play<'a> {
        let (damaged, turn) = Default::default();
        Play { now: self, design, has_tracks: false, is_forecast: false, links: 0, damaged, turn }
    }
}

impl Play<'_> {
    pub fn swap(mut self, swap: Swap) -> LevelTurn {
        self.now.moves_left = self.now.moves_left.map(|left| left - 1);
        for source in &mut self.now.sources {
            source.waited = source.waited.saturating_add(1);
        }
        let (last_old_id, trigger) = (self.now.field.last_id(), self.exchange(swap));
        self.cascade(trigger);
        self.end_turn(last_old_id);
        self.finish()
    }

    pub fn swap_freely(mut self, swap: Swap) -> LevelTurn {
        let trigger = self.exchange(swap);
        if !self.step(trigger) {
            self.settle_alone();
        }
        self.cascade(Trigger::Board(None));
        self.finish()
    }

    pub fn hit(mut self, cells: &[Cell]) -> LevelTurn {
        self.cascade(Trigger::Booster(cells));
        self.finish()
    }

    pub fn place(mut self, cell: Cell, kind: PieceKind) -> LevelTurn {
        let field = &mut self.now.field;
        let gem = *field.content(cell);
        let fuse = gem.fuse.filter(|_| kind.has_color());
        field.put(cell, Content { kind, fuse, ..gem }, field.color(cell));
        let converted = vec![field.piece_in(cell)];
        self.record(LevelStep { converted, ..LevelStep::default() });
        self.cascade(Trigger::Board(None));
        self.finish()
    }

    /// `None` if it finds no shuffle, and then nothing has changed.
    pub fn shuffle(mut self) -> Option<LevelTurn> {
        let mut random = self.now.random.clone();
        self.turn.shuffle = deal::shuffle(&mut self.now.field, self.design, &mut random)?;
        self.now.random = random;
        Some(self.finish())
    }

    pub fn add_moves(self, moves: u32) -> LevelTurn {
        self.now.moves_left = self.now.moves_left.map(|left| left.saturating_add(moves));
        self.now.ending = None;
        self.finish()
    }

    fn exchange(&mut self, swap @ (a, b): Swap) -> Trigger<'static> {
        let field = &mut self.now.field;
        if !self.is_forecast {
            let travel = |(from, to)| Travel::straight(field.content(from).id, from, to);
            self.turn.swapped = [(a, b), (b, a)].map(travel).into();
        }
        field.exchange(a, b);
        if field.is_combo(a, b) { Trigger::Combo(swap) } else { Trigger::Board(Some(swap)) }
    }

    /// Takes steps until there is none, or the turn has had all its links.
    pub fn cascade(&mut self, mut trigger: Trigger) {
        while self.links < Game::MAX_STEPS as u32 && self.step(trigger) {
            trigger = Trigger::Board(None);
        }
    }

    fn finish(mut self) -> LevelTurn {
        self.turn.stopped = self.links == Game::MAX_STEPS as u32
            && (self.now.field.board.has_match(self.design.rule)
                || self.leaving().next().is_some());
        let Self { now, design, mut turn, .. } = self;
        if now.meets_goals(design) {
            turn.bonus = design.bonus_for(now.moves_left);
            turn.score += turn.bonus;
            (now.is_won, now.score) = (true, now.score.saturating_add(turn.bonus));
        } else if now.ending.is_none() && now.moves_left == Some(0) {
            now.ending = Some(LevelEnding::Moves);
        } else if now.ending.is_none() && !self.is_forecast && !now.field.has_swap(design) {
            match deal::shuffle(&mut now.field, design, &mut now.random) {
                Some(shuffle) => turn.shuffle = shuffle,
                None => now.ending = Some(LevelEnding::Dead),
            }
        }
        turn.status = now.status();
        turn
    }
}
