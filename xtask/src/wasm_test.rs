//! Runs a test program that Cargo built for wasm, in Node. wasm-bindgen's own runner also drives
//! browsers, and needs a hundred more crates for it.

use crate::shell::{Run, command};
use anyhow::Result;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

pub fn run(program: &Path) -> Result<()> {
    let folder = program.with_extension("bindings");
    Bindgen::new()
        .input_path(program)
        .out_name("tests")
        .nodejs(true)?
        .debug(true)
        .export_wasm(true)
        .emit_start(false)
        .generate(&folder)?;
    // Node would otherwise take the bindings for a module, as our package.json says.
    std::fs::write(folder.join("package.json"), r#"{ "type": "commonjs" }"#)?;
    command("node xtask/src/wasm_test.mjs").arg(folder.join("tests.js")).run()
}
