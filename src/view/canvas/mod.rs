//! Draws frames on a 2D canvas, over its whole bitmap.

#[cfg(not(small))]
mod level;
mod marks;

use super::frame::{Banner, Frame, Sprite};
use super::gems;
use crate::{Board, Cell, Piece};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

const BACKGROUND: [&str; 2] = ["#151928", "#1b2033"];
const STAR: &str = "#ffe08a";
const FONT: &str = "system-ui, sans-serif";
const INK: &str = "#0b0d17";
/// Larger cells are scaled up from this many pixels.
const MAX_SPRITE_SIZE: f64 = 360.0;
/// More bursts than this cost more than they show.
const MAX_BURSTS: usize = 96;

type Drawn = Result<(), JsValue>;

pub(crate) struct Renderer {
    pub element: HtmlCanvasElement,
    context: Context,
    /// Each piece, and under it its silhouette, drawn once at the size of a cell.
    atlas: HtmlCanvasElement,
    sprite_size: f64,
}

fn context_of(element: &HtmlCanvasElement) -> Option<Context> {
    Some(element.get_context("2d").ok()??.unchecked_into())
}

impl Renderer {
    /// `None` if the element already has another kind of context.
    pub fn new(element: HtmlCanvasElement) -> Option<Self> {
        let atlas = element.owner_document()?.create_element("canvas").ok();
        let atlas = atlas.filter(|made| made.is_object())?.unchecked_into();
        Some(Self { context: context_of(&element)?, element, atlas, sprite_size: 0.0 })
    }

    pub fn draw(&mut self, frame: &Frame) -> Drawn {
        let (width, height) = (f64::from(frame.board.width()), f64::from(frame.board.height()));
        let across = f64::from(self.element.width()) / width;
        let down = f64::from(self.element.height()) / height;
        self.prepare_atlas(across.max(down).ceil().clamp(1.0, MAX_SPRITE_SIZE))?;
        // From here on a cell is the unit of length.
        self.context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0)?;
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.board(frame)?;
        self.hidden_rows(width, frame.hidden_rows.into());
        self.marks_above(frame)?;
        #[cfg(not(small))]
        if let [pivot, _] = frame.in_air[..] {
            self.pivot(&pivot)?;
        }
        self.sprites(frame, &frame.in_air)?;
        let stride = frame.bursts.len().div_ceil(MAX_BURSTS).max(1);
        frame.bursts.iter().step_by(stride).for_each(|burst| {
            self.shards(burst.cell, &gems::tone(burst.color), burst.progress);
        });
        frame.banner.map_or(Ok(()), |banner| self.banner(&banner, width, height))
    }

    /// The pieces, and all that lies under them.
    fn board(&self, frame: &Frame) -> Drawn {
        #[cfg(not(small))]
        if let Some(level) = &frame.level {
            return self.level(frame, level);
        }
        self.background(&frame.board);
        frame.entrance.inspect(|&cell| self.entrance(cell));
        self.marks_below(frame)?;
        self.pieces(frame)
    }

    fn pieces(&self, frame: &Frame) -> Drawn {
        self.sprites(frame, &frame.behind)?;
        for cell in frame.board.cells() {
            self.sprites(frame, &[frame.sprite(cell)])?;
        }
        self.sprites(frame, &frame.in_front)
    }

    #[cfg_attr(small, allow(unused_variables, reason = "only a level's pieces need the frame"))]
    fn sprites(&self, frame: &Frame, sprites: &[Sprite]) -> Drawn {
        for sprite in sprites.iter().filter(|one| one.piece != Piece::Empty && one.scale > 0.0) {
            #[cfg(not(small))]
            if let Some(level) = &frame.level {
                self.level_piece(sprite, &level.fixtures.kinds)?;
                continue;
            }
            self.plain(sprite)?;
            #[cfg(not(small))]
            self.shell(sprite);
        }
        Ok(())
    }

    /// Hard nuisance is in a steel cage, which widens and fades as it cracks.
    #[cfg(not(small))]
    fn shell(&self, &Sprite { x, y, scale, alpha, look, .. }: &Sprite) {
        if look.shell == 0.0 {
            return;
        }
        let reach = scale * (0.56 - 0.14 * look.shell);
        let at = |(across, down): (f64, f64)| (x + 0.5 + across * reach, y + 0.5 + down * reach);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        self.faded(alpha * look.shell, |context| {
            gems::fill(context, &corners.map(at), "#b9c6e62e");
            for (across, down) in corners {
                let [from, to] = [(across, 0.45 * down), (0.45 * across, down)].map(at);
                context.move_to(from.0, from.1);
                context.line_to(to.0, to.1);
            }
            self.stroke(INK, 0.12 * scale);
            self.stroke("#c9d3ec", 0.065 * scale);
        });
    }

    fn prepare_atlas(&mut self, size: f64) -> Drawn {
        if size == self.sprite_size {
            return Ok(());
        }
        // A pixel between sprites keeps one from bleeding into the next when scaled.
        let pitch = size + 2.0;
        self.atlas.set_width(11 * pitch as u32);
        self.atlas.set_height(2 * pitch as u32);
        let context = context_of(&self.atlas).ok_or(JsValue::NULL)?;
        for piece in (0..).map_while(Piece::from_byte) {
            for row in [0, 1] {
                let middle = |at: u8| f64::from(at) * pitch + size / 2.0;
                context.set_transform(
                    size / 2.0,
                    0.0,
                    0.0,
                    size / 2.0,
                    middle(piece.to_byte()),
                    middle(row),
                )?;
                gems::draw(&context, piece, row == 1);
            }
        }
        // Out of sight. Finding the font takes longer than a frame, so it must not wait for the first banner.
        context.set_font(&format!("800 48px {FONT}"));
        context.fill_text("+0×", 0.0, -100.0)?;
        self.sprite_size = size;
        Ok(())
    }

    fn background(&self, board: &Board) {
        let (width, height) = (f64::from(board.width()), f64::from(board.height()));
        self.context.set_fill_style_str(BACKGROUND[0]);
        self.context.fill_rect(0.0, 0.0, width, height);
        // Stripes wound in opposite ways cancel where they cross, which makes the chequer.
        self.context.begin_path();
        (0..board.height())
            .step_by(2)
            .for_each(|row| self.context.rect(0.0, row.into(), width, 1.0));
        (0..board.width())
            .step_by(2)
            .for_each(|col| self.context.rect(col.into(), height, 1.0, -height));
        self.context.set_fill_style_str(BACKGROUND[1]);
        self.context.fill();
    }

    fn entrance(&self, cell: Cell) {
        let (x, y) = (f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5);
        self.context.begin_path();
        // The frame still shows while a new piece covers the cross.
        self.context.rect(x - 0.46, y - 0.46, 0.92, 0.92);
        for slant in [0.15, -0.15] {
            self.context.move_to(x - 0.15, y - slant);
            self.context.line_to(x + 0.15, y + slant);
        }
        self.stroke("#b84f66", 0.06);
    }

    /// A ring round the gem that a pair turns about.
    #[cfg(not(small))]
    fn pivot(&self, sprite: &Sprite) -> Drawn {
        self.context.begin_path();
        self.context.arc(sprite.x + 0.5, sprite.y + 0.5, 0.47, 0.0, std::f64::consts::TAU)?;
        self.stroke("#ffffffd0", 0.06);
        Ok(())
    }

    fn plain(&self, sprite: &Sprite) -> Drawn {
        let (size, pitch) = (self.sprite_size, self.sprite_size + 2.0);
        let margin = (1.0 - sprite.scale) / 2.0;
        let (x, y, left) =
            (sprite.x + margin, sprite.y + margin, f64::from(sprite.piece.to_byte()) * pitch);
        for (top, alpha) in [(0.0, sprite.alpha), (pitch, sprite.alpha * sprite.glow)] {
            if alpha > 0.0 {
                self.faded(alpha, |context| {
                    context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                        &self.atlas, left, top, size, size, x, y, sprite.scale, sprite.scale,
                    )
                })?;
            }
        }
        Ok(())
    }

    fn faded<T>(&self, alpha: f64, draw: impl FnOnce(&Context) -> T) -> T {
        if alpha >= 1.0 {
            return draw(&self.context);
        }
        self.context.set_global_alpha(alpha);
        let drawn = draw(&self.context);
        self.context.set_global_alpha(1.0);
        drawn
    }

    /// Hidden rows are dimmed and hatched, above a line.
    fn hidden_rows(&self, width: f64, rows: f64) {
        if rows == 0.0 {
            return;
        }
        self.context.set_fill_style_str("#0b0d17a8");
        self.context.fill_rect(0.0, 0.0, width, rows);
        self.context.begin_path();
        for x in (0..(3.0 * (width + rows)) as u32).map(|third| f64::from(third) / 3.0) {
            self.context.move_to(x, 0.0);
            self.context.line_to(x - rows, rows);
        }
        self.stroke("#ffffff1c", 0.04);
        self.context.set_fill_style_str("#8f97b4");
        self.context.fill_rect(0.0, rows - 0.025, width, 0.05);
    }

    fn stroke(&self, style: &str, width: f64) {
        self.context.set_stroke_style_str(style);
        self.context.set_line_width(width);
        self.context.stroke();
    }

    fn shards(&self, cell: Cell, style: &str, progress: f64) {
        const WAYS: [(f64, f64); 6] =
            [(1.0, 0.2), (0.3, 0.9), (-0.7, 0.7), (-1.0, -0.2), (-0.3, -1.0), (0.7, -0.8)];
        let (reach, size) =
            (0.2 + 0.75 * progress * (2.0 - progress), 0.13 * (1.0 - progress * progress));
        let flip = if (cell.row + cell.col).is_multiple_of(2) { 1.0 } else { -1.0 };
        self.context.begin_path();
        for (across, down) in WAYS.map(|(across, down)| (across * flip, down)) {
            let (x, y) = (
                f64::from(cell.col) + 0.5 + across * reach,
                f64::from(cell.row) + 0.5 + down * reach,
            );
            self.context.move_to(x + across * size * 1.6, y + down * size * 1.6);
            self.context.line_to(x - down * size, y + across * size);
            self.context.line_to(x + down * size, y - across * size);
        }
        self.context.set_fill_style_str(style);
        self.context.fill();
    }

    fn banner(&self, banner: &Banner, width: f64, height: f64) -> Drawn {
        // Browsers will not set a font of under a pixel, so text is drawn in hundredths of `unit`.
        let unit = width.min(height).max(2.0) / 8.0;
        let inside = |at: f64, side: f64| at.max(1.3 * unit).min(side - 1.3 * unit);
        self.context.translate(inside(banner.x, width), inside(banner.y, height))?;
        self.context.scale(unit / 100.0, unit / 100.0)?;
        self.context.set_text_align("center");
        self.context.set_stroke_style_str(INK);
        self.context.set_line_width(16.0);
        let count =
            (banner.chain > 1).then(|| (format!("×{}", banner.chain), "800 96px", -5.0, STAR));
        let points = (
            format!("+{}", banner.score),
            "800 48px",
            if count.is_some() { 50.0 } else { 16.0 },
            "#fff",
        );
        self.faded(banner.alpha, |context| {
            count.into_iter().chain([points]).try_for_each(|(text, font, y, style)| {
                context.set_font(&format!("{font} {FONT}"));
                context.set_fill_style_str(style);
                context.stroke_text(&text, 0.0, y)?;
                context.fill_text(&text, 0.0, y)
            })
        })
    }
}
