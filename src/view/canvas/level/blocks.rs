//! A block's picture tells its traits by shape alone, so it reads in greyscale.
//!
//! | Trait | Shown by |
//! |---|---|
//! | Falls, or not | A round body, or a square one with rivets |
//! | Spreads | A tufted edge |
//! | Exits | A cap, and an arrow down |
//! | Swaps | An arrowhead on each side |
//! | Hit by a match; by a blast | A crack; a spark. With neither, it is polished |
//! | Stops stripes | A striped rim |

use super::super::super::gems::{fill, trace};
use super::super::{Drawn, INK, Renderer};
use super::specials::{polar, star};
use crate::level::Kind;

const CORNERS: u8 = 96;

/// All that the picture tells.
fn traits(kind: &Kind) -> [bool; 7] {
    let Kind { falls, spreads, exits, swaps, hit_by_match, hit_by_blast, stops_stripes, .. } =
        *kind;
    [falls, spreads, exits, swaps, hit_by_match, hit_by_blast, stops_stripes]
}

/// Duller than any gem.
fn tone(kind: &Kind, lightness: u8) -> String {
    let (hue, saturation) = match kind {
        Kind { spreads: true, .. } => (92, 36),
        Kind { exits: true, .. } => (30, 58),
        Kind { stops_stripes: true, .. } => (215, 12),
        Kind { falls, sign, .. } => (if *falls { 30 } else { 190 } + u32::from(*sign) % 5 * 28, 18),
    };
    format!("hsl({hue},{saturation}%,{lightness}%)")
}

fn outline(kind: &Kind) -> Vec<(f64, f64)> {
    let corner = |at: u8| {
        let turn = f64::from(at) / f64::from(CORNERS);
        let (x, y) = polar(turn, 1.0);
        let square = if kind.falls { 0.82 } else { 0.88 / (x.powi(10) + y.powi(10)).powf(0.1) };
        let tuft = if kind.spreads { 0.84 + 0.2 * polar(6.0 * turn, 1.0).0.abs() } else { 1.0 };
        (x * square * tuft, y * square * tuft)
    };
    (0..CORNERS).map(corner).collect()
}

impl Renderer {
    pub(super) fn block(&self, kinds: &[Kind], sign: char, left: u8) -> Drawn {
        let Some(kind) = kinds.iter().find(|kind| kind.sign == sign) else { return Ok(()) };
        self.body(kind)?;
        if kind.hit_by_match {
            self.segments(&[
                [-0.3, -0.62, -0.46, -0.3],
                [-0.46, -0.3, -0.26, -0.14],
                [-0.26, -0.14, -0.38, 0.16],
            ]);
            self.stroke(&tone(kind, 14), 0.09);
        }
        if kind.hit_by_blast {
            let spark = star(8, 0.26, 0.12).into_iter().map(|(x, y)| (x + 0.32, y - 0.34));
            fill(&self.context, &spark.collect::<Vec<_>>(), &tone(kind, 88));
        }
        if kind.exits {
            self.segments(&[
                [0.0, -0.08, 0.0, 0.5],
                [-0.24, 0.28, 0.0, 0.52],
                [0.24, 0.28, 0.0, 0.52],
            ]);
            self.edged("#fff", 0.13);
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| kind.swaps) {
            self.segments(&[
                [side * 0.5, 0.0, side * 0.64, 0.16],
                [side * 0.5, 0.32, side * 0.64, 0.16],
            ]);
            self.edged("#fff", 0.08);
        }
        if kinds.iter().any(|other| other.name != kind.name && traits(other) == traits(kind)) {
            self.badge((-0.64, -0.64), 0.31, &sign.to_string(), ["#fff", INK])?;
        }
        if left > 1 {
            self.badge((0.64, 0.64), 0.31, &left.to_string(), ["#e8e2d2", INK])?;
        }
        Ok(())
    }

    fn body(&self, kind: &Kind) -> Drawn {
        let (context, outline) = (&self.context, outline(kind));
        let light = context.create_linear_gradient(-0.5, -0.8, 0.5, 0.8);
        light.add_color_stop(0.0, &tone(kind, 60))?;
        light.add_color_stop(1.0, &tone(kind, 32))?;
        trace(context, &outline);
        context.set_fill_style_canvas_gradient(&light);
        context.fill();
        self.stroke(&tone(kind, 14), 0.08);
        if !kind.falls && !kind.spreads {
            context.begin_path();
            context.rect(-0.66, -0.66, 1.32, 1.32);
            self.stroke(&tone(kind, 28), 0.05);
            for rivet in [(-0.66, -0.66), (0.66, -0.66), (-0.66, 0.66), (0.66, 0.66)] {
                self.disc(rivet, 0.1, &tone(kind, 80))?;
                self.stroke(&tone(kind, 14), 0.04);
            }
        }
        if kind.exits {
            let mut cap: Vec<_> = outline.iter().copied().filter(|point| point.1 < -0.22).collect();
            cap.iter_mut().for_each(|point| point.0 *= 1.08);
            fill(context, &cap, &tone(kind, 25));
            self.stroke(&tone(kind, 14), 0.07);
            self.segments(&[[0.0, -0.8, 0.1, -0.95]]);
            self.stroke(&tone(kind, 36), 0.13);
        }
        if !kind.hit_by_match && !kind.hit_by_blast {
            context.begin_path();
            context.arc(0.0, 0.0, 0.58, 3.75, 4.5)?;
            self.stroke("#fffa", 0.11);
        }
        if kind.stops_stripes {
            trace(context, &outline.iter().map(|&(x, y)| (0.95 * x, 0.95 * y)).collect::<Vec<_>>());
            self.stroke(INK, 0.2);
            let dash = |part: &[(f64, f64)]| {
                [part[0].0, part[0].1, part[2].0, part[2].1].map(|at| 0.95 * at)
            };
            self.segments(&outline.chunks(8).map(dash).collect::<Vec<_>>());
            self.stroke("#ffe08a", 0.13);
        }
        Ok(())
    }
}
