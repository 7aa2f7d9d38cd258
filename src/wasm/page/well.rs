//! What the Play view asks of a falling game, beyond its public calls.

use super::super::falling::FallingGame;
use super::super::output::plain;
use super::view::Frame;
use crate::compare::{Position, Switch};
use crate::{Result, Rule, view};
use wasm_bindgen::prelude::*;

/// The rule switch for a rule, and the names of the rules behind Star, Cross and Both.
#[wasm_bindgen(js_name = rulesOf, unchecked_return_type = "[Switch, [string, string, string]]")]
pub fn rules_of(rule: &str) -> Result<JsValue> {
    let rule: Rule = rule.parse()?;
    Ok(plain(&(Switch::of(rule), Switch::rules_of(rule).map(|rule| rule.to_string()))))
}

/// The game's position as a link for the comparison, and the cell to ask about.
#[wasm_bindgen(js_name = positionOf, unchecked_return_type = "[position: string, cell: Cell | null]")]
pub fn position_of(game: &FallingGame) -> JsValue {
    let (position, cell) = Position::of_well(&game.game());
    plain(&(position.link(), cell))
}

/// How many steps of the last landing have been shown to score.
#[wasm_bindgen(js_name = stepsShown)]
pub fn steps_shown(game: &FallingGame) -> usize {
    game.landing_replay().map_or(0, |(replay, time)| replay.scored(time))
}

/// The well at this tick, with the replay of the last landing if `is_animated`.
#[wasm_bindgen(js_name = wellFrame)]
pub fn well_frame(
    game: &FallingGame,
    #[wasm_bindgen(js_name = isAnimated)] is_animated: bool,
) -> Frame {
    let replay = is_animated.then(|| game.landing_replay()).flatten();
    let replayed = replay.and_then(|(replay, time)| replay.frame(time));
    Frame(replayed.unwrap_or_else(|| view::Frame::of_well(&game.game())))
}

/// If `record` goes on from this game, plays the new part and says so. Otherwise it changes nothing.
#[wasm_bindgen(js_name = catchUp)]
pub fn catch_up(game: &FallingGame, record: &str) -> bool {
    game.catch_up(record)
}
