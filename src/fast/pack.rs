//! Between a byte a cell and bit planes.
//!
//! Eight cells of a row are one word. Rows four apart are merged into the nibbles of a vector's
//! lanes, and a 4×4 transposition of bits across four such vectors turns them into planes.

use super::Half;
use super::vector::{opaque, unrolled};
use crate::board::SLACK;
use fearless_simd::{prelude::*, u8x16, u16x8, u64x2};

const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// Eight columns of the board that `bytes` begins with, from the column that it begins at.
#[inline(always)]
pub(super) fn pack<S: Simd>(
    simd: S,
    bytes: &[u8],
    (width, height): (usize, usize),
    columns: usize,
) -> Half {
    let width = width.min(16);
    let mut vectors = [u16x8::splat(simd, 0); 4];
    unrolled!(nibble in 4 => if 4 * nibble < height && let Some(rows) = bytes[4 * nibble * width..].first_chunk::<{ SLACK - 8 }>() {
        unrolled!(row in 4 => {
            let cells = u8x16::from_slice(simd, &rows[row * width..][..16]).widen().0;
            vectors[row] |= cells << (4 * nibble as u32);
        });
    });
    let inside = u16x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7])
        .simd_lt(columns as u16)
        .to_vector()
        .cast_unsigned();
    let (planes, mut half) = (transposed(vectors), Half::default());
    // Bringing the floor to the top bit also drops the rows that were read past the end.
    unrolled!(plane in 4 => half[plane] = *(planes[plane] << (16 - height as u32) & inside));
    half
}

/// The reverse of `pack`. It also zeroes some of what follows the eight columns, up to the end of the slack.
#[inline(always)]
pub(super) fn unpack<S: Simd>(
    simd: S,
    half: &Half,
    (width, height): (usize, usize),
    bytes: &mut [u8],
) {
    let width = width.min(16);
    let mut vectors = [u16x8::splat(simd, 0); 4];
    unrolled!(plane in 4 => vectors[plane] = u16x8::simd_from(simd, half[plane]) >> (16 - height as u32));
    let (vectors, mut words) = (transposed(vectors), [[0; 2]; 4]);
    unrolled!(row in 4 => words[row] = *(vectors[row] & 0xff).relaxed_narrow(vectors[row] >> 8).bitcast::<u64x2<S>>());
    // Or V8 transposes again for each four rows.
    let words = opaque(&words);
    unrolled!(nibble in 4 => if 4 * nibble < height && let Some(rows) = bytes[4 * nibble * width..].first_chunk_mut::<{ SLACK - 8 }>() {
        unrolled!(row in 4 => {
            let word = words[row][nibble / 2] >> (4 * (nibble % 2)) & NIBBLES;
            rows[row * width..][..8].copy_from_slice(&word.to_le_bytes());
        });
    });
}

/// Bit `j` of each nibble of vector `i` changes places with bit `i` of that nibble of vector `j`.
#[inline(always)]
pub(super) fn transposed<S: Simd>([a, b, c, d]: [u16x8<S>; 4]) -> [u16x8<S>; 4] {
    #[inline(always)]
    fn trade<S: Simd>(low: u16x8<S>, high: u16x8<S>, by: u32, mask: u16) -> (u16x8<S>, u16x8<S>) {
        let changed = ((low >> by) ^ high) & mask;
        (low ^ (changed << by), high ^ changed)
    }
    let ((a, b), (c, d)) = (trade(a, b, 1, 0x5555), trade(c, d, 1, 0x5555));
    let ((a, c), (b, d)) = (trade(a, c, 2, 0x3333), trade(b, d, 2, 0x3333));
    [a, b, c, d]
}
