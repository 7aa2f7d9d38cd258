//! The `gemfall` command.

mod args;
mod cores;
mod draw;
mod human;
mod input;
mod json;
mod level;
mod puzzle;
mod report;
mod solve;
mod stats;

use args::{Cli, Source, Verb};
use clap::CommandFactory;
use gemfall::{Board, Format, Rule};
use report::{Failure, seed_or_fresh, tell};
use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// The two rules that `compare` sets side by side.
fn halves(rule: Option<Rule>) -> Result<[Rule; 2], Failure> {
    let name = rule.unwrap_or(Rule::BOTH).to_string();
    Ok(match name.split_once('+') {
        Some((first, second)) => [first.parse()?, second.parse()?],
        None if name.starts_with("star") || name.starts_with("line") => {
            [name.parse()?, Rule::CROSS]
        }
        None => [Rule::STAR, name.parse()?],
    })
}

fn run(Cli { verb, rule: chosen, json }: Cli, out: &mut impl Write) -> Result<(), Failure> {
    let read = |source: Source| input::open(&source.file, chosen);
    let open = |source| read(source).map(|(board, rule)| (board, rule.unwrap_or(Rule::STAR)));
    match verb {
        Verb::Show(source) => {
            let (board, rule) = open(source)?;
            if json { json::rows(out, &board, None) } else { human::show(out, &board, rule) }?;
        }
        Verb::Matches(source) => {
            let (board, rule) = open(source)?;
            if json {
                json::matches(out, &board, rule)
            } else {
                human::matches(out, &board, rule)
            }?;
        }
        Verb::Explain { cell, source } => {
            let (board, rule) = open(source)?;
            let why = board.explain(rule, cell)?;
            if json {
                json::print(out, &why)
            } else {
                human::explain(out, &board, rule, cell, &why)
            }?;
        }
        Verb::Moves { best: true, source } => {
            let (board, rule) = open(source)?;
            let hints = board.hints(rule)?;
            if json { json::hints(out, &hints) } else { human::hints(out, &board, rule, &hints) }?;
        }
        Verb::Moves { best: false, source } => {
            let (board, rule) = open(source)?;
            if json { json::moves(out, &board, rule) } else { human::moves(out, &board, rule) }?;
        }
        Verb::Resolve { falls, source } => {
            let (board, rule) = open(source)?;
            if json {
                json::resolve(out, board, rule, falls)
            } else {
                human::resolve(out, board, rule)
            }?;
        }
        Verb::Compare(source) => {
            let (board, rule) = read(source)?;
            if json {
                json::compare(out, &board, halves(rule)?)
            } else {
                human::compare(out, &board, halves(rule)?)
            }?;
        }
        Verb::New(deal) => {
            let seed = seed_or_fresh(deal.seed)?;
            let board = Board::random(
                deal.width,
                deal.height,
                deal.colors,
                chosen.unwrap_or(Rule::STAR),
                seed,
            )?;
            // Never a summary or a legend: this is a board to save, or to pipe into another verb.
            if json {
                json::rows(out, &board, Some(seed))
            } else {
                draw::letters(out, &board.write(Format::Text, chosen)?)
            }?;
        }
        Verb::Stats { deal, trials } => {
            let rules = chosen.map_or(vec![Rule::STAR, Rule::CROSS, Rule::BOTH], |rule| vec![rule]);
            stats::run(out, &deal, seed_or_fresh(deal.seed)?, &rules, trials, json)?;
        }
        Verb::Level(verb) => level::run(out, verb, chosen, json)?,
        Verb::Solve(solve) => solve.run(out, chosen, json)?,
        Verb::Pairs(pairs) => pairs.run(out, chosen, json)?,
        Verb::Generate(generate) => generate.run(out, chosen, json)?,
        Verb::Puzzle { output, file } => output.print(out, &puzzle::open(&file, chosen)?, json)?,
        Verb::Convert { to, page, source } => {
            let (board, rule) = read(source)?;
            let text =
                if to == Format::Link { page } else { String::new() } + &board.write(to, rule)?;
            if json {
                json::print(out, &serde_json::json!({ "format": to, "text": text }))
            } else {
                writeln!(out, "{text}")
            }?;
        }
        Verb::Completions { shell } => {
            // Into memory first, because clap_complete panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gemfall", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(out.flush()?)
}

fn main() -> ExitCode {
    // anstream drops the colours unless this is a terminal, and honours NO_COLOR.
    match run(Cli::given(), &mut BufWriter::with_capacity(1 << 16, anstream::stdout().lock())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell("error", &failure);
            ExitCode::from(if matches!(failure, Failure::Output(_)) { 1 } else { 2 })
        }
    }
}
