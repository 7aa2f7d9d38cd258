//! The first half of a step: matches flash, blasts spread, and each cell breaks when one reaches it.

use super::super::frame::{Banner, Burst};
use super::super::motion::{BURST, FLASH, arch, ease};
use super::{Figure, LevelFrame};
use crate::Cell;
use crate::level::{Blast, BlastKind, LevelStep};

/// The time that a blast takes to reach its furthest cell, and then to fade.
const SPREAD: f64 = 260.0;
/// How long converted gems are shown before they fire.
const CHARGE: f64 = 320.0;
/// A longer reaction plays faster.
const LONGEST: f64 = 1800.0;

pub(super) struct Strike {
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

impl Strike {
    pub fn of(step: &LevelStep, (width, height): (u16, u16)) -> Self {
        let (width, end) = (usize::from(width), FLASH);
        let hits = vec![f64::INFINITY; width * usize::from(height)];
        let mut strike = Self { starts: Vec::new(), hits, width, end };
        step.groups.iter().flat_map(|group| &group.cells).for_each(|&cell| strike.hit(cell, FLASH));
        for blast in &step.fired {
            let is_charged = blast.cause.is_some_and(|cause| {
                matches!(step.fired[cause].kind, BlastKind::PrismStripe | BlastKind::PrismBomb)
            });
            let start = match blast.cause {
                Some(_) => strike.time(blast.cell) + if is_charged { CHARGE } else { 40.0 },
                None if step.groups.is_empty() => FLASH / 2.0,
                None => FLASH,
            };
            strike.starts.push(start);
            strike.end = strike.end.max(start + 2.0 * SPREAD - BURST);
            shares(blast).for_each(|(cell, share)| strike.hit(cell, start + share * SPREAD));
        }
        strike
    }

    fn hit(&mut self, cell: Cell, time: f64) {
        let first = &mut self.hits[usize::from(cell.row) * self.width + usize::from(cell.col)];
        *first = first.min(time);
        self.end = self.end.max(*first);
    }

    /// A crate or nuisance beside a match is in no list of hits, and goes with the match.
    fn time(&self, cell: Cell) -> f64 {
        let first = self.hits[usize::from(cell.row) * self.width + usize::from(cell.col)];
        if first.is_finite() { first } else { FLASH }
    }

    pub fn duration(&self) -> f64 {
        (self.end + BURST).min(LONGEST)
    }

    /// Turns the picture before the step into the one at `share` of the duration.
    pub fn draw(&self, frame: &mut LevelFrame, step: &LevelStep, share: f64) {
        let time = share * (self.end + BURST);
        if time < FLASH {
            frame.plain.marks.clone_from(&step.groups);
        }
        let mut fires = vec![0.0; self.hits.len()];
        let index = |cell: Cell| usize::from(cell.row) * self.width + usize::from(cell.col);
        for (blast, &start) in step.fired.iter().zip(&self.starts) {
            fires[index(blast.cell)] = start;
            let progress = (time - start) / SPREAD;
            if (0.0..2.0).contains(&progress) {
                frame.blasts.push((blast.clone(), progress));
                let lit = shares(blast).map(|(cell, share)| (cell, arch(progress - share)));
                frame.flashes.extend(lit.filter(|flash| flash.1 > 0.0));
            }
        }

        for figure in &mut frame.figures {
            let cell = figure.cell();
            if step.removed.binary_search(&cell).is_err() {
                continue;
            }
            let converted = step.converted.binary_search_by_key(&cell, |piece| piece.cell);
            if let Some(at) = converted.ok().filter(|_| time >= self.time(cell)) {
                figure.kind = step.converted[at].kind;
            }
            // A special stays until it has fired.
            let gone = self.time(cell).max(fires[index(cell)]);
            let (flash, progress) = (1.0 - (gone - time) / FLASH, (time - gone) / BURST);
            let flash = ease(flash.clamp(0.0, 1.0));
            let shrink = 1.0 - ease((progress * 1.6).clamp(0.0, 1.0));
            let whitest = if figure.kind.is_special() { 0.3 } else { 0.8 };
            figure.sprite.scale = (1.0 + 0.12 * flash) * shrink;
            figure.sprite.glow = whitest * flash;
            if let Some(color) = figure.sprite.piece.color().filter(|_| arch(progress) > 0.0) {
                frame.plain.bursts.push(Burst { cell, color, progress });
            }
        }
        for peeled in step.peeled.iter().filter(|peeled| time >= self.time(peeled.cell)) {
            frame.peel(peeled);
            let progress = (time - self.time(peeled.cell)) / BURST;
            frame.splinters.extend((progress < 1.0).then_some((
                peeled.cell,
                peeled.kind,
                progress,
            )));
        }

        let ending = ((time - self.end) / BURST).clamp(0.0, 1.0);
        for mut figure in step.created.iter().map(Figure::of) {
            figure.sprite.scale = ease(ending) + 0.35 * arch(ending);
            frame.figures.push(figure);
        }
        let banner = Banner::over(&step.removed, step.chain, step.score);
        frame.plain.banner =
            banner.map(|banner| Banner { alpha: (3.0 * ending).min(1.0), ..banner });
    }
}
