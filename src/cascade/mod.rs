//! A step as data, and resolving.

mod refill;

pub use refill::Spawn;

use crate::board::SIDES;
use crate::{Board, Cell, Falls, Group, Piece, Rule};

/// All that one step did, in the order it happened: enough to draw it without knowing the rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// Which link of the chain this is, from 1; or 0 if it removed nothing.
    pub chain: u32,
    /// The matches and the nuisance beside them, in reading order.
    pub removed: Vec<Cell>,
    /// The matches, as the lines and groups that made them.
    pub groups: Vec<Group>,
    /// How many of the removed pieces were gems.
    pub gems: usize,
    /// What fell, left column first and lowest piece first.
    #[cfg_attr(feature = "wasm", tsify(type = "Fall[]"))]
    pub falls: Falls,
    /// The new gems, if the game refills.
    pub spawns: Vec<Spawn>,
    /// The points for this step.
    pub score: u64,
}

/// The steps that bring a board to rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cascade {
    /// How many steps removed something.
    pub chains: u32,
    /// How many gems they removed.
    pub gems: usize,
    /// Their points in all.
    pub score: u64,
    /// Every step, those in which pieces only fell included.
    pub steps: Vec<Step>,
}

impl Cascade {
    pub(crate) fn push(&mut self, step: Step) {
        self.chains += u32::from(step.chain > 0);
        self.gems += step.gems;
        self.score += step.score;
        self.steps.push(step);
    }
}

impl Board {
    /// Removes the matches and lets the rest fall, scoring it as the first link of a chain.
    /// Gives `None` if the board is still. Nothing is refilled.
    ///
    /// ```
    /// # use gemfall::{Board, Rule};
    /// let mut board: Board = "B . .
    ///                         R R R".parse()?;
    /// let step = board.step(Rule::STAR).unwrap();
    /// assert_eq!((step.removed.len(), step.falls.len(), step.score), (3, 1, 30));
    /// assert_eq!(board.rows(), ["...", "B.."]);
    /// assert_eq!(board.step(Rule::STAR), None);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn step(&mut self, rule: Rule) -> Option<Step> {
        self.step_after(rule, 0)
    }

    /// Steps until the board is still. Nothing is refilled, so it always ends.
    ///
    /// ```
    /// # use gemfall::{Board, Rule};
    /// let mut board: Board = ". . B . . .
    ///                         . . B B Y B
    ///                         R R R R B B".parse()?;
    /// let cascade = board.resolve(Rule::CROSS);
    /// assert_eq!((cascade.chains, cascade.score), (2, 160));
    /// assert_eq!(board.rows()[2], "....Y.");
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn resolve(&mut self, rule: Rule) -> Cascade {
        let mut cascade = Cascade::default();
        while let Some(step) = self.step_after(rule, cascade.chains) {
            cascade.push(step);
        }
        cascade
    }

    /// A step in a chain that has `links` links so far.
    pub(crate) fn step_after(&mut self, rule: Rule, links: u32) -> Option<Step> {
        let matches = self.matches(rule);
        let groups = rule.groups(self, &matches);
        let gems = matches.len();
        let removed = self.remove(matches);
        let falls = self.fall();
        if removed.is_empty() && falls.is_empty() {
            return None;
        }
        let chain = if gems > 0 { links.saturating_add(1) } else { 0 };
        let score = 10 * gems as u64 * u64::from(chain);
        Some(Step { chain, removed, groups, gems, falls, spawns: Vec::new(), score })
    }

    /// Empties the matches and the nuisance beside them, and lists both.
    fn remove(&mut self, mut cells: Vec<Cell>) -> Vec<Cell> {
        for at in 0..cells.len() {
            self.put(cells[at], Piece::Empty);
            for beside in SIDES.map(|side| cells[at].moved(side)) {
                if self.get(beside) == Some(Piece::Nuisance) {
                    self.put(beside, Piece::Empty);
                    cells.push(beside);
                }
            }
        }
        cells.sort_unstable();
        cells
    }
}
