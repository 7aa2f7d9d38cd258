//! Where a puzzle stands, and a move from there. Play and the plain search both go by this.

use super::formats::counts_name;
use super::goal::{Tally, piece_counts};
use super::{Puzzle, PuzzleGoal, Side, Supply};
use crate::falling::{Dealer, Placement, Well};
use crate::{Board, Cascade, Cell, FallingGame, GameKind, Gem, Rule};
use std::fmt;
use std::sync::Arc;

/// One move of a puzzle. It is written `[column, side]` or `[Cell, Cell]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum Move {
    /// The next pair: its pivot's column, from 0, and where the other gem is.
    Drop(u8, Side),
    /// Two neighbours.
    Swap(Cell, Cell),
    /// In practice with pairs, so much nuisance on each column. It is never listed as a legal move.
    Nuisance([u8; 6]),
}

/// Nuisance that falls by itself, among a puzzle's pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NuisanceDrop {
    /// How many pairs come before it.
    pub after: usize,
    /// For each column, from the left.
    #[cfg_attr(feature = "wasm", tsify(type = "NuisanceCounts"))]
    pub counts: [u8; 6],
}

impl NuisanceDrop {
    /// The most that a column can be given.
    pub const MAX_COUNT: u8 = 99;
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(col, side) => write!(f, "{col},{}", side.name()),
            Self::Swap(a, b) => write!(f, "{},{},{},{}", a.row, a.col, b.row, b.col),
            Self::Nuisance(counts) => f.write_str(&counts_name(counts, ".")),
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
    /// For each step, the hard nuisance that it made plain, where it lay before the fall. It is empty if none did.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub cracked: Vec<Vec<Cell>>,
    /// The cells that drops of nuisance then filled.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub dropped: Vec<Cell>,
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
    pub hard: Vec<Cell>,
    /// All of the puzzle's, and how many have fallen.
    drops: (Arc<[NuisanceDrop]>, usize),
    pairs_played: usize,
    pub tally: Tally,
    pub score: u64,
    pub best_chain: u32,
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
        let (hard, drops) = (puzzle.hard.clone(), (puzzle.drops[..].into(), 0));
        let (pairs_played, tally, score, best_chain, is_solved) = Default::default();
        let mut first =
            Self { playfield, hard, drops, pairs_played, tally, score, best_chain, is_solved };
        first.let_drops_fall(puzzle.goal.as_ref());
        first
    }

    /// Those to come, each after so many more pairs.
    pub fn drops(&self) -> impl Iterator<Item = NuisanceDrop> {
        let from_here = |drop: &NuisanceDrop| NuisanceDrop {
            after: drop.after.saturating_sub(self.pairs_played),
            ..*drop
        };
        self.drops.0[self.drops.1..].iter().map(from_here)
    }

    /// Those that are due, unless the puzzle has ended. Gives the cells that they filled.
    fn let_drops_fall(&mut self, goal: Option<&PuzzleGoal>) -> Vec<Cell> {
        let mut cells = Vec::new();
        while let Playfield::Well(well) = &mut self.playfield
            && let Some(drop) = self.drops.0.get(self.drops.1)
            && drop.after == self.pairs_played
            && !(self.is_solved || well.is_full())
        {
            cells.extend(well.board.add_nuisance(drop.counts));
            self.drops.1 += 1;
            let left = piece_counts(&well.board);
            self.is_solved =
                goal.is_some_and(|goal| goal.is_met(&Cascade::default(), &left, self.tally));
        }
        cells
    }

    /// The rows as a move would leave them before its chain, with `%` for hard nuisance.
    pub fn stack_after(&self, played: Option<Move>) -> Vec<String> {
        let mut board = self.board().clone();
        match (&self.playfield, played) {
            (Playfield::Well(well), Some(Move::Drop(col, side))) => {
                board = board.with_gems(well.landed(Placement(col, side)).into_iter());
            }
            (_, Some(Move::Swap(a, b))) => board.exchange(a, b),
            _ => {}
        }
        board.rows_with_hard(&self.hard)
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

    /// Makes one of its [`moves`](Self::moves), or adds nuisance. The turn's status is left as `Playing`.
    pub fn play(&mut self, goal: Option<&PuzzleGoal>, played: Move) -> PuzzleTurn {
        let (mut removed, mut dropped) = (piece_counts(self.board()), Vec::new());
        let (landed, cascade, mut cracked) = match (&mut self.playfield, played) {
            (Playfield::Well(well), Move::Drop(col, side)) => {
                self.pairs_played += 1;
                well.place_with_hard(Placement(col, side), &mut self.hard)
            }
            (Playfield::Well(well), Move::Nuisance(counts)) => {
                dropped = well.board.add_nuisance(counts);
                Default::default()
            }
            (Playfield::Swaps { board, rule, left }, Move::Swap(a, b)) => {
                *left -= 1;
                board.exchange(a, b);
                (Vec::new(), board.resolve(*rule), Vec::new())
            }
            _ => Default::default(),
        };
        self.score = self.score.saturating_add(cascade.score);
        self.best_chain = self.best_chain.max(cascade.chains);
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
        dropped.extend(self.let_drops_fall(goal));
        let has_cracks = cracked.iter().any(|cells| !cells.is_empty());
        cracked.resize(if has_cracks { cascade.steps.len() } else { 0 }, Vec::new());
        PuzzleTurn { landed, cascade, cracked, dropped, status: PuzzleStatus::Playing }
    }
}
