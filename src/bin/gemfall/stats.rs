//! `gemfall stats`: trials on all cores, and their table.

use crate::args::Deal;
use crate::report::Failure;
use crate::{cores, json};
use gemfall::{Estimate, Game, Report, Rule, Statistics};
use indicatif::ProgressBar;
use std::io::{self, Write};

const COLUMN: usize = 27;

pub fn run(
    out: &mut impl Write,
    deal: &Deal,
    seed: u32,
    rules: &[Rule],
    trials: u32,
    as_json: bool,
) -> Result<(), Failure> {
    let Deal { width, height, colors, .. } = *deal;
    let blanks = rules.iter().map(|&rule| Statistics::new(width, height, colors, rule, seed));
    let blanks = blanks.collect::<Result<Vec<_>, _>>()?;
    // It draws itself only on a terminal.
    let progress = ProgressBar::new(u64::from(trials) * rules.len() as u64);
    let measure =
        |blank| cores::share(blank, trials, &progress, Statistics::run, Statistics::merge);
    let reports: Vec<_> = blanks.iter().map(|blank| measure(blank).report()).collect();
    progress.finish_and_clear();

    if as_json {
        let named = rules.iter().zip(&reports).map(|(rule, report)| {
            let mut object = serde_json::json!(report);
            object["rule"] = rule.to_string().into();
            object
        });
        let rules: Vec<_> = named.collect();
        json::print(
            out,
            &serde_json::json!({ "width": width, "height": height, "colors": colors, "seed": seed, "rules": rules }),
        )?;
    } else {
        writeln!(
            out,
            "{width}×{height}, {colors} colours, {trials} trials, seed {seed}; 95% intervals in brackets"
        )?;
        table(out, rules, &reports)?;
    }
    Ok(())
}

fn table(out: &mut impl Write, rules: &[Rule], reports: &[Report]) -> io::Result<()> {
    let mut line = |name: &str, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| format!("{cell:<COLUMN$}")).collect();
        writeln!(out, "{name:<20}{}", cells.trim_end())
    };
    let figures = |scale: f64, unit: &str, pick: &dyn Fn(&Report) -> Estimate| {
        let figure = |Estimate { value, low, high, .. }| {
            format!("{:>6.2}{unit} ({:.2}–{:.2})", scale * value, scale * low, scale * high)
        };
        reports.iter().map(pick).map(figure).collect()
    };
    line("", rules.iter().map(|rule| format!(" {rule}")).collect())?;
    line("Cells removable", figures(100.0, "%", &|report| report.removable))?;
    line("Legal swaps", figures(1.0, " ", &|report| report.swaps))?;
    line("Dead after a move", figures(100.0, "%", &|report| report.dead))?;
    line("Mean chain", figures(1.0, " ", &|report| report.mean_chain))?;
    line(
        &format!("  stopped at {}", Game::MAX_STEPS),
        figures(100.0, "%", &|report| report.stopped),
    )?;
    let lengths = reports[0].chains.len();
    (1..=lengths).try_for_each(|length| {
        let name = format!("  chain of {length}{}", if length == lengths { "+" } else { "" });
        line(&name, figures(100.0, "%", &|report| report.chains[length - 1]))
    })
}
