//! Jelly is a soft pad, ice a pane with glints, and a crate is braced planks.

use super::super::super::gems::fill;
use super::super::{Drawn, INK, Renderer};
use crate::level::{Layer, LayerKind};

pub(super) fn tone(kind: LayerKind) -> &'static str {
    match kind {
        LayerKind::Jelly => "#ffb3e2",
        LayerKind::Ice => "#e4f7ff",
        LayerKind::Crate => "#e0b072",
        LayerKind::Block => "#e8e2d2",
    }
}

impl Renderer {
    pub(super) fn layer(&self, &Layer { cell, kind, left, .. }: &Layer) -> Drawn {
        self.within((cell.col.into(), cell.row.into()), 1.0, || match kind {
            LayerKind::Jelly => self.jelly(left > 1),
            LayerKind::Ice => {
                self.ice(left > 1);
                Ok(())
            }
            LayerKind::Crate => self.wooden_crate(left > 1),
            LayerKind::Block => Ok(()),
        })
    }

    /// More than one layer is a number, in a corner that is that kind's own.
    pub(super) fn layer_count(&self, &Layer { cell, kind, left, .. }: &Layer) -> Drawn {
        if left < 2 {
            return Ok(());
        }
        let corner = if kind == LayerKind::Jelly { -0.64 } else { 0.64 };
        let badge = || self.badge((corner, 0.64), 0.31, &left.to_string(), [tone(kind), INK]);
        self.within((cell.col.into(), cell.row.into()), 1.0, badge)
    }

    fn rounded_square(&self, half: f64, radius: f64, style: &str) -> Drawn {
        self.context.begin_path();
        self.context.move_to(0.0, -half);
        for (x, y) in [(half, -half), (half, half), (-half, half), (-half, -half)] {
            self.context.arc_to(x, y, -y, x, radius)?;
        }
        self.context.close_path();
        self.context.set_fill_style_str(style);
        self.context.fill();
        Ok(())
    }

    fn jelly(&self, is_thick: bool) -> Drawn {
        self.rounded_square(0.92, 0.42, if is_thick { "#f08fd0a8" } else { "#f08fd05c" })?;
        self.stroke(if is_thick { "#ffd6f0" } else { "#ffb3e2b0" }, 0.07);
        self.context.begin_path();
        self.context.arc(-0.46, -0.46, 0.3, 3.3, 4.55)?;
        self.stroke("#fffb", 0.08);
        Ok(())
    }

    fn ice(&self, is_thick: bool) {
        const CUT: f64 = 0.76;
        const EDGE: f64 = 0.94;
        let pane = [(-CUT, -EDGE), (CUT, -EDGE), (EDGE, -CUT), (EDGE, CUT)];
        let pane = [pane, pane.map(|(x, y)| (-x, -y))].concat();
        fill(&self.context, &pane, if is_thick { "#b4e4ff58" } else { "#b4e4ff38" });
        self.stroke("#eaf9ff", if is_thick { 0.12 } else { 0.07 });
        fill(&self.context, &[(-0.9, 0.1), (0.1, -0.9), (0.5, -0.9), (-0.9, 0.5)], "#ffffff38");
        self.segments(&[
            [-0.76, -0.36, -0.36, -0.76],
            [0.2, 0.78, 0.78, 0.2],
            [0.52, 0.76, 0.76, 0.52],
        ]);
        self.stroke("#fffd", 0.06);
    }

    fn wooden_crate(&self, is_thick: bool) -> Drawn {
        const SEAM: &str = "#4a2c12";
        let (plank, brace) = if is_thick { ("#7c4f24", "#b9854a") } else { ("#a06c35", "#dba868") };
        self.rounded_square(0.92, 0.12, plank)?;
        self.stroke(SEAM, 0.06);
        self.segments(&[-0.38, 0.0, 0.38].map(|y| [-0.8, y, 0.8, y]));
        self.stroke(SEAM, 0.04);
        let braces = [[-0.7, 0.7, 0.7, -0.7], [-0.7, -0.7, 0.7, 0.7]];
        self.segments(&braces[..1 + usize::from(is_thick)]);
        self.stroke(SEAM, 0.32);
        self.stroke(brace, 0.23);
        self.context.begin_path();
        self.context.rect(-0.77, -0.77, 1.54, 1.54);
        self.stroke(SEAM, 0.32);
        self.stroke(brace, 0.23);
        let nails = [(-0.77, -0.77), (0.77, -0.77), (-0.77, 0.77), (0.77, 0.77)];
        nails.into_iter().try_for_each(|nail| self.disc(nail, 0.05, SEAM))
    }
}
