//! The hitting phase: which cells a step hits, as matches and blasts set each other off.

use super::blast::{Blast, BlastKind, reach};
use super::cell_set::CellSet;
use super::design::Design;
use super::field::{Field, Swap};
use super::piece::{LevelPiece, PieceKind};
use crate::board::SIDES;
use crate::{Cell, Color};
use std::cmp::Reverse;

pub(super) struct Hits<'a> {
    design: &'a Design,
    pub cells: CellSet,
    /// The specials that have been hit, each with the blast that hit it.
    triggered: Vec<(Cell, Option<usize>)>,
    pub fired: Vec<Blast>,
}

impl<'a> Hits<'a> {
    pub fn new(design: &'a Design) -> Self {
        Self { design, cells: CellSet::default(), triggered: Vec::new(), fired: Vec::new() }
    }

    #[inline(always)]
    fn hit(&mut self, field: &Field, cell: Cell, cause: Option<usize>) {
        if self.cells.insert(cell) && field.content(cell).kind.is_special() && !field.is_iced(cell)
        {
            self.triggered.push((cell, cause));
        }
    }

    fn fire(&mut self, field: &Field, blast: Blast) {
        for &cell in &blast.cells {
            if self.design.kinds.hit_by_blast.has(field.kind_id(cell)) {
                self.hit(field, cell, Some(self.fired.len()));
            }
        }
        self.fired.push(blast);
    }

    /// Hits the matched cells, and what a match beside it can hit.
    pub fn matches(&mut self, field: &Field, matched: &[Cell]) {
        for &cell in matched {
            self.hit(field, cell, None);
            for side in SIDES {
                let beside = cell.moved(side);
                if field.board.contains(beside)
                    && self.design.kinds.hit_by_match.has(field.kind_id(beside))
                {
                    self.cells.insert(beside);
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
    pub fn combo(&mut self, field: &mut Field, (a, b): Swap) -> Vec<LevelPiece> {
        use PieceKind::{Bomb, Gem, Prism};
        let (first, other) = if field.content(b).kind == Prism { (b, a) } else { (a, b) };
        let partner = field.content(other).kind;
        let kind = match (field.content(first).kind, partner) {
            (Prism, Prism) => BlastKind::PrismPrism,
            (Prism, Gem) => BlastKind::PrismGem,
            (Prism, Bomb) => BlastKind::PrismBomb,
            (Prism, _) => BlastKind::PrismStripe,
            (Bomb, Bomb) => BlastKind::BombBomb,
            (Bomb, _) | (_, Bomb) => BlastKind::StripeBomb,
            _ => BlastKind::StripeStripe,
        };
        let color = field.color(other).filter(|_| field.content(first).kind == Prism);
        let mut cells = reach(field, self.design, kind, b, color);
        // Marked beforehand, a piece does not fire as itself.
        self.cells.insert(first);
        let mut converted = Vec::new();
        if color.is_none() {
            self.cells.insert(other);
        } else if partner != Gem {
            for &cell in &cells {
                if field.is_plain_gem(cell) {
                    field.slot_mut(cell).content.kind = partner;
                    converted.push(field.piece_in(cell));
                }
            }
        }
        if let Err(place) = cells.binary_search(&first) {
            cells.insert(place, first);
        }
        self.fire(field, Blast { kind, cell: b, cells, color, cause: None });
        converted
    }

    /// Fires each special that has been hit, the earliest first, until nothing new is hit.
    pub fn fire_specials(&mut self, field: &Field) {
        let mut next = 0;
        while let Some(&(cell, cause)) = self.triggered.get(next) {
            next += 1;
            let kind = match field.content(cell).kind {
                PieceKind::Row => BlastKind::Row,
                PieceKind::Column => BlastKind::Column,
                PieceKind::Diagonal => BlastKind::Diagonal,
                PieceKind::Antidiagonal => BlastKind::Antidiagonal,
                PieceKind::Bomb => BlastKind::Bomb,
                _ => BlastKind::Prism,
            };
            let color = if kind == BlastKind::Prism { commonest(field) } else { None };
            let cells = reach(field, self.design, kind, cell, color);
            self.fire(field, Blast { kind, cell, cells, color, cause });
        }
    }
}

fn commonest(field: &Field) -> Option<Color> {
    let counts = Color::ALL.into_iter().map(|color| (field.count(color), Reverse(color)));
    counts.max().filter(|most| most.0 > 0).map(|(_, Reverse(color))| color)
}
