//! The `Solver` and `PairFinder` classes, and their options.

use super::super::input::{self, Options};
use super::super::output::plain;
use crate::Result;
use crate::puzzle::{self, SolveOptions};
use wasm_bindgen::prelude::*;

fn limits(options: &Options) -> Result<SolveOptions> {
    let usual = SolveOptions::default();
    let limit = |name, value: &JsValue| match value.as_f64() {
        Some(f64::INFINITY) => Ok(u32::MAX),
        _ => input::whole(name, value, 1, u32::MAX),
    };
    Ok(SolveOptions {
        limit: options.get("limit", limit)?.unwrap_or(usual.limit),
        work: options.get("work", work)?.unwrap_or(usual.work),
        memory: options
            .get("memory", |name, value| input::whole(name, value, 1, 2048))?
            .unwrap_or(usual.memory),
        ..usual
    })
}

pub(super) fn solve_options(options: &JsValue) -> Result<SolveOptions> {
    let options = Options::new(options, &["limit", "work", "memory", "group"])?;
    let group = options.get("group", input::boolean)?.unwrap_or(false);
    Ok(SolveOptions { group, ..limits(&options)? })
}

/// The number of moves, and the limits.
pub(super) fn find_options(options: &JsValue) -> Result<(u32, SolveOptions)> {
    let options = Options::new(options, &["moves", "limit", "work", "memory"])?;
    let most = crate::Puzzle::MAX_FOUND_MOVES;
    let moves = options.get("moves", |name, value| input::whole(name, value, 1, most))?;
    let missing = || input::wrong_type("moves", "given", &JsValue::UNDEFINED);
    Ok((moves.ok_or_else(missing)?, limits(&options)?))
}

fn work(name: &'static str, value: &JsValue) -> Result<u64> {
    let units = value.as_f64().filter(|&units| units >= 1.0);
    Ok(units.ok_or_else(|| input::wrong_type(name, "a number from 1 up", value))? as u64)
}

/// A search that runs a little at a time. To cancel it, stop calling `run`.
#[wasm_bindgen]
pub struct Solver(pub(super) puzzle::Solver);

#[wasm_bindgen]
impl Solver {
    /// Does about so much more work, and says whether there is any left to do.
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] units: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.run(work("work", units)?))
    }

    /// A rough share of the search that is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "Solutions")]
    pub fn result(&self) -> JsValue {
        plain(&self.0.result())
    }
}

/// A search for pairs that runs a little at a time. To cancel it, stop calling `run`.
#[wasm_bindgen]
pub struct PairFinder(pub(super) puzzle::PairFinder);

#[wasm_bindgen]
impl PairFinder {
    /// Does about so much more work, and says whether there is any left to do.
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] units: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.run(work("work", units)?))
    }

    /// A rough share of the search that is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "FoundPairs")]
    pub fn result(&self) -> JsValue {
        plain(&self.0.result())
    }
}
