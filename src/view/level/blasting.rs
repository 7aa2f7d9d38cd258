//! The first half of a step: matches flash, blasts spread, and each cell breaks when one reaches it.

use super::super::frame::{Banner, Frame, LevelParts, Sprite};
use super::super::motion::{BURST, FLASH, arch, ease};
use crate::Cell;
use crate::level::{Blast, BlastKind, Layer, LayerKind, LevelStep};

/// The time that a blast takes to reach its furthest cell, and then to fade.
const SPREAD: f64 = 260.0;
/// How long converted gems are shown before they fire.
const CHARGE: f64 = 320.0;

pub(super) struct Blasting {
    /// When each blast begins.
    starts: Vec<f64>,
    /// When each cell is first hit, row by row.
    hits: Vec<f64>,
    width: usize,
    end: f64,
}

/// How far along its way a blast is when it reaches each of its cells, from 0 to 1.
fn shares(blast: &Blast) -> impl Iterator<Item = (Cell, f64)> {
    let away =
        |cell: &Cell| cell.row.abs_diff(blast.cell.row).max(cell.col.abs_diff(blast.cell.col));
    let furthest = f64::from(blast.cells.iter().map(away).max().unwrap_or(0).max(1));
    // A prism's rays all arrive together.
    let share =
        move |cell| if blast.color.is_some() { 1.0 } else { f64::from(away(cell)) / furthest };
    blast.cells.iter().map(move |cell| (*cell, share(cell)))
}

impl Blasting {
    pub fn of(step: &LevelStep, (width, height): (u16, u16)) -> Self {
        let (width, end) = (usize::from(width), FLASH);
        let hits = vec![f64::INFINITY; width * usize::from(height)];
        let mut blasting = Self { starts: Vec::new(), hits, width, end };
        step.groups
            .iter()
            .flat_map(|group| &group.cells)
            .for_each(|&cell| blasting.hit(cell, FLASH));
        for blast in &step.fired {
            let is_charged = blast.cause.is_some_and(|cause| {
                matches!(step.fired[cause].kind, BlastKind::PrismStripe | BlastKind::PrismBomb)
            });
            let start = match blast.cause {
                Some(_) => blasting.time(blast.cell) + if is_charged { CHARGE } else { 40.0 },
                None if step.groups.is_empty() => FLASH / 2.0,
                None => FLASH,
            };
            blasting.starts.push(start);
            blasting.end = blasting.end.max(start + 2.0 * SPREAD - BURST);
            shares(blast).for_each(|(cell, share)| blasting.hit(cell, start + share * SPREAD));
        }
        blasting
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.width + usize::from(cell.col)
    }

    fn hit(&mut self, cell: Cell, time: f64) {
        let at = self.index(cell);
        let first = &mut self.hits[at];
        *first = first.min(time);
        self.end = self.end.max(*first);
    }

    /// What is beside a match, or on its exit, is in no list of hits, and goes with the match.
    fn time(&self, cell: Cell) -> f64 {
        let first = self.hits[self.index(cell)];
        if first.is_finite() { first } else { FLASH }
    }

    pub fn length(&self) -> f64 {
        self.end + BURST
    }

    /// Turns the picture before the step into the one at `time`.
    pub fn animate(&self, frame: &mut Frame, step: &LevelStep, banner: Option<Banner>, time: f64) {
        if time < FLASH {
            frame.marks.clone_from(&step.groups);
        }
        let mut fires = vec![0.0; self.hits.len()];
        for (blast, &start) in step.fired.iter().zip(&self.starts) {
            fires[frame.board.index(blast.cell)] = start;
        }
        for &cell in &step.removed {
            let mut sprite = frame.lift(cell);
            let converted = step.converted.binary_search_by_key(&cell, |piece| piece.cell);
            if let Some(at) = converted.ok().filter(|_| time >= self.time(cell)) {
                sprite.look.kind = step.converted[at].kind;
            }
            // A special stays until it has fired.
            let gone = self.time(cell).max(fires[frame.board.index(cell)]);
            if sprite.look.block.is_some() {
                let progress = (time - gone) / BURST;
                let splinters =
                    (0.0..1.0).contains(&progress).then_some((cell, LayerKind::Block, progress));
                frame.level.iter_mut().for_each(|level| level.splinters.extend(splinters));
            }
            frame.add_vanishing(
                cell,
                sprite,
                time - gone,
                if sprite.look.kind.is_special() { 0.3 } else { 0.8 },
            );
        }
        let ending = ((time - self.end) / BURST).clamp(0.0, 1.0);
        let scale = ease(ending) + 0.35 * arch(ending);
        frame.in_front.extend(step.created.iter().map(|new| Sprite { scale, ..Sprite::of(new) }));
        frame.add_banner(banner, time - self.end);
        if let Some(level) = &mut frame.level {
            self.add_blasts(level, step, time);
            self.peel(level, step, time);
        }
    }

    fn add_blasts(&self, level: &mut LevelParts, step: &LevelStep, time: f64) {
        for (blast, &start) in step.fired.iter().zip(&self.starts) {
            let progress = (time - start) / SPREAD;
            if (0.0..2.0).contains(&progress) {
                level.blasts.push((blast.clone(), progress));
                let lit = shares(blast).map(|(cell, share)| (cell, arch(progress - share)));
                level.flashes.extend(lit.filter(|flash| flash.1 > 0.0));
            }
        }
    }

    fn peel(&self, level: &mut LevelParts, step: &LevelStep, time: f64) {
        for &peeled in step.peeled.iter().filter(|peeled| time >= self.time(peeled.cell)) {
            let Layer { cell, kind, .. } = peeled;
            let same =
                level.layers.iter_mut().filter(|layer| (layer.cell, layer.kind) == (cell, kind));
            same.for_each(|layer| *layer = peeled);
            if let (LayerKind::Block, Some((_, left))) =
                (kind, &mut level.looks[self.index(cell)].block)
            {
                *left = peeled.left;
            }
            let progress = (time - self.time(cell)) / BURST;
            level.splinters.extend((progress < 1.0).then_some((cell, kind, progress)));
        }
        level.layers.retain(|layer| layer.left > 0);
    }
}
