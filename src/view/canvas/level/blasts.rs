//! Blasts in flight: a stripe is a beam, a bomb a ring, and a prism a ray to each gem.

use super::super::super::frame::LevelParts;
use super::super::super::gems;
use super::super::marks::middle;
use super::super::{Drawn, Renderer};
use crate::level::{Blast, BlastKind};

const FIRE: &str = "#ffc86b";
/// More at once than this cost more than they show.
const MAX_BLASTS: usize = 48;

impl Renderer {
    pub(super) fn blasts(&self, level: &LevelParts) -> Drawn {
        self.context.set_fill_style_str("#fff4d6");
        for &(cell, brightness) in level.flashes.iter().take(level.fixtures.floor.len()) {
            let (x, y) = (f64::from(cell.col), f64::from(cell.row));
            self.faded(0.3 * brightness, |context| context.fill_rect(x + 0.05, y + 0.05, 0.9, 0.9));
        }
        level.blasts.iter().take(MAX_BLASTS).try_for_each(|(blast, progress)| {
            self.faded(2.0 - progress, |_| self.blast(blast, progress.min(1.0)))
        })
    }

    fn blast(&self, blast: &Blast, reach: f64) -> Drawn {
        let (x, y) = middle(blast.cell);
        let offsets =
            || blast.cells.iter().map(|&cell| middle(cell)).map(|to| (to.0 - x, to.1 - y));
        let length =
            reach * (offsets().map(|(x, y)| x.abs().max(y.abs())).fold(0.0, f64::max) + 0.5);
        let beam = |across: f64, down: f64, shift: f64| {
            let (x, y) = (x + shift * down, y + shift * across);
            // A block may stop it short, on either side.
            let [back, on] = [-1.0, 1.0].map(|way| {
                let on_line =
                    blast.cells.iter().map(|&cell| middle(cell)).map(|to| (to.0 - x, to.1 - y));
                let ahead = on_line
                    .filter(|to| to.0 * down == to.1 * across)
                    .map(|to| way * if across == 0.0 { to.1 } else { to.0 * across });
                way * length.min(ahead.fold(0.0, f64::max) + 0.5)
            });
            [x + back * across, y + back * down, x + on * across, y + on * down]
        };
        let [row, column, diagonal, antidiagonal] =
            [(1.0, 0.0), (0.0, 1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| beam(x, y, 0.0));
        let mut glow = (FIRE.to_owned(), 0.34);
        match blast.kind {
            BlastKind::Row => self.segments(&[row]),
            BlastKind::Column => self.segments(&[column]),
            BlastKind::Diagonal => self.segments(&[diagonal]),
            BlastKind::Antidiagonal => self.segments(&[antidiagonal]),
            BlastKind::StripeStripe => {
                let beams = if offsets().any(|(x, y)| x * y != 0.0) { 4 } else { 2 };
                self.segments(&[row, column, diagonal, antidiagonal][..beams]);
            }
            BlastKind::StripeBomb => {
                let both = |shift| [beam(1.0, 0.0, shift), beam(0.0, 1.0, shift)];
                self.segments([-1.0, 0.0, 1.0].map(both).as_flattened());
            }
            BlastKind::Bomb | BlastKind::BombBomb | BlastKind::PrismPrism => {
                self.disc((x, y), length, "#ffc86b30")?;
                glow.1 = 0.24;
            }
            _ => {
                let rays = offsets().map(|to| [x, y, x + reach * to.0, y + reach * to.1]);
                self.segments(&rays.collect::<Vec<_>>());
                glow = (blast.color.map_or(glow.0, gems::tone), 0.15);
            }
        }
        self.stroke("#ffc86b38", 1.9 * glow.1);
        self.stroke(&glow.0, glow.1);
        self.stroke("#fff", 0.42 * glow.1);
        Ok(())
    }
}
