//! Every check, in stages that can also run alone.

use crate::shell::{Run, Stage, command, run_stages};
use crate::{build, tools};
use anyhow::Result;
use std::{env, fs};

const STAGES: [Stage; 7] = [
    ("lint", lint),
    ("rust", rust),
    ("wasm", wasm),
    ("js", js),
    ("browser", browser),
    ("browsers", browsers),
    ("packages", packages),
];

pub fn run(chosen: &[String]) -> Result<()> {
    run_stages(&STAGES, chosen, || {
        if chosen.is_empty() {
            // Whoever must install them should hear so before the long build.
            tools::chromium()?;
            tools::firefox()?;
            tools::webkit_driver()?;
        }
        build::all()
    })
}

fn lint() -> Result<()> {
    tools::rust_components()?;
    command("cargo fmt --all --check").run()?;
    command("cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")
        .run()?;
    command("cargo fmt --check --manifest-path fuzz/Cargo.toml").run()?;
    command(
        "cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings",
    )
    .run()?;
    command("cargo clippy --locked --lib --no-default-features -- -D warnings").run()?;
    tools::wasm_cargo(
        "clippy --locked --lib --tests --no-default-features --features wasm -- -D warnings",
    )?
    .run()?;
    let small =
        "clippy --locked --lib --no-default-features --features wasm -- -D warnings --cfg small";
    tools::wasm_cargo(small)?.run()?;
    command("cargo doc --locked --no-deps --lib").env("RUSTDOCFLAGS", "-D warnings").run()?;
    command("npx biome check --error-on-warnings").run()?;
    command("npx tsc").run()
}

fn rust() -> Result<()> {
    command("cargo test --locked --all-features").run()
}

fn wasm() -> Result<()> {
    command("cargo build --locked --package wasm-test-runner --target-dir target").run()?;
    let runner = env::current_dir()?.join("target/debug/wasm-test-runner");
    tools::wasm_cargo("test --locked --no-default-features --lib --test pinned")?
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", runner)
        .run()
}

fn js() -> Result<()> {
    // Listed here because Node 20 takes no glob, and later versions no folder.
    let files = fs::read_dir("tests/js")?.flatten().map(|file| file.path());
    let tests = files.filter(|path| path.to_string_lossy().ends_with(".test.mjs"));
    command("node --test --test-reporter=spec").args(tests).run()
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

fn packages() -> Result<()> {
    command("node --test --test-reporter=spec tests/package/installed.test.mjs")
        .env("CHROMIUM", tools::chromium()?)
        .run()
}
