//! Seeded puzzles with exactly one solution.
//!
//! A draft is built backwards from its last link, so it has a solution. Then it is changed at random, keeping each change that leaves
//! no more solutions, until one is left. Seeds depend on every draw here, but not on how the solver searches.

mod backwards;
mod plan;

use super::{Puzzle, PuzzleGoal, SolveOptions, Supply, Target};
use crate::random::Random;
use crate::{Board, Color, Error, Note, Piece, Result, Rule};
use backwards::Pile;

/// Solutions are counted up to this.
const MANY: u32 = 24;
/// The cost of a rule under which a draft has no solution.
const UNSOLVED: u32 = 12;
/// A draft is dropped after so many changes with no gain.
const PATIENCE: u32 = 60;

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// What it asks for.
    pub goal: PuzzleGoal,
    /// The length of its solution, from 1 to 5.
    pub moves: u32,
    /// Whether the moves are swaps, and not pairs.
    pub swaps: bool,
    /// The rule: if none, `puyo` for pairs and `star` for swaps.
    pub rule: Option<Rule>,
    /// Whether star and cross must each solve it, in a different way. The rule must then be one of the two.
    pub contrast: bool,
    /// The same options give the same puzzle on every platform and in every release.
    pub seed: u32,
    /// The version of the seeds, which is 1.
    pub version: u32,
}

impl GenerateOptions {
    /// For pairs under `puyo`.
    pub fn new(goal: PuzzleGoal, moves: u32, seed: u32) -> Self {
        Self { goal, moves, swaps: false, rule: None, contrast: false, seed, version: 1 }
    }
}

#[derive(Clone)]
struct Draft {
    pile: Pile,
    pairs: Vec<[Color; 2]>,
}

struct Generator {
    options: GenerateOptions,
    /// The puzzle's own rule first.
    rules: Vec<Rule>,
    random: Random,
}

impl Puzzle {
    /// A puzzle with exactly one solution, which takes every move. The search is bounded, and fails with
    /// [`Error::NoPuzzle`] for a goal that is too large, or too easy to need so many moves.
    ///
    /// ```
    /// use gemfall::puzzle::{GenerateOptions, Puzzle, SolveOptions};
    ///
    /// let puzzle = Puzzle::generate(GenerateOptions::new("chain,4".parse()?, 2, 7))?;
    /// assert_eq!(puzzle.solve(SolveOptions::default())?.solutions.len(), 1);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn generate(options: GenerateOptions) -> Result<Self> {
        Error::within("version", options.version, 1, 1)?;
        let moves = Error::within("moves", options.moves, 1, 5)?;
        let rule = options.rule.unwrap_or(if options.swaps || options.contrast {
            Rule::STAR
        } else {
            Rule::PUYO
        });
        let rules = match rule {
            _ if !options.contrast => vec![rule],
            Rule::STAR => vec![rule, Rule::CROSS],
            Rule::CROSS => vec![rule, Rule::STAR],
            _ => {
                let (argument, expected) = ("The rule of a contrast", "star or cross");
                return Err(Error::WrongType { argument, expected, got: rule.to_string() });
            }
        };
        let mut generator = Generator { options, rules, random: Random::new(options.seed) };
        let mut tries =
            [30_000, 30_000, 30_000, 6000, 1200][moves as usize - 1] * generator.rules.len() as i32;
        while tries > 0 {
            tries -= 1;
            let Some(draft) = generator.draft() else {
                tries -= 4;
                continue;
            };
            if let Some(puzzle) = generator.refine(draft, &mut tries) {
                let orange = Target::One(Color::Orange);
                let is_orange = options.goal.color == orange || options.goal.clear == Some(orange);
                return Ok(
                    puzzle.with_notes((is_orange && rule.is_puyo()).then_some(Note::OrangeGoal))
                );
            }
        }
        Err(Error::NoPuzzle)
    }
}

impl Generator {
    fn puzzle(&self, draft: &Draft, rule: Rule) -> Option<Puzzle> {
        let GenerateOptions { goal, moves, swaps, .. } = self.options;
        let supply = if swaps { Supply::Swaps(moves) } else { Supply::Pairs(draft.pairs.clone()) };
        let board = if swaps { draft.pile.cropped() } else { draft.pile.board()? };
        Puzzle::new(board, rule, supply, Some(goal)).ok()
    }

    fn is_still(&self, board: &Board) -> bool {
        self.rules.iter().all(|&rule| !board.has_match(rule))
    }

    /// How far a draft is from what is wanted; `None` if further than `most`.
    fn cost(&self, draft: &Draft, most: u32) -> Option<u32> {
        draft.pile.board().filter(|board| self.is_still(board))?;
        let (mut cost, mut only) = (0, Vec::new());
        for &rule in &self.rules {
            let limits = SolveOptions {
                limit: MANY.min(most - cost + 1),
                work: u64::MAX,
                ..Default::default()
            };
            let found = self.puzzle(draft, rule)?.solve(limits).ok()?;
            let is_short = |moves: &Vec<_>| moves.len() < self.options.moves as usize;
            cost += match found.solutions.len() as u32 {
                count if !found.complete => count,
                0 if self.options.contrast => UNSOLVED,
                0 => return None,
                count => count - 1 + 4 * u32::from(found.solutions.iter().any(is_short)),
            };
            if cost > most {
                return None;
            }
            only.push(found.solutions);
        }
        Some(cost + u32::from(cost == 0 && only.len() == 2 && only[0] == only[1]))
    }

    fn refine(&mut self, mut draft: Draft, tries: &mut i32) -> Option<Puzzle> {
        let mut cost = self.cost(&draft, MANY + UNSOLVED)?;
        let mut patience = PATIENCE;
        while cost > 0 {
            patience = patience.checked_sub(1).filter(|_| *tries > 0)?;
            *tries -= 1;
            let changed = self.changed(draft.clone());
            if let Some(lower) = self.cost(&changed, cost) {
                patience = if lower < cost { PATIENCE } else { patience };
                (draft, cost) = (changed, lower);
            }
        }
        self.puzzle(&draft, self.rules[0])
    }

    /// With one piece added, taken away or changed, or one gem of the queue.
    fn changed(&mut self, mut draft: Draft) -> Draft {
        let random = &mut self.random;
        let pieces = draft
            .pile
            .0
            .concat()
            .into_iter()
            .chain(draft.pairs.concat().into_iter().map(Piece::Gem));
        let piece = random.pick(&pieces.chain([Piece::Nuisance; 2]).collect::<Vec<_>>());
        let col = random.below(draft.pile.0.len());
        let stack = &mut draft.pile.0[col];
        let at = random.below(stack.len() + 1);
        match (random.below(6), piece) {
            (0, Piece::Gem(color)) if !draft.pairs.is_empty() && color <= Color::Purple => {
                let pair = random.below(draft.pairs.len());
                draft.pairs[pair][random.below(2)] = color;
            }
            (1, _) if at < stack.len() => _ = stack.remove(at),
            (2 | 3, _) if at < stack.len() => stack[at] = piece,
            (4, _) => stack.push(piece),
            _ => stack.insert(at, piece),
        }
        draft
    }
}
