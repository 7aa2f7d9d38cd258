//! `resolveMany`.

use super::input;
use super::output::set;
use crate::Result;
use crate::fast::BatchShape;
use fearless_simd::Level;
use js_sys::{Object, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

/// Resolves many boards of one size, with no refill and no record of the steps. `cells` holds them
/// end to end, top row first, a byte a cell: 0 empty, 1 to 8 the gems, 9 nuisance, 10 a wall. It is left unchanged.
#[wasm_bindgen(js_name = resolveMany, unchecked_return_type = "{ chains: Uint32Array; cells: Uint8Array }")]
pub fn resolve_many(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] cells: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
) -> Result<JsValue> {
    let cells: &Uint8Array =
        cells.dyn_ref().ok_or_else(|| input::wrong_type("cells", "a Uint8Array", cells))?;
    let length = cells.length() as usize;
    let batch =
        BatchShape::new(length, input::side("width", width)?, input::side("height", height)?)?;
    let all_cells = Uint8Array::new_with_length(length as u32);
    let all_chains = Uint32Array::new_with_length(batch.count as u32);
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
