//! The player behind hints and difficulty. It looks one swap ahead, and sees no refill.

use super::design::Design;
use super::field::Swap;
use super::piece::{LayerKind, PieceKind};
use super::position::Position;
use crate::Cell;

// Worths. Meeting the whole of a goal in one swap would be worth `GOAL`.
const WIN: f64 = 1e6;
const GOAL: f64 = 1000.0;
const STRIPE_OR_BOMB: f64 = 40.0;
const PRISM: f64 = 110.0;
const GEM: f64 = 0.3;
/// A cell whose piece has changed, beside a layer that must go. It is how a corner is reached.
const STIR: f64 = 1.5;

/// The best of `swaps`; the first on a tie. A combo is tried both ways round.
pub(super) fn best(now: &Position, design: &Design, swaps: Vec<Swap>) -> Option<Swap> {
    let judge = Judge { now, design, done: now.progress(design), near: near_layers(now, design) };
    let mut best: Option<(f64, Swap)> = None;
    for (a, b) in swaps {
        for swap in [(a, b)].into_iter().chain(now.field.is_combo(a, b).then_some((b, a))) {
            let worth = judge.worth(swap);
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, swap));
            }
        }
    }
    best.map(|(_, swap)| swap)
}

struct Judge<'a> {
    now: &'a Position,
    design: &'a Design,
    done: Vec<u64>,
    near: Vec<Cell>,
}

impl Judge<'_> {
    fn worth(&self, swap: Swap) -> f64 {
        let (mut after, mut worth) = (self.now.clone(), 0.0);
        let spark = after.exchange(swap);
        after.cascade(self.design, spark, false, &mut |step| {
            worth += GEM * step.removed.len() as f64;
            worth += step.created.iter().map(|piece| kept(piece.kind)).sum::<f64>();
            // Less than its whole worth, or it would be hoarded; and a converted gem was never had.
            let spent = step.taken.iter().filter(|_| step.converted.is_empty());
            worth -= 0.5 * spent.map(|piece| kept(piece.kind)).sum::<f64>();
        });
        for (goal, &done) in self.design.goals.iter().zip(&self.done) {
            // The last of a goal counts for more than the first.
            let scale = (goal.count as f64 * (goal.count - done).max(1) as f64).sqrt();
            worth += GOAL * (after.done(goal) - done) as f64 / scale;
        }
        let is_stirred =
            |cell: &&Cell| after.field.slot(**cell).id != self.now.field.slot(**cell).id;
        worth += STIR * self.near.iter().filter(is_stirred).count() as f64;
        if after.has_won(self.design) { worth + WIN } else { worth }
    }
}

fn kept(kind: PieceKind) -> f64 {
    match kind {
        PieceKind::Gem | PieceKind::Nuisance => 0.0,
        PieceKind::Prism => PRISM,
        _ => STRIPE_OR_BOMB,
    }
}

/// The cells on or around a layer that a goal wants gone.
fn near_layers(now: &Position, design: &Design) -> Vec<Cell> {
    let wanted: Vec<LayerKind> = design.goals.iter().filter_map(|goal| goal.kind.layer()).collect();
    if wanted.is_empty() {
        return Vec::new();
    }
    let board = &now.field.board;
    let mut is_near = vec![false; board.as_bytes().len()];
    for layer in now.field.layers().filter(|layer| wanted.contains(&layer.kind)) {
        let around = (0..9).map(|at| layer.cell.moved((at / 3 - 1, at % 3 - 1)));
        around.filter(|&at| board.contains(at)).for_each(|at| is_near[board.index(at)] = true);
    }
    board.cells().filter(|&cell| is_near[board.index(cell)]).collect()
}
