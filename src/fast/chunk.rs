//! Boards on their way into lanes, and out again.

use super::lanes::Lanes;
use super::stream::{CHUNK, Stream};
use super::{BitBoard, Tuned};
use crate::{Error, Piece, Result, Rule};
use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// Boards of one size, a board to each lane.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chunk(Lanes);

/// Room that one chunk after another can work in.
pub(crate) struct Scratch {
    blank: BitBoard,
    boards: Vec<BitBoard>,
    spare: Vec<Stream>,
}

impl Chunk {
    pub const MOST: usize = CHUNK;

    /// Takes `count` boards from their bytes, which lie end to end before some slack.
    pub fn pack(
        &mut self,
        level: Level,
        bytes: &[u8],
        count: usize,
        planes: usize,
        scratch: &mut Scratch,
    ) {
        BitBoard::pack_all(level, &mut scratch.boards[..count], bytes);
        self.0.fill(level, &scratch.boards, count, planes);
    }

    /// Adds each board's links to `chains`, or says that the rule is not tuned.
    pub fn resolve(
        &mut self,
        level: Level,
        rule: Rule,
        scratch: &mut Scratch,
        chains: &mut Vec<u32>,
    ) -> bool {
        let tuned = Tuned::of(rule, scratch.blank.visible_rows);
        tuned.map(|rule| self.0.resolve(level, rule, &mut scratch.spare, chains)).is_some()
    }
}

impl Scratch {
    /// With room to pack so many boards of the size of `blank`.
    pub fn new(blank: BitBoard, most: usize) -> Self {
        Self { blank, boards: vec![blank; most.next_multiple_of(8)], spare: Vec::new() }
    }

    pub fn take_boards(&mut self, level: Level, chunk: &Chunk) -> &mut [BitBoard] {
        self.boards.resize(self.boards.len().max(chunk.0.count().next_multiple_of(8)), self.blank);
        chunk.0.drain(level, &mut self.boards);
        &mut self.boards[..chunk.0.count()]
    }

    /// Puts back the boards that were taken.
    pub fn put_boards(&self, level: Level, chunk: &mut Chunk) {
        chunk.0.fill(level, &self.boards, chunk.0.count(), 4);
    }
}

/// How many planes these cells need, if they are all cells.
pub(crate) fn planes_for(level: Level, cells: &[u8], offset: usize) -> Result<usize> {
    let last = Piece::Wall.to_byte();
    match dispatch!(level, simd => highest(simd, cells)) {
        ..8 => Ok(3),
        highest if highest <= last => Ok(4),
        _ => {
            let at = cells.iter().position(|&byte| byte > last).unwrap_or(0);
            Err(Error::BadByte { index: offset + at, byte: cells[at] })
        }
    }
}

#[inline(always)]
fn highest<S: Simd>(simd: S, bytes: &[u8]) -> u8 {
    let (chunks, rest) = bytes.as_chunks::<16>();
    let mut highest = u8x16::splat(simd, rest.iter().copied().max().unwrap_or(0));
    for &chunk in chunks {
        highest = highest.max(u8x16::simd_from(simd, chunk));
    }
    highest.reduce_max()
}
