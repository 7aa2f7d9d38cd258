//! A game as text: `VERSION.GAME.RULE.COLORS.SEED.EVENTS.CHECK`, whose version is the game's edition.
//!
//! Each sign of `EVENTS` is a digit of base 64. Below 56 it is 7 × ticks + input: wait 0 to 7
//! ticks, then give an input, of which 6 is none. From 56 it only waits, for 8, 16, 32, … 1024 ticks.

use super::{GameKind, Input};
#[cfg(not(small))]
use crate::notation::sealed;
use crate::{Error, Result, Rule};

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
        let mut text = format!("{edition}.{}.{rule}.{colors}.{seed}.", kind.name());
        let mut now = 0;
        let codes = self.inputs.iter().map(|&(tick, input)| (tick, input as u32));
        for (tick, code) in codes.chain([(self.ticks, 6)]) {
            while tick - now >= 8 {
                let power = ((tick - now) / 8).ilog2().min(7);
                text.push(DIGITS[56 + power as usize].into());
                now += 8 << power;
            }
            text.push(DIGITS[(7 * (tick - now) + code) as usize].into());
            now = tick;
        }
        sealed::seal(&text)
    }

    pub fn read(text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(Error::ReplayTooLong { max: LONGEST });
        }
        let text = text.trim_ascii();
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
        let (kind, rule) = (kind.parse().ok()?, rule.parse().ok()?);
        let mut script = Self {
            kind,
            rule,
            colors: colors.parse().ok()?,
            seed: seed.parse().ok()?,
            edition: edition.parse().ok()?,
            inputs: Vec::new(),
            ticks: 0,
        };
        for sign in events.bytes() {
            let digit = DIGITS.iter().position(|&known| known == sign)?;
            script.ticks += if digit < 56 { digit as u32 / 7 } else { 8 << (digit - 56) };
            script.inputs.extend(
                Input::ALL
                    .get(digit % 7)
                    .filter(|_| digit < 56)
                    .map(|&input| (script.ticks, input)),
            );
        }
        Some(script)
    }
}
