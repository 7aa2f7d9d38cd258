//! Calls that only our own page needs. The package does not export them.

use super::board::Board;
use super::input::{self, Options};
use super::output::plain;
use crate::Result;
use crate::compare::showcase;
use wasm_bindgen::prelude::*;

/// A board on which star and cross visibly disagree.
#[wasm_bindgen]
pub fn showcase(
    #[wasm_bindgen(unchecked_param_type = "RandomOptions")] options: &JsValue,
) -> Result<Board> {
    let options = Options::new(options, &["width", "height", "colors", "seed"])?;
    let (width, height) = options.size()?;
    showcase::showcase(width, height, options.colors()?, options.seed()?).map(Board::from)
}

/// A seed that nobody chose.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32> {
    Options::new(&JsValue::UNDEFINED, &[])?.seed()
}

/// A cross check that forgets which cells it has seen. It is wrong on purpose.
#[wasm_bindgen(js_name = explainForgetfully, unchecked_return_type = "Explanation")]
pub fn explain_forgetfully(
    board: &Board,
    #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
) -> Result<JsValue> {
    let cell = input::cell((board.width(), board.height()), cell)?;
    Ok(plain(&board.0.explain_forgetfully(input::rule(rule)?, cell)))
}
