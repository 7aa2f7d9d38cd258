//! A board's falls, listed from its bit planes.

use super::BitBoard;
use super::vector::Planes;
use crate::{Board, Cell, Falls};
use fearless_simd::{Level, dispatch, u16x16};

impl BitBoard {
    /// Lets `board`, which this was packed from, fall.
    pub(crate) fn fall(mut self, level: Level, board: &mut Board) -> Falls {
        let mut falls = Falls::default();
        for col in 0..self.width {
            let [a, b, c, d] = self.column(col);
            let (walls, mut rest) = (b & d, a | b | c | d);
            // From the floor up, a run of pieces at a time. `floor` counts the rows already taken.
            let mut floor = 0;
            while rest != 0 {
                let level = rest.leading_zeros() as u16;
                let height = ((rest & !walls) << level).leading_ones() as u16;
                if height > 0 && level > floor {
                    falls.push(Cell::new(self.height - 1 - level, col), height, level - floor);
                }
                floor = if height == 0 { level + 1 } else { floor + height };
                rest &= u16::MAX.unbounded_shr((level + height.max(1)).into());
            }
        }
        if !falls.is_empty() {
            dispatch!(level, simd => {
                let mut planes = Planes::<_, u16x16<_>, 4, true>::load(simd, &self.halves);
                planes.fall();
                planes.store(&mut self.halves);
            });
            Self::unpack_all(level, &[self], board.with_slack_mut());
        }
        falls
    }
}
