//! The `Easel` class.

use super::super::input;
use super::position::Position;
use crate::Result;
use crate::view::{Canvas, Frame, Timeline};
use wasm_bindgen::prelude::*;

/// Draws positions on a canvas, and replays moves. It keeps no clock: each frame names its time.
#[wasm_bindgen]
pub struct Easel {
    canvas: Canvas,
    still: Frame,
    replay: Timeline,
}

#[wasm_bindgen]
impl Easel {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
    ) -> Result<Easel> {
        Ok(Self {
            canvas: input::canvas(canvas)?,
            still: Frame::default(),
            replay: Timeline::default(),
        })
    }

    /// The picture for when nothing moves: the pieces alone, with the matches, or with the legal swaps too.
    pub fn show(
        &mut self,
        position: &Position,
        #[wasm_bindgen(unchecked_param_type = "\"pieces\" | \"matches\" | \"swaps\"")] detail: &str,
    ) {
        self.still = match detail {
            "pieces" => Frame::still(position.0.board()),
            _ => Frame::of_position(&position.0, detail == "swaps"),
        };
    }

    /// Adds to that picture the gem picked, and what the swaps in question would clear.
    pub fn preview(
        &mut self,
        position: &Position,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] picked: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Swap | undefined")] pointed: &JsValue,
    ) -> Result<()> {
        let picked = position.cell(picked)?;
        let preview = position.0.preview_of(picked, position.swap(pointed)?);
        self.still.add_preview(position.0.board(), picked, preview);
        Ok(())
    }

    /// Readies the replay of a move from `position`.
    pub fn replay(
        &mut self,
        position: &Position,
        #[wasm_bindgen(unchecked_param_type = "Move")] played: &JsValue,
    ) -> Result<()> {
        self.replay = Timeline::of_move(&position.0, position.move_of(played)?)?;
        Ok(())
    }

    /// Paints the replay at `time` milliseconds, and gives how many of its steps have scored by
    /// then. Once it is over, paints the still picture and gives `undefined`.
    pub fn draw(&mut self, time: f64) -> Result<Option<usize>, JsValue> {
        let frame = self.replay.frame(time);
        self.canvas.paint(frame.as_ref().unwrap_or(&self.still))?;
        Ok(frame.map(|_| self.replay.scored(time)))
    }
}
