//! Finding every solution, depth first. Positions that proved dead are remembered, as most orders of play meet again.

mod bound;
mod drops;
mod groups;
mod plain;
mod search;
mod table;
mod walk;

pub(super) use bound::{Bound, Shortfall};
pub use groups::SolutionGroup;
pub(super) use plain::coming;

use super::state::State;
use super::{Move, Puzzle, PuzzleGoal};
use crate::{Error, Result, Rule};
use search::{Search, Searching};

/// The limits of a search. Start from the default, and change the fields that you need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// The most solutions to list: 10,000, and at least 1.
    pub limit: u32,
    /// The most work to do: 2,000,000,000. A unit takes some tens of nanoseconds.
    pub work: u64,
    /// The most megabytes to use: 256, and from 1 to 65,536.
    pub memory: u32,
    /// The threads to search on: 1, and up to 1,024.
    pub threads: u32,
    /// Whether to group the solutions by where their gems end up: no.
    pub group: bool,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self { limit: 10_000, work: 2_000_000_000, memory: 256, threads: 1, group: false }
    }
}

impl SolveOptions {
    pub(super) fn check(&self) -> Result<()> {
        Error::within("limit", self.limit, 1, u32::MAX)?;
        Error::within("memory", self.memory, 1, 65_536)?;
        Error::within("threads", self.threads, 1, 1024).map(drop)
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solutions {
    /// Each ends at the first move that meets the goal. Their order does not depend on the threads.
    #[cfg_attr(feature = "wasm", tsify(type = "PuzzleMove[][]"))]
    pub solutions: Vec<Vec<Move>>,
    /// Whether those are all. If so, and there are none, the puzzle has no solution.
    pub complete: bool,
    /// Why it stopped short, if it met one of its limits.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub stopped: Option<Stop>,
    /// The solutions by the stack that they end in, if that was asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub groups: Option<Vec<SolutionGroup>>,
}

/// Which of the [`SolveOptions`] ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Stop {
    /// There are more solutions.
    Limit,
    /// It gave up.
    Work,
    /// There are more solutions, and no room for them.
    Memory,
}

/// A search that runs a little at a time, so that you can show its progress, or cancel it by not going on.
///
/// ```
/// # use gemfall::puzzle::{Puzzle, SolveOptions};
/// let puzzle = Puzzle::parse(r#"{ "board": "R.....", "pairs": ["RR", "RG"], "goal": { "kind": "clear", "color": "R" } }"#)?;
/// let mut solver = puzzle.start().solver(SolveOptions::default())?;
/// while solver.run(1_000_000) {
///     println!("{:.0}%", 100.0 * solver.progress());
/// }
/// assert!(solver.result().complete);
/// # Ok::<(), gemfall::Error>(())
/// ```
pub struct Solver {
    search: Box<dyn Searching + Send + Sync>,
    /// Whether a drop of nuisance met the goal before the first move.
    needs_no_move: bool,
    /// Where the solutions begin, if they are to be grouped.
    grouped_from: Option<State>,
}

impl Puzzle {
    /// Every solution, or as many as the limits allow. It fails only if the puzzle has no goal.
    pub fn solve(&self, options: SolveOptions) -> Result<Solutions> {
        let mut solver = self.start().solver(options)?;
        solver.run(u64::MAX);
        Ok(solver.result())
    }
}

impl Solver {
    pub(super) fn new(
        from: &State,
        is_first: bool,
        rule: Rule,
        goal: PuzzleGoal,
        options: SolveOptions,
    ) -> Result<Self> {
        options.check()?;
        let (bound, depth) = (Bound::new(goal, rule), from.moves_left());
        let search: Box<dyn Searching + Send + Sync> = match drops::Drops::of(from, rule, bound) {
            Some((drops, root)) => Box::new(Search::new(drops, root, depth, options)),
            None => Box::new(Search::new(plain::Plain(bound), from.clone(), depth, options)),
        };
        let grouped_from = options.group.then(|| from.clone());
        Ok(Self { search, needs_no_move: is_first && from.is_solved, grouped_from })
    }

    pub(super) fn spent(&self) -> u64 {
        self.search.spent()
    }

    /// Does about so much more work, and says whether there is any left to do.
    pub fn run(&mut self, work: u64) -> bool {
        self.search.run(work)
    }

    /// A rough share of the search that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.search.progress()
    }

    /// What has been found so far.
    pub fn result(&self) -> Solutions {
        let mut found = self.search.result();
        found.solutions.extend(self.needs_no_move.then(Vec::new));
        found.groups =
            self.grouped_from.as_ref().map(|from| groups::grouped(from, &found.solutions));
        found
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
