//! What the Play view asks of a falling game, beyond its public calls.

use super::super::falling::FallingGame;
use super::super::output::plain;
use crate::compare::{Position, Switch};
use crate::{Result, Rule};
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
    game.steps_shown()
}
