//! Finding the pairs that give a field and a goal exactly one solution.

use super::goal::piece_counts;
use super::{Move, Puzzle, SolveOptions, Solver, Stop, Supply, Target};
use crate::{Color, Error, Fault, Result};

/// The work of setting up one search.
const SETUP_WORK: u64 = 200;
const MAX_CLOSEST: usize = 12;
const MAX_COUNTED: u32 = 100;

/// Pairs that solve a puzzle in exactly one way, which takes them all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct UniquePairs {
    /// As a puzzle's file has them, as in `RY`.
    pub pairs: Vec<String>,
    /// That one way.
    #[cfg_attr(feature = "wasm", tsify(type = "PuzzleMove[]"))]
    pub solution: Vec<Move>,
}

/// Pairs that solve a puzzle in more than one way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AmbiguousPairs {
    /// As a puzzle's file has them.
    pub pairs: Vec<String>,
    /// How many ways there are, counted up to 100.
    pub solutions: u32,
}

/// What a [`PairFinder`] has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct FoundPairs {
    /// In the order of the colours.
    pub found: Vec<UniquePairs>,
    /// How many sequences were passed over for having more than one solution.
    pub ambiguous: u32,
    /// Up to 12 of those, with the fewest solutions first.
    pub closest: Vec<AmbiguousPairs>,
    /// Whether every sequence has been tried.
    pub complete: bool,
    /// Why it stopped short, if it met one of its limits.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub stopped: Option<Stop>,
}

/// A search through sequences of pairs, which runs a little at a time as a [`Solver`] does.
#[derive(Debug)]
pub struct PairFinder {
    puzzle: Puzzle,
    moves: usize,
    options: SolveOptions,
    choices: Vec<[Color; 2]>,
    /// The sequence being tried, or the start of one, as places in `choices`. It is empty at the end.
    path: Vec<usize>,
    solver: Option<Solver>,
    spent: u64,
    result: FoundPairs,
}

impl Puzzle {
    /// The most moves that pairs are found for.
    pub const MAX_FOUND_MOVES: u32 = 6;

    /// Every sequence of so many pairs that would give this puzzle exactly one solution, which takes them all.
    /// The pairs are of the colours that the field or the goal has, and `RG` stands for `GR` too.
    ///
    /// ```
    /// # use gemfall::puzzle::{Puzzle, SolveOptions};
    /// let puzzle = Puzzle::parse("#board=%25RR...&pairs=&goal=clear,nuisance")?;
    /// assert_eq!(puzzle.find_pairs(1, SolveOptions::default())?.found[0].pairs, ["RR"]);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn find_pairs(&self, moves: u32, options: SolveOptions) -> Result<FoundPairs> {
        let mut finder = self.pair_finder(moves, options)?;
        finder.run(u64::MAX);
        Ok(finder.result())
    }

    /// The same, to run a little at a time. The `limit` is of sequences, and it uses one thread.
    pub fn pair_finder(&self, moves: u32, options: SolveOptions) -> Result<PairFinder> {
        let moves = Error::within("moves", moves, 1, Self::MAX_FOUND_MOVES)? as usize;
        let goal = self.goal.ok_or(Error::NoGoal)?;
        options.check()?;
        if let Supply::Swaps(_) = self.supply {
            return Err(Fault::Missing.at("pairs").of_puzzle());
        }
        let on_board = piece_counts(&self.board);
        let is_wanted = |color: &&Color| {
            let own = Target::One(**color);
            on_board[**color as usize] > 0 || goal.color == own || goal.clear == Some(own)
        };
        let colors: Vec<_> = Color::first(5).iter().filter(is_wanted).copied().collect();
        let colors = if colors.is_empty() { Color::first(2) } else { &colors };
        let with_later = |at: usize| colors[at..].iter().map(move |&other| [colors[at], other]);
        Ok(PairFinder {
            puzzle: Self { played: Vec::new(), notes: Vec::new(), ..self.clone() },
            moves,
            options,
            choices: (0..colors.len()).flat_map(with_later).collect(),
            path: vec![0],
            solver: None,
            spent: 0,
            result: FoundPairs::default(),
        })
    }
}

impl PairFinder {
    /// Does about so much more work, and says whether there is any left to do.
    pub fn run(&mut self, work: u64) -> bool {
        let until = self.spent.saturating_add(work.max(1)).min(self.options.work);
        while self.is_running() && self.spent < until {
            let Some(mut solver) = self.solver.take().or_else(|| self.next_solver()) else { break };
            let before = solver.spent();
            let has_more = solver.run(until.saturating_sub(self.spent));
            self.spent += solver.spent() - before;
            if has_more {
                self.solver = Some(solver);
            } else {
                self.take(&solver);
            }
        }
        if self.is_running() && self.spent >= self.options.work {
            self.result.stopped = Some(Stop::Work);
        }
        self.is_running()
    }

    /// A rough share of the search that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let choices = self.choices.len() as f64;
        let tried = self.path.iter().rev().fold(0.0, |within, &at| (at as f64 + within) / choices);
        let spent = self.spent as f64 / self.options.work.max(1) as f64;
        if self.is_running() { tried.max(spent) } else { 1.0 }
    }

    /// What has been found so far.
    pub fn result(&self) -> FoundPairs {
        self.result.clone()
    }

    fn is_running(&self) -> bool {
        !self.result.complete && self.result.stopped.is_none()
    }

    fn pairs(&self) -> Vec<[Color; 2]> {
        self.path.iter().map(|&at| self.choices[at]).collect()
    }

    fn names(&self) -> Vec<String> {
        self.pairs().iter().map(super::formats::pair_name).collect()
    }

    fn next_solver(&mut self) -> Option<Solver> {
        self.puzzle.supply = Supply::Pairs(self.pairs());
        // There is no need to count beyond the last of the closest. A search finds one more than its limit.
        let last = self.result.closest.get(MAX_CLOSEST - 1);
        let enough = last.map_or(MAX_COUNTED, |last| last.solutions);
        let limit = if self.path.len() == self.moves { enough - 1 } else { 1 };
        let options =
            SolveOptions { limit, work: u64::MAX, threads: 1, group: false, ..self.options };
        let solver = self.puzzle.start().solver(options).ok()?;
        self.spent += SETUP_WORK + solver.spent();
        Some(solver)
    }

    /// Takes in a finished search, and goes on to the next sequence.
    fn take(&mut self, solver: &Solver) {
        let (mut solved, is_whole) = (solver.result(), self.path.len() == self.moves);
        let solutions = solved.solutions.len() as u32 + u32::from(!solved.complete);
        match solved.solutions.pop() {
            None if !is_whole => return self.path.push(0),
            // Whatever follows these pairs would have a short solution.
            Some(solution) if !is_whole || solution.is_empty() => {}
            Some(_) if solutions > 1 => {
                let pairs = self.names();
                let FoundPairs { ambiguous, closest, .. } = &mut self.result;
                let place = closest.partition_point(|other| other.solutions <= solutions);
                closest.insert(place, AmbiguousPairs { pairs, solutions });
                closest.truncate(MAX_CLOSEST);
                *ambiguous += 1;
            }
            Some(_) if self.result.found.len() == self.options.limit as usize => {
                return self.result.stopped = Some(Stop::Limit);
            }
            Some(solution) => self.result.found.push(UniquePairs { pairs: self.names(), solution }),
            None => {}
        }
        while let Some(last) = self.path.pop() {
            if last + 1 < self.choices.len() {
                return self.path.push(last + 1);
            }
        }
        self.result.complete = true;
    }
}
