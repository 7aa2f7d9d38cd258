//! The one source of chance. Stored seeds depend on every line here; `tests/rust/pinned.rs` guards them.

use crate::Color;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Ranges and shuffles are spelled out because `rand` may change its own between releases.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.into()))
    }

    /// One of many unrelated generators for a seed.
    pub fn stream(seed: u32, number: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(number) << 32 | u64::from(!seed)))
    }

    pub fn seed(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A generator for `seed`, which then moves on. A game's whole generator is thus one number
    /// that fits in a link. The stride is odd, so no seed recurs within 2³² draws.
    pub fn take(seed: &mut u32) -> Self {
        *seed = seed.wrapping_add(0x9e37_79b9);
        Self::new(*seed)
    }

    /// A number below `bound`, which is at most 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of the first `colors` colours.
    pub fn color(&mut self, colors: u8) -> Color {
        self.pick(Color::first(colors))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
