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

/// Tasks that run in order, each with the stages that need it.
type Sequence = &'static [(&'static [&'static str], Task)];

const BROWSERS: Sequence = &[
    (&["browser", "packages"], || tools::chromium().map(drop)),
    (&["browsers"], || tools::firefox().and_then(|_| tools::webkit_driver()).map(drop)),
];
const SIDE_BY_SIDE: [Sequence; 5] = [
    BROWSERS,
    &[
        (&["lint", "js", "browser", "browsers", "packages"], build::all),
        (&["lint"], lint::scripts),
        (&["js"], js),
        (&["packages"], npm_package),
        (&["browsers"], browsers),
    ],
    &[(&["rust"], rust), (&["packages"], packed_crate)],
    &[(&["wasm"], wasm)],
    &[(&["lint"], lint::rust)],
];

pub fn run(named: &[String]) -> Result<()> {
    let choice = Choice::new(named, &STAGES)?;
    let chosen = |sequence: Sequence| -> Vec<Task> {
        let is_needed = |stages: &[&str]| stages.iter().any(|stage| choice.has(stage));
        sequence.iter().filter(|(stages, _)| is_needed(stages)).map(|&(_, task)| task).collect()
    };
    let in_order = |tasks: Vec<Task>| move || tasks.iter().try_for_each(|task| task());
    // Whoever must install a browser should hear so before the long build.
    if !tools::is_root() {
        in_order(chosen(BROWSERS))()?;
    }
    let sequences = SIDE_BY_SIDE.into_iter().map(chosen).filter(|tasks| !tasks.is_empty());
    parallel::run(&sequences.map(in_order).collect::<Vec<_>>())?;
    // Alone, since it keeps every core busy.
    in_order(chosen(&[(&["browser"], browser)]))()
}

fn rust() -> Result<()> {
    command("cargo test --locked --profile checks --all-features").run()
}

fn wasm() -> Result<()> {
    let runner = format!("target.{WASM_TARGET}.runner=[{:?}, 'wasm-test']", env::current_exe()?);
    tools::wasm_cargo("test --locked --profile checks --no-default-features --lib")?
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
