//! Draws what only a level has.

mod blasts;
mod layers;
mod specials;

use super::super::frame::{Frame, LevelParts};
use super::{Drawn, Renderer};
use crate::level::LayerKind;

/// Lighter than the plain board's, so that a hole shows.
const FLOOR: [&str; 2] = ["#222842", "#29304e"];
const RIM: &str = "#4a547e";

impl Renderer {
    pub(super) fn level(&self, frame: &Frame, level: &LevelParts) -> Drawn {
        let context = &self.context;
        context.clear_rect(0.0, 0.0, frame.board.width().into(), frame.board.height().into());
        self.contours([&level.floor[..]].into_iter(), FLOOR[0], RIM)?;

        // A piece is out of sight while it falls through a hole.
        context.save();
        context.clip();
        context.set_fill_style_str(FLOOR[1]);
        for cell in level.floor.iter().filter(|cell| (cell.row + cell.col) % 2 == 1) {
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
        self.marks_below(frame)?;
        layers(true).try_for_each(|layer| self.layer(layer))?;
        self.pieces(frame)?;
        layers(false).try_for_each(|layer| self.layer(layer))?;
        level.layers.iter().try_for_each(|layer| self.layer_count(layer))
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
