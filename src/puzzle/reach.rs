//! Goals that can be seen to be impossible by counting alone.

use super::goal::{Tally, piece_counts};
use super::solver::{Bound, Shortfall, coming};
use super::state::State;
use super::{Measure, Puzzle, Target};
use crate::Note;

impl Puzzle {
    /// Why no play can meet the goal, if counting the pieces shows it. With `None` it may still have no solution.
    ///
    /// ```
    /// let puzzle = gemfall::Puzzle::parse("#board=RRR...&pairs=RG&goal=colorsAtOnce,35")?;
    /// assert_eq!(puzzle.why_impossible(), Some(gemfall::Note::GoalTooLarge { most: 1 }));
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn why_impossible(&self) -> Option<Note> {
        let (goal, first) = (self.goal?, State::first(self));
        let (bound, board) = (Bound::new(goal, self.rule), piece_counts(first.board()));
        // These count whole matches, unless nuisance alone may make up the number.
        let counts_matches = match goal.measure {
            Some(Measure::GroupSize) => true,
            Some(Measure::GemsAtOnce | Measure::GemsInTotal) => {
                goal.color != Target::Nuisance && goal.count > 0
            }
            _ => false,
        };
        match bound.shortfall(&board, &coming(&first), Tally::default()) {
            Some(Shortfall::Stranded(color)) => Some(Note::TooFewToClear { color }),
            Some(Shortfall::AtMost(most)) => Some(Note::GoalTooLarge { most }),
            None => (counts_matches && !goal.at_least && goal.count < bound.least)
                .then_some(Note::GoalTooSmall { least: bound.least }),
        }
    }
}
