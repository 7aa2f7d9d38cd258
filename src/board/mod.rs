//! Cells, the grid and gravity.

mod cell;
mod gravity;
mod piece;

pub use cell::Cell;
pub(crate) use cell::{Offset, SIDES};
pub(crate) use gravity::Stack;
pub use gravity::{Fall, Falls};
pub use piece::{Color, Piece};

use crate::{Error, Result};

/// Spare bytes after a board's cells. Bit planes are packed and unpacked several rows at a time,
/// past the last row if need be, which spares a branch and a bounds check on each.
pub(crate) const SLACK: usize = 72;

/// A grid of [`Piece`]s. It holds no rule: every question names the [`Rule`](crate::Rule) to ask it under.
///
/// ```
/// use gemfall::{Board, Cell, Color, Piece};
///
/// let mut board: Board = "R.B
///                         GRY".parse()?;
/// board.set(Cell::new(0, 1), Piece::Wall)?;
/// assert_eq!(board.get(Cell::new(1, 2)), Some(Piece::Gem(Color::Yellow)));
/// assert_eq!(board.rows(), ["R#B", "GRY"]);
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    width: u16,
    height: u16,
    visible_rows: u16,
    /// [`Piece::to_byte`] of each cell, in reading order, then [`SLACK`] zeros.
    bytes: Vec<u8>,
}

impl Board {
    /// The most cells that a side can have.
    pub const MAX_SIDE: u16 = 1024;
    pub(crate) const USUAL_VISIBLE_ROWS: u16 = 12;

    /// An empty board. Each side must be from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u16, height: u16) -> Result<Self> {
        let size = Self::checked_size(width, height)?;
        Ok(Self {
            width,
            height,
            visible_rows: Self::USUAL_VISIBLE_ROWS,
            bytes: vec![0; size + SLACK],
        })
    }

    /// From parts that are known to be sound. Cells that are left out are empty.
    pub(crate) fn from_parts(width: u16, height: u16, visible_rows: u16, cells: &[u8]) -> Self {
        let mut bytes = cells.to_vec();
        bytes.resize(usize::from(width) * usize::from(height) + SLACK, 0);
        Self { width, height, visible_rows, bytes }
    }

    pub(crate) fn with_slack(&self) -> &[u8] {
        &self.bytes
    }

    /// The slack must be left zero.
    pub(crate) fn with_slack_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    pub(crate) fn checked_size(width: u16, height: u16) -> Result<usize> {
        Error::within("width", width, 1, Self::MAX_SIDE)?;
        Error::within("height", height, 1, Self::MAX_SIDE)?;
        Ok(usize::from(width) * usize::from(height))
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// How many rows from the bottom can match under [`Rule::PUYO`](crate::Rule::PUYO): 12, unless
    /// a link gave another size. Other rules take no notice of it.
    pub fn visible_rows(&self) -> u16 {
        self.visible_rows
    }

    /// Sets [`visible_rows`](Self::visible_rows), from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn set_visible_rows(&mut self, rows: u16) -> Result<()> {
        self.visible_rows = Error::within("visible", rows, 1, Self::MAX_SIDE)?;
        Ok(())
    }

    /// A byte a cell, top row first. See [`Piece::to_byte`].
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.bytes.len() - SLACK]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        cell::Cells { next: Cell::default(), width: self.width, height: self.height }
    }

    /// What `cell` holds, or `None` if it is off the board.
    pub fn get(&self, cell: Cell) -> Option<Piece> {
        self.contains(cell).then(|| self.at(cell))
    }

    /// Puts `piece` in `cell`, which must be on the board.
    pub fn set(&mut self, cell: Cell, piece: impl Into<Piece>) -> Result<()> {
        self.put(self.checked(cell)?, piece);
        Ok(())
    }

    /// A board of another size with all that fits. The bottom left corner stays, so nothing starts to float.
    pub fn resized(&self, width: u16, height: u16) -> Result<Self> {
        let mut resized = Self { visible_rows: self.visible_rows, ..Self::new(width, height)? };
        for cell in resized.cells() {
            let source = cell.moved((self.height as i16 - height as i16, 0));
            resized.put(cell, self.get(source).unwrap_or_default());
        }
        Ok(resized)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// Whether two cells are neighbours on the board, and neither is a wall.
    pub(crate) fn can_slide(&self, a: Cell, b: Cell) -> bool {
        let is_loose = |cell| self.get(cell).is_some_and(|piece| piece != Piece::Wall);
        a.is_beside(b) && is_loose(a) && is_loose(b)
    }

    pub(crate) fn has_gap(&self) -> bool {
        self.as_bytes().contains(&Piece::Empty.to_byte())
    }

    /// Enough colours for a refill to draw each that is on the board, and at least 3.
    #[cfg(feature = "wasm")]
    pub(crate) fn colors_needed(&self) -> u8 {
        self.as_bytes().iter().copied().filter(|&byte| byte <= 8).fold(3, u8::max)
    }

    pub(crate) fn checked(&self, cell: Cell) -> Result<Cell> {
        let off = Error::OffBoard { cell, width: self.width, height: self.height };
        if self.contains(cell) { Ok(cell) } else { Err(off) }
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.col)
    }

    pub(crate) fn byte(&self, cell: Cell) -> u8 {
        self.bytes[self.index(cell)]
    }

    pub(crate) fn at(&self, cell: Cell) -> Piece {
        Piece::from_byte(self.byte(cell)).unwrap_or_default()
    }

    pub(crate) fn put(&mut self, cell: Cell, piece: impl Into<Piece>) {
        let index = self.index(cell);
        self.bytes[index] = piece.into().to_byte();
    }

    pub(crate) fn exchange(&mut self, a: Cell, b: Cell) {
        let (a, b) = (self.index(a), self.index(b));
        self.bytes.swap(a, b);
    }
}
