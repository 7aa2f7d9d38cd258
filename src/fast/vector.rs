//! Bit planes in SIMD vectors. A column is a 16-bit lane with the floor at its top bit, so a plane
//! of up to 8 columns is one 128-bit vector.

use super::Half;
use fearless_simd::prelude::*;

pub(super) trait Vector<S: Simd>: SimdInt<S, Element = u16> {}
impl<S: Simd, V: SimdInt<S, Element = u16>> Vector<S> for V {}

/// `for $index in 0..$count`, written out for a count of up to 4, or `eight`. The wasm build optimises for
/// size, and would keep a loop, and with it keep the vectors in memory.
macro_rules! unrolled {
    ($index:ident in eight => $body:expr) => {
        unrolled!(@ $index, 8, $body, 0 1 2 3 4 5 6 7)
    };
    ($index:ident in $count:expr => $body:expr) => {
        unrolled!(@ $index, $count, $body, 0 1 2 3)
    };
    (@ $index:ident, $count:expr, $body:expr, $($value:literal)*) => {{
        $(if const { $value < $count } {
            // Not a literal, or an index past a shorter array would be refused even here.
            let $index: usize = std::convert::identity($value);
            $body;
        })*
    }};
}
pub(super) use unrolled;

/// An array of 2, 4 or 8 values, written out. One that is cleared and then filled stays in memory in the
/// wasm build, and V8 makes a slow call of each clearing.
macro_rules! listed {
    ($index:ident in 2 => $value:expr) => { listed!(@ $index, $value, 0 1) };
    ($index:ident in 4 => $value:expr) => { listed!(@ $index, $value, 0 1 2 3) };
    ($index:ident in 8 => $value:expr) => { listed!(@ $index, $value, 0 1 2 3 4 5 6 7) };
    (@ $index:ident, $value:expr, $($place:literal)*) => {
        [$({ let $index: usize = $place; $value }),*]
    };
}
pub(super) use listed;

/// In wasm, hides a value from the compilers, where what they would make of it runs slower.
#[inline(always)]
pub(super) fn opaque<T>(value: T) -> T {
    if cfg!(target_arch = "wasm32") { std::hint::black_box(value) } else { value }
}

#[inline(always)]
pub(super) fn any<S: Simd, V: Vector<S>>(bits: V) -> bool {
    bits.simd_eq(0).any_false()
}

/// Gives each cell the bit of the cell so many `rows` below, or 0 past the edge. With a constant, it is one shift.
#[inline(always)]
pub(super) fn below<S: Simd, V: Vector<S>>(bits: V, rows: i32) -> V {
    bits << (-rows).max(0) as u32 >> rows.max(0) as u32
}

/// A board in registers: 16 columns if `WIDE`, and otherwise 8.
#[derive(Clone, Copy)]
pub(super) struct Planes<S, V, const P: usize, const WIDE: bool> {
    /// Bit `p` of each cell's byte is in plane `p`. Three planes hold up to 7 colours; the fourth
    /// adds white, nuisance and walls.
    pub bits: [V; P],
    pub zero: V,
    simd: S,
}

impl<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool> Planes<S, V, P, WIDE> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        let zero = V::splat(simd, 0);
        Self { bits: [zero; P], zero, simd }
    }

    #[inline(always)]
    pub fn load(simd: S, halves: &[Half; 2]) -> Self {
        let mut planes = Self::empty(simd);
        // LLVM rewrites a slide from a known zero as a shuffle that V8 takes ten instructions over.
        planes.zero = opaque(planes.zero);
        unrolled!(plane in P => {
            let lanes = [halves[0][plane], halves[1][plane]];
            planes.bits[plane] = V::from_slice(simd, &lanes.as_flattened()[..V::LEN]);
        });
        planes
    }

    #[inline(always)]
    pub fn store(&self, halves: &mut [Half; 2]) {
        unrolled!(plane in P => unrolled!(half in V::LEN / 8 => {
            halves[half][plane] = self.bits[plane].as_slice().as_chunks().0[half];
        }));
    }

    /// Without the fourth plane.
    #[inline(always)]
    pub fn plain(&self) -> Planes<S, V, 3, WIDE> {
        Planes {
            bits: [self.bits[0], self.bits[1], self.bits[2]],
            zero: self.zero,
            simd: self.simd,
        }
    }

    /// Gives each cell the bit of the cell to its left, or 0 past the edge.
    #[inline(always)]
    pub fn leftward(&self, bits: V) -> V {
        if WIDE { self.zero.slide::<15>(bits) } else { self.zero.slide::<7>(bits) }
    }

    #[inline(always)]
    pub fn rightward(&self, bits: V) -> V {
        bits.slide::<1>(self.zero)
    }

    /// The planes as each cell sees them one column to its left.
    #[inline(always)]
    pub fn left_neighbours(&self) -> Self {
        let mut moved = *self;
        unrolled!(plane in P => moved.bits[plane] = self.leftward(self.bits[plane]));
        moved
    }

    #[inline(always)]
    pub fn right_neighbours(&self) -> Self {
        let mut moved = *self;
        unrolled!(plane in P => moved.bits[plane] = self.rightward(self.bits[plane]));
        moved
    }

    #[inline(always)]
    pub fn filled(&self) -> V {
        self.bits[0] | self.bits[1] | self.bits[2] | self.bits[P - 1]
    }

    #[inline(always)]
    pub fn nuisance(&self) -> V {
        if P == 4 { self.bits[P - 1] & self.bits[0] } else { V::splat(self.simd, 0) }
    }

    #[inline(always)]
    pub fn walls(&self) -> V {
        if P == 4 { self.bits[P - 1] & self.bits[1] } else { V::splat(self.simd, 0) }
    }

    #[inline(always)]
    pub fn gems(&self) -> V {
        self.filled() & !(self.nuisance() | self.walls())
    }

    /// Cells that hold something other than the cell of `others` so many rows `down`, for all colours at once.
    #[inline(always)]
    pub fn differs(&self, others: &Self, down: i32) -> V {
        let mut differs = V::splat(self.simd, 0);
        unrolled!(plane in P => differs |= self.bits[plane] ^ below(others.bits[plane], down));
        differs
    }

    /// Empties every cell but those in `kept`.
    #[inline(always)]
    pub fn keep(&mut self, kept: V) {
        unrolled!(plane in P => self.bits[plane] &= kept);
    }
}
