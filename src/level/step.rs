//! One step: hit, fire, remove, create, fall.

use super::blast::Strike;
use super::design::{Design, place};
use super::field::Swap;
use super::gravity;
use super::piece::{Layer, LayerKind, PieceKind};
use super::position::Position;
use super::{LevelStep, special};
use crate::Cell;

/// What begins a step.
#[derive(Clone, Copy)]
pub(super) enum Spark<'a> {
    /// Whatever matches, after this swap if one was just made.
    Matches(Option<Swap>),
    Combo(Swap),
    Booster(&'a [Cell]),
}

impl Position {
    /// Link number `chain`, or `None` if nothing matches.
    pub(super) fn step(
        &mut self,
        design: &Design,
        spark: Spark,
        chain: u32,
        refill: bool,
    ) -> Option<LevelStep> {
        let (field, rule) = (&mut self.field, design.rule);
        let matched = match spark {
            Spark::Matches(_) => Some(field.board.matches(rule)).filter(|all| !all.is_empty())?,
            _ => Vec::new(),
        };
        let (mut step, mut strike) = (LevelStep { chain, ..LevelStep::default() }, Strike::new());
        let mut made = Vec::new();
        match spark {
            Spark::Matches(swap) => {
                step.groups = rule.groups(&field.board, &matched);
                made = special::made(field, rule, (&matched, &step.groups), swap);
                strike.matches(field, &matched);
            }
            Spark::Combo((a, b)) => step.converted = strike.combo(field, rule, a, b),
            Spark::Booster(cells) => strike.booster(field, cells),
        }
        strike.spread(field, rule);

        let height = field.board.height();
        step.removed.reserve_exact(strike.count(height));
        step.taken.reserve_exact(step.removed.capacity());
        strike.for_each(height, |cell| self.suffer(cell, &mut step));
        step.fired = strike.fired;
        self.score = self.score.saturating_add(step.score);

        for (cell, kind, color) in made {
            let color = (kind != PieceKind::Prism).then_some(color);
            step.created.push(self.field.add(cell, kind, color));
        }
        let random = refill.then_some(&mut self.random);
        (step.falls, step.spawns) = gravity::settle(&mut self.field, design, random);
        step.progress = self.progress(design);
        Some(step)
    }

    /// What a hit does to a cell.
    fn suffer(&mut self, cell: Cell, step: &mut LevelStep) {
        let slot = self.field.slot(cell);
        let cover = [LayerKind::Ice, LayerKind::Crate].into_iter().find(|&kind| slot.has(kind));
        if cover.is_none()
            && let Some(piece) = self.field.piece(cell)
        {
            self.field.clear(cell);
            if let Some(color) = piece.color {
                self.collected[place(color)] += 1;
            }
            if piece.kind != PieceKind::Nuisance {
                step.score += 10 * u64::from(step.chain);
            }
            step.removed.push(cell);
            step.taken.push(piece);
        }
        let kind = cover.unwrap_or(LayerKind::Jelly);
        if let Some(left) = slot.layers[kind as usize].checked_sub(1) {
            self.field.slot_mut(cell).layers[kind as usize] = left;
            step.peeled.push(Layer { cell, kind, left });
            if kind == LayerKind::Crate && left == 0 {
                self.field.clear(cell);
            }
        }
    }
}
