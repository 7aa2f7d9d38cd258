//! Finding and running programs.

use crate::parallel;
use anyhow::{Context, Result, ensure};
use std::env;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};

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
        parallel::stop_if_another_failed()?;
        let program = PathBuf::from(self.get_program());
        let words = program.file_name().into_iter().chain(self.get_args());
        let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        eprintln!("$ {shown}");
        let status = if parallel::is_active() { run_buffered(self, &shown) } else { self.status() };
        let status = status.with_context(|| format!("Could not start `{shown}`"))?;
        ensure!(status.success(), "`{shown}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// Prints the program's output in one piece when it ends, so that no other's is mixed into it.
fn run_buffered(command: &mut Command, shown: &str) -> io::Result<ExitStatus> {
    let (mut reader, writer) = io::pipe()?;
    let mut child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command keeps its ends of the pipe, and the reading ends only when those are closed.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut output = format!("--- {shown}\n").into_bytes();
    if reader.read_to_end(&mut output)? > 0 {
        io::stderr().write_all(&output)?;
    }
    child.wait()
}
