//! Paints a level's frames.

mod blasts;
mod layers;
mod specials;

use super::super::level::LevelFrame;
use super::{Canvas, Painted};
use crate::level::LayerKind;

/// Lighter than the plain board's, so that a hole shows.
const FLOOR: [&str; 2] = ["#222842", "#29304e"];
const RIM: &str = "#4a547e";

impl Canvas {
    pub fn paint_level(&mut self, frame: &LevelFrame) -> Painted {
        let (plain, context) = (&frame.plain, self.context.clone());
        self.begin(plain)?;
        context.clear_rect(0.0, 0.0, plain.width.into(), plain.height.into());
        self.contours([&frame.floor[..]].into_iter(), FLOOR[0], RIM)?;

        // A piece is out of sight while it falls through a hole.
        context.save();
        context.clip();
        context.set_fill_style_str(FLOOR[1]);
        for cell in frame.floor.iter().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            context.fill_rect(cell.col.into(), cell.row.into(), 1.0, 1.0);
        }
        self.stroke(RIM, 0.06);
        let pieces = self.level_pieces(frame);
        context.restore();
        pieces?;

        self.blasts(frame)?;
        for &(cell, kind, progress) in &frame.splinters {
            self.shards(cell, layers::tone(kind), progress);
        }
        self.finish(plain)
    }

    fn level_pieces(&self, frame: &LevelFrame) -> Painted {
        let layers = |is_under: bool| {
            let is_here = move |kind| (kind == LayerKind::Jelly) == is_under;
            frame.layers.iter().filter(move |layer| is_here(layer.kind))
        };
        self.marks_below(&frame.plain)?;
        layers(true).try_for_each(|layer| self.layer(layer))?;
        frame.figures.iter().try_for_each(|figure| self.figure(figure))?;
        frame.plain.sprites.iter().try_for_each(|wall| self.sprite(wall))?;
        layers(false).try_for_each(|layer| self.layer(layer))?;
        frame.layers.iter().try_for_each(|layer| self.layer_count(layer))
    }

    /// Paints in the square from -1 to 1, laid on the cell at `x` and `y`.
    fn within(&self, (x, y): (f64, f64), scale: f64, paint: impl FnOnce() -> Painted) -> Painted {
        self.context.save();
        let placed = self.context.transform(scale / 2.0, 0.0, 0.0, scale / 2.0, x + 0.5, y + 0.5);
        let painted = placed.and_then(|()| paint());
        self.context.restore();
        painted
    }

    fn disc(&self, (x, y): (f64, f64), radius: f64, style: &str) -> Painted {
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
