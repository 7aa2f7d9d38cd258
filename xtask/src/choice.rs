//! Which stages or parts a command line asks for.

use anyhow::{Result, ensure};

pub struct Choice<'a>(&'a [String]);

impl<'a> Choice<'a> {
    /// Naming none chooses all that are `known`.
    pub fn new(named: &'a [String], known: &[&str]) -> Result<Self> {
        for name in named {
            let is_known = known.contains(&name.as_str());
            ensure!(is_known, "There is no {name}. Choose from: {}", known.join(", "));
        }
        Ok(Self(named))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.is_empty() || self.0.iter().any(|named| named == name)
    }
}
