//! All that a game has come to, and the collecting phase, which counts a step toward the goals.

use super::deal;
use super::definition::Level;
use super::design::Design;
use super::field::Field;
use super::goal::{Aim, Goal, MAX_GOALS, Measure};
use super::kinds::KindId;
use super::source::SourceState;
use super::turn::{LevelEnding, LevelStep, Status};
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub field: Field,
    pub random: Random,
    pub score: u64,
    /// For each goal that counts what steps remove, peel or fire, how many they have.
    pub collected: [u64; MAX_GOALS],
    pub sources: Vec<SourceState>,
    pub moves_left: Option<u32>,
    pub is_won: bool,
    pub ending: Option<LevelEnding>,
}

impl Position {
    pub fn dealt(level: &Level, seed: u32) -> Self {
        let mut random = Random::new(seed);
        let field = deal::deal(&level.design, &mut random);
        Self::new(&level.design, field.unwrap_or_else(|| Field::clone(&level.spare_deal)), random)
    }

    pub fn new(design: &Design, field: Field, random: Random) -> Self {
        Self {
            field,
            random,
            score: 0,
            collected: [0; _],
            sources: vec![SourceState::default(); design.sources.len()],
            moves_left: design.moves,
            is_won: false,
            ending: None,
        }
    }

    pub fn status(&self) -> Status {
        match self.ending {
            Some(_) => Status::Lost,
            None if self.is_won => Status::Won,
            None => Status::Playing,
        }
    }

    pub fn collect(&mut self, design: &Design, step: &LevelStep) {
        self.score = self.score.saturating_add(step.score);
        for (aim, collected) in design.aims.iter().zip(&mut self.collected) {
            let taken = step.taken.iter();
            *collected += match aim.measure {
                Measure::Score => 0,
                Measure::Layers(kind) => step
                    .peeled
                    .iter()
                    .filter(|layer| Some(layer.kind) == design.kinds[kind].layer)
                    .count(),
                Measure::Color(color) => taken.filter(|piece| piece.color == Some(color)).count(),
                Measure::Blocks(kinds) | Measure::AllBlocks(kinds) => taken
                    .filter_map(|piece| piece.sign)
                    .filter(|&sign| kinds.has(KindId::of_block(sign)))
                    .count(),
                Measure::Fired(special) => {
                    step.fired.iter().filter(|blast| special.counts(blast.kind)).count()
                }
            } as u64;
        }
    }

    /// The level's goals, with how much of each is done.
    pub fn goals(&self, design: &Design) -> impl Iterator<Item = Goal> {
        design.aims.iter().zip(&self.collected).map(|(&Aim { goal, measure }, &collected)| {
            let (done, count) = match measure {
                Measure::Score => (self.score, goal.count),
                // More can come, so the count grows with them.
                Measure::AllBlocks(kinds) => {
                    (collected, collected + self.field.blocks(kinds).count() as u64)
                }
                _ => (collected, goal.count),
            };
            Goal { done: done.min(count), count, ..goal }
        })
    }

    pub fn progress(&self, design: &Design) -> Vec<u64> {
        self.goals(design).map(|goal| goal.done).collect()
    }

    pub fn meets_goals(&self, design: &Design) -> bool {
        !design.aims.is_empty() && self.goals(design).all(|goal| goal.done == goal.count)
    }
}
