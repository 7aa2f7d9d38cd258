//! What one swap is worth toward a level's goals.

use super::super::design::Design;
use super::super::exit_distance::exit_distances;
use super::super::field::{Field, Swap};
use super::super::goal::{Goal, Measure};
use super::super::kinds::{KindId, KindSet};
use super::super::piece::PieceKind;
use super::super::play::Play;
use super::super::position::Position;
use super::super::turn::{LevelEnding, LevelTurn};
use crate::Cell;

// Worths. Meeting the whole of a goal in one swap would be worth `GOAL`.
pub(super) const WIN: f64 = 1e6;
const GOAL: f64 = 1000.0;
const STRIPE_OR_BOMB: f64 = 40.0;
const PRISM: f64 = 110.0;
const GEM: f64 = 0.3;
/// A cell whose piece has changed, beside a layer or a block that must go. It is how a corner is reached.
const STIR: f64 = 1.5;
/// The cost of a fuse with one move left. With n left it is an nth of this.
const FUSE: f64 = 900.0;
/// The cost of a block that spreads.
const GROWTH: f64 = 10.0;

pub(super) struct Judge<'a> {
    pub design: &'a Design,
    /// For each kind that exits, how much of its way out it has come in each cell, from 0 to 1.
    nearness: Vec<(KindId, Vec<f64>)>,
}

/// What is known of a position before any swap of it is tried.
pub(super) struct Baseline<'a> {
    pub now: &'a Position,
    /// Each goal, with the part of its blocks that is done.
    goals: Vec<(Goal, f64)>,
    near: Vec<Cell>,
    danger: f64,
}

impl<'a> Judge<'a> {
    pub fn new(design: &'a Design) -> Self {
        let nearness = design.kinds.blocks().iter().filter(|kind| kind.exits).map(|kind| {
            let distances = exit_distances(design, kind);
            let furthest = f64::from(distances.iter().flatten().max().map_or(1, |most| most + 1));
            let share = |away: Option<u32>| {
                away.map_or(0.0, |away| 1.0 - f64::from(away + 1) / (furthest + 1.0))
            };
            (KindId::of_block(kind.sign), distances.into_iter().map(share).collect())
        });
        Self { design, nearness: nearness.collect() }
    }

    /// The best of `swaps` with no refill, and its worth; the first on a tie.
    pub fn best(&self, now: &Position, swaps: Vec<Swap>) -> Option<(f64, Swap)> {
        let before = self.baseline(now);
        let worths = each_way(&now.field, swaps).map(|swap| (self.forecast(&before, swap), swap));
        worths.reduce(|best, other| if other.0 > best.0 { other } else { best })
    }

    pub fn baseline<'b>(&self, now: &'b Position) -> Baseline<'b> {
        let goals = now.goals(self.design).zip(&self.design.aims);
        Baseline {
            now,
            goals: goals
                .map(|(goal, aim)| (goal, self.partly_done(&now.field, aim.measure.blocks())))
                .collect(),
            near: self.near_targets(&now.field),
            danger: self.danger(&now.field),
        }
    }

    /// The worth of a swap with no refill.
    pub fn forecast(&self, before: &Baseline, swap: Swap) -> f64 {
        let mut after = before.now.clone();
        let turn = Play { is_forecast: true, ..after.play(self.design) }.swap(swap);
        self.worth(before, &turn, &after)
    }

    pub fn worth(&self, before: &Baseline, turn: &LevelTurn, after: &Position) -> f64 {
        let mut worth = 0.0;
        for step in &turn.steps {
            worth += GEM * step.removed.len() as f64;
            worth += step.created.iter().map(|piece| kept(piece.kind)).sum::<f64>();
            // Less than its whole worth, or it would be hoarded; and a converted gem was never had.
            let spent = step.taken.iter().filter(|_| step.converted.is_empty());
            worth -= 0.5 * spent.map(|piece| kept(piece.kind)).sum::<f64>();
        }
        let goals = before.goals.iter().zip(after.goals(self.design)).zip(&self.design.aims);
        for ((&(old, part), new), aim) in goals {
            let [was_left, left] = [old, new].map(|goal| (goal.count - goal.done) as f64);
            // The last of a goal counts for more than the first.
            let scale = (old.count.max(1) as f64 * was_left.max(1.0)).sqrt();
            let mut gain = was_left - left;
            if was_left > 0.0 {
                gain += self.partly_done(&after.field, aim.measure.blocks()) - part;
            }
            worth += GOAL * gain / scale;
        }
        let is_stirred =
            |cell: &&Cell| after.field.content(**cell).id != before.now.field.content(**cell).id;
        worth += STIR * before.near.iter().filter(is_stirred).count() as f64;
        match after.ending {
            _ if after.is_won => worth + WIN,
            Some(LevelEnding::Fuse) => worth - WIN,
            _ => worth + (before.danger - self.danger(&after.field)),
        }
    }

    /// How many of these blocks are as good as done, by the layers that they have lost or the way that they have come.
    fn partly_done(&self, field: &Field, kinds: KindSet) -> f64 {
        if kinds.is_empty() {
            return 0.0;
        }
        let part = |cell| {
            let stack = field.content(cell).stack;
            let broken =
                1.0 - f64::from(stack.left) / f64::from(self.design.kinds[stack.kind].layers);
            let nearness = self.nearness.iter().find(|one| one.0 == stack.kind);
            nearness.map_or(broken, |(_, shares)| broken.max(shares[field.board.index(cell)]))
        };
        field.blocks(kinds).map(part).sum()
    }

    fn danger(&self, field: &Field) -> f64 {
        let mut danger = 0.0;
        if self.design.has_fuses {
            let fuses =
                field.find(|gem| gem.fuse.is_some()).filter_map(|cell| field.content(cell).fuse);
            danger += fuses.map(|left| FUSE / f64::from(left.max(1))).sum::<f64>();
        }
        for &kinds in &self.design.spreading {
            danger += GROWTH * field.blocks(kinds).count() as f64;
        }
        danger
    }

    /// The cells on or around a fuse, or a layer or a block that a goal wants hit.
    fn near_targets(&self, field: &Field) -> Vec<Cell> {
        let is_target = |cell| {
            let slot = field.slot(cell);
            let kind = slot.content.stack.kind;
            slot.content.fuse.is_some()
                || self.design.aims.iter().any(|aim| match aim.measure {
                    Measure::Layers(layer) => slot.left(layer) > 0,
                    other => other.blocks().has(kind) && self.design.kinds[kind].can_be_hit(),
                })
        };
        let board = &field.board;
        let mut is_near = vec![false; board.as_bytes().len()];
        for cell in board.cells().filter(|&cell| is_target(cell)) {
            let around = (0..9).map(|at| cell.moved((at / 3 - 1, at % 3 - 1)));
            around.filter(|&at| board.contains(at)).for_each(|at| is_near[board.index(at)] = true);
        }
        board.cells().filter(|&cell| is_near[board.index(cell)]).collect()
    }
}

/// A combo has its centre on its second cell, so it is tried both ways round.
pub(super) fn each_way(field: &Field, swaps: Vec<Swap>) -> impl Iterator<Item = Swap> {
    swaps
        .into_iter()
        .flat_map(|(a, b)| [(a, b)].into_iter().chain(field.is_combo(a, b).then_some((b, a))))
}

fn kept(kind: PieceKind) -> f64 {
    match kind {
        PieceKind::Prism => PRISM,
        _ if kind.is_special() => STRIPE_OR_BOMB,
        _ => 0.0,
    }
}
