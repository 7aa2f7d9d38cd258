//! What the Versus view asks of a round, beyond its public calls. The computer's searches run in a worker.

use super::super::input;
use super::super::output::plain;
use super::super::versus::{Versus, player, seat};
use super::view::Frame;
use crate::{Result, view};
use wasm_bindgen::prelude::*;

/// A tick that never searches: it gives what is to be asked of `planFor`, and waits if an answer is late.
#[wasm_bindgen(js_name = tickAsking, unchecked_return_type = "[side: 0 | 1, record: string][]")]
pub fn tick_asking(round: &mut Versus) -> JsValue {
    let asked = round.0.ask();
    let questions: Vec<_> = asked.into_iter().map(|seat| (seat as u8, round.0.record())).collect();
    round.0.tick_if_answered();
    plain(&questions)
}

/// How a player would steer a side's pair, at the end of a record.
#[wasm_bindgen(js_name = planFor, unchecked_return_type = "Input[]")]
pub fn plan_for(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "number")] side: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] strength: &JsValue,
) -> Result<JsValue> {
    let mut round = crate::Versus::replay(record)?;
    round.finish_replay();
    round.set_player(seat(side)?, player(strength)?);
    Ok(plain(&round.plan(seat(side)?)))
}

/// Hands a side's computer what `planFor` gave.
#[wasm_bindgen(js_name = givePlan)]
pub fn give_plan(
    round: &mut Versus,
    #[wasm_bindgen(unchecked_param_type = "number")] side: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Input[]")] inputs: Vec<JsValue>,
) -> Result<()> {
    let inputs = inputs.iter().map(input::falling_input).collect::<Result<_>>()?;
    round.0.answer(seat(side)?, inputs);
    Ok(())
}

/// One side's well at this tick.
#[wasm_bindgen(js_name = sideFrame)]
pub fn side_frame(
    round: &Versus,
    #[wasm_bindgen(unchecked_param_type = "number")] side: &JsValue,
    #[wasm_bindgen(js_name = isAnimated)] is_animated: bool,
) -> Result<Frame> {
    Ok(Frame(view::Frame::of_side(round.0.side(seat(side)?), is_animated)))
}
