//! Bit planes in SIMD vectors. A column is a 16-bit lane with the floor at its top bit, so eight
//! columns make a 128-bit block. A narrow board is one block, and a wide one two.

use super::BitBoard;
use fearless_simd::prelude::*;

pub(super) trait Vector<S: Simd>: SimdInt<S, Element = u16> {}
impl<S: Simd, V: SimdInt<S, Element = u16>> Vector<S> for V {}

/// Bit `p` of each cell's byte is in plane `p`. Three planes hold up to 7 colours; the fourth
/// adds white, nuisance and walls. Unless `WIDE`, each block of the vector is a board of its own.
#[derive(Clone, Copy)]
pub(super) struct Planes<V, const P: usize, const WIDE: bool>(pub [V; P]);

#[inline(always)]
pub(super) fn any<S: Simd, V: Vector<S>>(bits: V) -> bool {
    bits.simd_eq(0).any_false()
}

/// Gives each cell the bit of the cell `down` rows below and `right` columns to the right, or 0
/// past the edge. Call it with constants, and all but a shift or two folds away.
#[inline(always)]
pub(super) fn look<S: Simd, V: Vector<S>, const WIDE: bool>(bits: V, down: i32, right: i32) -> V {
    let zero = V::splat(bits.token(), 0);
    macro_rules! slide {
        ($low:expr, $high:expr, $by:expr) => {
            if WIDE {
                $low.slide::<{ ($by + 16) as usize % 16 }>($high)
            } else {
                $low.slide_within_blocks::<{ ($by + 8) as usize % 8 }>($high)
            }
        };
    }
    let across = match right {
        0 => bits,
        1 => slide!(bits, zero, 1),
        2 => slide!(bits, zero, 2),
        3 => slide!(bits, zero, 3),
        4 => slide!(bits, zero, 4),
        -1 => slide!(zero, bits, -1),
        -2 => slide!(zero, bits, -2),
        -3 => slide!(zero, bits, -3),
        _ => slide!(zero, bits, -4),
    };
    match down {
        0 => across,
        1.. => across >> down.unsigned_abs(),
        _ => across << down.unsigned_abs(),
    }
}

/// The most lanes that a vector has.
const LANES: usize = 32;

impl<V: Copy, const P: usize, const WIDE: bool> Planes<V, P, WIDE> {
    const COLUMNS: usize = if WIDE { 16 } else { 8 };

    /// Fills the vector with `board(0)`, `board(1)` and so on.
    #[inline(always)]
    pub fn load<'a, S: Simd>(simd: S, board: impl Fn(usize) -> &'a BitBoard) -> Self
    where
        V: Vector<S>,
    {
        let mut planes = [V::splat(simd, 0); P];
        for (plane, vector) in planes.iter_mut().enumerate() {
            let mut lanes = [0; LANES];
            for block in 0..V::LEN / 8 {
                let (board, half) = (board(8 * block / Self::COLUMNS), block % (Self::COLUMNS / 8));
                lanes[8 * block..][..8].copy_from_slice(&board.halves[half][plane]);
            }
            *vector = V::from_slice(simd, &lanes[..V::LEN]);
        }
        Self(planes)
    }

    /// Writes back the board that `load` put in `slot`.
    #[inline(always)]
    pub fn store<S: Simd>(&self, slot: usize, board: &mut BitBoard)
    where
        V: Vector<S>,
    {
        for (plane, vector) in self.0.iter().enumerate() {
            for half in 0..Self::COLUMNS / 8 {
                board.halves[half][plane]
                    .copy_from_slice(&vector.as_slice()[slot * Self::COLUMNS + 8 * half..][..8]);
            }
        }
    }

    #[inline(always)]
    pub fn filled<S: Simd>(&self) -> V
    where
        V: Vector<S>,
    {
        self.0[0] | self.0[1] | self.0[2] | self.0[P - 1]
    }

    /// Cells whose byte has bit 3 and bit `low`: nuisance for 0, walls for 1.
    #[inline(always)]
    pub fn special<S: Simd>(&self, low: usize) -> V
    where
        V: Vector<S>,
    {
        if P == 4 { self.0[P - 1] & self.0[low] } else { V::splat(self.0[0].token(), 0) }
    }

    #[inline(always)]
    pub fn gems<S: Simd>(&self) -> V
    where
        V: Vector<S>,
    {
        self.filled() & !(self.special(0) | self.special(1))
    }

    /// Cells that hold something other than the cell of `others` at an offset, for all colours at once.
    #[inline(always)]
    pub fn differs<S: Simd>(&self, others: &Self, down: i32, right: i32) -> V
    where
        V: Vector<S>,
    {
        let mut differs = V::splat(self.0[0].token(), 0);
        for plane in 0..P {
            differs |= self.0[plane] ^ look::<S, V, WIDE>(others.0[plane], down, right);
        }
        differs
    }

    /// Empties every cell but those in `kept`.
    #[inline(always)]
    pub fn keep<S: Simd>(&mut self, kept: V)
    where
        V: Vector<S>,
    {
        for plane in &mut self.0 {
            *plane &= kept;
        }
    }
}
