//! A board, and what a level keeps beside it.

use super::piece::{Layer, LayerKind, LevelPiece, PieceKind};
use crate::board::SIDES;
use crate::{Board, Cell, Color, Piece, Rule};

pub(super) const MAX_SIDE: u16 = 32;

pub(super) type Swap = (Cell, Cell);

/// To the board, and so to the rule, a prism is nuisance, and a hole or a crate is a wall.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub board: Board,
    slots: Vec<Slot>,
    last_id: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    /// These two move with the piece.
    pub id: u32,
    pub kind: PieceKind,
    /// By [`LayerKind`].
    pub layers: [u8; 3],
    pub is_hole: bool,
}

impl Slot {
    pub fn has(self, layer: LayerKind) -> bool {
        self.layers[layer as usize] > 0
    }
}

impl Field {
    pub fn new(board: Board) -> Self {
        Self { slots: vec![Slot::default(); board.as_bytes().len()], board, last_id: 0 }
    }

    #[inline(always)]
    pub fn slot(&self, cell: Cell) -> Slot {
        self.slots[self.board.index(cell)]
    }

    #[inline(always)]
    pub fn slot_mut(&mut self, cell: Cell) -> &mut Slot {
        &mut self.slots[self.board.index(cell)]
    }

    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.board.at(cell).color()
    }

    pub fn is_iced(&self, cell: Cell) -> bool {
        self.slot(cell).has(LayerKind::Ice)
    }

    /// Whether the cell is on the board, and is no hole or wall.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.board
            .get(cell)
            .is_some_and(|piece| piece != Piece::Wall || self.slot(cell).has(LayerKind::Crate))
    }

    pub fn piece(&self, cell: Cell) -> Option<LevelPiece> {
        let (Slot { id, kind, .. }, piece) = (self.slot(cell), self.board.at(cell));
        piece.can_fall().then_some(LevelPiece { id, cell, kind, color: piece.color() })
    }

    /// Puts a new piece in a cell.
    pub fn add(&mut self, cell: Cell, kind: PieceKind, color: Option<Color>) -> LevelPiece {
        self.last_id = self.last_id.wrapping_add(1);
        let piece = LevelPiece { id: self.last_id, cell, kind, color };
        self.put(piece);
        piece
    }

    pub fn put(&mut self, LevelPiece { id, cell, kind, color }: LevelPiece) {
        self.board.put(cell, color.map_or(Piece::Nuisance, Piece::Gem));
        let slot = self.slot_mut(cell);
        (slot.id, slot.kind) = (id, kind);
    }

    pub fn clear(&mut self, cell: Cell) {
        self.board.put(cell, Piece::Empty);
        let slot = self.slot_mut(cell);
        (slot.id, slot.kind) = (0, PieceKind::Gem);
    }

    /// The pieces change places, and the layers stay.
    pub fn exchange(&mut self, a: Cell, b: Cell) {
        self.board.exchange(a, b);
        let (first, second) = (self.slot(a), self.slot(b));
        *self.slot_mut(a) = Slot { id: second.id, kind: second.kind, ..first };
        *self.slot_mut(b) = Slot { id: first.id, kind: first.kind, ..second };
    }

    pub fn pieces(&self) -> impl Iterator<Item = LevelPiece> {
        self.board.cells().filter_map(|cell| self.piece(cell))
    }

    pub fn layers(&self) -> impl Iterator<Item = Layer> {
        let of = |cell| {
            LayerKind::ALL.map(|kind| Layer {
                cell,
                kind,
                left: self.slot(cell).layers[kind as usize],
            })
        };
        self.board.cells().flat_map(of).filter(|layer| layer.left > 0)
    }

    pub fn layers_left(&self, kind: LayerKind) -> u64 {
        self.slots.iter().map(|slot| u64::from(slot.layers[kind as usize])).sum()
    }

    pub fn count(&self, color: Color) -> usize {
        self.board.as_bytes().iter().filter(|&&byte| byte == color as u8).count()
    }

    /// As in a layout, with `=` for a crate.
    pub fn sign(&self, cell: Cell) -> char {
        match self.slot(cell) {
            slot if slot.is_hole => '_',
            slot if slot.has(LayerKind::Crate) => '=',
            slot if slot.kind == PieceKind::Prism => '*',
            _ => self.board.at(cell).letter(),
        }
    }

    pub fn rows(&self, sign: impl Fn(Cell) -> char) -> Vec<String> {
        let row = |row| (0..self.board.width()).map(|col| sign(Cell::new(row, col))).collect();
        (0..self.board.height()).map(row).collect()
    }

    /// Whether the cell holds a gem or a prism that is not under ice.
    pub fn can_swap(&self, cell: Cell) -> bool {
        self.board.contains(cell)
            && !self.is_iced(cell)
            && (self.color(cell).is_some() || self.slot(cell).kind == PieceKind::Prism)
    }

    /// Whether two pieces that can swap make a combo.
    pub fn is_combo(&self, a: Cell, b: Cell) -> bool {
        let kinds = [self.slot(a).kind, self.slot(b).kind];
        kinds.contains(&PieceKind::Prism) || kinds.iter().all(|kind| kind.is_special())
    }

    /// The field comes back as it was.
    pub fn allows(&mut self, rule: Rule, a: Cell, b: Cell) -> bool {
        a.is_beside(b)
            && self.can_swap(a)
            && self.can_swap(b)
            && (self.is_combo(a, b) || rule.is_move(&mut self.board, a, b))
    }

    /// The legal swaps, in the order of [`Board::moves`].
    pub fn swaps(&self, rule: Rule) -> Vec<Swap> {
        let mut swaps = self.board.moves(rule);
        swaps.retain(|&(a, b)| !self.is_iced(a) && !self.is_iced(b));
        self.for_each_combo(|combo| {
            if let Err(place) = swaps.binary_search(&combo) {
                swaps.insert(place, combo);
            }
        });
        swaps
    }

    pub fn has_swap(&self, rule: Rule) -> bool {
        let mut found = false;
        self.board.for_each_move(rule, |a, b| {
            found = found || !self.is_iced(a) && !self.is_iced(b);
        });
        if !found {
            self.for_each_combo(|_| found = true);
        }
        found
    }

    /// Two specials are visited twice.
    fn for_each_combo(&self, mut visit: impl FnMut(Swap)) {
        let width = usize::from(self.board.width());
        for (at, _) in self.slots.iter().enumerate().filter(|(_, slot)| slot.kind.is_special()) {
            let a = Cell::new((at / width) as u16, (at % width) as u16);
            for side in SIDES {
                let b = a.moved(side);
                if self.can_swap(b) && self.is_combo(a, b) && self.can_swap(a) {
                    visit((a.min(b), a.max(b)));
                }
            }
        }
    }
}
