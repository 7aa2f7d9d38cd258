//! What specials and combos hit.

use super::field::{Field, MAX_SIDE};
use super::piece::{LayerKind, LevelPiece, PieceKind};
use crate::board::SIDES;
use crate::rule::Shape;
use crate::{Cell, Color, Rule};
use std::cmp::Reverse;

/// One special, combo or booster going off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Blast {
    /// What it was.
    pub kind: BlastKind,
    /// Where it went off: a combo's centre, or the first cell given to a booster.
    pub cell: Cell,
    /// All the cells within its reach, but for holes and walls, in reading order.
    pub cells: Vec<Cell>,
    /// The colour that it hit, if it was a prism's.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub color: Option<Color>,
    /// The index of the earlier blast that set it off. It has none if a match or the player did.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub cause: Option<usize>,
}

/// What a [`Blast`] was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum BlastKind {
    /// A stripe: its row.
    Row,
    /// A stripe: its column.
    Column,
    /// A stripe: its ↘ diagonal.
    Diagonal,
    /// A stripe: its ↙ diagonal.
    Antidiagonal,
    /// A bomb: the 3×3 around it.
    Bomb,
    /// A prism that was hit: every gem of the commonest colour.
    Prism,
    /// Two stripes: a row and a column, and both diagonals if the rule has them.
    StripeStripe,
    /// A stripe and a bomb: three rows and three columns.
    StripeBomb,
    /// Two bombs: the 5×5.
    BombBomb,
    /// A prism and a plain gem: every gem of that colour.
    PrismGem,
    /// A prism and a stripe: the same, once they have become stripes.
    PrismStripe,
    /// A prism and a bomb: the same, once they have become bombs.
    PrismBomb,
    /// Two prisms: every cell.
    PrismPrism,
    /// The cells that the game chose.
    Booster,
}

/// The hits of one step, as they spread.
pub(super) struct Strike {
    /// A bit for each cell that has been hit.
    rows: [u32; MAX_SIDE as usize],
    /// The specials that have been hit, each with the blast that hit it.
    lit: Vec<(Cell, Option<usize>)>,
    pub fired: Vec<Blast>,
}

impl Strike {
    pub fn new() -> Self {
        Self { rows: [0; _], lit: Vec::new(), fired: Vec::new() }
    }

    /// Every cell that has been hit, in reading order.
    pub fn for_each(&self, height: u16, mut visit: impl FnMut(Cell)) {
        for (row, mut bits) in (0..height).zip(self.rows.iter().copied()) {
            while bits != 0 {
                visit(Cell::new(row, bits.trailing_zeros() as u16));
                bits &= bits - 1;
            }
        }
    }

    pub fn count(&self, height: u16) -> usize {
        self.rows[..height.into()].iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// Says whether this was the cell's first hit.
    fn mark(&mut self, cell: Cell) -> bool {
        let bits = &mut self.rows[usize::from(cell.row)];
        std::mem::replace(bits, *bits | 1 << cell.col) != *bits
    }

    fn hit(&mut self, field: &Field, cell: Cell, cause: Option<usize>) {
        if self.mark(cell) && field.slot(cell).kind.is_special() && !field.is_iced(cell) {
            self.lit.push((cell, cause));
        }
    }

    fn fire(&mut self, field: &Field, blast: Blast) {
        blast.cells.iter().for_each(|&cell| self.hit(field, cell, Some(self.fired.len())));
        self.fired.push(blast);
    }

    /// Hits the matched cells, and the crates and nuisance beside them.
    pub fn matches(&mut self, field: &Field, matched: &[Cell]) {
        for &cell in matched {
            self.hit(field, cell, None);
            for side in SIDES {
                let beside = Some(cell.moved(side)).filter(|&cell| field.board.contains(cell));
                if let Some(beside) = beside
                    && let slot = field.slot(beside)
                    && (slot.kind == PieceKind::Nuisance || slot.has(LayerKind::Crate))
                {
                    self.mark(beside);
                }
            }
        }
    }

    pub fn booster(&mut self, field: &Field, given: &[Cell]) {
        let mut cells: Vec<_> = given.iter().copied().filter(|&at| field.is_floor(at)).collect();
        cells.sort_unstable();
        cells.dedup();
        let (kind, cell) = (BlastKind::Booster, given[0]);
        self.fire(field, Blast { kind, cell, cells, color: None, cause: None });
    }

    /// Fires two pieces that have just changed places, and gives the gems that this converted.
    pub fn combo(&mut self, field: &mut Field, rule: Rule, a: Cell, b: Cell) -> Vec<LevelPiece> {
        use PieceKind::{Bomb, Gem, Prism};
        let (first, other) = if field.slot(b).kind == Prism { (b, a) } else { (a, b) };
        let partner = field.slot(other).kind;
        let kind = match (field.slot(first).kind, partner) {
            (Prism, Prism) => BlastKind::PrismPrism,
            (Prism, Gem) => BlastKind::PrismGem,
            (Prism, Bomb) => BlastKind::PrismBomb,
            (Prism, _) => BlastKind::PrismStripe,
            (Bomb, Bomb) => BlastKind::BombBomb,
            (Bomb, _) | (_, Bomb) => BlastKind::StripeBomb,
            _ => BlastKind::StripeStripe,
        };
        let color = field.color(other).filter(|_| field.slot(first).kind == Prism);
        // Marked beforehand, a piece does not fire as itself.
        self.mark(first);
        let mut converted = Vec::new();
        if color.is_none() {
            self.mark(other);
        } else if partner != Gem {
            let plain = field.pieces().filter(|piece| {
                piece.color == color && piece.kind == Gem && !field.is_iced(piece.cell)
            });
            converted.extend(plain.map(|piece| LevelPiece { kind: partner, ..piece }));
            converted.iter().for_each(|&piece| field.put(piece));
        }
        let mut cells = reach(field, rule, kind, b, color);
        if let Err(place) = cells.binary_search(&first) {
            cells.insert(place, first);
        }
        self.fire(field, Blast { kind, cell: b, cells, color, cause: None });
        converted
    }

    /// Fires each special that has been hit, the earliest first, until nothing new is hit.
    pub fn spread(&mut self, field: &Field, rule: Rule) {
        let mut next = 0;
        while let Some(&(cell, cause)) = self.lit.get(next) {
            next += 1;
            let kind = match field.slot(cell).kind {
                PieceKind::Row => BlastKind::Row,
                PieceKind::Column => BlastKind::Column,
                PieceKind::Diagonal => BlastKind::Diagonal,
                PieceKind::Antidiagonal => BlastKind::Antidiagonal,
                PieceKind::Bomb => BlastKind::Bomb,
                _ => BlastKind::Prism,
            };
            let color = if kind == BlastKind::Prism { commonest(field) } else { None };
            let cells = reach(field, rule, kind, cell, color);
            self.fire(field, Blast { kind, cell, cells, color, cause });
        }
    }
}

fn commonest(field: &Field) -> Option<Color> {
    let counts = Color::ALL.into_iter().map(|color| (field.count(color), Reverse(color)));
    counts.max().filter(|most| most.0 > 0).map(|(_, Reverse(color))| color)
}

fn reach(field: &Field, rule: Rule, kind: BlastKind, at: Cell, color: Option<Color>) -> Vec<Cell> {
    use BlastKind::*;
    let has_diagonals = rule.least(|shape| shape == Shape::Star).is_some();
    let covers = |cell: Cell| {
        let (down, across) = (cell.row as i16 - at.row as i16, cell.col as i16 - at.col as i16);
        let (near, far) = (down.abs().min(across.abs()), down.abs().max(across.abs()));
        match kind {
            Row => down == 0,
            Column => across == 0,
            Diagonal => down == across,
            Antidiagonal => down == -across,
            Bomb => far <= 1,
            BombBomb => far <= 2,
            StripeStripe => near == 0 || has_diagonals && near == far,
            StripeBomb => near <= 1,
            PrismPrism | Booster => true,
            Prism | PrismGem | PrismStripe | PrismBomb => {
                color.is_some_and(|color| field.board.byte(cell) == color as u8)
            }
        }
    };
    // Only to spare looking at cells that cannot be covered.
    let (rows, columns) = match kind {
        Row => (0, u16::MAX),
        Column => (u16::MAX, 0),
        Bomb | BombBomb => (2, 2),
        _ => (u16::MAX, u16::MAX),
    };
    let around = |middle: u16, reach: u16, side: u16| {
        middle.saturating_sub(reach)..side.min(middle.saturating_add(reach).saturating_add(1))
    };
    let mut cells = Vec::with_capacity(16);
    for row in around(at.row, rows, field.board.height()) {
        for col in around(at.col, columns, field.board.width()) {
            let cell = Cell::new(row, col);
            if covers(cell) && field.is_floor(cell) {
                cells.push(cell);
            }
        }
    }
    cells
}
