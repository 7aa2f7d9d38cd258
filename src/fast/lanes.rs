//! Many boards at once, a board to each lane. Each column of each plane is a vector of its own,
//! so looking sideways costs nothing, and no lane is spent on a column that the board lacks.

use super::matching::{like_neighbours, upright_lines};
use super::vector::{Planes, unrolled};
use super::{BitBoard, Tuned};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8};

/// How many boards are resolved together: few enough to stay in the fastest cache.
pub(super) const CHUNK: usize = 384;

/// One lane for each board, and room for the widest vector to start at the last.
pub(super) type Stream = [u16; CHUNK + 32];

/// Up to [`CHUNK`] boards of one size. Resolving reorders them, so each carries its first place.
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

#[inline(always)]
fn read<S: Simd, V: SimdBase<S, Element = u16>>(simd: S, stream: &Stream, at: usize) -> V {
    V::from_slice(simd, &stream[at.min(CHUNK)..][..V::LEN])
}

#[inline(always)]
fn write<S: Simd, V: SimdBase<S, Element = u16>>(stream: &mut Stream, at: usize, vector: V) {
    vector.store_slice(&mut stream[at.min(CHUNK)..][..V::LEN]);
}

impl Lanes {
    pub fn count(&self) -> usize {
        self.count
    }

    /// Takes the first `count` of `boards`, whose length must be a multiple of 8.
    pub fn fill(&mut self, level: Level, boards: &[BitBoard], count: usize, planes: usize) {
        let width = usize::from(boards[0].width);
        (self.count, self.planes) = (count, planes);
        self.streams.resize(COLUMNS + width * planes, [0; _]);
        self.streams[PLACES] = std::array::from_fn(|place| place as u16);
        dispatch!(level, simd => for (first, eight) in (0..count).step_by(8).zip(boards.as_chunks::<8>().0) {
            for (half, columns) in self.streams[COLUMNS..].chunks_mut(8 * planes).enumerate() {
                for plane in 0..planes {
                    let mut vectors = [u16x8::splat(simd, 0); 8];
                    unrolled!(board in eight => vectors[board] = eight[board].halves[half % 2][plane % 4].simd_into(simd));
                    let vectors = transposed(vectors);
                    unrolled!(col in eight => if let Some(stream) = columns.get_mut(col * planes + plane) {
                        write(stream, first, vectors[col]);
                    });
                }
            }
        });
    }

    /// Puts each board back in its first place.
    pub fn drain(&self, level: Level, boards: &mut [BitBoard]) {
        dispatch!(level, simd => for first in (0..self.count).step_by(8) {
            let places: u16x8<_> = read(simd, &self.streams[PLACES], first);
            for (half, columns) in self.streams[COLUMNS..].chunks(8 * self.planes).enumerate() {
                for plane in 0..self.planes {
                    let mut vectors = [u16x8::splat(simd, 0); 8];
                    unrolled!(col in eight => if let Some(stream) = columns.get(col * self.planes + plane) {
                        vectors[col] = read(simd, stream, first);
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
        self.streams[LINKS] = [0; _];
        spare.resize(self.streams.len(), [0; _]);
        dispatch!(level, simd => match self.planes {
            3 => resolve::<_, 3>(simd, &mut self.streams, spare, self.count, rule),
            _ => resolve::<_, 4>(simd, &mut self.streams, spare, self.count, rule),
        });
        std::mem::swap(&mut self.streams, spare);
        let first = chains.len();
        chains.resize(first + self.count, 0);
        for (&place, &links) in
            self.streams[PLACES].iter().zip(&self.streams[LINKS]).take(self.count)
        {
            chains[first + usize::from(place)] = links.into();
        }
    }
}

/// Steps the live boards twice, then moves those that are still to `still` and closes up the rest.
/// So lanes do not idle while one long chain runs out. Sorting after every step costs more than it saves.
#[inline(always)]
fn resolve<S: Simd, const P: usize>(
    simd: S,
    live: &mut [Stream],
    still: &mut [Stream],
    mut count: usize,
    rule: Tuned,
) {
    let mut matched: Stream = [0; _];
    let mut ended = 0;
    let mut work = [[S::u16s::splat(simd, 0); 18]; 5];
    // A board as it was given may have pieces that float, and only under puyo do they land first.
    let mut falls = rule.puyo;
    while count > 0 {
        let (counters, columns) = live.split_at_mut(COLUMNS);
        let columns = columns.as_chunks_mut::<P>().0;
        for _ in 0..2 {
            for at in (0..count).step_by(S::u16s::LEN) {
                let found = step(simd, columns, at, rule, falls, &mut work);
                let links: S::u16s = read(simd, &counters[LINKS], at);
                write(&mut counters[LINKS], at, links + found.min(1));
                write(&mut matched, at, found);
            }
            falls = true;
        }

        let mut kept = 0;
        for at in (0..count).step_by(8) {
            const BYTE_PAIRS: [u16; 8] =
                [0x0100, 0x0302, 0x0504, 0x0706, 0x0908, 0x0b0a, 0x0d0c, 0x0f0e];
            let pairs = u16x8::simd_from(simd, BYTE_PAIRS);
            let boards = (count - at).min(8);
            let moves = !read::<S, u16x8<S>>(simd, &matched, at).simd_eq(0)
                & pairs.simd_lt(0x0200 * boards as u16);
            let to_live: u8x16<S> = pairs.compress(moves).bitcast();
            let to_still: u8x16<S> = pairs.compress(!moves).bitcast();
            for (live, still) in live.iter_mut().zip(still.iter_mut()) {
                let eight: u16x8<S> = read(simd, live, at);
                write(live, kept, eight.swizzle_dyn(to_live));
                write(still, ended, eight.swizzle_dyn(to_still));
            }
            let moving = moves.to_bitmask().count_ones() as usize;
            (kept, ended) = (kept + moving, ended + boards - moving);
        }
        count = kept;
    }
}

/// Lets the boards from lane `at` fall, then removes their matches: in this order, a board found to
/// be still is spared a last fall. Gives a lane other than 0 for each that had a match.
///
/// It is `Planes::matches` with its sideways looks turned into indices. In `work`, column `c` is at
/// `c + 1`, between two that stay empty.
#[inline(always)]
fn step<S: Simd, const P: usize>(
    simd: S,
    columns: &mut [[Stream; P]],
    at: usize,
    rule: Tuned,
    falls: bool,
    work: &mut [[S::u16s; 18]; 5],
) -> S::u16s {
    let width = columns.len().min(16);
    let mut column = Planes::<S, S::u16s, P, false>::empty(simd);
    let zero = column.zero;
    let [up, left, two, core, matches] = work;
    let visible = zero | rule.visible;
    // The column before, and which of its gems were like the one before them in each direction.
    let (mut before, mut like) = (column, [zero; 3]);
    for c in 0..width {
        unrolled!(plane in P => column.bits[plane] = read(simd, &columns[c][plane], at));
        if falls {
            column.fall();
            unrolled!(plane in P => write(&mut columns[c][plane], at, column.bits[plane]));
        }
        let gems = column.gems() & visible;
        up[c + 1] = gems & (visible << 1) & !column.differs(&column, -1);
        left[c + 1] = gems & !column.differs(&before, 0);
        if rule.lines {
            let mut now = [left[c + 1], zero, zero];
            if rule.diagonals {
                now[1] = gems & (visible << 1) & !column.differs(&before, -1);
                now[2] = gems & !column.differs(&before, 1);
            }
            let middles = [like[0] & now[0], like[1] & (now[1] >> 1), like[2] & (now[2] << 1)];
            matches[c.max(1) - 1] |= middles[0] | middles[1] >> 1 | middles[2] << 1;
            matches[c] |= middles[0] | middles[1] | middles[2];
            matches[c + 1] =
                middles[0] | middles[1] << 1 | middles[2] >> 1 | upright_lines(up[c + 1]);
            like = now;
        }
        before = column;
    }
    if rule.groups {
        for c in 1..width + 1 {
            (two[c], core[c]) = like_neighbours([up[c], up[c] >> 1, left[c], left[c + 1]]);
        }
        for c in 1..width + 1 {
            core[c] |= two[c] & beside::<S>(two, up, left, c);
        }
        for c in 1..width + 1 {
            let group = core[c] | beside::<S>(core, up, left, c);
            matches[c] = if rule.lines { matches[c] | group } else { group };
        }
    }
    let mut found = zero;
    for c in 0..width {
        unrolled!(plane in P => column.bits[plane] = read(simd, &columns[c][plane], at));
        let own = matches[c + 1];
        let touched = own << 1 | own >> 1 | matches[c] | matches[c + 2];
        column.keep(!(own | touched & column.nuisance() & rule.visible));
        unrolled!(plane in P => write(&mut columns[c][plane], at, column.bits[plane]));
        found |= own;
    }
    found
}

/// The gems of column `c` that have a like neighbour among `cells`.
#[inline(always)]
fn beside<S: Simd>(
    cells: &[S::u16s; 18],
    up: &[S::u16s; 18],
    left: &[S::u16s; 18],
    c: usize,
) -> S::u16s {
    (up[c] & (cells[c] << 1) | (up[c] & cells[c]) >> 1)
        | (left[c] & cells[c - 1] | left[c + 1] & cells[c + 1])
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
