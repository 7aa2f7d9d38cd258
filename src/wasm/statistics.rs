//! The `Statistics` class.

use super::input::{self, Options};
use super::output::plain;
use crate::Result;
use wasm_bindgen::prelude::*;

/// Measures a rule on boards of one size and number of colours, by seeded simulation.
#[wasm_bindgen]
pub struct Statistics {
    inner: crate::Statistics,
    trials: u32,
}

#[wasm_bindgen]
impl Statistics {
    /// Starts with no trials. A side may be up to 64.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "RandomOptions")] options: &JsValue,
    ) -> Result<Statistics> {
        let options = Options::new(options, &Options::RANDOM)?;
        let (width, height) = options.size()?;
        let inner = crate::Statistics::new(
            width,
            height,
            options.colors()?,
            options.rule()?,
            options.seed()?,
        )?;
        Ok(Self { inner, trials: 0 })
    }

    /// Runs up to a million more trials, and gives the figures for all so far. A trial is one
    /// random board, one fresh board, and 20 random swaps.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] trials: &JsValue,
    ) -> Result<JsValue> {
        let end = self.trials.saturating_add(input::whole("trials", trials, 0, 1_000_000)?);
        self.inner.run(std::mem::replace(&mut self.trials, end)..end);
        Ok(plain(&self.inner.report()))
    }
}
