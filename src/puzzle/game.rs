//! A puzzle being played, with no clock.

use super::state::{Playfield, State};
use super::{Move, Puzzle, PuzzleStatus, PuzzleTurn, SolveOptions, Solver, Supply};
use crate::falling::{Placement, Well};
use crate::{Board, Color, Error, Result, Rule};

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

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        self.now.board()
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
            (Move::Drop(col, side), Playfield::Well(well)) => match well.queue().first()?.colors {
                [pivot, other, _] if pivot == other => Placement(col, side).for_one_color().into(),
                _ => wanted,
            },
            _ => wanted,
        };
        self.moves().contains(&named).then_some(named)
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
        let (landed, cascade) = self.now.play(self.puzzle.goal.as_ref(), played);
        Ok(PuzzleTurn { landed, cascade, status: self.status() })
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.past.pop().map(|(before, _)| self.now = before).is_some()
    }

    /// A search for the ways to meet the goal from here. With a limit of 1, it gives a hint.
    pub fn solver(&self, options: SolveOptions) -> Result<Solver> {
        Solver::new(&self.now, self.puzzle.rule, self.puzzle.goal.ok_or(Error::NoGoal)?, options)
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
