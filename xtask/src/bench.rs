//! Measurements. They check results, but never fail on a time: timings belong to a machine.

use crate::choice::Choice;
use crate::parallel::Task;
use crate::shell::{Run, command};
use crate::{build, tools};
use anyhow::Result;

const PARTS: [(&str, Task); 8] = [
    ("engine", engine),
    ("calls", calls),
    ("wasm", wasm),
    ("large", large),
    ("players", players),
    ("levels", levels),
    ("puzzles", puzzles),
    ("page", page),
];

pub fn run(named: &[String]) -> Result<()> {
    let choice = Choice::new(named, &PARTS.map(|(name, _)| name))?;
    build::all()?;
    PARTS.iter().filter(|(name, _)| choice.has(name)).try_for_each(|(_, part)| part())
}

fn engine() -> Result<()> {
    command("cargo bench --quiet --locked --no-default-features --bench engine").run()
}

fn calls() -> Result<()> {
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
