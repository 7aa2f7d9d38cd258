//! Star and cross on one board: what the page shows, and all that it needs to know of the rules.
//!
//! A [`Position`] is written whole into a link, and the page keeps nothing else of it, so what a
//! reload shows cannot differ from what was there.

mod edit;
mod facts;
mod lesson;
mod link;
mod moves;
mod opening;
mod preview;
mod rules;
mod showcase;
#[cfg(test)]
mod tests;
mod trace;
mod well;

pub(crate) use moves::{Move, Played};
pub(crate) use preview::Preview;
pub(crate) use rules::{Choice, Switch};
pub(crate) use trace::StepSummary;

use crate::cascade::Chain;
use crate::{Board, Cell, Rule};
use rules::Rules;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    rules: Rules,
    refill: bool,
    colors: u8,
    now: State,
    origin: Option<Origin>,
}

/// What a move changes.
#[derive(Clone, Debug)]
struct State {
    board: Board,
    seed: u32,
    score: u64,
    chain: Chain,
}

/// Where the latest cascade began, so that it can be played again under any rule.
#[derive(Clone, Debug)]
struct Origin {
    before: State,
    swap: Option<(Cell, Cell)>,
}

impl State {
    fn new(board: Board, seed: u32) -> Self {
        Self { board, seed, score: 0, chain: Chain::default() }
    }
}

impl Position {
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn rule(&self) -> Rule {
        self.rules.rule()
    }
}
