//! Measurements. They check results, but never fail on a time: timings belong to a machine.

use crate::shell::{Run, Stage, command, run_stages};
use crate::{build, tools};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// The commit of 0.1.0, which is timed beside this one.
const RELEASE: &str = "f36c098";
const RELEASED: &str = "target/released";

const PARTS: [Stage; 8] = [
    ("engine", engine),
    ("calls", calls),
    ("wasm", wasm),
    ("large", large),
    ("players", players),
    ("levels", levels),
    ("puzzles", puzzles),
    ("page", page),
];

pub fn run(chosen: &[String]) -> Result<()> {
    run_stages(&PARTS, chosen, build::all)
}

fn engine() -> Result<()> {
    let bench = "cargo bench --quiet --locked --no-default-features --bench engine";
    command(bench).run()?;
    check_out_release()?;
    for file in ["benches/engine.rs", "tests/common/long_chain.rs"] {
        fs::copy(file, Path::new(RELEASED).join(file))?;
    }
    eprintln!("The same, on {RELEASE}:");
    command(bench).args(["--", "--released"]).current_dir(RELEASED).run()
}

fn check_out_release() -> Result<()> {
    if !Path::new(RELEASED).exists() {
        command(&format!("git clone --quiet --no-checkout . {RELEASED}")).run()?;
    }
    command(&format!("git -C {RELEASED} checkout --quiet {RELEASE}")).run()
}

fn calls() -> Result<()> {
    check_out_release()?;
    if !Path::new(RELEASED).join("dist/gemfall.js").exists() {
        command("cargo xtask build").current_dir(RELEASED).run()?;
    }
    command("node benches/calls.mjs").run()?;
    command("node benches/browser.mjs").env("CHROMIUM", tools::chromium()?).run()
}

fn wasm() -> Result<()> {
    tools::wasm_cargo(
        "build --quiet --locked --no-default-features --profile wasm --example swaps",
    )?
    .run()?;
    let module = format!("target/wasm32/{}/wasm/examples/swaps.wasm", tools::WASM_TARGET);
    command("node benches/wasm.mjs").arg(module).run()
}

fn large() -> Result<()> {
    command("cargo build --quiet --locked --release").run()?;
    command("node benches/large.mjs").run()
}

fn page() -> Result<()> {
    command("node benches/page.mjs").env("CHROMIUM", tools::chromium()?).run()
}

fn levels() -> Result<()> {
    command("node benches/levels.mjs").env("CHROMIUM", tools::chromium()?).run()
}

fn puzzles() -> Result<()> {
    command("node benches/puzzles.mjs").env("CHROMIUM", tools::chromium()?).run()
}

fn players() -> Result<()> {
    command("node benches/players.mjs").run()
}
