//! Where a puzzle stands, and a move from there. Play and the plain search both go by this.

use super::goal::{Tally, piece_counts};
use super::{Puzzle, PuzzleGoal, Side, Supply};
use crate::falling::{Dealer, Placement, Well};
use crate::{Board, Cascade, Cell, FallingGame, GameKind, Gem, Rule};
use std::fmt;

/// One move of a puzzle. It is written `[column, side]` or `[Cell, Cell]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum Move {
    /// The next pair: its pivot's column, from 0, and where the other gem is.
    Drop(u8, Side),
    /// Two neighbours.
    Swap(Cell, Cell),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(col, side) => write!(f, "{col},{}", side.name()),
            Self::Swap(a, b) => write!(f, "{},{},{},{}", a.row, a.col, b.row, b.col),
        }
    }
}

impl From<Placement> for Move {
    fn from(Placement(col, side): Placement) -> Self {
        Self::Drop(col, side)
    }
}

/// Whether a puzzle has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum PuzzleStatus {
    /// There is a legal move.
    Playing,
    /// The last move met the goal.
    Solved,
    /// No move is left, or none is legal.
    Over,
}

/// What one move set off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PuzzleTurn {
    /// Where a pair's gems came to rest, pivot first. One that was lost above the field has a row of -1.
    pub landed: Vec<Gem>,
    /// The steps that followed.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub cascade: Cascade,
    /// How it left the puzzle.
    pub status: PuzzleStatus,
}

#[derive(Clone, Debug)]
pub(super) enum Playfield {
    Well(Well),
    Swaps { board: Board, rule: Rule, left: u32 },
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub playfield: Playfield,
    pub tally: Tally,
    pub score: u64,
    pub is_solved: bool,
}

impl State {
    pub fn first(puzzle: &Puzzle) -> Self {
        let (board, rule) = (puzzle.board.clone(), puzzle.rule);
        let playfield = match puzzle.supply {
            Supply::Pairs(ref pairs) => Playfield::Well(Well::given(board, rule, pairs)),
            Supply::Dealt { seed, colors } => {
                let dealer = Dealer::new(GameKind::Puyo, colors, seed, FallingGame::LATEST_EDITION);
                Playfield::Well(Well::dealt(board, rule, dealer))
            }
            Supply::Swaps(left) => Playfield::Swaps { board, rule, left },
        };
        Self { playfield, tally: Tally::default(), score: 0, is_solved: false }
    }

    pub fn board(&self) -> &Board {
        match &self.playfield {
            Playfield::Well(Well { board, .. }) | Playfield::Swaps { board, .. } => board,
        }
    }

    /// Of a deal, only those that can be seen.
    pub fn moves_left(&self) -> usize {
        match &self.playfield {
            Playfield::Well(well) => well.queue().len(),
            Playfield::Swaps { left, .. } => *left as usize,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        match &self.playfield {
            _ if self.is_solved || self.moves_left() == 0 => Vec::new(),
            Playfield::Well(well) => well.placements().map(Move::from).collect(),
            Playfield::Swaps { board, rule, .. } => {
                board.moves(*rule).into_iter().map(|(a, b)| Move::Swap(a, b)).collect()
            }
        }
    }

    /// Makes one of its [`moves`](Self::moves).
    pub fn play(&mut self, goal: Option<&PuzzleGoal>, played: Move) -> (Vec<Gem>, Cascade) {
        let mut removed = piece_counts(self.board());
        let (landed, cascade) = match (&mut self.playfield, played) {
            (Playfield::Well(well), Move::Drop(col, side)) => well.place(Placement(col, side)),
            (Playfield::Swaps { board, rule, left }, Move::Swap(a, b)) => {
                *left -= 1;
                board.exchange(a, b);
                (Vec::new(), board.resolve(*rule))
            }
            _ => Default::default(),
        };
        self.score = self.score.saturating_add(cascade.score);
        if let Some(goal) = goal {
            let left = piece_counts(self.board());
            landed
                .iter()
                .filter(|gem| gem.row >= 0)
                .for_each(|gem| removed[gem.color as usize] += 1);
            (1..10).for_each(|byte| removed[byte] -= left[byte]);
            self.tally = goal.tallied(self.tally, &removed);
            self.is_solved = goal.is_met(&cascade, &left, self.tally);
        }
        (landed, cascade)
    }
}
