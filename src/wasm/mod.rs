//! The JavaScript bindings: check the arguments, call the core, convert the result.
//!
//! The npm package calls them only through `www/package/guard.ts`, which hands them plain copies of
//! its caller's values, and reads what they put on the [`wire`].

#[cfg(not(small))]
mod batch;
#[cfg(not(small))]
mod board;
#[cfg(not(small))]
mod falling;
#[cfg(not(small))]
mod game;
mod input;
#[cfg(any(small, test))]
mod json;
#[cfg(not(small))]
mod level;
mod output;
mod page;
#[cfg(not(small))]
mod painter;
#[cfg(not(small))]
mod puzzle;
#[cfg(not(small))]
mod rules;
#[cfg(not(small))]
mod statistics;
#[cfg(not(small))]
mod versus;
#[cfg(not(small))]
mod wire;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[cfg(not(small))]
#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = include_str!("options.d.ts");
