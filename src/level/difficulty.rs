//! How hard a level is, by seeded play.

use super::field::Swap;
use super::position::Position;
use super::turn::Status;
use super::{Level, bot};
use crate::Estimate;
use crate::estimate::Tally;
use crate::random::Random;
use std::ops::Range;

/// Where there are more legal swaps than this, the bot weighs so many at random.
const MOST_SWAPS: usize = 64;
/// No game is played past so many moves.
const MOST_MOVES: u32 = 1000;
/// With no limit, the curve ends here unless the bot won later.
const USUAL_CURVE: usize = 200;

/// Games of a level by a bot that follows the [hint](super::LevelGame::hint), and by a random player.
///
/// A game depends only on the seed and its own number, so games can be shared out among threads and
/// [merged](Self::merge). The bot plays on past the level's limit, so one run answers for other limits too.
///
/// ```
/// use gemfall::level::{Level, Trials};
///
/// let level = Level::parse(r#"{ "layout": ["??????", "??????", "??????", "??????"], "moves": 8,
///                               "goals": [{ "kind": "collect", "color": "R", "count": 15 }] }"#)?;
/// let mut trials = Trials::new(&level, 1);
/// trials.run(0..100);
/// let difficulty = trials.report();
/// assert!(difficulty.win_rate.value > difficulty.random_win_rate.value);
/// assert_eq!(difficulty.moves_for(0.5), difficulty.moves_needed.median);
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trials {
    level: Level,
    seed: u32,
    games: u64,
    /// How many games the bot won on each swap, up to the last that it is allowed.
    wins: Vec<u64>,
    random_wins: u64,
    unfinished: u64,
    random_unfinished: u64,
}

/// What [`Trials`] have found so far.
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

fn moves_for(curve: &[f64], rate: f64) -> Option<u32> {
    (1..).zip(curve.iter().skip(1)).find(|(_, won)| **won >= rate).map(|(moves, _)| moves)
}

impl Level {
    /// Plays so many [`Trials`] on this thread.
    pub fn difficulty(&self, games: u32, seed: u32) -> Difficulty {
        let mut trials = Trials::new(self, seed);
        trials.run(0..games);
        trials.report()
    }
}

impl Trials {
    /// Enough games to give a win rate within 7 points, 19 times in 20.
    pub const USUAL_GAMES: u32 = 200;

    /// Starts with no games.
    pub fn new(level: &Level, seed: u32) -> Self {
        let horizon = level.moves().map_or(MOST_MOVES, |moves| (2 * moves).clamp(100, MOST_MOVES));
        let wins = vec![0; horizon as usize + 1];
        Self {
            level: level.clone(),
            seed,
            games: 0,
            wins,
            random_wins: 0,
            unfinished: 0,
            random_unfinished: 0,
        }
    }

    /// Plays the games with these numbers.
    pub fn run(&mut self, games: Range<u32>) {
        let (design, horizon) = (&*self.level.design, self.wins.len() - 1);
        for number in games {
            self.games += 1;
            if design.goals.is_empty() {
                continue;
            }
            let random = &mut Random::stream(self.seed, number);
            let deal = Position::dealt(&self.level, random.seed());
            let unlimited = Position { moves_left: None, ..deal.clone() };
            let by_bot = self.play(unlimited, horizon, |now, mut swaps| {
                if swaps.len() > MOST_SWAPS {
                    random.shuffle(&mut swaps);
                    swaps.truncate(MOST_SWAPS);
                }
                bot::best(now, design, swaps)
            });
            let by_chance = self.play(deal, horizon, |_, swaps| {
                let (a, b) = (!swaps.is_empty()).then(|| random.pick(&swaps))?;
                Some(random.pick(&[(a, b), (b, a)]))
            });
            if let (Status::Won, moves) = by_bot {
                self.wins[moves] += 1;
            }
            // A bot that has played past the level's limit has lost.
            let is_within_limit = self.level.moves().is_none_or(|limit| limit as usize > horizon);
            self.unfinished += u64::from(by_bot.0 == Status::Playing && is_within_limit);
            self.random_wins += u64::from(by_chance.0 == Status::Won);
            self.random_unfinished += u64::from(by_chance.0 == Status::Playing);
        }
    }

    /// How the game stood when it ended or was cut off, and after how many swaps.
    fn play(
        &self,
        mut now: Position,
        horizon: usize,
        mut choose: impl FnMut(&Position, Vec<Swap>) -> Option<Swap>,
    ) -> (Status, usize) {
        let design = &self.level.design;
        for moves in 1..=horizon {
            let Some(swap) = choose(&now, now.field.swaps(design.rule)) else {
                return (Status::Lost, moves);
            };
            match now.swap(design, swap).status {
                Status::Playing => {}
                status => return (status, moves),
            }
        }
        (Status::Playing, horizon)
    }

    /// Adds the games of another, which must be of the same level and seed.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.random_wins += other.random_wins;
        self.unfinished += other.unfinished;
        self.random_unfinished += other.random_unfinished;
        self.wins.iter_mut().zip(&other.wins).for_each(|(own, more)| *own += more);
    }

    /// The figures so far.
    pub fn report(&self) -> Difficulty {
        let within = |moves: usize| self.wins.iter().take(moves.saturating_add(1)).sum::<u64>();
        let share = |wins: u64| Tally::of_ones(wins).share(self.games, 1);
        let rate = |wins: u64, unfinished: u64| Estimate {
            value: wins as f64 / (self.games - unfinished).max(1) as f64,
            low: share(wins).low,
            high: share(wins + unfinished).high,
        };
        let last_win = self.wins.iter().rposition(|&wins| wins > 0).unwrap_or(0);
        let is_short = self.level.moves().is_none() && self.unfinished == 0;
        let end = if is_short { last_win.max(USUAL_CURVE) } else { self.wins.len() - 1 };
        let curve: Vec<_> =
            (0..=end).map(|moves| within(moves) as f64 / self.games.max(1) as f64).collect();
        let [low, median, high] = [0.1, 0.5, 0.9].map(|share| moves_for(&curve, share));
        Difficulty {
            games: self.games,
            seed: self.seed,
            win_rate: rate(
                within(self.level.moves().map_or(usize::MAX, |moves| moves as usize)),
                self.unfinished,
            ),
            random_win_rate: rate(self.random_wins, self.random_unfinished),
            unfinished: self.unfinished,
            random_unfinished: self.random_unfinished,
            moves_needed: MovesNeeded { low, median, high },
            curve,
        }
    }
}
