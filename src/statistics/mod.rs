//! How a rule plays on a board of some size and colours, by seeded simulation.

use crate::estimate::Tally;
use crate::random::Random;
use crate::{Ending, Error, Estimate, Game, Result, Rule};
use std::ops::Range;

const MAX_SIDE: u16 = 64;
const MOVES: usize = 20;
/// Chains are counted by length up to this, which also holds all longer ones.
const LONGEST: usize = 8;

/// Measures a rule on boards of one size and number of colours.
///
/// A trial looks at one board of independent random gems, deals one [`Game::random`], and plays
/// 20 legal swaps on it at random, with refill. It depends only on the seed and its own number,
/// so trials can be shared out among threads and [merged](Self::merge).
///
/// ```
/// use gemfall::{Rule, Statistics};
///
/// let mut statistics = Statistics::new(8, 8, 6, Rule::LINE, 1)?;
/// statistics.run(0..200);
/// let swaps = statistics.report().swaps;
/// assert!(10.0 < swaps.low && swaps.high < 25.0);
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Statistics {
    /// A fresh game, for its settings, and for the rare seed that deals none.
    fresh: Game,
    seed: u32,
    trials: u64,
    removable: Tally,
    swaps: Tally,
    dead: Tally,
    links: Tally,
    stopped: Tally,
    lengths: [Tally; LONGEST],
}

/// What [`Statistics`] has found so far.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// The trials behind these figures.
    pub trials: u64,
    /// The share of cells that are removable on a board of random gems.
    pub removable: Estimate,
    /// The legal swaps on a fresh board.
    pub swaps: Estimate,
    /// The chance that a move leaves no legal swap.
    pub dead: Estimate,
    /// The links of a move's chain, which stops at [`Game::MAX_STEPS`].
    pub mean_chain: Estimate,
    /// The share of moves whose chain was stopped there, and would have gone on.
    pub stopped: Estimate,
    /// The share of moves whose chain has 1, 2, … 7 links, and lastly 8 or more.
    pub chains: Vec<Estimate>,
}

impl Statistics {
    /// Starts with no trials. A side may be up to 64, and a board must be possible to deal.
    pub fn new(width: u16, height: u16, colors: u8, rule: Rule, seed: u32) -> Result<Self> {
        Error::within("width", width, 1, MAX_SIDE)?;
        Error::within("height", height, 1, MAX_SIDE)?;
        let fresh = Game::random(width, height, colors, rule, seed)?;
        let none = Tally::default();
        Ok(Self {
            fresh,
            seed,
            trials: 0,
            removable: none,
            swaps: none,
            dead: none,
            links: none,
            stopped: none,
            lengths: [none; LONGEST],
        })
    }

    /// Adds the trials with these numbers. Run each number only once.
    pub fn run(&mut self, trials: Range<u32>) {
        trials.for_each(|number| self.trial(&mut Random::stream(self.seed, number)));
    }

    /// Adds the trials of another, made with the same arguments.
    pub fn merge(&mut self, other: &Self) {
        self.trials += other.trials;
        self.removable.merge(other.removable);
        self.swaps.merge(other.swaps);
        self.dead.merge(other.dead);
        self.links.merge(other.links);
        self.stopped.merge(other.stopped);
        self.lengths.iter_mut().zip(other.lengths).for_each(|(own, other)| own.merge(other));
    }

    /// The figures so far.
    pub fn report(&self) -> Report {
        let trials = self.trials;
        let links = self.links.mean(trials, MOVES);
        Report {
            trials,
            removable: self.removable.share(trials, self.fresh.board().as_bytes().len()),
            swaps: self.swaps.mean(trials, 1),
            dead: self.dead.share(trials, MOVES),
            mean_chain: Estimate { high: links.high.min(Game::MAX_STEPS as f64), ..links },
            stopped: self.stopped.share(trials, MOVES),
            chains: self.lengths.iter().map(|length| length.share(trials, MOVES)).collect(),
        }
    }

    fn deal(&self, random: &mut Random) -> Game {
        let seed = random.seed();
        let (width, height) = (self.fresh.board().width(), self.fresh.board().height());
        Game::random(width, height, self.fresh.colors(), self.fresh.rule(), seed)
            .unwrap_or_else(|_| self.fresh.clone())
    }

    fn trial(&mut self, random: &mut Random) {
        let (mut board, rule) = (self.fresh.board().clone(), self.fresh.rule());
        board.cells().for_each(|cell| board.put(cell, random.color(self.fresh.colors())));
        self.removable.add(board.matches(rule).len());

        let mut game = self.deal(random);
        self.swaps.add(game.board().moves(rule).len());
        let (mut dead, mut links, mut stopped, mut lengths) = (0, 0, 0, [0; LONGEST]);
        for _ in 0..MOVES {
            let (a, b) = random.pick(&game.board().moves(rule));
            let turn = game.swap(a, b).unwrap_or_default();
            let chain = turn.cascade.chains as usize;
            links += chain;
            lengths[chain.clamp(1, LONGEST) - 1] += 1;
            dead += usize::from(matches!(turn.ending, Ending::Shuffled | Ending::Dead));
            stopped += usize::from(turn.ending == Ending::Runaway);
            if matches!(turn.ending, Ending::Dead | Ending::Runaway) {
                game = self.deal(random);
            }
        }
        self.trials += 1;
        self.dead.add(dead);
        self.links.add(links);
        self.stopped.add(stopped);
        self.lengths.iter_mut().zip(lengths).for_each(|(tally, count)| tally.add(count));
    }
}
