//! Finding and running programs.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// A command from words with no quoting; add paths with [`Command::arg`].
pub fn command(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command.args(words);
    command
}

/// Where a program is on PATH. Windows keeps `npm` as `npm.cmd`, which `Command` does not look for.
pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{program}{end}"))))
        .find(|path| path.is_file())
}

pub trait Run {
    /// Runs to the end, and fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;
    /// What the program prints, if it runs and succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let program = PathBuf::from(self.get_program());
        let words = program.file_name().into_iter().chain(self.get_args());
        let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        eprintln!("$ {shown}");
        let status = self.status().with_context(|| format!("Could not start `{shown}`"))?;
        ensure!(status.success(), "`{shown}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

pub type Stage = (&'static str, fn() -> Result<()>);

/// Runs `prepare`, then the chosen stages in order; all of them if none is chosen.
pub fn run_stages(
    stages: &[Stage],
    chosen: &[String],
    prepare: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let names: Vec<_> = stages.iter().map(|stage| stage.0).collect();
    for name in chosen {
        ensure!(
            names.contains(&name.as_str()),
            "There is no {name}. Choose from: {}",
            names.join(", ")
        );
    }
    prepare()?;
    let wanted = |stage: &&Stage| chosen.is_empty() || chosen.iter().any(|name| name == stage.0);
    stages.iter().filter(wanted).try_for_each(|stage| stage.1())
}
