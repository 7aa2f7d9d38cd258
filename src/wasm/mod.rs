//! The JavaScript bindings: check the arguments, call the core, convert the result.

mod batch;
mod board;
mod falling;
mod game;
mod input;
mod output;
mod page;
mod painter;
mod statistics;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
