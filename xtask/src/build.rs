//! Rust to wasm, wasm to bindings, bindings to `dist/`.

use crate::shell::{Run, command};
use crate::tools::{self, WASM_TARGET};
use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

pub fn all() -> Result<()> {
    tools::node_modules()?;
    tools::wasm_cargo(
        "rustc --locked --lib --crate-type cdylib --profile wasm --no-default-features --features wasm",
    )?
    .run()?;
    Bindgen::new()
        .input_path(format!("target/wasm32/{WASM_TARGET}/wasm/gemfall.wasm"))
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate("target/bindings")?;
    command("node xtask/bundle.mjs").run()
}
