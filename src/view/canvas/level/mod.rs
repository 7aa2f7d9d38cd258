//! Draws what only a level has.

mod blasts;
mod blocks;
mod fixtures;
mod layers;
mod specials;

use super::super::frame::{Frame, LevelParts, Sprite};
use super::{Drawn, FONT, INK, Renderer};
use crate::level::{Kind, LayerKind};

/// Lighter than the plain board's, so that a hole shows.
const FLOOR: [&str; 2] = ["#222842", "#29304e"];
const RIM: &str = "#4a547e";

impl Renderer {
    pub(super) fn level(&self, frame: &Frame, level: &LevelParts) -> Drawn {
        let context = &self.context;
        context.clear_rect(0.0, 0.0, frame.board.width().into(), frame.board.height().into());
        self.contours([&level.fixtures.floor[..]].into_iter(), FLOOR[0], RIM)?;

        // A piece is out of sight while it falls through a hole.
        context.save();
        context.clip();
        context.set_fill_style_str(FLOOR[1]);
        for cell in level.fixtures.floor.iter().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            context.fill_rect(cell.col.into(), cell.row.into(), 1.0, 1.0);
        }
        self.stroke(RIM, 0.06);
        let pieces = self.layered_pieces(frame, level);
        context.restore();
        pieces?;

        self.blasts(level)?;
        for &(cell, kind, progress) in &level.splinters {
            self.shards(cell, layers::tone(kind), progress);
        }
        Ok(())
    }

    fn layered_pieces(&self, frame: &Frame, level: &LevelParts) -> Drawn {
        let layers = |is_under: bool| {
            let is_here = move |kind| (kind == LayerKind::Jelly) == is_under;
            level.layers.iter().filter(move |layer| is_here(layer.kind))
        };
        self.belts(&level.fixtures);
        self.marks_below(frame)?;
        layers(true).try_for_each(|layer| self.layer(layer))?;
        self.pieces(frame)?;
        layers(false).try_for_each(|layer| self.layer(layer))?;
        self.routes(&level.fixtures)?;
        level.layers.iter().try_for_each(|layer| self.layer_count(layer))
    }

    pub(super) fn level_piece(&self, sprite: &Sprite, kinds: &[Kind]) -> Drawn {
        if sprite.alpha <= 0.0 {
            return Ok(());
        }
        let on_top = |draw: &dyn Fn() -> Drawn| {
            self.faded(sprite.alpha, |_| self.within((sprite.x, sprite.y), sprite.scale, draw))
        };
        match sprite.look.block {
            Some((sign, left)) => on_top(&|| self.block(kinds, sign, left))?,
            None => self.gem(sprite)?,
        }
        sprite.look.fuse.map_or(Ok(()), |moves| on_top(&|| self.fuse(moves)))
    }

    /// A number on a disc.
    fn badge(&self, at: (f64, f64), radius: f64, text: &str, [ground, ink]: [&str; 2]) -> Drawn {
        self.disc(at, radius, ground)?;
        self.stroke(ink, 0.06);
        self.text(
            at,
            radius * 3.4 / (text.len() + 1) as f64 * if text.len() > 1 { 1.15 } else { 1.0 },
            text,
            ink,
        )
    }

    /// Centred, and so high. Browsers will not set a font of under a pixel, so it is drawn in hundredths.
    fn text(&self, (x, y): (f64, f64), size: f64, text: &str, style: &str) -> Drawn {
        self.context.save();
        self.context.set_font(&format!("800 100px {FONT}"));
        self.context.set_text_align("center");
        self.context.set_fill_style_str(style);
        let placed = self.context.transform(size / 100.0, 0.0, 0.0, size / 100.0, x, y);
        let drawn = placed.and_then(|()| self.context.fill_text(text, 0.0, 36.0));
        self.context.restore();
        drawn
    }

    /// Strokes the path with a dark edge, so that it shows on anything.
    fn edged(&self, style: &str, width: f64) {
        self.stroke(INK, width * 1.5 + 0.04);
        self.stroke(style, width);
    }

    /// Draws in the square from -1 to 1, laid on the cell at `x` and `y`.
    fn within(&self, (x, y): (f64, f64), scale: f64, draw: impl FnOnce() -> Drawn) -> Drawn {
        self.context.save();
        let placed = self.context.transform(scale / 2.0, 0.0, 0.0, scale / 2.0, x + 0.5, y + 0.5);
        let drawn = placed.and_then(|()| draw());
        self.context.restore();
        drawn
    }

    fn disc(&self, (x, y): (f64, f64), radius: f64, style: &str) -> Drawn {
        self.context.begin_path();
        self.context.arc(x, y, radius, 0.0, std::f64::consts::TAU)?;
        self.context.set_fill_style_str(style);
        self.context.fill();
        Ok(())
    }

    /// Begins a path of straight lines, each `[x, y, x, y]`.
    fn segments(&self, lines: &[[f64; 4]]) {
        self.context.begin_path();
        for &[x, y, to_x, to_y] in lines {
            self.context.move_to(x, y);
            self.context.line_to(to_x, to_y);
        }
    }
}
