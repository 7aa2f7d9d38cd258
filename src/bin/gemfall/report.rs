//! What the command says on standard error: its failures and its notes.

use std::io::{self, Write};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] gemfall::Error),
    #[error("{0}")]
    Usage(String),
    #[error("Could not write the output: {0}")]
    Output(#[from] io::Error),
}

/// Prints to standard error, which may be closed too.
pub fn tell(kind: &str, message: impl std::fmt::Display) {
    writeln!(io::stderr(), "{kind}: {message}").ok();
}

pub fn seed_or_fresh(seed: Option<u32>) -> Result<u32, Failure> {
    let fresh =
        || getrandom::u32().inspect(|seed| tell("note", format_args!("The seed is {seed}.")));
    seed.map_or_else(fresh, Ok).map_err(|error| Failure::Usage(format!("Give a --seed: {error}")))
}
