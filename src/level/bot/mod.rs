//! The players behind hints and difficulty. Neither sees the game's generator, or knows how many moves are left.

mod judge;
mod strong;

use super::design::Design;
use super::field::Swap;
use super::names::named_enum;
use super::position::Position;
use crate::random::Random;
use judge::Judge;

named_enum! {
    /// Who chooses the swaps, for a hint or a measure of difficulty.
    #[derive(Default)]
    Player {
        /// It looks one swap ahead.
        #[default]
        Quick = "quick",
        /// It looks two swaps ahead, with refills of its own between them.
        Strong = "strong",
    }
}

pub(super) struct Bot<'a> {
    judge: Judge<'a>,
    player: Player,
}

impl<'a> Bot<'a> {
    pub fn new(design: &'a Design, player: Player) -> Self {
        Self { judge: Judge::new(design), player }
    }

    /// The best of `swaps`, with its cells in the order to give them.
    pub fn choose(&self, now: &Position, swaps: Vec<Swap>) -> Option<Swap> {
        let mut seen = now.clone();
        (seen.random, seen.moves_left) = (Random::new(now.field.last_id()), None);
        match self.player {
            Player::Quick => self.judge.best(&seen, swaps).map(|best| best.1),
            Player::Strong => strong::choose(&self.judge, &seen, swaps),
        }
    }
}
