//! The `key=value` pairs that follow the `#` in our links.

use crate::error::excerpt;
use crate::{Board, Error, Result, Rule};
use percent_encoding::percent_decode_str;

/// The pairs not yet taken, in order and unescaped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Link(pub Vec<(String, String)>);

/// What a link says of how its board is played. A key that is left out, or bad, is `None`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Setup {
    pub rule: Option<Rule>,
    pub refill: Option<bool>,
    pub colors: Option<u8>,
    pub seed: Option<u32>,
    pub visible: Option<u16>,
}

/// A value, or `None` with its fault set aside.
pub(crate) fn ok_or_report<T>(faults: &mut Vec<Error>, value: Result<Option<T>>) -> Option<T> {
    value.map_err(|fault| faults.push(fault)).ok().flatten()
}

impl Link {
    /// Reads pairs, with or without the `#` before them.
    pub fn read(pairs: &str) -> Self {
        let mut read = Vec::new();
        for mut pair in pairs.trim_start_matches('#').split('&') {
            // A link copied from HTML has `&amp;` between its keys.
            while let Some(rest) = pair.strip_prefix("amp;") {
                pair = rest;
            }
            if !pair.is_empty() {
                let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
                read.push((key.to_owned(), unescaped(value)));
            }
        }
        // A full stop after the link ends a sentence, unless it can be an empty cell.
        if let Some((_, value)) = read.last_mut().filter(|last| last.0 != "board") {
            while value.ends_with('.') {
                value.pop();
            }
        }
        Self(read)
    }

    pub fn setup(&mut self, faults: &mut Vec<Error>) -> Setup {
        let side = Board::MAX_SIDE.into();
        Setup {
            rule: ok_or_report(faults, self.rule("rule")),
            visible: ok_or_report(faults, self.number("visible", 1, side)).map(|rows| rows as u16),
            seed: ok_or_report(faults, self.number("seed", 0, u32::MAX)),
            colors: ok_or_report(faults, self.number("colors", 1, 8)).map(|colors| colors as u8),
            refill: ok_or_report(faults, self.switch("refill")),
        }
    }

    /// Removes a key, and gives its last value.
    pub fn take(&mut self, key: &str) -> Option<String> {
        let last = self.0.iter().rfind(|pair| pair.0 == key)?.1.clone();
        self.0.retain(|pair| pair.0 != key);
        Some(last)
    }

    pub fn number(&mut self, key: &'static str, min: u32, max: u32) -> Result<Option<u32>> {
        let read = |text: String| {
            let number =
                text.trim_ascii().parse().ok().filter(|number| (min..=max).contains(number));
            number.ok_or_else(|| Error::OutOfRange { argument: key, min, max, got: quoted(&text) })
        };
        self.take(key).map(read).transpose()
    }

    pub fn rule(&mut self, key: &str) -> Result<Option<Rule>> {
        let read = |name: String| {
            // Chat programs and form encoders turn "+" into a space.
            let mended = || name.trim_ascii().replacen(' ', "+", 1).parse();
            name.parse().or_else(|error| mended().map_err(|_: Error| error))
        };
        self.take(key).map(read).transpose()
    }

    /// A value that `read` understands. `expected` says in words which those are.
    pub fn value<T>(
        &mut self,
        key: &'static str,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let refusal = |text: &str| Error::WrongType { argument: key, expected, got: quoted(text) };
        self.take(key).map(|text| read(&text).ok_or_else(|| refusal(&text))).transpose()
    }

    fn switch(&mut self, key: &'static str) -> Result<Option<bool>> {
        self.value(key, "on or off", |text| match text.to_ascii_lowercase().as_str() {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        })
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

pub(super) fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
