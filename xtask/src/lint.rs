//! The `lint` stage.

use crate::shell::{Run, command};
use crate::tools;
use anyhow::Result;

pub fn rust() -> Result<()> {
    tools::rust_components()?;
    command("cargo fmt --all --check").run()?;
    command("cargo fmt --check --manifest-path fuzz/Cargo.toml").run()?;

    let for_wasm = "clippy --locked --profile checks --no-default-features --features wasm";
    tools::wasm_cargo(&format!("{for_wasm} --lib --tests -- -D warnings"))?.run()?;
    tools::wasm_cargo(&format!("{for_wasm} --lib -- -D warnings --cfg small"))?.run()?;

    // `cargo clippy` would go through wasm-bindgen's tools again. This uses them as they were built.
    command("cargo rustc --locked --package xtask --profile test -- -D warnings")
        .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
        .run()?;

    // These come last: they share the macros that the `rust` stage builds, and wait for its lock.
    clippy("--all-targets --all-features")?;
    clippy("--lib --no-default-features")?;
    clippy("--manifest-path fuzz/Cargo.toml --target-dir target --no-default-features")?;
    let mut doc = command("cargo doc --locked --profile checks --no-deps --lib");
    doc.env("RUSTDOCFLAGS", "-D warnings").run()
}

fn clippy(what: &str) -> Result<()> {
    command(&format!("cargo clippy --locked --profile checks {what} -- -D warnings")).run()
}

/// `tsc` reads the bindings, so this comes after the build.
pub fn scripts() -> Result<()> {
    command("npx biome check --error-on-warnings").run()?;
    command("npx tsc").run()
}
