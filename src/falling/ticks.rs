//! How a falling game moves: inputs, gravity, locking and levels.

use super::{Airborne, Falling, FallingGame, GameKind, Input, Landing, Phase, columns};
use crate::Cascade;

/// The ticks that a piece takes to fall a row, at each level from 1.
const GRAVITY: [u32; 15] = [48, 41, 35, 29, 24, 20, 16, 13, 11, 9, 7, 6, 5, 4, 3];
const PIECES_A_LEVEL: u32 = 20;
/// The ticks that a piece may lie on something before it locks.
pub(super) const LOCK_DELAY: u32 = 30;
/// The ticks before the next piece: always, for each link, and for a step that is only a fall.
const PAUSES: (u32, u32, u32) = (6, 50, 14);

impl FallingGame {
    /// From 1 to 15: one more, and faster, for each 20 pieces.
    pub fn level(&self) -> u32 {
        (1 + self.pieces / PIECES_A_LEVEL).min(GRAVITY.len() as u32)
    }

    /// Acts on the piece at once, and says whether that did anything.
    pub fn input(&mut self, input: Input) -> bool {
        !self.is_replaying() && self.act(input)
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        if let Some(mut cursor) = self.replaying.take() {
            while let Some(input) = cursor.due(self.played.ticks) {
                self.act(input);
            }
            if self.played.ticks == cursor.end || self.is_over() {
                return;
            }
            self.replaying = Some(cursor);
        }
        match self.phase {
            Phase::Over => return,
            Phase::Pausing { left: 2.., overflowed } => {
                self.phase = Phase::Pausing { left: self.pause() - 1, overflowed }
            }
            Phase::Pausing { overflowed: true, .. } => self.phase = Phase::Over,
            Phase::Pausing { .. } => self.spawn(),
            Phase::Falling(_) => self.pull(),
        }
        self.played.ticks = self.played.ticks.saturating_add(1);
    }

    fn act(&mut self, input: Input) -> bool {
        let Phase::Falling(held) = &mut self.phase else { return false };
        if !held.steer(self.played.kind, input, &self.well.board, self.played.edition) {
            return false;
        }
        let piece = held.piece;
        self.played.inputs.push((self.played.ticks, input));
        if input == Input::Drop {
            self.lock(piece);
        }
        true
    }

    fn pull(&mut self) {
        let gravity = GRAVITY[self.level() as usize - 1];
        if let Phase::Falling(held) = &mut self.phase
            && held.pull(&self.well.board, gravity) >= LOCK_DELAY
        {
            let piece = held.piece;
            self.lock(piece);
        }
    }

    fn lock(&mut self, piece: Falling) {
        self.well.board = self.board().with_gems(piece.gems());
        let (board, cascade) = (self.board().clone(), self.well.resolve(piece));
        let mut landing = Landing { board, cascade: Cascade::default(), pause: PAUSES.0 };
        for mut step in cascade.steps {
            step.score *= if self.kind() == GameKind::Columns { self.level().into() } else { 1 };
            landing.pause += if step.chain > 0 { PAUSES.1 } else { PAUSES.2 };
            landing.cascade.push(step);
        }
        self.score += landing.cascade.score;
        self.best_chain = self.best_chain.max(landing.cascade.chains);
        self.pieces += 1;
        // A puyo that locks above the field is lost, but a column that sticks out ends the game.
        let is_magic = piece.colors[0] == columns::MAGIC;
        let overflowed =
            self.kind() == GameKind::Columns && !is_magic && piece.gems().any(|gem| gem.row < 0);
        self.phase = Phase::Pausing { left: landing.pause, overflowed };
        self.landing = Some(landing);
    }

    pub(super) fn spawn(&mut self) {
        // A column that has no room to show itself whole enters from higher up.
        let (entrance, next) = (self.kind().entrance().row as i16, self.well.queue()[0]);
        let mut rows = (entrance..=next.row).rev();
        let Some(piece) = rows.find_map(|row| Falling { row, ..next }.fitting(&self.well.board))
        else {
            self.phase = Phase::Over;
            return;
        };
        self.well.advance();
        self.phase = Phase::Falling(Airborne::new(piece));
    }
}
