//! The `Frame`, `Timeline` and `Renderer` classes.

use super::super::input;
use crate::{Result, view};
use wasm_bindgen::prelude::*;

/// One picture, of any mode.
#[wasm_bindgen]
pub struct Frame(pub(super) view::Frame);

#[wasm_bindgen]
impl Frame {
    /// In cells.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u16 {
        self.0.board.width()
    }

    /// In cells.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u16 {
        self.0.board.height()
    }
}

/// The replay of a move, or of its refusal. It keeps no clock: each call names its time in milliseconds.
#[wasm_bindgen]
pub struct Timeline(pub(super) view::Timeline);

#[wasm_bindgen]
impl Timeline {
    /// The picture at `time`, or `undefined` once the replay is over.
    pub fn frame(&self, time: f64) -> Option<Frame> {
        self.0.frame(time).map(Frame)
    }

    /// How many steps have been seen to score by `time`.
    pub fn scored(&self, time: f64) -> usize {
        self.0.scored(time)
    }
}

/// Draws frames over the whole bitmap of a canvas.
#[wasm_bindgen]
pub struct Renderer(view::Renderer);

#[wasm_bindgen]
impl Renderer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
    ) -> Result<Renderer> {
        input::renderer(canvas).map(Self)
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<(), JsValue> {
        self.0.draw(&frame.0)
    }
}

/// The result of a move in a level or a puzzle. There is no `turn` if it was refused.
#[cfg(not(small))]
pub(super) fn played(turn: JsValue, timeline: Timeline) -> JsValue {
    let played = js_sys::Object::new();
    super::super::output::set(&played, "turn", turn);
    super::super::output::set(&played, "timeline", timeline);
    played.into()
}
