//! The JavaScript bindings: check the arguments, call the core, convert the result.

mod board;
mod game;
mod input;
mod output;
mod page;
mod painter;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
