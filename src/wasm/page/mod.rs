//! Calls that only our own page needs. The package does not export them, so their numbers are
//! taken on trust, and checked by the core.

#[cfg(not(small))]
mod level;
mod position;
#[cfg(not(small))]
mod puzzle;
#[cfg(not(small))]
mod text;
#[cfg(not(small))]
mod versus;
mod view;
#[cfg(not(small))]
mod well;

use super::output::plain;
use crate::falling::Well;
use crate::notation::Link;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A seed that nobody chose.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> u32 {
    super::input::fresh_seed()
}

/// The pairs of one of our links, unescaped.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "[key: string, value: string][]")]
pub fn read_link(pairs: &str) -> JsValue {
    plain(&Link::read(pairs).0)
}

/// The size of the field that Puyo is played on.
#[wasm_bindgen(js_name = puyoField, unchecked_return_type = "[width: number, height: number]")]
pub fn puyo_field() -> JsValue {
    plain(&(Well::WIDTH, Well::HEIGHT))
}

/// The `board` of a link, as we write one. Only the element calls it, and the site's engine is built without it.
#[cfg(small)]
#[wasm_bindgen(js_name = exactRows)]
pub fn exact_rows(pairs: &str) -> crate::Result<Option<String>> {
    let mut link = Link::read(pairs);
    let rule = link.rule("rule")?;
    let read = |text: String| Ok(crate::Board::read_rows(&text, rule)?.link_rows(rule));
    link.take("board").map(read).transpose()
}
