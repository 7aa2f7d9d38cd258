//! Single cells and columns of a packed board, for a search to play on.

use super::BitBoard;
use crate::{Cell, Color, Piece};

impl BitBoard {
    /// How many gems are on the board.
    pub fn gems(&self) -> usize {
        (0..self.width).map(|col| self.column_gems(col).count_ones() as usize).sum()
    }

    /// A column's lane in each plane.
    pub(super) fn column(&self, col: u16) -> [u16; 4] {
        self.halves[usize::from(col / 8) % 2].map(|plane| plane[usize::from(col % 8)])
    }

    pub(super) fn column_gems(&self, col: u16) -> u16 {
        let [a, b, c, d] = self.column(col);
        (a | b | c | d) & !(d & (a | b))
    }

    fn bit(&self, row: u16) -> u16 {
        1 << (16 - self.height + row)
    }

    pub(crate) fn put(&mut self, cell: Cell, piece: Piece) {
        let bit = self.bit(cell.row);
        for (place, plane) in self.halves[usize::from(cell.col / 8)].iter_mut().enumerate() {
            let lane = &mut plane[usize::from(cell.col % 8)];
            *lane = *lane & !bit | if piece.to_byte() >> place & 1 == 1 { bit } else { 0 };
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> Piece {
        let planes = self.column(cell.col).into_iter().rev();
        Piece::from_byte(
            planes.fold(0, |byte, lane| byte << 1 | u8::from(lane & self.bit(cell.row) != 0)),
        )
        .unwrap_or_default()
    }

    /// How many pieces lie on each other from the floor of a column.
    pub(crate) fn stack_height(&self, col: u16) -> u16 {
        let [a, b, c, d] = self.column(col);
        (a | b | c | d).leading_ones() as u16
    }

    /// Puts a gem on a column's stack, and says whether there was room.
    pub(crate) fn stack(&mut self, col: u16, color: Color) -> bool {
        let row = self.height.checked_sub(self.stack_height(col) + 1);
        row.inspect(|&row| self.put(Cell::new(row, col), color.into())).is_some()
    }

    /// How many pairs of like gems share a side or, with `diagonals`, a corner.
    pub(crate) fn like_pairs(&self, diagonals: bool) -> u32 {
        let like = |own: [u16; 4], other: [u16; 4]| {
            let differs = (own[0] ^ other[0])
                | (own[1] ^ other[1])
                | (own[2] ^ other[2])
                | (own[3] ^ other[3]);
            ((own[0] | own[1] | own[2] | own[3]) & !differs).count_ones()
        };
        let raised = |[a, b, c, d]: [u16; 4]| [a >> 1, b >> 1, c >> 1, d >> 1];
        let (mut pairs, mut before) = (0, [0; 4]);
        for own in (0..self.width).map(|col| self.column(col)) {
            pairs += like(own, raised(own)) + like(own, before);
            if diagonals {
                pairs += like(own, raised(before)) + like(before, raised(own));
            }
            before = own;
        }
        pairs
    }
}
