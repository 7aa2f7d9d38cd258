//! The `Painter` class.

use super::input;
use super::output::plain;
use crate::view::{Frame, Renderer, Timeline};
use crate::{Cell, Result};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// What a painter watches.
pub(super) trait Drawable {
    /// The picture of things as they are.
    fn frame(&self) -> Frame;
    /// The way there from the picture before, if it is worth showing.
    fn replay(&self) -> Option<Rc<Timeline>>;
    /// How far through the replay things are, from 0 to 1, if that does not follow the clock.
    fn progress(&self) -> Option<f64> {
        None
    }
    /// Columns and rows.
    fn size(&self) -> (u16, u16);
}

/// Draws a game on a canvas. The game never waits for it: an animation only replays what has happened.
#[wasm_bindgen]
pub struct Painter {
    renderer: Renderer,
    game: Rc<dyn Drawable>,
    /// The replay last drawn, how far into it, and when.
    playing: Option<(Rc<Timeline>, f64, f64)>,
    speed: f64,
    selection: Option<Cell>,
}

impl Painter {
    pub(super) fn new(canvas: &JsValue, game: Rc<dyn Drawable>) -> Result<Self> {
        let mut painter = Self {
            renderer: input::renderer(canvas)?,
            game,
            playing: None,
            speed: 1.0,
            selection: None,
        };
        // What happened before there was a painter is not replayed, unless the game is still waiting for it.
        if painter.game.progress().is_none() {
            painter.skip();
        }
        Ok(painter)
    }

    fn replayed_frame(&mut self, now: f64) -> Option<Frame> {
        let before = self.playing.take();
        let replay = self.game.replay()?;
        let before = before.filter(|before| Rc::ptr_eq(&before.0, &replay));
        let time = before.map_or(0.0, |(_, time, then)| time + (now - then).max(0.0) * self.speed);
        let time = self
            .game
            .progress()
            .filter(|_| time.is_finite())
            .map_or(time, |share| share * replay.duration());
        let frame = replay.frame(time);
        self.playing = Some((replay, time, now));
        frame
    }
}

#[wasm_bindgen]
impl Painter {
    /// Paints the canvas's whole bitmap for the time `now` in milliseconds, as `requestAnimationFrame`
    /// gives it. Says whether something is moving, so that another frame is needed.
    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Result<bool, JsValue> {
        let replayed = self.replayed_frame(input::finite("now", now)?);
        let moving = replayed.is_some();
        let frame = replayed.unwrap_or_else(|| self.game.frame());
        self.renderer.draw(&Frame { selection: self.selection, ..frame })?;
        Ok(moving)
    }

    /// Ends the animation: the next `draw` shows the board as it is.
    pub fn skip(&mut self) {
        self.playing = self.game.replay().map(|replay| (replay, f64::INFINITY, 0.0));
    }

    /// How fast animations play; 1 at first.
    #[wasm_bindgen(getter)]
    pub fn speed(&self) -> f64 {
        self.speed
    }

    #[wasm_bindgen(setter)]
    pub fn set_speed(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] speed: &JsValue,
    ) -> Result<()> {
        let positive = input::finite("speed", speed).ok().filter(|&speed| speed > 0.0);
        self.speed =
            positive.ok_or_else(|| input::wrong_type("speed", "a number above 0", speed))?;
        Ok(())
    }

    /// The cell drawn with a ring around it.
    #[wasm_bindgen(getter, unchecked_return_type = "Cell | undefined")]
    pub fn selection(&self) -> JsValue {
        self.selection.as_ref().map(plain).into()
    }

    #[wasm_bindgen(setter)]
    pub fn set_selection(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] cell: &JsValue,
    ) -> Result<()> {
        self.selection = input::optional(cell, |cell| input::cell(self.game.size(), cell))?;
        Ok(())
    }

    /// The cell under a pointer event's `clientX` and `clientY`. The canvas must have no border or padding.
    #[wasm_bindgen(js_name = cellAt, unchecked_return_type = "Cell | undefined")]
    pub fn cell_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<JsValue> {
        let (area, (width, height)) =
            (self.renderer.element.get_bounding_client_rect(), self.game.size());
        let index = |share: f64, side: u16| {
            (0.0..1.0).contains(&share).then_some((share * f64::from(side)) as u16)
        };
        let row = index((input::finite("y", y)? - area.top()) / area.height(), height);
        let col = index((input::finite("x", x)? - area.left()) / area.width(), width);
        Ok(row.zip(col).as_ref().map(plain).into())
    }
}
