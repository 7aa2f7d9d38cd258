//! What the page asks of levels, beyond their public calls.

use super::super::input;
use super::super::level::{Level, LevelGame};
use super::super::output::plain;
use super::view::{Frame, Timeline, played};
use crate::level::Trials;
use crate::{Result, view};
use wasm_bindgen::prelude::*;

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

/// The picture for when nothing moves.
#[wasm_bindgen(js_name = levelFrame)]
pub fn level_frame(
    game: &LevelGame,
    #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] picked: &JsValue,
) -> Result<Frame> {
    let picked = input::optional(picked, |cell| game.cell(cell))?;
    Ok(Frame(view::Frame { selection: picked, ..view::Frame::of_level(&game.0) }))
}

/// Makes a swap. The timeline replays it, or its refusal.
#[wasm_bindgen(
    js_name = playLevelSwap,
    unchecked_return_type = "{ turn: LevelTurn | null; timeline: Timeline }"
)]
pub fn play_level_swap(
    game: &mut LevelGame,
    #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
) -> Result<JsValue> {
    let (a, b, before) = (game.cell(a)?, game.cell(b)?, view::Frame::of_level(&game.0));
    let turn = game.0.swap(a, b).ok();
    let result = plain(&turn);
    let timeline = view::Timeline::of_level(before, (a, b), turn);
    Ok(played(result, Timeline(timeline)))
}

#[wasm_bindgen(js_name = levelFacts, unchecked_return_type = "LevelFacts")]
pub fn level_facts(game: &LevelGame) -> JsValue {
    plain(&game.0.facts())
}

/// Why a cell cannot be swapped.
#[wasm_bindgen(js_name = obstacleAt, unchecked_return_type = "Obstacle | undefined")]
pub fn obstacle_at(
    game: &LevelGame,
    #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
) -> Result<JsValue> {
    Ok(game.0.obstacle_at(game.cell(cell)?).as_ref().map(plain).into())
}
