//! All that a game has come to, and how far that is toward its goals.

use super::deal;
use super::definition::Level;
use super::design::{Design, place};
use super::field::Field;
use super::goal::Goal;
use super::turn::Status;
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub field: Field,
    pub random: Random,
    pub score: u64,
    /// The gems removed, by colour.
    pub collected: [u64; 8],
    pub moves_left: Option<u32>,
    pub status: Status,
}

impl Position {
    pub fn dealt(level: &Level, seed: u32) -> Self {
        let mut random = Random::new(seed);
        let field = deal::deal(&level.design, &mut random);
        Self {
            field: field.unwrap_or_else(|| Field::clone(&level.spare_deal)),
            random,
            score: 0,
            collected: [0; 8],
            moves_left: level.design.moves,
            status: Status::Playing,
        }
    }

    pub fn done(&self, goal: &Goal) -> u64 {
        let done = match (goal.kind.layer(), goal.color) {
            (Some(layer), _) => goal.count - self.field.layers_left(layer),
            (_, Some(color)) => self.collected[place(color)],
            _ => self.score,
        };
        done.min(goal.count)
    }

    pub fn progress(&self, design: &Design) -> Vec<u64> {
        design.goals.iter().map(|goal| self.done(goal)).collect()
    }

    pub fn has_won(&self, design: &Design) -> bool {
        !design.goals.is_empty() && design.goals.iter().all(|goal| self.done(goal) == goal.count)
    }
}
