//! The piece in the air.

use super::placement::{Placement, Side};
use crate::{Board, Cell, Color, Piece};

/// From a pivot to the other gem, for each side.
const HEADINGS: [(i16, i16); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// What the player can do to the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Input {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// The soft drop: one row down.
    Down,
    /// The hard drop: down as far as it goes, and locked at once.
    Drop,
    /// Turns a pair clockwise, or brings a column's bottom gem to its top.
    Turn,
    /// The reverse of `Turn`.
    TurnBack,
}

impl Input {
    /// In the order of their codes in a replay.
    pub(crate) const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Down, Self::Drop, Self::Turn, Self::TurnBack];
}

/// One gem of the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Gem {
    /// Its row, which is negative above the board.
    pub row: i16,
    /// Its column.
    pub col: i16,
    /// Its colour. The magic jewel is white.
    pub color: Color,
}

impl Gem {
    /// `None` above the board.
    pub(crate) fn cell(self) -> Option<Cell> {
        Some(Cell::new(self.row.try_into().ok()?, self.col as u16))
    }
}

impl Board {
    /// The board with these gems in it, but for any above its top.
    pub(crate) fn with_gems(&self, gems: impl Iterator<Item = Gem>) -> Self {
        let mut board = self.clone();
        gems.filter_map(|gem| Some((gem.cell()?, gem.color)))
            .for_each(|(cell, color)| board.put(cell, color));
        board
    }
}

/// Gems in a line from a pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Falling {
    /// From the pivot outward. A pair has no third.
    pub colors: [Color; 3],
    pub length: usize,
    pub row: i16,
    pub col: i16,
    /// From each gem to the next.
    pub heading: (i16, i16),
    /// Whether a turn has been pressed once in a shaft.
    pub is_primed: bool,
}

impl Falling {
    /// In the third column, with its pivot in `row`.
    pub fn upright(colors: [Color; 3], length: usize, row: i16) -> Self {
        Self { colors, length, row, col: 2, heading: (-1, 0), is_primed: false }
    }

    pub fn aimed(self, Placement(col, side): Placement) -> Self {
        Self { col: col.into(), heading: HEADINGS[side as usize], ..self }
    }

    /// Where a pair is aimed, as a search names it.
    pub fn placement(self) -> Placement {
        let side = HEADINGS.iter().position(|&heading| heading == self.heading);
        let aimed = Placement(self.col as u8, Side::ALL[side.unwrap_or(0)]);
        if self.colors[0] == self.colors[1] { aimed.for_one_color() } else { aimed }
    }

    pub fn gems(self) -> impl Iterator<Item = Gem> {
        let gem = move |(away, color)| Gem {
            row: self.row + away * self.heading.0,
            col: self.col + away * self.heading.1,
            color,
        };
        (0..).zip(self.colors).take(self.length).map(gem)
    }

    pub fn pivot(self) -> Cell {
        Cell::new(self.row as u16, self.col as u16)
    }

    pub fn moved(self, down: i16, right: i16) -> Self {
        Self { row: self.row + down, col: self.col + right, ..self }
    }

    /// The piece, if it has room. Only its pivot must be below the top.
    pub fn fitting(self, board: &Board) -> Option<Self> {
        let has_room = |gem: Gem| match gem.cell() {
            Some(cell) => board.get(cell) == Some(Piece::Empty),
            None => (0..board.width() as i16).contains(&gem.col),
        };
        (self.row >= 0 && self.gems().all(has_room)).then_some(self)
    }

    pub fn dropped(mut self, board: &Board) -> Self {
        while let Some(lower) = self.moved(1, 0).fitting(board) {
            self = lower;
        }
        self
    }

    /// Its gems where each comes to rest: a level pair splits on uneven ground.
    pub fn landed(self, board: &Board) -> Vec<Gem> {
        let alone =
            |Gem { row, col, color }| Self { colors: [color; 3], length: 1, row, col, ..self };
        let parts = if self.heading.0 == 0 { self.gems().map(alone).collect() } else { vec![self] };
        parts.into_iter().flat_map(|part| part.dropped(board).gems()).collect()
    }
}
