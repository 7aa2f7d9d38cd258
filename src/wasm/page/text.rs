//! The calls that need the forgiving reader, or the simulators' links.

use super::super::output;
use super::position::Position;
use crate::Result;
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Position {
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
    ) -> Result<String> {
        self.0.write(format.parse()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Note[]")]
    pub fn load(&mut self, text: &str) -> Result<Array> {
        Ok(output::notes(&self.0.load(text)?))
    }
}

/// The pairs, still escaped, of a link in `text` to any view of our page.
#[wasm_bindgen(js_name = findLink)]
pub fn find_link(text: &str) -> Option<String> {
    crate::notation::page_link(text)
}
