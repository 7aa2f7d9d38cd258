//! How far specials and combos reach.

use super::cell_set::CellSet;
use super::design::Design;
use super::field::Field;
use super::names::named_enum;
use crate::board::Offset;
use crate::rule::Shape;
use crate::{Cell, Color};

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

named_enum! {
    /// What a [`Blast`] was.
    BlastKind {
        /// A stripe: its row.
        Row = "row",
        /// A stripe: its column.
        Column = "column",
        /// A stripe: its ↘ diagonal.
        Diagonal = "diagonal",
        /// A stripe: its ↙ diagonal.
        Antidiagonal = "antidiagonal",
        /// A bomb: the 3×3 around it.
        Bomb = "bomb",
        /// A prism that was hit: every gem of the commonest colour.
        Prism = "prism",
        /// Two stripes: a row and a column, and both diagonals if the rule has them.
        StripeStripe = "stripeStripe",
        /// A stripe and a bomb: three rows and three columns.
        StripeBomb = "stripeBomb",
        /// Two bombs: the 5×5.
        BombBomb = "bombBomb",
        /// A prism and a plain gem: every gem of that colour.
        PrismGem = "prismGem",
        /// A prism and a stripe: the same, once they have become stripes.
        PrismStripe = "prismStripe",
        /// A prism and a bomb: the same, once they have become bombs.
        PrismBomb = "prismBomb",
        /// Two prisms: every cell.
        PrismPrism = "prismPrism",
        /// The cells that the game chose.
        Booster = "booster",
    }
}

const ROW: Offset = (0, 1);
const COLUMN: Offset = (1, 0);
const DIAGONAL: Offset = (1, 1);
const ANTIDIAGONAL: Offset = (1, -1);

struct Reach<'a> {
    field: &'a Field,
    design: &'a Design,
    cells: CellSet,
}

/// The cells of a blast at `at`. Those of a prism are the gems of `color`.
pub(super) fn reach(
    field: &Field,
    design: &Design,
    kind: BlastKind,
    at: Cell,
    color: Option<Color>,
) -> Vec<Cell> {
    use BlastKind::*;
    let mut reach = Reach { field, design, cells: CellSet::default() };
    match kind {
        Row => reach.line(at, ROW),
        Column => reach.line(at, COLUMN),
        Diagonal => reach.line(at, DIAGONAL),
        Antidiagonal => reach.line(at, ANTIDIAGONAL),
        Bomb => reach.square(at, 1),
        BombBomb => reach.square(at, 2),
        StripeStripe => {
            let ways =
                if design.rule.least(|shape| shape == Shape::Star).is_some() { 4 } else { 2 };
            [ROW, COLUMN, DIAGONAL, ANTIDIAGONAL][..ways]
                .iter()
                .for_each(|&way| reach.line(at, way));
        }
        StripeBomb => {
            for shift in -1..=1 {
                reach.line(at.moved((shift, 0)), ROW);
                reach.line(at.moved((0, shift)), COLUMN);
            }
        }
        PrismPrism | Booster => field.board.cells().for_each(|cell| reach.add(cell)),
        Prism | PrismGem | PrismStripe | PrismBomb => {
            let is_hit =
                |cell: &Cell| color.is_some_and(|color| field.board.byte(*cell) == color as u8);
            return field.board.cells().filter(is_hit).collect();
        }
    }
    let mut cells = Vec::with_capacity(reach.cells.len());
    reach.cells.for_each(|cell| cells.push(cell));
    cells
}

impl Reach<'_> {
    fn add(&mut self, cell: Cell) {
        if self.field.is_floor(cell) {
            self.cells.insert(cell);
        }
    }

    /// Outward both ways, as far as the edge or a block that stops stripes.
    fn line(&mut self, start: Cell, (down, across): Offset) {
        for way in [(down, across), (-down, -across)] {
            let mut cell = start;
            while self.field.board.contains(cell) {
                self.add(cell);
                if self.design.kinds[self.field.kind_id(cell)].stops_stripes {
                    break;
                }
                cell = cell.moved(way);
            }
        }
    }

    fn square(&mut self, middle: Cell, radius: i16) {
        for down in -radius..=radius {
            (-radius..=radius).for_each(|across| self.add(middle.moved((down, across))));
        }
    }
}
