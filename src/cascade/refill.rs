//! New gems for the empty cells.

use crate::random::Random;
use crate::{Board, Cell, Color, Piece};

/// A new gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Spawn {
    /// Where it comes to rest.
    pub cell: Cell,
    /// Its colour.
    pub color: Color,
    /// How many rows it falls, from its place in the queue above the board or behind a wall.
    pub distance: u16,
}

impl Board {
    /// Fills a board on which nothing floats: left column first, top down.
    pub(crate) fn refill(&mut self, colors: u8, random: &mut Random) -> Vec<Spawn> {
        let mut spawns =
            Vec::with_capacity(self.as_bytes().iter().filter(|&&byte| byte == 0).count());
        for col in 0..self.width() {
            let mut top = 0;
            while top < self.height() {
                let cells = (top..self.height()).map(|row| Cell::new(row, col));
                let distance =
                    cells.clone().take_while(|&cell| self.at(cell) == Piece::Empty).count();
                for cell in cells.take(distance) {
                    let color = random.color(colors);
                    self.put(cell, color);
                    spawns.push(Spawn { cell, color, distance: distance as u16 });
                }
                top += distance as u16 + 1;
            }
        }
        spawns
    }
}
