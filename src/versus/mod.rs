//! Two wells of Puyo against each other, each under its own rule.
//!
//! ```
//! use gemfall::versus::{Player, Seat, Versus};
//! use gemfall::{Input, Rule};
//!
//! let mut round = Versus::new(7, [Rule::CROSS, Rule::STAR]);
//! round.set_player(Seat::Second, Some(Player::Easy));
//! while round.winner().is_none() {
//!     round.input(Seat::First, Input::Drop);
//!     round.tick();
//! }
//! let mut again = Versus::replay(&round.record())?;
//! again.finish_replay();
//! assert_eq!(again.winner(), round.winner());
//! # Ok::<(), gemfall::Error>(())
//! ```

pub(crate) mod computer;
mod nuisance;
mod record;
mod side;
mod tactics;
#[cfg(test)]
mod tests;

pub use computer::Player;
pub(crate) use computer::Style;
pub use nuisance::{default_rate, tray_symbols};
pub use side::Side;
pub(crate) use side::{Phase, ticks};

use crate::falling::replay::Cursor;
use crate::random::Random;
use crate::{Color, Error, Input, Result, Rule};
use computer::Computer;
use record::Script;

/// Which of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Side 0.
    First,
    /// Side 1.
    Second,
}

impl Seat {
    /// In order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The other side lost.
    Side(Seat),
    /// Both lost on one tick.
    Draw,
}

/// One round. It moves only by [`tick`](Self::tick) and [`input`](Self::input), 60 ticks to a second.
#[derive(Clone, Debug)]
pub struct Versus {
    played: Script,
    replaying: Option<[Cursor; 2]>,
    sides: [Side; 2],
    computers: [Option<Computer>; 2],
    winner: Option<Winner>,
}

impl Versus {
    /// The highest starting rate.
    pub const MAX_RATE: u32 = 100_000;

    /// A round between two people, each side at its rule's [`default_rate`].
    pub fn new(seed: u32, rules: [Rule; 2]) -> Self {
        Self::of(seed, rules, rules.map(default_rate))
    }

    /// The same, with the points that one nuisance costs each side at the start.
    pub fn with_rates(seed: u32, rules: [Rule; 2], rates: [u32; 2]) -> Result<Self> {
        rates
            .iter()
            .try_for_each(|&rate| Error::within("rate", rate, 1, Self::MAX_RATE).map(drop))?;
        Ok(Self::of(seed, rules, rates))
    }

    fn of(seed: u32, rules: [Rule; 2], rates: [u32; 2]) -> Self {
        let (rules, pairs) = (rules.map(|rule| rule.with_puyo(false)), deal(seed));
        Self {
            played: Script { seed, rules, rates, inputs: Default::default(), ticks: 0 },
            replaying: None,
            sides: [0, 1]
                .map(|at| Side::new(rules[at], pairs, Random::stream(seed, 1 + at as u32))),
            computers: [None, None],
            winner: None,
        }
    }

    /// A round that plays a [`record`](Self::record) as it is ticked, and takes no input until that ends.
    pub fn replay(record: &str) -> Result<Self> {
        let script = Script::read(record)?;
        let round = Self::with_rates(script.seed, script.rules, script.rates)?;
        let cursors = script.inputs.map(|inputs| Cursor::new(inputs, script.ticks));
        Ok(Self { replaying: Some(cursors), ..round })
    }

    /// The round so far, as text that is safe in a link. It has the computer's inputs, so a replay never searches.
    pub fn record(&self) -> String {
        self.played.write()
    }

    /// Whether a record is still being played.
    pub fn is_replaying(&self) -> bool {
        self.replaying.is_some()
    }

    /// Plays the rest of the record at once.
    pub fn finish_replay(&mut self) {
        while self.is_replaying() {
            self.tick();
        }
    }

    /// Has the computer steer a side, or with `None` a person.
    pub fn set_player(&mut self, seat: Seat, player: Option<Player>) {
        if player != self.player(seat) {
            self.computers[seat as usize] =
                player.map(|player| Computer::new(player, player.style()));
        }
    }

    /// The computer that steers a side, if one does.
    pub fn player(&self, seat: Seat) -> Option<Player> {
        self.computers[seat as usize].as_ref().map(|computer| computer.player)
    }

    /// Acts on a person's pair at once, and says whether that did anything.
    pub fn input(&mut self, seat: Seat, input: Input) -> bool {
        !self.is_replaying() && self.player(seat).is_none() && self.act(seat as usize, input)
    }

    /// Lets a sixtieth of a second pass. The computer searches here, on the tick that its pair comes in.
    pub fn tick(&mut self) {
        for seat in self.ask() {
            let inputs = self.plan(seat);
            self.answer(seat, inputs);
        }
        self.tick_if_answered();
    }

    /// One side as it stands.
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat as usize]
    }

    /// The ticks so far.
    pub fn ticks(&self) -> u32 {
        self.played.ticks
    }

    /// `None` until the round has ended.
    pub fn winner(&self) -> Option<Winner> {
        self.winner
    }

    /// The seed that it began with.
    pub fn seed(&self) -> u32 {
        self.played.seed
    }

    /// The points that one nuisance cost each side at the start.
    pub fn rates(&self) -> [u32; 2] {
        self.played.rates
    }

    /// The points that one nuisance costs a side now.
    pub fn rate(&self, seat: Seat) -> u32 {
        nuisance::rate_at(self.played.rates[seat as usize], self.played.ticks)
    }

    /// The sides whose computer must now decide. Each is named once for a pair.
    pub(crate) fn ask(&mut self) -> Vec<Seat> {
        let is_live = self.winner.is_none() && !self.is_replaying();
        let asks = |seat: &Seat| {
            let computer = self.computers[*seat as usize].as_mut().filter(|_| is_live);
            computer.is_some_and(|computer| computer.ask(&self.sides[*seat as usize]))
        };
        Seat::BOTH.into_iter().filter(asks).collect()
    }

    /// The inputs that a side's computer would steer by, before its drop.
    pub(crate) fn plan(&self, seat: Seat) -> Vec<Input> {
        let (own, other) = (seat as usize, 1 - seat as usize);
        let sight = tactics::Sight {
            sides: [&self.sides[own], &self.sides[other]],
            rates: [own, other].map(|at| self.rate(Seat::BOTH[at])),
        };
        self.computers[own].as_ref().map_or_else(Vec::new, |computer| computer.style.plan(&sight))
    }

    pub(crate) fn answer(&mut self, seat: Seat, inputs: Vec<Input>) {
        if let Some(computer) = &mut self.computers[seat as usize] {
            computer.answer(inputs);
        }
    }

    /// A tick, unless a computer is due to act and has no answer yet.
    pub(crate) fn tick_if_answered(&mut self) {
        if let Some(mut cursors) = self.replaying.take() {
            for (side, cursor) in cursors.iter_mut().enumerate() {
                while let Some(input) = cursor.due(self.ticks()) {
                    self.act(side, input);
                }
            }
            if self.ticks() < cursors[0].end && self.winner.is_none() {
                self.pass_time();
                self.replaying = self.winner.is_none().then_some(cursors);
            }
        } else if self.winner.is_none() && !self.computers.iter().flatten().any(Computer::is_late) {
            for side in 0..2 {
                if let Some(input) = self.computers[side].as_mut().and_then(Computer::tick) {
                    self.act(side, input);
                }
            }
            self.pass_time();
        }
    }

    #[cfg(feature = "tune")]
    pub(crate) fn set_style(&mut self, seat: Seat, style: Style) {
        self.computers[seat as usize] = Some(Computer::new(Player::Strong, style));
    }

    fn act(&mut self, side: usize, input: Input) -> bool {
        let has_acted = self.winner.is_none() && self.sides[side].steer(input);
        self.played.inputs[side].extend(has_acted.then_some((self.played.ticks, input)));
        has_acted
    }

    /// Each stage is done for both sides before the next, so neither is favoured.
    fn pass_time(&mut self) {
        let rates = Seat::BOTH.map(|seat| self.rate(seat));
        let made = [0, 1].map(|side| self.sides[side].advance(rates[side]));
        let sent = [0, 1].map(|side| self.sides[side].tray.offset(made[side]));
        for side in 0..2 {
            let has_chain_ended = self.sides[1 - side].is_at_rest();
            self.sides[side].tray.receive(sent[1 - side], has_chain_ended);
        }
        self.winner = match self.sides.each_mut().map(Side::end_turn) {
            [true, true] => Some(Winner::Draw),
            [true, false] => Some(Winner::Side(Seat::Second)),
            [false, true] => Some(Winner::Side(Seat::First)),
            [false, false] => None,
        };
        self.played.ticks += 1;
    }
}

/// 64 gems of each of four colours, of which the first two pairs hold at most three.
fn deal(seed: u32) -> [[Color; 2]; 128] {
    let mut pairs: [[Color; 2]; 128] = std::array::from_fn(|at| [Color::first(4)[at % 4]; 2]);
    let (gems, mut random) = (pairs.as_flattened_mut(), Random::new(seed));
    loop {
        random.shuffle(gems);
        if Color::first(4).iter().any(|color| !gems[..4].contains(color)) {
            return pairs;
        }
    }
}
