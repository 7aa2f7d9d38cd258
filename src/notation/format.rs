//! The ways to write a board.

use crate::error::excerpt;
use crate::{Error, Result};

/// A way to write a board. [`Board::read`](crate::Board::read) reads them all. Each parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Format {
    /// A row a line.
    Text,
    /// What follows the address of a Gemfall page: `#board=RB/GR&rule=star`.
    Link,
    /// A link to puyop.com.
    Puyop,
    /// A link to the Ishikawa simulator.
    Ips,
    /// A link to pndsng.com.
    Pndsng,
    /// A link to the Puyo Nexus chain simulator, the only one with fields of other sizes.
    Nexus,
    /// A link to inosendo.com.
    Inosendo,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Link,
        Self::Puyop,
        Self::Ips,
        Self::Pndsng,
        Self::Nexus,
        Self::Inosendo,
    ];

    /// The name that it parses from.
    pub const fn name(self) -> &'static str {
        ["text", "link", "puyop", "ips", "pndsng", "nexus", "inosendo"][self as usize]
    }
}

impl std::str::FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                let known: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
                Error::UnknownOption { option: excerpt(name), known: known.join(", ") }
            })
    }
}
