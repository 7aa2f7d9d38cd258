//! The `Frame`, `Timeline` and `Renderer` classes.

use super::super::input;
use crate::{Result, view};
use wasm_bindgen::prelude::*;

pub(super) enum AnyFrame {
    Plain(view::Frame),
    #[cfg(not(small))]
    Level(view::LevelFrame),
}

pub(super) enum AnyTimeline {
    Plain(view::Timeline),
    #[cfg(not(small))]
    Level(view::LevelTimeline),
}

/// One picture, of any mode.
#[wasm_bindgen]
pub struct Frame(pub(super) AnyFrame);

impl Frame {
    fn plain(&self) -> &view::Frame {
        match &self.0 {
            AnyFrame::Plain(frame) => frame,
            #[cfg(not(small))]
            AnyFrame::Level(frame) => &frame.plain,
        }
    }
}

#[wasm_bindgen]
impl Frame {
    /// In cells.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u16 {
        self.plain().width
    }

    /// In cells.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u16 {
        self.plain().height
    }
}

/// The replay of a move, or of its refusal. It keeps no clock: each call names its time in milliseconds.
#[wasm_bindgen]
pub struct Timeline(pub(super) AnyTimeline);

#[wasm_bindgen]
impl Timeline {
    /// The picture at `time`, or `undefined` once the replay is over.
    pub fn frame(&self, time: f64) -> Option<Frame> {
        match &self.0 {
            AnyTimeline::Plain(one) => one.frame(time).map(AnyFrame::Plain).map(Frame),
            #[cfg(not(small))]
            AnyTimeline::Level(one) => one.frame(time).map(AnyFrame::Level).map(Frame),
        }
    }

    /// How many steps have been seen to score by `time`.
    pub fn scored(&self, time: f64) -> usize {
        match &self.0 {
            AnyTimeline::Plain(one) => one.scored(time),
            #[cfg(not(small))]
            AnyTimeline::Level(one) => one.scored(time),
        }
    }
}

/// Draws frames over the whole bitmap of a canvas.
#[wasm_bindgen]
pub struct Renderer(view::Canvas);

#[wasm_bindgen]
impl Renderer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
    ) -> Result<Renderer> {
        input::canvas(canvas).map(Self)
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<(), JsValue> {
        match &frame.0 {
            AnyFrame::Plain(frame) => self.0.paint(frame),
            #[cfg(not(small))]
            AnyFrame::Level(frame) => self.0.paint_level(frame),
        }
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
