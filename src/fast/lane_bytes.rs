//! Between boards of a byte a cell and lanes, sixteen boards at a time.
//!
//! First the bytes are turned, so that a vector holds one cell of all sixteen. A column's cells then
//! become its planes as in `pack.rs`.

use super::lanes::{COLUMNS, Lanes, PLACES};
use super::pack::transposed;
use super::stream::{CHUNK, Stream};
use super::vector::{listed, unrolled};
use crate::{Error, Piece, Result};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8};

/// Sixteen of the largest boards. One check that so many bytes follow covers the reading of any sixteen.
const WINDOW: usize = 16 * 256;

/// Each cell of sixteen boards, in reading order, under the empty rows that make them 16 high.
type Cells = [[u8; 16]; 16 * 16 + 16];

/// Calls `$work` with the boards' shape, which for the usual boards is known when compiling.
macro_rules! shaped {
    ($lanes:ident, $shape:ident => $work:expr) => {
        match ($lanes.width, $lanes.height, $lanes.planes) {
            (6, 12, 3) => shaped!(@ $shape, (6, 12, 3), $work),
            (6, 13, 3) => shaped!(@ $shape, (6, 13, 3), $work),
            (8, 8, 3) => shaped!(@ $shape, (8, 8, 3), $work),
            (width, height, planes) => shaped!(@ $shape, (width.min(16), height.min(16), planes), $work),
        }
    };
    (@ $shape:ident, $value:expr, $work:expr) => {{
        let $shape = $value;
        $work
    }};
}

/// A width, a height and a number of planes.
type Shape = (usize, usize, usize);

impl Lanes {
    /// The bytes that [`pack`](Self::pack) needs for `count` boards of `size` cells.
    pub fn room(count: usize, size: usize) -> usize {
        count * size + WINDOW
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
        (self.count, self.planes, self.width, self.height) = (count, planes, width, height);
        self.streams.resize(COLUMNS + width * planes, Stream::ZEROS);
        self.streams[PLACES].0 = std::array::from_fn(|place| place as u16);
        let cells = &mut [[0; 16]; _];
        shaped!(self, shape => dispatch!(level, simd => self.pack_shaped(simd, bytes, shape, cells)));
    }

    /// Writes each board to its first place in `bytes`.
    pub fn unpack(&self, level: Level, bytes: &mut [u8]) {
        let cells = &mut [[0; 16]; _];
        shaped!(self, shape => dispatch!(level, simd => self.unpack_shaped(simd, bytes, shape, cells)));
    }

    #[inline(always)]
    fn pack_shaped<S: Simd>(
        &mut self,
        simd: S,
        bytes: &[u8],
        (width, height, planes): Shape,
        cells: &mut Cells,
    ) {
        let (size, top) = (width * height, 16 - height);
        let columns = &mut self.streams[COLUMNS..][..width * planes];
        for first in (0..self.count.min(CHUNK)).step_by(16) {
            for (start, block) in
                (0..size).step_by(16).zip(cells[top * width..].as_chunks_mut::<16>().0)
            {
                let Some(from) = bytes[first * size + start..].first_chunk::<WINDOW>() else {
                    break;
                };
                let vectors = turned(listed!(half in 2 => listed!(board in 8 => {
                    u8x16::from_slice(simd, &from[(8 * half + board) * size..][..16])
                })));
                unrolled!(half in 2 => unrolled!(cell in eight => block[8 * half + cell] = *vectors[half][cell]));
            }
            for (col, streams) in (0..width).zip(columns.chunks_exact_mut(planes)) {
                let halves = listed!(half in 2 => transposed(listed!(row in 4 => {
                    let [upper, lower] = listed!(nibble in 2 => match 8 * half + 4 * nibble + row {
                        row if row < top => u16x8::splat(simd, 0),
                        row => u8x16::simd_from(simd, cells[row * width + col]).bitcast(),
                    });
                    upper | lower << 4
                })));
                unrolled!(plane in 4 => if let Some(stream) = streams.get_mut(plane) {
                    let (early, late) = halves[0][plane].bitcast::<u8x16<_>>().interleave(halves[1][plane].bitcast::<u8x16<_>>());
                    stream.write(first, early.bitcast::<u16x8<_>>());
                    stream.write(first + 8, late.bitcast::<u16x8<_>>());
                });
            }
        }
    }

    #[inline(always)]
    fn unpack_shaped<S: Simd>(
        &self,
        simd: S,
        bytes: &mut [u8],
        (width, height, planes): Shape,
        cells: &mut Cells,
    ) {
        let (size, top) = (width * height, 16 - height);
        let columns = &self.streams[COLUMNS..][..width * planes];
        for first in (0..self.count.min(CHUNK)).step_by(16) {
            for (col, streams) in (0..width).zip(columns.chunks_exact(planes)) {
                let lanes: [[u16x8<_>; 2]; 4] = listed!(plane in 4 => match streams.get(plane) {
                    Some(stream) => [stream.read(simd, first), stream.read(simd, first + 8)],
                    None => [u16x8::splat(simd, 0), u16x8::splat(simd, 0)],
                });
                unrolled!(half in 2 => if 8 * half + 8 > top {
                    let rows = transposed(listed!(plane in 4 => {
                        let [early, late] = listed!(eight in 2 => lanes[plane][eight] >> (8 * half as u32) & 0xff);
                        early.relaxed_narrow(late).bitcast::<u16x8<_>>()
                    }));
                    unrolled!(nibble in 2 => if 8 * half + 4 * nibble + 4 > top {
                        unrolled!(row in 4 => {
                            let cell = (rows[row] >> (4 * nibble as u32) & 0x0f0f).bitcast::<u8x16<_>>();
                            cells[(8 * half + 4 * nibble + row) * width + col] = *cell;
                        });
                    });
                });
            }
            let places = &self.streams[PLACES].0[first..self.count.min(first + 16)];
            // The last block overlaps the one before, or it would spill into another board.
            for start in (0..size).step_by(16).map(|start| start.min(size.saturating_sub(16))) {
                let Some(block) = cells[top * width + start..].first_chunk::<16>() else { break };
                let vectors = turned(
                    listed!(half in 2 => listed!(cell in 8 => u8x16::simd_from(simd, block[8 * half + cell]))),
                );
                let to = &mut bytes[start..];
                if let Some(places) = places.first_chunk::<16>().filter(|_| size >= 16) {
                    unrolled!(half in 2 => unrolled!(board in eight => {
                        let at = usize::from(places[8 * half + board]) * size;
                        vectors[half][board].store_slice(&mut to[at..at + 16]);
                    }));
                } else {
                    let (rows, length) = (
                        listed!(half in 2 => listed!(board in 8 => *vectors[half][board])),
                        size.min(16),
                    );
                    for (&place, row) in places.iter().zip(rows.as_flattened()) {
                        to[usize::from(place) * size..][..length].copy_from_slice(&row[..length]);
                    }
                }
            }
        }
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
