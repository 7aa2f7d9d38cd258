//! Taking a rule apart and putting one together, for the comparison.

use super::{Pattern, Rule, Shape};
use crate::{Error, Result};

impl Rule {
    pub(crate) fn sized(shape: Shape, size: u8) -> Result<Self> {
        Ok(Self::only(Pattern { shape, size: Error::within("size", size, 2, Pattern::MAX_SIZE)? }))
    }

    pub(crate) fn first_pattern(self) -> Pattern {
        self.first
    }

    /// Each check as a rule of its own, on the same field.
    pub(crate) fn parts(self) -> impl Iterator<Item = Self> {
        self.patterns().map(move |pattern| Self::only(pattern).with_puyo(self.puyo))
    }

    /// Its cross checks, or else its checks for lines, if it has any.
    pub(crate) fn side(self, cross: bool) -> Option<Self> {
        let mut patterns = self.patterns().filter(|one| (one.shape == Shape::Cross) == cross);
        let first = patterns.next()?;
        Some(patterns.next().map_or(Self::only(first), |second| Self::either(first, second)))
    }

    /// A rule holds two checks at most, so this takes the first of each.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self::either(self.first, other.first)
    }
}
