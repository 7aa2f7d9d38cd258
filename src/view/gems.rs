//! The pieces, drawn in code. Each colour has an outline of its own, so the board reads in greyscale.

use crate::{Color, Piece};
use web_sys::CanvasRenderingContext2d as Context;

type Point = (f64, f64);
type Rgb = [u8; 3];

/// Light, body and shadow tones, and the right half of the outline from the top down, within ±100.
struct Cut([Rgb; 3], &'static [(i8, i8)]);

#[rustfmt::skip]
fn cut(color: Color) -> Cut {
    match color {
        Color::Red => Cut([[255, 170, 170], [240, 48, 72], [122, 8, 40]], &[(0, -52), (28, -78), (66, -76), (92, -42), (84, 2), (0, 90)]),
        Color::Green => Cut([[180, 255, 200], [28, 196, 104], [4, 88, 60]], &[(0, -94), (80, -47), (80, 47), (0, 94)]),
        Color::Blue => Cut([[176, 216, 255], [48, 124, 255], [20, 40, 144]], &[(52, -74), (94, -22), (0, 90)]),
        Color::Yellow => Cut([[255, 252, 200], [255, 212, 40], [168, 104, 0]], &[(0, -98), (80, 0), (0, 98)]),
        Color::Purple => Cut([[236, 196, 255], [172, 80, 244], [76, 20, 140]], &[(11, -84), (94, 60), (83, 79)]),
        Color::Orange => Cut([[255, 220, 168], [255, 132, 32], [148, 52, 4]], &[(58, -76), (76, -58), (76, 58), (58, 76)]),
        Color::Cyan => Cut([[208, 255, 255], [36, 212, 228], [4, 96, 128]], &[(0, -98), (56, -24), (72, 24), (58, 68), (22, 92)]),
        Color::White => Cut([[255, 255, 255], [222, 226, 240], [112, 118, 152]], &[(23, -85), (62, -62), (85, -23), (85, 23), (62, 62), (23, 85)]),
    }
}

const NUISANCE: Cut = Cut(
    [[132, 138, 154], [96, 102, 120], [58, 62, 78]],
    &[(18, -70), (30, -50), (54, -52), (68, -24), (56, -2), (70, 22), (56, 50), (30, 48), (18, 70)],
);
const WALL: Cut = Cut([[104, 98, 104], [70, 66, 76], [38, 36, 46]], &[(116, -116), (116, 116)]);

/// The gem's body tone, for shards.
pub(super) fn tone(color: Color) -> String {
    shade(&cut(color).0, 0.25)
}

/// The gem's outline, in the square from -1 to 1.
pub(super) fn outline(color: Color) -> Vec<Point> {
    whole(cut(color).1)
}

fn whole(half: &[(i8, i8)]) -> Vec<Point> {
    let mirrored = half.iter().rev().filter(|point| point.0 != 0).map(|&(x, y)| (-x, y));
    let points = half.iter().copied().chain(mirrored);
    points.map(|(x, y)| (f64::from(x) / 116.0, f64::from(y) / 116.0)).collect()
}

/// Draws `piece` in the square from -1 to 1, as it is or as a white silhouette.
pub(super) fn draw(context: &Context, piece: Piece, white: bool) {
    let (Cut(tones, half), table) = match piece {
        Piece::Empty => return,
        Piece::Gem(color) => (cut(color), 0.54),
        Piece::Nuisance => (NUISANCE, 0.8),
        Piece::Wall => (WALL, 0.84),
    };
    let outline = whole(half);
    if white {
        return fill(context, &outline, "#fff");
    }
    if piece != Piece::Wall {
        fill(context, &outline.iter().map(|&(x, y)| (x, y + 0.08)).collect::<Vec<_>>(), "#0007");
    }
    fill(context, &outline, &shade(&tones, -0.3));

    let middle = outline.iter().map(|point| point.1).sum::<f64>() / outline.len() as f64;
    let inner = |(x, y): Point| (x * table, middle + (y - middle) * table - 0.02);
    for (at, &a) in outline.iter().enumerate() {
        let b = outline[(at + 1) % outline.len()];
        let (across, down) = (b.0 - a.0, b.1 - a.1);
        // How squarely the facet faces a light at the upper left.
        let light = (0.85 * across - 0.52 * down) / (across * across + down * down).sqrt();
        fill(context, &[a, b, inner(b), inner(a)], &shade(&tones, 0.8 * light));
        if piece.color().is_some() {
            let tip = inner(((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0));
            fill(context, &[a, b, tip], &shade(&tones, 0.8 * light - 0.18));
        }
    }

    let sheen = context.create_linear_gradient(-0.4, -0.5, 0.4, 0.5);
    for (stop, light) in [(0.0, 0.6), (0.46, 0.2), (0.5, 0.0), (1.0, 0.12)] {
        sheen.add_color_stop(stop, &shade(&tones, light)).ok();
    }
    trace(context, &outline.iter().map(|&point| inner(point)).collect::<Vec<_>>());
    context.set_fill_style_canvas_gradient(&sheen);
    context.fill();
    if piece.color().is_some() {
        context.set_line_width(0.025);
        context.set_stroke_style_str("#fff6");
        context.stroke();
    }
}

/// From the shadow tone at -1, through the body at 0, to the light at 1.
fn shade([light, body, shadow]: &[Rgb; 3], amount: f64) -> String {
    let toward = if amount < 0.0 { shadow } else { light };
    let mix = |at: usize| {
        f64::from(body[at]) + (f64::from(toward[at]) - f64::from(body[at])) * amount.abs()
    };
    format!("rgb({},{},{})", mix(0) as u8, mix(1) as u8, mix(2) as u8)
}

pub(super) fn trace(context: &Context, points: &[Point]) {
    context.begin_path();
    points.iter().for_each(|&(x, y)| context.line_to(x, y));
    context.close_path();
}

pub(super) fn fill(context: &Context, points: &[Point], style: &str) {
    trace(context, points);
    context.set_fill_style_str(style);
    context.fill();
}
