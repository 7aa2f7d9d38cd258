//! `resolveMany`.

use super::input::{self, Options};
use super::output::set;
use crate::cascade::Layout;
use crate::{Error, Result};
use fearless_simd::Level;
use js_sys::{Object, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

fn array<T: JsCast>(name: &'static str, expected: &'static str, value: &JsValue) -> Result<T> {
    value.clone().dyn_into().map_err(|value| input::wrong_type(name, expected, &value))
}

/// Resolves many boards of one size, with no refill and no record of the steps. `cells` holds them
/// end to end, top row first, a byte a cell: 0 empty, 1 to 8 the gems, 9 nuisance, 10 a wall. It is left unchanged.
/// The result goes into new arrays, or into those of `into`, which must be of just the right length.
#[wasm_bindgen(js_name = resolveMany, unchecked_return_type = "{ chains: Uint32Array; cells: Uint8Array }")]
pub fn resolve_many(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] cells: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ chains?: Uint32Array; cells?: Uint8Array }")]
    into: &JsValue,
) -> Result<JsValue> {
    let cells: Uint8Array = array("cells", "a Uint8Array", cells)?;
    let length = cells.length() as usize;
    let batch = Layout::new(length, input::side("width", width)?, input::side("height", height)?)?;
    let (into, length, count) =
        (Options::new(into, &["chains", "cells"])?, length as u32, batch.count as u32);
    let all_cells = into.get("cells", |_, value| array("into.cells", "a Uint8Array", value))?;
    let all_cells = all_cells.unwrap_or_else(|| Uint8Array::new_with_length(length));
    let all_chains = into.get("chains", |_, value| array("into.chains", "a Uint32Array", value))?;
    let all_chains = all_chains.unwrap_or_else(|| Uint32Array::new_with_length(count));
    Error::within("The length of into.cells", all_cells.length(), length, length)?;
    Error::within("The length of into.chains", all_chains.length(), count, count)?;
    let fetch = |start: usize, window: &mut [u8]| {
        cells.subarray(start as u32, (start + window.len()) as u32).copy_to(window)
    };
    batch.resolve(Level::new(), input::rule(rule)?, &fetch, &mut |first, cells, chains| {
        let start = first * batch.size;
        all_cells.subarray(start as u32, (start + cells.len()) as u32).copy_from(cells);
        all_chains.subarray(first as u32, (first + chains.len()) as u32).copy_from(chains);
    })?;
    let result = Object::new();
    set(&result, "chains", all_chains);
    set(&result, "cells", all_cells);
    Ok(result.into())
}
