//! A round as text: `1.versus.RULE.RULE.RATE.RATE.SEED.EVENTS.EVENTS.CHECK`, with each side's events as in a solo game.

use crate::error::excerpt;
use crate::falling::replay::{checked_length, read_events, write_events};
use crate::notation::sealed;
use crate::{Error, Input, Result, Rule};

/// All that decides a round.
#[derive(Clone, Debug)]
pub(super) struct Script {
    pub seed: u32,
    pub rules: [Rule; 2],
    pub rates: [u32; 2],
    /// Each side's inputs, each after so many ticks.
    pub inputs: [Vec<(u32, Input)>; 2],
    pub ticks: u32,
}

impl Script {
    pub fn write(&self) -> String {
        let Self { seed, rules: [rule, other_rule], rates: [rate, other_rate], .. } = self;
        let events =
            self.inputs.each_ref().map(|inputs| write_events(inputs, self.ticks)).join(".");
        sealed::seal(&format!("1.versus.{rule}.{other_rule}.{rate}.{other_rate}.{seed}.{events}"))
    }

    pub fn read(text: &str) -> Result<Self> {
        let text = checked_length(text)?;
        match sealed::other_version(text, "1").filter(|_| text.contains(".versus.")) {
            Some(version) => Err(Error::ReplayVersion { version }),
            None => Self::decode(text).ok_or_else(|| match sealed::open(text) {
                Some(body) if !body.contains(".versus.") => Error::WrongType {
                    argument: "record",
                    expected: "that of a versus round",
                    got: excerpt(text),
                },
                _ => Error::BrokenReplay,
            }),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        let parts: Vec<_> = sealed::open(text)?.splitn(9, '.').collect();
        let ["1", "versus", rule, other_rule, rate, other_rate, seed, events, other_events] =
            parts[..]
        else {
            return None;
        };
        let [(inputs, ticks), (other_inputs, other_ticks)] =
            [read_events(events)?, read_events(other_events)?];
        (ticks == other_ticks).then_some(Self {
            seed: seed.parse().ok()?,
            rules: [rule.parse().ok()?, other_rule.parse().ok()?],
            rates: [rate.parse().ok()?, other_rate.parse().ok()?],
            inputs: [inputs, other_inputs],
            ticks,
        })
    }
}
