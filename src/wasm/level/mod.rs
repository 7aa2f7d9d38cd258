//! The `Level` class.

mod game;
mod wire;

pub use game::LevelGame;

use super::input::{self, Options};
use super::output::{self, plain};
use crate::Result;
use crate::level::{Player, Trials};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A level's file, read and checked. Every seed of it can be played.
#[wasm_bindgen]
pub struct Level(pub(super) crate::Level);

#[wasm_bindgen]
impl Level {
    /// Reads a level: an object, its JSON, a file's bytes, or a link that the page made of it.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "LevelFile | string | Uint8Array")] level: &JsValue,
    ) -> Result<Level> {
        crate::Level::parse(input::file("level", level)?).map(Self)
    }

    /// The level's file, with its keys in their usual order.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "LevelFile")]
    pub fn to_json(&self) -> JsValue {
        js_sys::JSON::parse(&self.0.to_json()).unwrap_or_default()
    }

    /// The same level under another rule.
    #[wasm_bindgen(js_name = withRule)]
    pub fn with_rule(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
    ) -> Result<Level> {
        self.0.with_rule(input::rule(rule)?).map(Self)
    }

    /// The rule's name.
    #[wasm_bindgen(getter)]
    pub fn rule(&self) -> String {
        self.0.rule().to_string()
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u16 {
        self.0.width()
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u16 {
        self.0.height()
    }

    /// What is allowed, but probably not meant.
    #[wasm_bindgen(unchecked_return_type = "LevelWarning[]")]
    pub fn warnings(&self) -> JsValue {
        output::notes(&self.0.warnings()).into()
    }

    /// Deals a game, from a fresh seed if none is given.
    pub fn start(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LevelOptions")] options: &JsValue,
    ) -> Result<LevelGame> {
        let seed = input::optional(seed, |seed| input::seed("seed", seed))?;
        with_options(self.0.start(seed.unwrap_or_else(input::fresh_seed)), options)
    }

    /// Replays a save by the rules, so that its score can be trusted. `actions()` shows any booster that it used.
    pub fn resume(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LevelOptions")] options: &JsValue,
    ) -> Result<LevelGame> {
        with_options(self.0.resume(&input::text("save", save)?)?, options)
    }

    /// Lets a bot that follows the hint, and a random player, each play so many games.
    #[wasm_bindgen(unchecked_return_type = "Difficulty")]
    pub fn difficulty(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "DifficultyOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let options = Options::new(options, &["games", "seed", "target", "player"])?;
        let games = options.get("games", |name, value| input::whole(name, value, 1, 1_000_000))?;
        let target = options.get("target", |name, value| {
            let share = value.as_f64().filter(|share| (0.0..=1.0).contains(share));
            share.ok_or_else(|| input::wrong_type(name, "a number from 0 to 1", value))
        })?;
        let mut trials = Trials::of_player(&self.0, options.seed()?, player(&options)?);
        trials.run(0..games.unwrap_or(Trials::USUAL_GAMES));
        let difficulty = trials.report();
        let result = plain(&difficulty);
        if let Some(target) = target {
            output::set(&result, "movesForTarget", plain(&difficulty.moves_for(target)));
        }
        Ok(result)
    }
}

fn with_options(mut game: crate::level::LevelGame, options: &JsValue) -> Result<LevelGame> {
    let options = Options::added(options, &["tracks"])?;
    game.set_tracks(options.get("tracks", input::boolean)?.unwrap_or(false));
    Ok(LevelGame(game))
}

pub(super) fn player(options: &Options) -> Result<Player> {
    let read = |name, value: &JsValue| {
        let known = value.as_string().and_then(|name| Player::named(&name));
        known.ok_or_else(|| input::wrong_type(name, "quick or strong", value))
    };
    Ok(options.get("player", read)?.unwrap_or_default())
}
