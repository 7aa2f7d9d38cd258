//! What the page asks of levels, beyond their public calls.

use super::super::input;
use super::super::level::{Level, LevelGame};
use super::super::output::plain;
use crate::Result;
use crate::level::Trials;
use crate::view::{Canvas, LevelFrame, LevelTimeline};
use wasm_bindgen::prelude::*;

/// How many swaps are legal.
#[wasm_bindgen(js_name = swapCount)]
pub fn swap_count(game: &LevelGame) -> usize {
    game.0.moves().len()
}

/// A level's difficulty, a few games at a time.
#[wasm_bindgen]
pub struct LevelTrials {
    trials: Trials,
    games: u32,
}

#[wasm_bindgen]
impl LevelTrials {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Level, seed: u32) -> LevelTrials {
        Self { trials: Trials::new(&level.0, seed), games: 0 }
    }

    /// Plays more games, and gives the figures for all so far.
    #[wasm_bindgen(unchecked_return_type = "Difficulty")]
    pub fn run(&mut self, games: u32) -> JsValue {
        let end = self.games.saturating_add(games);
        self.trials.run(std::mem::replace(&mut self.games, end)..end);
        plain(&self.trials.report())
    }
}

/// Draws a level's game on a canvas, and replays its swaps. It keeps no clock.
#[wasm_bindgen]
pub struct LevelEasel {
    canvas: Canvas,
    still: LevelFrame,
    replay: LevelTimeline,
}

#[wasm_bindgen]
impl LevelEasel {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
    ) -> Result<LevelEasel> {
        let (still, replay) = Default::default();
        Ok(Self { canvas: input::canvas(canvas)?, still, replay })
    }

    /// The picture for when nothing moves.
    pub fn show(
        &mut self,
        game: &LevelGame,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] picked: &JsValue,
    ) -> Result<()> {
        self.still = LevelFrame::of(&game.0, input::optional(picked, |cell| game.cell(cell))?);
        Ok(())
    }

    /// Makes a swap, and readies its replay or that of its refusal.
    #[wasm_bindgen(unchecked_return_type = "LevelTurn | null")]
    pub fn swap(
        &mut self,
        game: &mut LevelGame,
        #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
    ) -> Result<JsValue> {
        let (a, b, before) = (game.cell(a)?, game.cell(b)?, LevelFrame::of(&game.0, None));
        let turn = game.0.swap(a, b).ok();
        let told = plain(&turn);
        self.replay = match turn {
            Some(turn) => LevelTimeline::of_turn(before, turn),
            None => LevelTimeline::of_refusal(before, a, b),
        };
        Ok(told)
    }

    /// As `Easel.draw`.
    pub fn draw(&mut self, time: f64) -> Result<Option<usize>, JsValue> {
        let frame = self.replay.frame(time);
        self.canvas.paint_level(frame.as_ref().unwrap_or(&self.still))?;
        Ok(frame.map(|_| self.replay.scored(time)))
    }
}
