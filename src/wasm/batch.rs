//! `resolveMany`.

use super::input;
use super::output::set;
use crate::Result;
use crate::fast::Batch;
use fearless_simd::Level;
use js_sys::{Object, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

/// The cells pass through wasm memory this many at a time, so it stays small and in the cache.
const WINDOW: usize = 1 << 16;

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
    let batch = Batch::new(
        length,
        input::side("width", width)?,
        input::side("height", height)?,
        input::rule(rule)?,
    )?;
    let all_cells = Uint8Array::new_with_length(length as u32);
    let all_chains = Uint32Array::new_with_length((length / batch.size) as u32);

    let stride = WINDOW.next_multiple_of(batch.size).min(length).max(batch.size);
    let (mut bytes, mut chains) = (vec![0; stride], vec![0; stride / batch.size]);
    for start in (0..length).step_by(stride) {
        let end = length.min(start + stride);
        let (bytes, chains) =
            (&mut bytes[..end - start], &mut chains[..(end - start) / batch.size]);
        cells.subarray(start as u32, end as u32).copy_to(bytes);
        batch.resolve(Level::new(), bytes, chains, start)?;
        all_cells.subarray(start as u32, end as u32).copy_from(bytes);
        all_chains
            .subarray((start / batch.size) as u32, (end / batch.size) as u32)
            .copy_from(chains);
    }
    let result = Object::new();
    set(&result, "chains", all_chains);
    set(&result, "cells", all_cells);
    Ok(result.into())
}
