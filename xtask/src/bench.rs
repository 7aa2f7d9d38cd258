//! Measurements. They print figures and never fail on them: timings belong to a machine.

use crate::shell::{Run, command};
use crate::{build, tools};
use anyhow::Result;

pub fn run(_parts: &[String]) -> Result<()> {
    build::all()?;
    command("node benches/page.mjs").env("CHROMIUM", tools::chromium()?).run()
}
