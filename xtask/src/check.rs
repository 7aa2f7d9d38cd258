//! Every check, in stages that can also run alone.

use crate::choice::Choice;
use crate::parallel::{self, Task};
use crate::shell::{Run, command};
use crate::tools::{self, WASM_TARGET};
use crate::{build, lint};
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const STAGES: [&str; 7] = ["lint", "rust", "wasm", "js", "browser", "browsers", "packages"];
const STAGES_THAT_NEED_THE_BUILD: [&str; 5] = ["lint", "js", "browser", "browsers", "packages"];

/// Each task with its stage. Those of one round run side by side.
type Round = &'static [(&'static str, Task)];

const BESIDE_THE_BUILD: Round = &[("lint", lint::rust), ("rust", rust), ("wasm", wasm)];
const AFTER_THE_BUILD: [Round; 2] = [
    &[
        ("lint", lint::scripts),
        ("js", js),
        ("browsers", browsers),
        ("packages", packed_crate),
        ("packages", npm_package),
    ],
    // It has a worker for each core.
    &[("browser", browser)],
];

pub fn run(named: &[String]) -> Result<()> {
    let choice = Choice::new(named, &STAGES)?;
    find_browsers(&choice)?;
    let chosen = |round: Round| -> Vec<Task> {
        round.iter().filter(|(stage, _)| choice.has(stage)).map(|&(_, task)| task).collect()
    };
    let mut first = chosen(BESIDE_THE_BUILD);
    if STAGES_THAT_NEED_THE_BUILD.iter().any(|stage| choice.has(stage)) {
        first.push(build::all);
    }
    parallel::run(&first)?;
    AFTER_THE_BUILD.into_iter().try_for_each(|round| parallel::run(&chosen(round)))
}

/// Whoever must install one should hear so before the long build, and apt runs only one at a time.
fn find_browsers(choice: &Choice) -> Result<()> {
    if choice.has("browser") || choice.has("packages") {
        tools::chromium()?;
    }
    if choice.has("browsers") {
        tools::firefox()?;
        tools::webkit_driver()?;
    }
    Ok(())
}

fn rust() -> Result<()> {
    command("cargo test --locked --profile checks --all-features").run()
}

fn wasm() -> Result<()> {
    let runner = format!("target.{WASM_TARGET}.runner=[{:?}, 'wasm-test']", env::current_exe()?);
    tools::wasm_cargo("test --locked --profile checks --no-default-features --lib --test pinned")?
        .args(["--config", &runner])
        .run()
}

fn node_test() -> Command {
    command("node --test --test-reporter=spec")
}

fn js() -> Result<()> {
    node_test().args(tests_in("tests/js")?).args(tests_in("tests/page")?).run()
}

/// Listed here because Node 20 takes no glob, and later versions no folder.
fn tests_in(folder: &str) -> Result<Vec<PathBuf>> {
    let files = fs::read_dir(folder)?.flatten().map(|file| file.path());
    Ok(files.filter(|path| path.to_string_lossy().ends_with(".test.mjs")).collect())
}

fn browser() -> Result<()> {
    command("npx playwright test --config tests/browser").env("CHROMIUM", tools::chromium()?).run()
}

fn browsers() -> Result<()> {
    // Node 20 has its WebSocket behind this flag.
    let mut node = command(
        "node --experimental-websocket --test --test-reporter=spec tests/browsers/flow.test.mjs",
    );
    node.env("FIREFOX", tools::firefox()?).env_remove("WEBKIT_DRIVER");
    match tools::webkit_driver()? {
        Some(driver) => _ = node.env("WEBKIT_DRIVER", driver),
        None => eprintln!("Skipped WebKit: its test needs WebKitGTK, which is for Linux only."),
    }
    node.run()
}

fn packed_crate() -> Result<()> {
    node_test().arg("tests/package/crate.test.mjs").run()
}

fn npm_package() -> Result<()> {
    node_test().arg("tests/package/installed.test.mjs").env("CHROMIUM", tools::chromium()?).run()
}
