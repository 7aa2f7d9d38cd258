//! Letting pieces fall, and recording how they fell.

use super::{Board, Cell, Piece};

/// One piece's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Fall {
    /// Where it was.
    pub from: Cell,
    /// Where it came to rest.
    pub to: Cell,
}

/// Pieces that lie on each other and fall together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stack {
    pub bottom: Cell,
    pub height: u16,
    pub distance: u16,
}

/// The falls of one step, left column first and lowest piece first, so they can be applied in order.
///
/// They are kept as whole stacks: a long cascade on a large board moves each gem a hundred
/// times, but only ever breaks as many stacks as it removes gems.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Falls(pub(crate) Vec<Stack>);

impl Falls {
    /// Each piece's fall.
    pub fn iter(&self) -> impl Iterator<Item = Fall> + '_ {
        self.0.iter().flat_map(|&Stack { bottom, height, distance }| {
            (0..height).map(move |above| Fall {
                from: Cell::new(bottom.row - above, bottom.col),
                to: Cell::new(bottom.row - above + distance, bottom.col),
            })
        })
    }

    /// How many pieces fell.
    pub fn len(&self) -> usize {
        self.0.iter().map(|stack| usize::from(stack.height)).sum()
    }

    /// Whether nothing fell.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the fall of `height` pieces from `from` up. Each column's must come lowest first.
    pub(crate) fn push(&mut self, from: Cell, height: u16, distance: u16) {
        match self.0.last_mut() {
            Some(last) if last.bottom == Cell::new(from.row + last.height, from.col) => {
                last.height += height
            }
            _ => self.0.push(Stack { bottom: from, height, distance }),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Falls {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Board {
    /// Lets every gem and nuisance piece fall as far as it can.
    pub(crate) fn fall(&mut self) -> Falls {
        let mut falls = Falls::default();
        for col in 0..self.width {
            let mut gap = 0;
            for row in (0..self.height).rev() {
                let from = Cell::new(row, col);
                match self.at(from) {
                    Piece::Empty => gap += 1,
                    Piece::Wall => gap = 0,
                    _ if gap > 0 => {
                        self.exchange(from, Cell::new(row + gap, col));
                        falls.push(from, 1, gap);
                    }
                    _ => {}
                }
            }
        }
        falls
    }

    /// Whether some piece has an empty cell under it.
    pub(crate) fn has_floating(&self) -> bool {
        let below = &self.as_bytes()[self.width.into()..];
        let can_fall = |byte| Piece::from_byte(byte).is_some_and(Piece::can_fall);
        self.bytes.iter().zip(below).any(|(&upper, &lower)| lower == 0 && can_fall(upper))
    }
}
