//! Many boards at once, a board to each lane. Each column of each plane is a vector of its own,
//! so looking sideways costs nothing, and no lane is spent on a column that the board lacks.

use super::Tuned;
use super::lane_step::{ANY_WIDTH, step};
use super::stream::{CHUNK, Stream};
use crate::{Board, Rule};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8};

/// A chunk of boards of one size. Resolving reorders them, so each carries its first place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lanes {
    pub(super) count: usize,
    pub(super) planes: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    /// Places, links, and then each column's planes.
    pub(super) streams: Vec<Stream>,
}

pub(super) const PLACES: usize = 0;
const LINKS: usize = 1;
pub(super) const COLUMNS: usize = 2;

impl Lanes {
    pub const MOST: usize = CHUNK;

    pub fn count(&self) -> usize {
        self.count
    }

    /// Resolves every board, and adds their links to `chains` in their first order. `spare` is scratch space.
    /// If the rule is not tuned, it does nothing and says so.
    pub fn resolve(
        &mut self,
        level: Level,
        rule: Rule,
        spare: &mut Self,
        chains: &mut Vec<u32>,
    ) -> bool {
        let Some(rule) = Tuned::of(rule, Board::USUAL_VISIBLE_ROWS) else { return false };
        let spare = &mut spare.streams;
        self.streams[LINKS] = Stream::ZEROS;
        spare.resize(self.streams.len(), Stream::ZEROS);
        let (live, count) = (&mut self.streams, self.count);
        // The usual widths are written out, so that their columns stay in registers.
        match (self.planes, self.width) {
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
        true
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
