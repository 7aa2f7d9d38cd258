//! Between a byte a cell and bit planes.
//!
//! Eight cells of a row are one word. Rows four apart are merged into the nibbles of a vector's
//! lanes, and a 4×4 transposition of bits across four such vectors turns them into planes.

use super::Half;
use fearless_simd::{prelude::*, u8x16, u16x8, u64x2};

const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// The eight columns from `left` of the board that `bytes` begins with. It may read beyond that board.
#[inline(always)]
pub(super) fn pack<S: Simd>(
    simd: S,
    bytes: &[u8],
    (width, height): (usize, usize),
    left: usize,
) -> Half {
    let mut rows = [0; 16];
    for (bit, row) in rows.iter_mut().enumerate() {
        if bit + height >= 16 {
            *row = word(bytes, (bit + height - 16) * width + left);
        }
    }
    let columns = u64::MAX >> (64 - 8 * (width - left).min(8));
    let mut vectors = [u16x8::splat(simd, 0); 4];
    for (first, vector) in vectors.iter_mut().enumerate() {
        let [low, high] = [first, first + 8].map(|row| (rows[row] | rows[row + 4] << 4) & columns);
        let (low, high): (u8x16<S>, u8x16<S>) =
            (u64x2::splat(simd, low).bitcast(), u64x2::splat(simd, high).bitcast());
        *vector = low.zip_low(high).bitcast();
    }
    let [a, b, c, d] = transposed(vectors);
    [*a, *b, *c, *d]
}

/// Writes a board at the start of `bytes`, and may overwrite up to seven bytes after it.
#[inline(always)]
pub(super) fn unpack<S: Simd>(
    simd: S,
    halves: &[Half; 2],
    (width, height): (usize, usize),
    bytes: &mut [u8],
) {
    let left = rows(simd, &halves[0]);
    let right = if width > 8 { rows(simd, &halves[1]) } else { [0; 16] };
    for bit in 0..16 {
        if bit + height >= 16 {
            let start = (bit + height - 16) * width;
            put_word(bytes, start, left[bit]);
            if width > 8 {
                put_word(bytes, start + 8, right[bit]);
            }
        }
    }
}

#[inline(always)]
fn rows<S: Simd>(simd: S, &[a, b, c, d]: &Half) -> [u64; 16] {
    let vectors =
        transposed([a.simd_into(simd), b.simd_into(simd), c.simd_into(simd), d.simd_into(simd)]);
    let mut rows = [0; 16];
    for (first, vector) in vectors.into_iter().enumerate() {
        let [low, high] = *(vector & 0xff).saturating_narrow(vector >> 8).bitcast::<u64x2<S>>();
        [rows[first], rows[first + 4]] = [low & NIBBLES, low >> 4 & NIBBLES];
        [rows[first + 8], rows[first + 12]] = [high & NIBBLES, high >> 4 & NIBBLES];
    }
    rows
}

/// Bit `j` of each nibble of vector `i` changes places with bit `i` of that nibble of vector `j`.
#[inline(always)]
fn transposed<S: Simd>([a, b, c, d]: [u16x8<S>; 4]) -> [u16x8<S>; 4] {
    #[inline(always)]
    fn trade<S: Simd>(low: u16x8<S>, high: u16x8<S>, by: u32, mask: u16) -> (u16x8<S>, u16x8<S>) {
        let changed = ((low >> by) ^ high) & mask;
        (low ^ (changed << by), high ^ changed)
    }
    let ((a, b), (c, d)) = (trade(a, b, 1, 0x5555), trade(c, d, 1, 0x5555));
    let ((a, c), (b, d)) = (trade(a, c, 2, 0x3333), trade(b, d, 2, 0x3333));
    [a, b, c, d]
}

#[inline(always)]
fn word(bytes: &[u8], start: usize) -> u64 {
    #[inline(never)]
    fn last_word(rest: &[u8]) -> u64 {
        rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
    }
    let rest = bytes.get(start..).unwrap_or_default();
    rest.first_chunk().map_or_else(|| last_word(rest), |&word| u64::from_le_bytes(word))
}

#[inline(always)]
fn put_word(bytes: &mut [u8], start: usize, word: u64) {
    #[inline(never)]
    fn put_last_word(rest: &mut [u8], word: u64) {
        rest.iter_mut().zip(word.to_le_bytes()).for_each(|(byte, value)| *byte = value);
    }
    let rest = bytes.get_mut(start..).unwrap_or_default();
    match rest.first_chunk_mut() {
        Some(chunk) => *chunk = word.to_le_bytes(),
        None => put_last_word(rest, word),
    }
}
