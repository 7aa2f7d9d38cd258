//! How hard a level is.

use crate::Estimate;

/// What [`Trials`](super::Trials) have found so far.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LevelReport"))]
#[non_exhaustive]
pub struct Difficulty {
    /// The games that each player played.
    pub games: u64,
    /// The seed that repeats them.
    pub seed: u32,
    /// The share of its finished games that the bot won within the level's limit, or 0 if it finished none.
    /// The interval allows for the unfinished going either way.
    pub win_rate: Estimate,
    /// The same for legal swaps chosen at random.
    pub random_win_rate: Estimate,
    /// The bot's games that were cut off at 1,000 moves, neither won nor lost.
    pub unfinished: u64,
    /// The same for the random player.
    pub random_unfinished: u64,
    /// The spread of the swaps that the bot needed.
    pub moves_needed: MovesNeeded,
    /// The bot's win rate under a limit of 0 moves, of 1, and so on up to where it gives up.
    pub curve: Vec<f64>,
    /// The scores of the bot's wins within the limit, at each percentile from 0 to 100. It is empty if there were none.
    pub score_percentiles: Vec<u64>,
    /// For each cell, row by row, the share of the bot's lost games that ended with jelly, a crate, or a goal's ice or block there.
    pub leftovers: Vec<Vec<f64>>,
}

/// The limits within which the bot won so many of its games; none if it never won that many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MovesNeeded {
    /// One in ten.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub low: Option<u32>,
    /// Half.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub median: Option<u32>,
    /// Nine in ten.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub high: Option<u32>,
}

impl Difficulty {
    /// The lowest limit on moves at which the bot's win rate is at least `rate`, from 0 to 1.
    pub fn moves_for(&self, rate: f64) -> Option<u32> {
        moves_for(&self.curve, rate)
    }
}

pub(super) fn moves_for(curve: &[f64], rate: f64) -> Option<u32> {
    (1..).zip(curve.iter().skip(1)).find(|(_, won)| **won >= rate).map(|(moves, _)| moves)
}
