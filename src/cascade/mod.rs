//! A step as data, and resolving.

mod questions;
mod refill;
mod score;

pub use refill::Spawn;
pub(crate) use score::Chain;
pub use score::PuyoScore;

use crate::board::SIDES;
use crate::{Board, Cell, Falls, Group, Piece, Rule};

/// All that one step did, in the order it happened: enough to draw it without knowing the rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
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
    /// The parts of the score, for a link under `puyo`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub puyo: Option<PuyoScore>,
    /// Whether it removed the last gems and nuisance on the board.
    pub all_clear: bool,
}

/// The steps that bring a board to rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cascade {
    /// How many steps removed something.
    pub chains: u32,
    /// How many gems they removed.
    pub gems: usize,
    /// Their points in all.
    pub score: u64,
    /// The nuisance that they send, under `puyo`; otherwise 0.
    pub nuisance: u64,
    /// Whether one of them cleared the board.
    pub all_clear: bool,
    /// Every step, those in which pieces only fell included.
    pub steps: Vec<Step>,
}

impl Cascade {
    pub(crate) fn push(&mut self, step: Step) {
        self.chains += u32::from(step.chain > 0);
        self.gems += step.gems;
        self.score = self.score.saturating_add(step.score);
        self.nuisance += step.puyo.map_or(0, |parts| parts.nuisance);
        self.all_clear |= step.all_clear;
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
        self.step_in(rule, &mut Chain::default())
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
        let (mut cascade, mut chain) = (Cascade::default(), Chain::default());
        while let Some(step) = self.step_in(rule, &mut chain) {
            cascade.push(step);
        }
        cascade
    }

    /// The next step of `chain`.
    pub(crate) fn step_in(&mut self, rule: Rule, chain: &mut Chain) -> Option<Step> {
        let matches = self.matches(rule);
        let mut step = Step { gems: matches.len(), ..Step::default() };
        if step.gems > 0 {
            step.groups = rule.groups(self, &matches);
            (step.score, step.puyo) = chain.link(rule, step.gems, &step.groups);
            step.chain = chain.links;
            step.removed = self.remove(matches, rule.hidden_rows(self));
            step.all_clear = self.is_clear();
        }
        step.falls = self.fall();
        (step.gems > 0 || !step.falls.is_empty()).then_some(step)
    }

    /// Empties the matches and the visible nuisance beside them, and lists both.
    pub(crate) fn remove(&mut self, matches: Vec<Cell>, hidden_rows: u16) -> Vec<Cell> {
        let before = self.as_bytes().contains(&Piece::Nuisance.to_byte()).then(|| self.clone());
        matches.iter().for_each(|&cell| self.put(cell, Piece::Empty));
        let Some(before) = before else { return matches };
        for beside in matches.iter().flat_map(|cell| SIDES.map(|side| cell.moved(side))) {
            if beside.row >= hidden_rows && self.get(beside) == Some(Piece::Nuisance) {
                self.put(beside, Piece::Empty);
            }
        }
        self.cells().filter(|&cell| self.byte(cell) != before.byte(cell)).collect()
    }

    pub(crate) fn is_clear(&self) -> bool {
        // From the bottom, where a piece is soonest found.
        !self
            .as_bytes()
            .iter()
            .rev()
            .any(|&byte| Piece::from_byte(byte).is_some_and(Piece::can_fall))
    }
}
