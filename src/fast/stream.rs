//! One column of one plane, for each board of a chunk.

use fearless_simd::prelude::*;

/// How many boards are resolved together: few enough to stay in the fastest cache.
pub(super) const CHUNK: usize = 384;

/// One lane for each board, and room for the widest vector to start at the last.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Stream(pub [u16; CHUNK + 32]);

impl Stream {
    pub const ZEROS: Self = Self([0; _]);

    #[inline(always)]
    pub fn read<S: Simd, V: SimdBase<S, Element = u16>>(&self, simd: S, at: usize) -> V {
        V::from_slice(simd, &self.0[at.min(CHUNK)..][..V::LEN])
    }

    #[inline(always)]
    pub fn write<S: Simd, V: SimdBase<S, Element = u16>>(&mut self, at: usize, vector: V) {
        vector.store_slice(&mut self.0[at.min(CHUNK)..][..V::LEN]);
    }
}
