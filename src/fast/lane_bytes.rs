//! Between boards of a byte a cell and lanes, sixteen boards at a time.
//!
//! First the bytes are turned, so that a vector holds one cell of all sixteen. A column's cells then
//! become its planes as in `pack.rs`.

use super::lanes::{COLUMNS, Lanes, PLACES};
use super::pack::transposed;
use super::stream::Stream;
use super::vector::{listed, unrolled};
use crate::{Error, Piece, Result};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8};

/// Each cell of sixteen boards, in reading order, under the empty rows that make them 16 high.
type Cells = [[u8; 16]; 16 * 16 + 16];

impl Lanes {
    /// The bytes that [`pack`](Self::pack) may read for `count` boards of `size` cells.
    pub fn room(count: usize, size: usize) -> usize {
        count * size + 16 * 256
    }

    /// Takes `count` boards, which lie end to end in `bytes`.
    pub fn pack(
        &mut self,
        level: Level,
        bytes: &[u8],
        (width, height): (usize, usize),
        count: usize,
        planes: usize,
    ) {
        (self.count, self.planes, self.height) = (count, planes, height);
        self.streams.resize(COLUMNS + width * planes, Stream::ZEROS);
        self.streams[PLACES].0 = std::array::from_fn(|place| place as u16);
        let (size, mut cells): (_, Cells) = (width * height, [[0; 16]; _]);
        dispatch!(level, simd => for first in (0..count).step_by(16) {
            let blocks = cells[(16 - height) * width..].as_chunks_mut::<16>().0;
            for (start, block) in (0..size).step_by(16).zip(blocks) {
                // One check of the bounds, which a known limit on the size lets cover every board.
                let size = size.min(256);
                let Some(from) = bytes[first * size + start..].first_chunk::<{ 16 * 256 }>() else { break };
                let vectors = turned(listed!(half in 2 => listed!(board in 8 => {
                    u8x16::from_slice(simd, &from[(8 * half + board) * size..][..16])
                })));
                unrolled!(half in 2 => unrolled!(cell in eight => block[8 * half + cell] = *vectors[half][cell]));
            }
            for (col, streams) in self.streams[COLUMNS..].chunks_mut(planes).enumerate() {
                let halves = listed!(half in 2 => transposed(listed!(row in 4 => {
                    let [upper, lower] = listed!(nibble in 2 => {
                        let cell = cells[((8 * half + 4 * nibble + row) * width + col) % 256];
                        u8x16::simd_from(simd, cell).bitcast::<u16x8<_>>()
                    });
                    upper | lower << 4
                })));
                unrolled!(plane in 4 => if let Some(stream) = streams.get_mut(plane) {
                    let (early, late) = halves[0][plane].bitcast::<u8x16<_>>().interleave(halves[1][plane].bitcast::<u8x16<_>>());
                    stream.write(first, early.bitcast::<u16x8<_>>());
                    stream.write(first + 8, late.bitcast::<u16x8<_>>());
                });
            }
        });
    }

    /// Writes each board to its first place in `bytes`.
    pub fn unpack(&self, level: Level, bytes: &mut [u8]) {
        let (width, height) = ((self.streams.len() - COLUMNS) / self.planes, self.height);
        let (size, mut cells): (_, Cells) = (width * height, [[0; 16]; _]);
        dispatch!(level, simd => for first in (0..self.count).step_by(16) {
            for (col, streams) in self.streams[COLUMNS..].chunks(self.planes).enumerate() {
                let planes: [[u16x8<_>; 2]; 4] = listed!(plane in 4 => match streams.get(plane) {
                    Some(stream) => [stream.read(simd, first), stream.read(simd, first + 8)],
                    None => [u16x8::splat(simd, 0), u16x8::splat(simd, 0)],
                });
                unrolled!(half in 2 => if 8 * half + height > 8 {
                    let rows = transposed(listed!(plane in 4 => {
                        let [early, late] = listed!(eight in 2 => planes[plane][eight] >> (8 * half as u32) & 0xff);
                        early.relaxed_narrow(late).bitcast::<u16x8<_>>()
                    }));
                    unrolled!(row in 4 => unrolled!(nibble in 2 => {
                        let cell = (rows[row] >> (4 * nibble as u32) & 0x0f0f).bitcast::<u8x16<_>>();
                        cells[((8 * half + 4 * nibble + row) * width + col) % 256] = *cell;
                    }));
                });
            }
            let places = &self.streams[PLACES].0[first..self.count.min(first + 16)];
            // The last block overlaps the one before, or it would spill into another board.
            for start in (0..size).step_by(16).map(|start| start.min(size.saturating_sub(16))) {
                let Some(block) = cells[(16 - height) * width + start..].first_chunk::<16>() else { break };
                let vectors = turned(listed!(half in 2 => listed!(cell in 8 => u8x16::simd_from(simd, block[8 * half + cell]))));
                if let Some(places) = places.first_chunk::<16>().filter(|_| size >= 16) {
                    unrolled!(half in 2 => unrolled!(board in eight => {
                        vectors[half][board].store_slice(&mut bytes[usize::from(places[8 * half + board]) * size + start..][..16]);
                    }));
                } else {
                    let (rows, length) = (listed!(half in 2 => listed!(board in 8 => *vectors[half][board])), size.min(16));
                    for (&place, row) in places.iter().zip(rows.as_flattened()) {
                        bytes[usize::from(place) * size + start..][..length].copy_from_slice(&row[..length]);
                    }
                }
            }
        });
    }
}

/// Of sixteen vectors, byte `j` of vector `i` changes places with byte `i` of vector `j`.
#[inline(always)]
fn turned<S: Simd>(mut vectors: [[u8x16<S>; 8]; 2]) -> [[u8x16<S>; 8]; 2] {
    unrolled!(_round in 4 => {
        let pairs = listed!(pair in 8 => vectors[0][pair].interleave(vectors[1][pair]));
        vectors = listed!(half in 2 => listed!(at in 8 => {
            let (low, high) = pairs[4 * half + at / 2];
            if at.is_multiple_of(2) { low } else { high }
        }));
    });
    vectors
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
