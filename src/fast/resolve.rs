//! Resolving one board, in registers from start to end.

use super::vector::{Planes, Vector, any};
use super::{BitBoard, Tuned};
use fearless_simd::Simd;

impl<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool> Planes<S, V, P, WIDE> {
    #[inline(always)]
    pub fn resolve(simd: S, board: &mut BitBoard, rule: Tuned) -> u32 {
        let mut planes = Self::load(simd, &board.halves);
        let mut chains = 0;
        let mut floats = any(planes.floating());
        loop {
            if !(floats && rule.puyo) {
                let matches = planes.matches(rule);
                if any(matches) {
                    chains += 1;
                    planes.remove(matches, rule);
                } else if !floats {
                    break;
                }
            }
            floats = false;
            planes.fall();
        }
        planes.store(&mut board.halves);
        chains
    }
}
