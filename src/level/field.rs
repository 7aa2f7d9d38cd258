//! A board, and what a level keeps beside it.

use super::kinds::{Kind, KindId, KindSet, Kinds};
use super::piece::{Layer, LevelPiece, PieceKind};
use crate::{Board, Cell, Color, Piece};

pub(super) const MAX_SIDE: u16 = 32;

pub(super) type Swap = (Cell, Cell);

/// To the board, and so to the rule, a prism or a block is nuisance, and a hole or a crate is a wall.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub board: Board,
    slots: Vec<Slot>,
    last_id: u32,
}

/// One cell. A hit goes to the first of `over`, `content` and `under` that is there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub over: Stack,
    pub content: Content,
    pub under: Stack,
}

/// So many layers of one kind. A gem has none.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stack {
    pub kind: KindId,
    pub left: u8,
}

/// What stands in a cell, but for its colour. It moves as one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Content {
    pub id: u32,
    pub stack: Stack,
    pub kind: PieceKind,
    pub fuse: Option<u16>,
}

impl Content {
    pub fn gem(kind: PieceKind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub fn block(&Kind { sign, layers, .. }: &Kind) -> Self {
        let stack = Stack { kind: KindId::of_block(sign), left: layers };
        Self { stack, kind: PieceKind::Block, ..Self::default() }
    }
}

impl Slot {
    pub fn stacks(&self) -> [Stack; 3] {
        [self.under, self.over, self.content.stack]
    }

    /// The layers of that kind here.
    pub fn left(&self, kind: KindId) -> u8 {
        self.stacks().iter().map(|stack| stack.left * u8::from(stack.kind == kind)).sum()
    }
}

impl Field {
    pub fn new(board: Board) -> Self {
        Self { slots: vec![Slot::default(); board.as_bytes().len()], board, last_id: 0 }
    }

    #[inline(always)]
    pub fn slot(&self, cell: Cell) -> &Slot {
        &self.slots[self.board.index(cell)]
    }

    #[inline(always)]
    pub fn slot_mut(&mut self, cell: Cell) -> &mut Slot {
        &mut self.slots[self.board.index(cell)]
    }

    #[inline(always)]
    pub fn content(&self, cell: Cell) -> &Content {
        &self.slot(cell).content
    }

    #[inline(always)]
    pub fn kind_id(&self, cell: Cell) -> KindId {
        self.content(cell).stack.kind
    }

    /// The cells whose content is wanted, in reading order.
    pub fn find(&self, is_wanted: impl Fn(&Content) -> bool) -> impl Iterator<Item = Cell> {
        let width = usize::from(self.board.width());
        let found = self.slots.iter().enumerate().filter(move |(_, slot)| is_wanted(&slot.content));
        found.map(move |(at, _)| Cell::new((at / width) as u16, (at % width) as u16))
    }

    pub fn blocks(&self, kinds: KindSet) -> impl Iterator<Item = Cell> {
        self.find(move |content| kinds.has(content.stack.kind))
    }

    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.board.at(cell).color()
    }

    #[inline(always)]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.board.byte(cell) == Piece::Empty.to_byte()
    }

    #[inline(always)]
    pub fn is_iced(&self, cell: Cell) -> bool {
        self.slot(cell).over.left > 0
    }

    /// Whether the cell is on the board, and is no hole or wall.
    #[inline(always)]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.board.contains(cell) && !matches!(self.kind_id(cell), KindId::HOLE | KindId::WALL)
    }

    /// Whether it holds a gem with no special, fuse or ice.
    pub fn is_plain_gem(&self, cell: Cell) -> bool {
        let Content { kind, fuse, .. } = *self.content(cell);
        self.color(cell).is_some()
            && kind == PieceKind::Gem
            && fuse.is_none()
            && !self.is_iced(cell)
    }

    pub fn piece(&self, cell: Cell) -> Option<LevelPiece> {
        self.board.at(cell).can_fall().then(|| self.piece_in(cell))
    }

    /// The cell must hold a piece.
    #[inline(always)]
    pub fn piece_in(&self, cell: Cell) -> LevelPiece {
        let Content { id, stack, kind, fuse } = *self.content(cell);
        let sign = stack.kind.block_sign();
        let left = sign.map(|_| stack.left);
        LevelPiece { id, cell, kind, color: self.color(cell), sign, left, fuse }
    }

    /// Puts a new piece in a cell. It takes the colour only if it is a gem.
    #[inline(always)]
    pub fn add(&mut self, cell: Cell, content: Content, color: Option<Color>) -> LevelPiece {
        self.last_id = self.last_id.wrapping_add(1);
        self.put(cell, Content { id: self.last_id, ..content }, color);
        self.piece_in(cell)
    }

    #[inline(always)]
    pub fn put(&mut self, cell: Cell, content: Content, color: Option<Color>) {
        let color = color.filter(|_| content.kind.has_color());
        self.board.put(cell, color.map_or(Piece::Nuisance, Piece::Gem));
        self.slot_mut(cell).content = content;
    }

    /// Ids only rise, so a piece with a higher one than this came later.
    pub fn last_id(&self) -> u32 {
        self.last_id
    }

    #[inline(always)]
    pub fn clear(&mut self, cell: Cell) {
        self.board.put(cell, Piece::Empty);
        self.slot_mut(cell).content = Content::default();
    }

    /// Moves a piece into an empty cell, and gives its id.
    #[inline(always)]
    pub fn shift(&mut self, from: Cell, to: Cell) -> u32 {
        self.board.exchange(from, to);
        let moved = std::mem::take(&mut self.slot_mut(from).content);
        self.slot_mut(to).content = moved;
        moved.id
    }

    /// The pieces change places, and the layers stay.
    pub fn exchange(&mut self, a: Cell, b: Cell) {
        self.board.exchange(a, b);
        let moved = *self.content(a);
        self.slot_mut(a).content = std::mem::replace(&mut self.slot_mut(b).content, moved);
    }

    pub fn pieces(&self) -> impl Iterator<Item = LevelPiece> {
        self.board.cells().filter_map(|cell| self.piece(cell))
    }

    pub fn layers(&self, kinds: &Kinds) -> impl Iterator<Item = Layer> {
        self.board.cells().flat_map(move |cell| {
            let stacks = self.slot(cell).stacks().into_iter().filter(|stack| stack.left > 0);
            stacks.filter_map(move |Stack { kind, left }| {
                Some(Layer { cell, kind: kinds[kind].layer?, left })
            })
        })
    }

    pub fn layers_left(&self, kind: KindId) -> u64 {
        self.slots.iter().map(|slot| u64::from(slot.left(kind))).sum()
    }

    pub fn count(&self, color: Color) -> usize {
        self.board.as_bytes().iter().filter(|&&byte| byte == color as u8).count()
    }

    /// As in a layout, with `=` for a crate.
    pub fn sign(&self, kinds: &Kinds, cell: Cell) -> char {
        match self.kind_id(cell) {
            KindId::GEM if self.content(cell).kind == PieceKind::Prism => '*',
            KindId::GEM => self.board.at(cell).letter(),
            other => kinds[other].sign,
        }
    }

    pub fn rows<Row: FromIterator<T>, T>(&self, of: impl Fn(Cell) -> T) -> Vec<Row> {
        let row = |row| (0..self.board.width()).map(|col| of(Cell::new(row, col))).collect();
        (0..self.board.height()).map(row).collect()
    }
}
