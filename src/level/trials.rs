//! Seeded games of a level, by a bot and at random.

use super::Level;
use super::bot::{Bot, Player};
use super::difficulty::{Difficulty, MovesNeeded, moves_for};
use super::field::Swap;
use super::goal::Measure;
use super::kinds::KindId;
use super::position::Position;
use super::turn::Status;
use crate::estimate::Tally;
use crate::random::Random;
use crate::{Cell, Estimate};
use std::collections::BTreeMap;
use std::ops::Range;

/// Where there are more legal swaps than this, the bot weighs so many at random.
const MAX_SWAPS: usize = 64;
/// No game is played past so many moves.
const MAX_MOVES: u32 = 1000;
/// With no limit, the curve ends here unless the bot won later.
const USUAL_CURVE: u32 = 200;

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
    player: Player,
    games: u64,
    /// How many games the bot won on each swap.
    wins: Vec<u64>,
    /// How many it won within the limit with each score.
    scores: BTreeMap<u64, u64>,
    /// For each cell, how many of its lost games left something there.
    leftovers: Vec<u64>,
    unfinished: u64,
    random_wins: u64,
    random_unfinished: u64,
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

    /// Starts with no games, and the quick player.
    pub fn new(level: &Level, seed: u32) -> Self {
        Self::of_player(level, seed, Player::Quick)
    }

    /// Starts with no games. Each player gets the same deals.
    pub fn of_player(level: &Level, seed: u32, player: Player) -> Self {
        Self {
            level: level.clone(),
            seed,
            player,
            games: 0,
            wins: vec![0; MAX_MOVES as usize + 1],
            scores: BTreeMap::new(),
            leftovers: vec![0; level.design.field.board.as_bytes().len()],
            unfinished: 0,
            random_wins: 0,
            random_unfinished: 0,
        }
    }

    /// Plays the games with these numbers.
    pub fn run(&mut self, games: Range<u32>) {
        self.games += games.len() as u64;
        let level = self.level.clone();
        let (design, bot) = (&*level.design, Bot::new(&level.design, self.player));
        let (limit, horizon) = (design.moves.unwrap_or(u32::MAX), self.horizon());
        for number in games.filter(|_| !design.aims.is_empty()) {
            let random = &mut Random::stream(self.seed, number);
            let deal = Position::dealt(&level, random.seed());
            let by_bot = |now: &Position, mut swaps: Vec<Swap>, random: &mut Random| {
                if swaps.len() > MAX_SWAPS {
                    random.shuffle(&mut swaps);
                    swaps.truncate(MAX_SWAPS);
                }
                bot.choose(now, swaps)
            };
            let mut game = Trial { now: deal.clone(), moves: 0, level: &level };
            game.now.moves_left = None;
            game.play_to(limit.min(horizon), random, by_bot);
            match game.now.status() {
                Status::Won => {
                    let bonus = design.bonus_for(design.moves.map(|limit| limit - game.moves));
                    *self.scores.entry(game.now.score + bonus).or_default() += 1;
                }
                Status::Playing if game.moves < limit => self.unfinished += 1,
                _ => self.count_leftovers(&game.now),
            }
            game.play_to(horizon, random, by_bot);

            let mut by_chance = Trial { now: deal, moves: 0, level: &level };
            by_chance.play_to(horizon, random, |_, swaps, random| {
                let (a, b) = (!swaps.is_empty()).then(|| random.pick(&swaps))?;
                Some(random.pick(&[(a, b), (b, a)]))
            });
            self.random_wins += u64::from(by_chance.now.is_won);
            self.random_unfinished += u64::from(by_chance.now.status() == Status::Playing);

            if game.is_on_course() {
                game.play_to(MAX_MOVES, random, by_bot);
            }
            self.wins[game.moves as usize] += u64::from(game.now.is_won);
        }
    }

    /// How far every game is played. One that is on course to be won is played further.
    fn horizon(&self) -> u32 {
        self.level.moves().map_or(MAX_MOVES, |moves| (2 * moves).clamp(100, MAX_MOVES))
    }

    fn count_leftovers(&mut self, now: &Position) {
        let (field, aims) = (&now.field, &self.level.design.aims);
        for (cell, count) in field.board.cells().zip(&mut self.leftovers) {
            let has = |layer| field.slot(cell).left(layer) > 0;
            let is_wanted = |measure| match measure {
                Measure::Layers(layer) => has(layer),
                other => other.blocks().has(field.kind_id(cell)),
            };
            let is_left = has(KindId::JELLY)
                || has(KindId::CRATE)
                || aims.iter().any(|aim| is_wanted(aim.measure));
            *count += u64::from(is_left);
        }
    }

    /// Adds the games of another, which must be of the same level, seed and player.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.random_wins += other.random_wins;
        self.unfinished += other.unfinished;
        self.random_unfinished += other.random_unfinished;
        for (own, more) in [(&mut self.wins, &other.wins), (&mut self.leftovers, &other.leftovers)]
        {
            own.iter_mut().zip(more).for_each(|(own, more)| *own += more);
        }
        other
            .scores
            .iter()
            .for_each(|(&score, more)| *self.scores.entry(score).or_default() += more);
    }

    /// The figures so far.
    pub fn report(&self) -> Difficulty {
        let share = |wins: u64| Tally::of_ones(wins).share(self.games, 1);
        let rate = |wins: u64, unfinished: u64| Estimate {
            value: wins as f64 / (self.games - unfinished).max(1) as f64,
            low: share(wins).low,
            high: share(wins + unfinished).high,
        };
        let is_short = self.level.moves().is_none() && self.unfinished == 0;
        let end = if is_short { USUAL_CURVE } else { self.horizon() } as usize;
        let end = end.max(self.wins.iter().rposition(|&wins| wins > 0).unwrap_or(0));
        let mut so_far = 0;
        let curve: Vec<_> = (self.wins[..=end].iter())
            .map(|wins| {
                so_far += wins;
                so_far as f64 / self.games.max(1) as f64
            })
            .collect();
        let [low, median, high] = [0.1, 0.5, 0.9].map(|share| moves_for(&curve, share));
        let won: u64 = self.scores.values().sum();
        let (field, lost) = (&self.level.design.field, self.games - won - self.unfinished);
        let left = |cell: Cell| self.leftovers[field.board.index(cell)] as f64 / lost.max(1) as f64;
        Difficulty {
            games: self.games,
            seed: self.seed,
            win_rate: rate(won, self.unfinished),
            random_win_rate: rate(self.random_wins, self.random_unfinished),
            unfinished: self.unfinished,
            random_unfinished: self.random_unfinished,
            moves_needed: MovesNeeded { low, median, high },
            curve,
            score_percentiles: self.score_percentiles(won),
            leftovers: field.rows(left),
        }
    }

    fn score_percentiles(&self, won: u64) -> Vec<u64> {
        let (mut percentiles, mut passed) = (Vec::new(), 0);
        for (&score, count) in &self.scores {
            passed += count;
            while percentiles.len() <= 100 && percentiles.len() as u64 * (won - 1) / 100 < passed {
                percentiles.push(score);
            }
        }
        percentiles
    }
}

/// One game.
struct Trial<'a> {
    level: &'a Level,
    now: Position,
    moves: u32,
}

impl Trial<'_> {
    /// Plays on until it has ended, or has had `end` moves.
    fn play_to(
        &mut self,
        end: u32,
        random: &mut Random,
        choose: impl Fn(&Position, Vec<Swap>, &mut Random) -> Option<Swap>,
    ) {
        let design = &self.level.design;
        while self.moves < end && self.now.status() == Status::Playing {
            let Some(swap) = choose(&self.now, self.now.field.swaps(design), random) else {
                return;
            };
            self.now.play(design).swap(swap);
            self.moves += 1;
        }
    }

    /// Whether each goal that only adds up would be met within `MAX_MOVES` at its pace so far.
    /// One that clears the board has had its chance: what is left of it is the part that is hard to reach.
    fn is_on_course(&self) -> bool {
        let design = &self.level.design;
        self.now.goals(design).zip(&design.aims).all(|(goal, aim)| match aim.measure {
            Measure::Layers(_) | Measure::AllBlocks(_) => goal.done == goal.count,
            _ => goal.done * u64::from(MAX_MOVES) >= goal.count * u64::from(self.moves),
        })
    }
}
