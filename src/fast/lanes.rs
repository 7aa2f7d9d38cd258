//! Many boards at once, a board to each lane. Each column of each plane is a vector of its own,
//! so looking sideways costs nothing, and no lane is spent on a column that the board lacks.

use super::lane_step::{ANY_WIDTH, step};
use super::stream::Stream;
use super::vector::unrolled;
use super::{BitBoard, Tuned};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8};

/// A chunk of boards of one size. Resolving reorders them, so each carries its first place.
#[derive(Clone, Debug, Default)]
pub(super) struct Lanes {
    count: usize,
    planes: usize,
    /// Places, links, and then each column's planes.
    streams: Vec<Stream>,
}

const PLACES: usize = 0;
const LINKS: usize = 1;
const COLUMNS: usize = 2;

impl Lanes {
    pub fn count(&self) -> usize {
        self.count
    }

    /// Takes the first `count` of `boards`, whose length must be a multiple of 8.
    pub fn fill(&mut self, level: Level, boards: &[BitBoard], count: usize, planes: usize) {
        let width = usize::from(boards[0].width);
        (self.count, self.planes) = (count, planes);
        self.streams.resize(COLUMNS + width * planes, Stream::ZEROS);
        self.streams[PLACES].0 = std::array::from_fn(|place| place as u16);
        dispatch!(level, simd => for (first, eight) in (0..count).step_by(8).zip(boards.as_chunks::<8>().0) {
            for (half, columns) in self.streams[COLUMNS..].chunks_mut(8 * planes).enumerate() {
                for plane in 0..planes {
                    let mut vectors = [u16x8::splat(simd, 0); 8];
                    unrolled!(board in eight => vectors[board] = eight[board].halves[half % 2][plane % 4].simd_into(simd));
                    let vectors = transposed(vectors);
                    unrolled!(col in eight => if let Some(stream) = columns.get_mut(col * planes + plane) {
                        stream.write(first, vectors[col]);
                    });
                }
            }
        });
    }

    /// Puts each board back in its first place.
    pub fn drain(&self, level: Level, boards: &mut [BitBoard]) {
        dispatch!(level, simd => for first in (0..self.count).step_by(8) {
            let places: u16x8<_> = self.streams[PLACES].read(simd, first);
            for (half, columns) in self.streams[COLUMNS..].chunks(8 * self.planes).enumerate() {
                for plane in 0..self.planes {
                    let mut vectors = [u16x8::splat(simd, 0); 8];
                    unrolled!(col in eight => if let Some(stream) = columns.get(col * self.planes + plane) {
                        vectors[col] = stream.read(simd, first);
                    });
                    let vectors = transposed(vectors);
                    unrolled!(board in eight => if first + board < self.count {
                        boards[usize::from(places[board])].halves[half % 2][plane % 4] = *vectors[board];
                    });
                }
            }
        });
    }

    /// Resolves every board, and adds their links to `chains` in their first order. `spare` is scratch space.
    pub fn resolve(
        &mut self,
        level: Level,
        rule: Tuned,
        spare: &mut Vec<Stream>,
        chains: &mut Vec<u32>,
    ) {
        self.streams[LINKS] = Stream::ZEROS;
        spare.resize(self.streams.len(), Stream::ZEROS);
        let (live, count) = (&mut self.streams, self.count);
        // The usual widths are written out, so that their columns stay in registers.
        match (self.planes, (live.len() - COLUMNS) / self.planes) {
            (3, 6) => dispatch!(level, simd => resolve::<_, 3, 6>(simd, live, spare, count, rule)),
            (3, 8) => dispatch!(level, simd => resolve::<_, 3, 8>(simd, live, spare, count, rule)),
            (3, _) => {
                dispatch!(level, simd => resolve::<_, 3, ANY_WIDTH>(simd, live, spare, count, rule))
            }
            _ => {
                dispatch!(level, simd => resolve::<_, 4, ANY_WIDTH>(simd, live, spare, count, rule))
            }
        }
        std::mem::swap(&mut self.streams, spare);
        let first = chains.len();
        chains.resize(first + self.count, 0);
        for (&place, &links) in
            self.streams[PLACES].0.iter().zip(&self.streams[LINKS].0).take(self.count)
        {
            chains[first + usize::from(place)] = links.into();
        }
    }
}

/// After each step, moves the boards that are still to `still` and closes up the rest, so that lanes
/// do not idle while one long chain runs out. The first steps end too few boards to be worth it.
#[inline(always)]
fn resolve<S: Simd, const P: usize, const W: usize>(
    simd: S,
    live: &mut [Stream],
    still: &mut [Stream],
    mut count: usize,
    rule: Tuned,
) {
    let mut matched = Stream::ZEROS;
    let (mut ended, mut steps) = (0, 0);
    while count > 0 {
        let (counters, columns) = live.split_at_mut(COLUMNS);
        let columns = columns.as_chunks_mut::<P>().0;
        for at in (0..count).step_by(S::u16s::LEN) {
            let found = step::<S, P, W>(simd, columns, at, rule, steps);
            let links: S::u16s = counters[LINKS].read(simd, at);
            counters[LINKS].write(at, links + found.min(1));
            matched.write(at, found);
        }
        steps += 1;
        if steps < 3 {
            continue;
        }

        let mut kept = 0;
        for at in (0..count).step_by(8) {
            const BYTE_PAIRS: [u16; 8] =
                [0x0100, 0x0302, 0x0504, 0x0706, 0x0908, 0x0b0a, 0x0d0c, 0x0f0e];
            let pairs = u16x8::simd_from(simd, BYTE_PAIRS);
            let boards = (count - at).min(8);
            let moves = !matched.read::<S, u16x8<S>>(simd, at).simd_eq(0)
                & pairs.simd_lt(0x0200 * boards as u16);
            let to_live: u8x16<S> = pairs.compress(moves).bitcast();
            let to_still: u8x16<S> = pairs.compress(!moves).bitcast();
            for (live, still) in live.iter_mut().zip(still.iter_mut()) {
                let eight: u16x8<S> = live.read(simd, at);
                live.write(kept, eight.swizzle_dyn(to_live));
                still.write(ended, eight.swizzle_dyn(to_still));
            }
            let moving = moves.to_bitmask().count_ones() as usize;
            (kept, ended) = (kept + moving, ended + boards - moving);
        }
        count = kept;
    }
}

/// Lane `j` of vector `i` changes places with lane `i` of vector `j`.
#[inline(always)]
fn transposed<S: Simd>(mut vectors: [u16x8<S>; 8]) -> [u16x8<S>; 8] {
    unrolled!(_round in 3 => {
        let before = vectors;
        unrolled!(pair in 4 => (vectors[2 * pair], vectors[2 * pair + 1]) = before[pair].interleave(before[pair + 4]));
    });
    vectors
}
