//! A game as text: `VERSION.GAME.RULE.COLORS.SEED.EVENTS.CHECK`, whose version is the game's edition.
//!
//! Each sign of `EVENTS` is a digit of base 64. Below 56 it is 7 × ticks + input: wait 0 to 7
//! ticks, then give an input, of which 6 is none. From 56 it only waits, for 8, 16, 32, … 1024 ticks.

use super::{GameKind, Input};
#[cfg(not(small))]
use crate::notation::sealed;
use crate::{Error, Result, Rule};
use std::iter::Peekable;
use std::vec;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LONGEST: usize = 500_000;

/// All that decides a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Script {
    pub kind: GameKind,
    pub rule: Rule,
    pub colors: u8,
    pub seed: u32,
    pub edition: u8,
    /// Each input, after so many ticks of the game.
    pub inputs: Vec<(u32, Input)>,
    pub ticks: u32,
}

#[cfg(not(small))]
impl Script {
    pub fn write(&self) -> String {
        let Self { edition, kind, rule, colors, seed, .. } = self;
        let events = write_events(&self.inputs, self.ticks);
        sealed::seal(&format!("{edition}.{}.{rule}.{colors}.{seed}.{events}", kind.name()))
    }

    pub fn read(text: &str) -> Result<Self> {
        let text = checked_length(text)?;
        if let Some(version) =
            sealed::other_version(text, "1").filter(|_| !text.starts_with("2.puyo."))
        {
            return Err(Error::ReplayVersion { version });
        }
        Self::decode(text).ok_or(Error::BrokenReplay)
    }

    /// Whether this is `earlier`, or the same game played further.
    #[cfg(feature = "wasm")]
    pub fn continues(&self, earlier: &Self) -> bool {
        let settings =
            |of: &Self| (of.kind, of.rule.with_puyo(false), of.colors, of.seed, of.edition);
        let Some(new) = self.inputs.strip_prefix(&earlier.inputs[..]) else { return false };
        let resumes_at = new.first().map_or(self.ticks, |input| input.0);
        settings(self) == settings(earlier) && resumes_at >= earlier.ticks
    }

    fn decode(text: &str) -> Option<Self> {
        let body = sealed::open(text)?;
        let [edition @ ("1" | "2"), kind, rule, colors, seed, events] =
            body.splitn(6, '.').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (inputs, ticks) = read_events(events)?;
        Some(Self {
            kind: kind.parse().ok()?,
            rule: rule.parse().ok()?,
            colors: colors.parse().ok()?,
            seed: seed.parse().ok()?,
            edition: edition.parse().ok()?,
            inputs,
            ticks,
        })
    }
}

/// What a replay has yet to play of one player's inputs.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    inputs: Peekable<vec::IntoIter<(u32, Input)>>,
    /// The tick at which the record ends.
    pub end: u32,
}

impl Cursor {
    #[cfg(not(small))]
    pub fn new(inputs: Vec<(u32, Input)>, end: u32) -> Self {
        Self { inputs: inputs.into_iter().peekable(), end }
    }

    /// Takes the next input, if it is of this tick.
    pub fn due(&mut self, tick: u32) -> Option<Input> {
        self.inputs.next_if(|next| next.0 == tick).map(|next| next.1)
    }
}

/// The record without the space around it.
#[cfg(not(small))]
pub(crate) fn checked_length(text: &str) -> Result<&str> {
    (text.len() <= LONGEST).then(|| text.trim_ascii()).ok_or(Error::ReplayTooLong { max: LONGEST })
}

pub(crate) fn write_events(inputs: &[(u32, Input)], ticks: u32) -> String {
    let (mut text, mut now) = (String::new(), 0);
    let codes = inputs.iter().map(|&(tick, input)| (tick, input as u32));
    for (tick, code) in codes.chain([(ticks, 6)]) {
        while tick - now >= 8 {
            let power = ((tick - now) / 8).ilog2().min(7);
            text.push(DIGITS[56 + power as usize].into());
            now += 8 << power;
        }
        text.push(DIGITS[(7 * (tick - now) + code) as usize].into());
        now = tick;
    }
    text
}

/// The inputs, and the ticks in all.
pub(crate) fn read_events(events: &str) -> Option<(Vec<(u32, Input)>, u32)> {
    let (mut inputs, mut ticks) = (Vec::new(), 0);
    for sign in events.bytes() {
        let digit = DIGITS.iter().position(|&known| known == sign)?;
        ticks += if digit < 56 { digit as u32 / 7 } else { 8 << (digit - 56) };
        inputs
            .extend(Input::ALL.get(digit % 7).filter(|_| digit < 56).map(|&input| (ticks, input)));
    }
    Some((inputs, ticks))
}
