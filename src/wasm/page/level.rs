//! What the page asks of levels, beyond their public calls.

use super::super::input::{self, Options};
use super::super::level::{Level, LevelGame, player};
use super::super::output::plain;
use super::view::{Frame, Timeline, played};
use crate::level::{self, LevelStep, LevelTurn, Sketch, Trials};
use crate::{Result, view};
use std::mem::take;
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
    pub fn new(
        level: &Level,
        #[wasm_bindgen(unchecked_param_type = "DifficultyOptions")] options: &JsValue,
    ) -> Result<LevelTrials> {
        let options = Options::new(options, &["seed", "player"])?;
        Ok(Self {
            trials: Trials::of_player(&level.0, options.seed()?, player(&options)?),
            games: 0,
        })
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
    game.0.set_tracks(true);
    let mut turn = game.0.swap(a, b).ok();
    let result = turn.as_mut().map_or(JsValue::NULL, without_paths);
    let timeline = view::Timeline::of_level(before, (a, b), turn);
    Ok(played(result, Timeline(timeline)))
}

/// Only the timeline needs the falls and spawns, whose tracks can run to millions of cells.
fn without_paths(turn: &mut LevelTurn) -> JsValue {
    let paths_of = |step: &mut LevelStep| (take(&mut step.falls), take(&mut step.spawns));
    let paths: Vec<_> = turn.steps.iter_mut().map(paths_of).collect();
    let result = plain(turn);
    turn.steps.iter_mut().zip(paths).for_each(|(step, own)| (step.falls, step.spawns) = own);
    result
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

/// A level as its designer paints it. It may have no deal yet.
#[wasm_bindgen]
pub struct LevelSketch(Sketch);

#[wasm_bindgen]
impl LevelSketch {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<LevelSketch> {
        Sketch::parse(json).map(Self)
    }

    pub fn frame(&self) -> Frame {
        Frame(view::Frame::of_sketch(&self.0))
    }

    /// The cells at which new pieces come in, listed or not.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn entries(&self) -> JsValue {
        plain(&self.0.entries)
    }
}

/// The stars of a win with this score.
#[wasm_bindgen(js_name = starsFor)]
pub fn stars_for(thresholds: &[u32], score: f64) -> u8 {
    level::stars_for(thresholds, score as u64)
}
