//! A puzzle being played, with no clock.

use super::state::{Playfield, State};
use super::{Move, NuisanceDrop, Puzzle, PuzzleStatus, PuzzleTurn, SolveOptions, Solver, Supply};
use crate::falling::{Placement, Well};
use crate::{Board, Cell, Color, Error, Result, Rule};

/// One attempt at a [`Puzzle`], or practice on one that has no goal.
#[derive(Clone, Debug)]
pub struct PuzzleGame {
    puzzle: Puzzle,
    now: State,
    /// Each move, with where it was made from.
    past: Vec<(State, Move)>,
}

impl Puzzle {
    /// A game from the first move.
    pub fn start(&self) -> PuzzleGame {
        PuzzleGame { puzzle: self.clone(), now: State::first(self), past: Vec::new() }
    }
}

impl PuzzleGame {
    /// The puzzle, with this game's moves as those [played](Puzzle::played). Write it to save the game.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { played: self.played(), notes: Vec::new(), ..self.puzzle.clone() }
    }

    /// The rule that it is played under.
    pub fn rule(&self) -> Rule {
        self.puzzle.rule
    }

    /// The board as it stands. It shows hard nuisance as plain.
    pub fn board(&self) -> &Board {
        self.now.board()
    }

    /// The cells whose nuisance is hard, in reading order.
    pub fn hard_cells(&self) -> &[Cell] {
        &self.now.hard
    }

    /// The drops of nuisance to come, each `after` so many more pairs.
    pub fn drops(&self) -> Vec<NuisanceDrop> {
        self.now.drops().collect()
    }

    /// The links of the longest chain so far.
    pub fn best_chain(&self) -> u32 {
        self.now.best_chain
    }

    /// The pairs to come, each with its pivot first: all that were given, or the next three of a deal.
    pub fn queue(&self) -> Vec<[Color; 2]> {
        let Playfield::Well(well) = &self.now.playfield else { return Vec::new() };
        well.queue().iter().map(|pair| [pair.colors[0], pair.colors[1]]).collect()
    }

    /// The pairs or swaps that are left, unless the pairs are dealt without end.
    pub fn moves_left(&self) -> Option<usize> {
        (!matches!(self.puzzle.supply, Supply::Dealt { .. })).then(|| self.now.moves_left())
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// Whether it has ended.
    pub fn status(&self) -> PuzzleStatus {
        match self.moves().is_empty() {
            false => PuzzleStatus::Playing,
            true if self.now.is_solved => PuzzleStatus::Solved,
            true => PuzzleStatus::Over,
        }
    }

    /// The moves so far.
    pub fn played(&self) -> Vec<Move> {
        self.past.iter().map(|made| made.1).collect()
    }

    /// The legal moves; none once it has ended. A pair of one colour is listed only `up` and `right`.
    pub fn moves(&self) -> Vec<Move> {
        self.now.moves()
    }

    /// The move as [`moves`](Self::moves) lists it, if it does.
    fn listed(&self, wanted: Move) -> Option<Move> {
        let named = match (wanted, &self.now.playfield) {
            (Move::Swap(a, b), _) => Move::Swap(a.min(b), a.max(b)),
            (Move::Nuisance(counts), Playfield::Well(_)) if self.puzzle.goal.is_none() => {
                let fits = counts.iter().all(|&count| count <= NuisanceDrop::MAX_COUNT);
                return (fits && !self.moves().is_empty()).then_some(wanted);
            }
            (Move::Drop(col, side), Playfield::Well(well)) => match well.queue().first()?.colors {
                [pivot, other, _] if pivot == other => Placement(col, side).for_one_color().into(),
                _ => wanted,
            },
            _ => wanted,
        };
        self.moves().contains(&named).then_some(named)
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn has_pairs(&self) -> bool {
        matches!(self.now.playfield, Playfield::Well(_))
    }

    /// Where a pair would come to rest, if that drop is legal.
    #[cfg(feature = "wasm")]
    pub(crate) fn landed(&self, wanted: Move) -> Option<Vec<crate::Gem>> {
        match (self.listed(wanted)?, &self.now.playfield) {
            (Move::Drop(col, side), Playfield::Well(well)) => {
                Some(well.landed(Placement(col, side)))
            }
            _ => None,
        }
    }

    /// Makes a legal move, whichever way round it is named. Any other is an [`Error::IllegalMove`].
    pub fn play(&mut self, wanted: Move) -> Result<PuzzleTurn> {
        let played = self.listed(wanted).ok_or(Error::IllegalMove)?;
        self.past.push((self.now.clone(), played));
        let turn = self.now.play(self.puzzle.goal.as_ref(), played);
        Ok(PuzzleTurn { status: self.status(), ..turn })
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.past.pop().map(|(before, _)| self.now = before).is_some()
    }

    /// A search for the ways to meet the goal from here. With a limit of 1, it gives a hint.
    pub fn solver(&self, options: SolveOptions) -> Result<Solver> {
        let goal = self.puzzle.goal.ok_or(Error::NoGoal)?;
        Solver::new(&self.now, self.past.is_empty(), self.puzzle.rule, goal, options)
    }

    /// The computer's move, which takes no notice of any goal: a pair placed to build a long chain,
    /// or the swap that clears most.
    pub fn suggest(&self) -> Option<Move> {
        self.suggested(Well::suggest)
    }

    /// The same from the strong player, whose chains are about twice as large. It sees only the pair and two more.
    pub fn suggest_strongly(&self) -> Option<Move> {
        self.suggested(Well::suggest_strongly)
    }

    fn suggested(&self, place: fn(&Well, u8) -> Option<Placement>) -> Option<Move> {
        let colors = if let Supply::Dealt { colors, .. } = self.puzzle.supply { colors } else { 5 };
        let best = match &self.now.playfield {
            Playfield::Well(well) => place(well, colors)?.into(),
            Playfield::Swaps { board, rule, .. } => {
                let (a, b) = board.hints(*rule).ok()?.first()?.swap;
                Move::Swap(a, b)
            }
        };
        self.listed(best)
    }
}
