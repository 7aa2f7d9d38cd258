//! The positions from which no solution was found. An entry may be overwritten, which only costs time.

use super::super::goal::Tally;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A position's hash. One half finds its slot and the other is kept there, so a false match has a chance of 2⁻⁶³.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Key(pub u64, pub u64);

impl Key {
    /// Unrelated to that of any other number.
    pub const fn of(number: u64) -> Self {
        Self(mixed(2 * number + 1), mixed(2 * number + 2))
    }

    /// What a position has beside its board.
    pub fn of_state(moves_left: usize, Tally(tally): Tally) -> Self {
        Self::of((moves_left as u64 + 1) << 32 | u64::from(tally))
    }
}

impl std::ops::BitXor for Key {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0, self.1 ^ other.1)
    }
}

/// SplitMix64.
const fn mixed(number: u64) -> u64 {
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

pub(super) struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    /// `slots` is a power of two.
    pub fn new(slots: usize) -> Self {
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn slots(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.0[key.0 as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub fn has(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.1 | 1
    }

    #[inline(always)]
    pub fn add(&self, key: Key) {
        self.slot(key).store(key.1 | 1, Relaxed);
    }
}
