//! Measurements. They check results, but never fail on a time: timings belong to a machine.

use crate::shell::{Run, Stage, command, run_stages};
use crate::{build, tools};
use anyhow::Result;

const PARTS: [Stage; 5] =
    [("engine", engine), ("wasm", wasm), ("large", large), ("players", players), ("page", page)];

pub fn run(chosen: &[String]) -> Result<()> {
    run_stages(&PARTS, chosen, build::all)
}

fn engine() -> Result<()> {
    command("cargo bench --quiet --locked --no-default-features --bench engine").run()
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

fn players() -> Result<()> {
    command("node benches/players.mjs").run()
}
