//! Gems with their specials and fuses. Each differs from a plain gem in outline, so it reads in greyscale.

use super::super::super::frame::Sprite;
use super::super::super::gems::{self, fill, trace};
use super::super::{Drawn, INK, Renderer};
use crate::Color;
use crate::level::PieceKind;
use std::f64::consts::TAU;

/// Around the colour wheel.
const SPECTRUM: [Color; 7] = {
    use Color::*;
    [Red, Orange, Yellow, Green, Cyan, Blue, Purple]
};

/// A point at a share of a turn, clockwise from the top.
pub(super) fn polar(turn: f64, radius: f64) -> (f64, f64) {
    (radius * (TAU * turn).sin(), -radius * (TAU * turn).cos())
}

pub(super) fn star(points: u8, outer: f64, inner: f64) -> Vec<(f64, f64)> {
    let corner =
        |at| polar(f64::from(at) / f64::from(2 * points), [outer, inner][usize::from(at % 2)]);
    (0..2 * points).map(corner).collect()
}

impl Renderer {
    pub(super) fn gem(&self, &sprite: &Sprite) -> Drawn {
        let ornament =
            |draw: &dyn Fn() -> Drawn| self.within((sprite.x, sprite.y), sprite.scale, draw);
        let gem = |scale: f64| match sprite.look.is_undealt {
            true => self.within((sprite.x, sprite.y), scale, || self.undealt()),
            false => self.plain(&Sprite { scale: scale * sprite.scale, ..sprite }),
        };
        let stripe = |turn: f64| {
            gem(STRIPED)?;
            ornament(&|| sprite.piece.color().map_or(Ok(()), |color| self.stripes(color, turn)))
        };
        match sprite.look.kind {
            PieceKind::Row => stripe(0.0),
            PieceKind::Diagonal => stripe(0.125),
            PieceKind::Column => stripe(0.25),
            PieceKind::Antidiagonal => stripe(0.375),
            PieceKind::Bomb => {
                ornament(&|| sprite.piece.color().map_or(Ok(()), |color| self.casing(color)))?;
                gem(0.66)
            }
            PieceKind::Prism => ornament(&|| self.prism()),
            _ => gem(1.0),
        }
    }

    fn undealt(&self) -> Drawn {
        self.disc((0.0, 0.0), 0.62, "#48527e")?;
        self.stroke("#7883b3", 0.06);
        self.text((0.0, 0.0), 0.8, "?", "#c5ccea")
    }

    /// A round bomb in the corner, with its count and a spark. It turns red near the end.
    pub(super) fn fuse(&self, moves: u16) -> Drawn {
        self.segments(&[[0.3, -0.58, -0.12, -0.8]]);
        self.edged("#e8e2d2", 0.09);
        let spark = star(6, 0.24, 0.1).into_iter().map(|(x, y)| (x - 0.16, y - 0.78));
        fill(&self.context, &spark.collect::<Vec<_>>(), "#ffd34d");
        let ground = if moves <= 3 { "#d4142f" } else { INK };
        self.badge((0.5, -0.46), 0.45, &moves.to_string(), [ground, "#fff"])
    }

    /// Two bands across the gem, and an arrowhead at each end of them.
    fn stripes(&self, color: Color, turn: f64) -> Drawn {
        let context = &self.context;
        context.save();
        let outline = gems::outline(color).into_iter().map(|(x, y)| (STRIPED * x, STRIPED * y));
        trace(context, &outline.collect::<Vec<_>>());
        context.clip();
        let turned = context.rotate(TAU * turn);
        self.segments(&[-0.2, 0.2].map(|y| [-1.0, y, 1.0, y]));
        self.stroke("#0b0d1799", 0.25);
        self.stroke("#fff", 0.15);
        context.restore();
        turned.and_then(|()| context.rotate(TAU * turn))?;
        // There is more room toward a corner.
        let tip = if turn % 0.25 == 0.0 { 0.98 } else { 1.14 };
        for side in [-1.0, 1.0] {
            let base = side * (tip - 0.28);
            trace(context, &[(side * tip, 0.0), (base, 0.27), (base, -0.27)]);
            self.stroke(INK, 0.1);
            context.set_fill_style_str("#fff");
            context.fill();
        }
        Ok(())
    }

    /// A spiked shell around a bomb's gem.
    fn casing(&self, color: Color) -> Drawn {
        fill(&self.context, &star(12, 0.97, 0.72), &gems::tone(color));
        self.stroke("#fff", 0.06);
        self.disc((0.0, 0.0), 0.66, INK)
    }

    fn prism(&self) -> Drawn {
        let context = &self.context;
        self.disc((0.0, 0.07), 0.88, "#0007")?;
        self.disc((0.0, 0.0), 0.88, INK)?;
        self.stroke("#fff", 0.07);
        for (at, color) in (0..).zip(SPECTRUM) {
            let corner = |along: f64, radius| polar((f64::from(at) + along) / 7.0, radius);
            let blade =
                [corner(0.06, 0.76), corner(0.5, 0.8), corner(0.94, 0.76), corner(1.7, 0.2)];
            fill(context, &blade, &gems::tone(color));
        }
        trace(context, &star(4, 0.62, 0.17));
        self.stroke(INK, 0.1);
        context.set_fill_style_str("#fff");
        context.fill();
        Ok(())
    }
}

/// A striped gem is smaller, to leave room for its arrowheads.
const STRIPED: f64 = 0.88;
