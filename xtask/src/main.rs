//! Project tasks: `cargo xtask serve`, `build` and `test`.

mod bench;
mod build;
mod check;
mod choice;
mod lint;
mod parallel;
mod shell;
mod tools;
mod wasm_test;

use anyhow::{Result, bail};
use shell::{Run, command};

const USAGE: &str = "Usage: cargo xtask TASK

  serve [--port N]  Build everything and serve the page on loopback
  build             Write the npm package, dist/site/ and dist/gemfall.html
  test [STAGE...]   Run every check, or some of: lint, rust, wasm, js, browser, browsers, packages
  tune TASK...      Tune and measure the Puyo players by self-play; with no task, list them
  bench [PART...]   Measure everything, or some of: engine, calls, wasm, large, players, levels, puzzles, page";

fn run(arguments: &[String]) -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("build", [])) => build::all(),
        Some(("serve", options)) => {
            build::all()?;
            command("node dist/serve.js --no-open").args(options).run()
        }
        Some(("bench", parts)) => bench::run(parts),
        Some(("tune", task)) => command(
            "cargo bench --quiet --locked --no-default-features --features tune --bench tune --",
        )
        .args(task)
        .run(),
        Some(("test", stages)) => check::run(stages),
        // Cargo calls this one, in the `wasm` stage.
        Some(("wasm-test", [program])) => wasm_test::run(program.as_ref()),
        _ => bail!("{USAGE}"),
    }
}

fn main() {
    if let Err(error) = run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        eprintln!("{error:#}");
        std::process::exit(1);
    }
}
