//! A piece on the clock: it falls by itself, and counts how long it has lain on something.

use super::{Falling, GameKind, Input};
use crate::Board;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Airborne {
    pub piece: Falling,
    since_fall: u32,
    /// Only reaching a lower row sets it back to 0.
    pub grounded: u32,
    lowest: i16,
}

impl Airborne {
    pub fn new(piece: Falling) -> Self {
        Self { piece, since_fall: 0, grounded: 0, lowest: piece.row }
    }

    /// Says whether the input did anything.
    pub fn steer(&mut self, kind: GameKind, input: Input, board: &Board, edition: u8) -> bool {
        let Some(moved) = kind.steer(self.piece, input, board, edition) else { return false };
        self.piece = moved;
        if input == Input::Down {
            self.since_fall = 0;
        }
        true
    }

    /// Lets a tick pass, at `gravity` ticks a row, and gives `grounded`.
    pub fn pull(&mut self, board: &Board, gravity: u32) -> u32 {
        self.since_fall += 1;
        if self.since_fall >= gravity {
            self.piece = self.piece.moved(1, 0).fitting(board).unwrap_or(self.piece);
            self.since_fall = 0;
        }
        if self.piece.row > self.lowest {
            (self.lowest, self.grounded) = (self.piece.row, 0);
        }
        self.grounded += u32::from(self.piece.moved(1, 0).fitting(board).is_none());
        self.grounded
    }
}
