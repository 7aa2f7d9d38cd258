//! Puzzles: a board, a few moves and a goal, with no refill. The moves are pairs to drop, or swaps.
//!
//! ```
//! use gemfall::puzzle::{Move, Puzzle, PuzzleStatus, Side, SolveOptions};
//!
//! let puzzle = Puzzle::parse(r#"{ "board": ".G..../RG..../RRGG..", "pairs": ["RB"],
//!                                 "goal": { "kind": "chain", "count": 2 } }"#)?;
//! let found = puzzle.solve(SolveOptions::default())?;
//! assert!(found.complete && found.solutions.contains(&vec![Move::Drop(0, Side::Up)]));
//!
//! let turn = puzzle.start().play(Move::Drop(0, Side::Up))?;
//! assert_eq!((turn.cascade.chains, turn.status), (2, PuzzleStatus::Solved));
//! # Ok::<(), gemfall::Error>(())
//! ```

mod finder;
mod formats;
mod game;
mod generator;
mod goal;
mod reach;
mod solver;
mod state;

pub use crate::falling::placement::Side;
pub use finder::{AmbiguousPairs, FoundPairs, PairFinder, UniquePairs};
pub use formats::PuzzleFormat;
pub use game::PuzzleGame;
pub use generator::GenerateOptions;
pub use goal::{Measure, PuzzleGoal, Target};
pub use solver::{SolutionGroup, Solutions, SolveOptions, Solver, Stop};
pub use state::{Move, NuisanceDrop, PuzzleStatus, PuzzleTurn};

use crate::falling::Well;
use crate::{Board, Cell, Color, Error, Fault, Note, Piece, Result, Rule};

/// A puzzle. With no goal it is a field to practise on.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    board: Board,
    hard: Vec<Cell>,
    rule: Rule,
    supply: Supply,
    drops: Vec<NuisanceDrop>,
    goal: Option<PuzzleGoal>,
    title: Option<String>,
    author: Option<String>,
    played: Vec<Move>,
    notes: Vec<Note>,
}

/// The moves that there are to make.
#[derive(Clone, Debug, PartialEq)]
enum Supply {
    /// Each with its pivot first.
    Pairs(Vec<[Color; 2]>),
    /// Endless pairs, as Puyo's latest edition deals them.
    Dealt {
        seed: u32,
        colors: u8,
    },
    Swaps(u32),
}

impl Puzzle {
    /// The most cells that a side can have, in a puzzle of swaps.
    pub const MAX_SIDE: u16 = 32;
    /// The most pairs that a puzzle can have, with its drops of nuisance.
    pub const MAX_PAIRS: usize = 1024;
    /// The most swaps that a puzzle can allow.
    pub const MAX_SWAPS: u32 = 32;

    /// The most characters in a title or an author's name.
    pub const MAX_NAME: usize = 80;

    /// Reads a puzzle's JSON, one of our links, or a link to ips, pon2 or puyop.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        formats::read(text.as_ref()).map_err(Error::of_puzzle)
    }

    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Checks the parts, and pads a field for pairs on top.
    fn new(board: Board, rule: Rule, supply: Supply, goal: Option<PuzzleGoal>) -> Result<Self> {
        let (width, height) = (board.width(), board.height());
        let wrong_size =
            |allowed| Err(Fault::WrongBoardSize { width, height, allowed }.at("board"));
        let board = if let Supply::Swaps(_) = supply {
            if width.max(height) > Self::MAX_SIDE {
                return wrong_size("at most 32×32");
            }
            board
        } else {
            if width != Well::WIDTH || height > Well::HEIGHT || board.visible_rows() != 12 {
                return wrong_size("6 wide and at most 13 high");
            }
            let is_floating = |cell: Cell| board.get(cell.moved((1, 0))) == Some(Piece::Empty);
            for cell in board.cells() {
                match board.at(cell) {
                    Piece::Wall => return Err(Fault::Wall.in_cell("board", cell)),
                    piece if piece.can_fall() && is_floating(cell) => {
                        return Err(Fault::Floating.in_cell("board", cell));
                    }
                    _ => {}
                }
            }
            board.resized(Well::WIDTH, Well::HEIGHT)?
        };
        if goal.is_some() && matches!(supply, Supply::Dealt { .. }) {
            return Err(Fault::Conflict { other: "seed" }.at("goal"));
        }
        let (hard, drops, played, notes, title, author) = Default::default();
        Ok(Self { board, hard, rule, supply, drops, goal, title, author, played, notes })
    }

    /// With hard nuisance in these cells of a board that was `height` high before it was padded.
    fn with_hard(mut self, hard: &[Cell], height: u16) -> Result<Self> {
        if let (Supply::Swaps(_), Some(&cell)) = (&self.supply, hard.first()) {
            return Err(Fault::HardWithSwaps.in_cell("board", cell));
        }
        let padding = self.board.height() - height;
        self.hard = hard.iter().map(|cell| Cell::new(cell.row + padding, cell.col)).collect();
        Ok(self)
    }

    /// With as many of these moves as are legal.
    fn with_played(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut game = self.start();
        if let Some(legal) = moves.into_iter().position(|next| game.play(next).is_err()) {
            self.notes.push(Note::PlayLeftOut { from: legal + 1 });
        }
        Self { played: game.played(), ..self }
    }

    /// The board before the first move, and before any drop of nuisance. It shows hard nuisance as plain.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells of that board whose nuisance is hard, in reading order.
    pub fn hard_cells(&self) -> &[Cell] {
        &self.hard
    }

    /// The drops of nuisance among its pairs.
    pub fn drops(&self) -> &[NuisanceDrop] {
        &self.drops
    }

    /// What its author called it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Who made it.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The rule that it is played under.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// What must be done, unless this is only practice.
    pub fn goal(&self) -> Option<PuzzleGoal> {
        self.goal
    }

    /// The moves that its link or file came with. A game and the solver still begin before them.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// Whatever was skipped or relabelled in reading it.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The same board, moves and goal under another rule, with nothing played.
    pub fn with_rule(&self, rule: Rule) -> Self {
        Self { rule, played: Vec::new(), ..self.clone() }
    }
}

impl std::str::FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}
