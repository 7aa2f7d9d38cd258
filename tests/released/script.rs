//! Runs the command as a script does.

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Output, Stdio};

pub fn gemfall(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gemfall"));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: &str) -> Output {
    let mut child = gemfall(arguments).spawn().unwrap();
    // A usage error ends it before it reads.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child.wait_with_output().unwrap()
}

#[track_caller]
pub fn printed(arguments: &str, input: &str) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn answer(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"), input)).unwrap()
}

#[track_caller]
pub fn assert_refused(arguments: &str, input: &str) {
    let Output { status, stdout, stderr } = run(arguments, input);
    let ending = (status.code(), stdout.is_empty(), stderr.is_empty());
    assert_eq!(ending, (Some(2), true, false), "{arguments}");
}
