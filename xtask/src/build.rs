//! Rust to wasm, wasm to bindings, bindings to `dist/`.

use crate::parallel;
use crate::shell::{Run, command};
use crate::tools::{self, WASM_TARGET};
use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

pub fn all() -> Result<()> {
    parallel::run(&[
        tools::node_modules,
        || bindings("full", "wasm", ""),
        || bindings("small", "small", "-- --cfg small"),
    ])?;
    command("node xtask/bundle/index.mjs").run()
}

fn bindings(name: &str, profile: &str, flags: &str) -> Result<()> {
    let library = "--locked --lib --crate-type cdylib --no-default-features --features wasm";
    tools::wasm_cargo(&format!("rustc {library} --profile {profile} {flags}"))?.run()?;
    Bindgen::new()
        .input_path(format!("target/wasm32/{WASM_TARGET}/{profile}/gemfall.wasm"))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate("target/bindings")
}
