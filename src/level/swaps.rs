//! Which swaps are legal.

use super::design::Design;
use super::field::{Field, Swap};
use super::piece::PieceKind;
use crate::board::SIDES;
use crate::{Board, Cell, Rule};

impl Field {
    /// Whether the cell holds a piece of a kind that swaps, which is not under ice.
    #[inline(always)]
    pub fn can_swap(&self, design: &Design, cell: Cell) -> bool {
        self.board.contains(cell)
            && !self.is_empty(cell)
            && !self.is_iced(cell)
            && design.kinds[self.kind_id(cell)].swaps
    }

    /// Whether two cells may change places, if they then match or a booster pays for it.
    pub fn can_exchange(&self, design: &Design, (a, b): Swap) -> bool {
        let takes = |own, other| !self.is_block(own) || self.color(other).is_some();
        a.is_beside(b)
            && self.can_swap(design, a)
            && self.can_swap(design, b)
            && takes(a, b)
            && takes(b, a)
    }

    #[inline(always)]
    fn is_block(&self, cell: Cell) -> bool {
        self.content(cell).kind == PieceKind::Block
    }

    /// Whether two pieces that can change places make a combo.
    #[inline(always)]
    pub fn is_combo(&self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.content(a).kind, self.content(b).kind);
        a == PieceKind::Prism || b == PieceKind::Prism || a.is_special() && b.is_special()
    }

    /// The field comes back as it was.
    pub fn allows(&mut self, design: &Design, swap @ (a, b): Swap) -> bool {
        self.can_exchange(design, swap)
            && (self.is_combo(a, b)
                || self.color(a) != self.color(b) && matches(&mut self.board, design.rule, swap))
    }

    /// The legal swaps, in the order of [`Board::moves`].
    pub fn swaps(&self, design: &Design) -> Vec<Swap> {
        let mut swaps = self.board.moves(design.rule);
        if design.has_ice {
            swaps.retain(|&(a, b)| !self.is_iced(a) && !self.is_iced(b));
        }
        self.for_each_other_swap(design, |swap| {
            if let Err(place) = swaps.binary_search(&swap) {
                swaps.insert(place, swap);
            }
        });
        swaps
    }

    pub fn has_swap(&self, design: &Design) -> bool {
        let mut found = !design.has_ice && self.board.has_move(design.rule);
        if design.has_ice {
            self.board.for_each_move(design.rule, |a, b| {
                found = found || !self.is_iced(a) && !self.is_iced(b);
            });
        }
        if !found {
            self.for_each_other_swap(design, |_| found = true);
        }
        found
    }

    /// The swaps that the board knows nothing of: combos, and those of blocks. Two specials are visited twice.
    fn for_each_other_swap(&self, design: &Design, mut visit: impl FnMut(Swap)) {
        let mut trial = None;
        let others = self.find(|content| content.kind != PieceKind::Gem);
        for a in others.filter(|&cell| self.can_swap(design, cell)) {
            for side in SIDES {
                let b = a.moved(side);
                let is_legal = if self.is_block(a) {
                    self.can_exchange(design, (a, b))
                        && matches(
                            trial.get_or_insert_with(|| self.board.clone()),
                            design.rule,
                            (a, b),
                        )
                } else {
                    self.board.contains(b)
                        && self.is_combo(a, b)
                        && self.can_exchange(design, (a, b))
                };
                if is_legal {
                    visit((a.min(b), a.max(b)));
                }
            }
        }
    }
}

/// Whether either would be matched after the swap. The board comes back as it was.
fn matches(board: &mut Board, rule: Rule, (a, b): Swap) -> bool {
    board.exchange(a, b);
    let is_matched = rule.removes(board, a) || rule.removes(board, b);
    board.exchange(a, b);
    is_matched
}
