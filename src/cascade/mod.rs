//! A step as data, and resolving.

#[cfg(not(small))]
mod batch;
#[cfg(not(small))]
mod hard;
#[cfg(not(small))]
mod many;
mod questions;
mod refill;
mod score;

#[cfg(not(small))]
pub use batch::Batch;
#[cfg(all(feature = "wasm", not(small)))]
pub(crate) use many::Layout;
#[cfg(test)]
pub(crate) use many::resolve_many_on;
#[cfg(not(small))]
pub use many::{Resolved, resolve_many};
pub use refill::Spawn;
pub use score::PuyoScore;
pub(crate) use score::{Chain, link_points};

use crate::random::Random;
use crate::rule::{Removal, Sweep};
use crate::{Board, Cell, Falls, Group, Rule, fast};
use fearless_simd::Level;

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
        self.run(rule, &mut chain, usize::MAX, &mut |step| cascade.push(step));
        cascade
    }

    /// The next step of `chain`.
    pub(crate) fn step_in(&mut self, rule: Rule, chain: &mut Chain) -> Option<Step> {
        let mut next = None;
        self.run(rule, chain, 1, &mut |step| next = Some(step));
        next
    }

    /// A step, and new gems for the gaps that it leaves. Each refill moves `seed` on.
    pub(crate) fn refilled_step(
        &mut self,
        rule: Rule,
        chain: &mut Chain,
        colors: u8,
        seed: &mut u32,
    ) -> Option<Step> {
        let mut step = self.step_in(rule, chain);
        if self.has_gap() {
            step.get_or_insert_default().spawns = self.refill(colors, &mut Random::take(seed));
        }
        step
    }

    /// Hands on the next steps of `chain`, up to `most`: from bit planes where they reach, and else by probes.
    pub(crate) fn run(
        &mut self,
        rule: Rule,
        chain: &mut Chain,
        most: usize,
        take: &mut dyn FnMut(Step),
    ) {
        let mut score = |Removal { removed, groups, gems, falls, all_clear }| {
            let (score, puyo) = if gems > 0 { chain.link(rule, gems, &groups) } else { (0, None) };
            let chain = if gems > 0 { chain.links } else { 0 };
            take(Step {
                chain,
                removed,
                groups,
                gems,
                falls,
                spawns: Vec::new(),
                score,
                puyo,
                all_clear,
            });
        };
        if !fast::run(Level::new(), self, rule, most, &mut score) {
            let mut sweep = Sweep::default();
            std::iter::from_fn(|| sweep.step(rule, self)).take(most).for_each(score);
        }
    }
}
