//! The `key=value` pairs that follow the `#` in our links.

use crate::error::excerpt;
use crate::{Error, Result, Rule};

/// The pairs not yet taken, in order and unescaped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Link(pub Vec<(String, String)>);

impl Link {
    /// Reads pairs, with or without the `#` before them.
    pub fn read(pairs: &str) -> Self {
        // A link copied from HTML has `&amp;` between its keys.
        let pairs =
            pairs.trim_start_matches('#').split('&').map(|pair| pair.trim_start_matches("amp;"));
        let split = |pair: &str| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            (key.to_owned(), unescaped(value))
        };
        let mut pairs: Vec<_> = pairs.filter(|pair| !pair.is_empty()).map(split).collect();
        // A full stop after the link ends a sentence, unless it can be an empty cell.
        if let Some((_, value)) = pairs.last_mut().filter(|last| last.0 != "board") {
            value.truncate(value.trim_end_matches('.').len());
        }
        Self(pairs)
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
    #[cfg(feature = "wasm")]
    pub fn value<T>(
        &mut self,
        key: &'static str,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let refusal = |text: &str| Error::WrongType { argument: key, expected, got: quoted(text) };
        self.take(key).map(|text| read(&text).ok_or_else(|| refusal(&text))).transpose()
    }

    #[cfg(feature = "wasm")]
    pub fn switch(&mut self, key: &'static str) -> Result<Option<bool>> {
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

/// Undoes `%XX`.
pub(super) fn unescaped(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces.map(str::as_bytes) {
        let digit = |at: usize| char::from(*piece.get(at)?).to_digit(16);
        match digit(0).zip(digit(1)) {
            Some((high, low)) => bytes.extend([(high * 16 + low) as u8].iter().chain(&piece[2..])),
            None => bytes.extend(b"%".iter().chain(piece)),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
