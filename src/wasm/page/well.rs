//! What the Play view asks of a falling game, beyond its public calls.

use super::super::falling::FallingGame;
use super::super::output::plain;
use crate::compare::{Position, Switch};
use wasm_bindgen::prelude::*;

/// The rule switch for a game.
#[wasm_bindgen(js_name = switchOf, unchecked_return_type = "Switch")]
pub fn switch_of(game: &FallingGame) -> JsValue {
    plain(&Switch::of(game.game().rule()))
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
