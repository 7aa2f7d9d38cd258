//! `gemfall level check` and `gemfall level difficulty`.

use crate::args::{LevelSource, LevelVerb};
use crate::report::{Failure, seed_or_fresh, tell};
use crate::{cores, draw, input, json};
use gemfall::level::{Difficulty, Goal, GoalKind, Level, Trials};
use gemfall::{Estimate, Piece, Rule};
use indicatif::ProgressBar;
use serde_json::json;
use std::io::{self, Write};

pub fn run(
    out: &mut impl Write,
    verb: LevelVerb,
    rule: Option<Rule>,
    as_json: bool,
) -> Result<(), Failure> {
    match verb {
        LevelVerb::Check(source) => {
            let level = open(&source, rule)?;
            if as_json { json::print(out, &facts(&level)) } else { describe(out, &level) }?;
        }
        LevelVerb::Difficulty { games, target, seed, source } => {
            let level = open(&source, rule)?;
            let blank = Trials::new(&level, seed_or_fresh(seed)?);
            // It draws itself only on a terminal.
            let progress = ProgressBar::new(games.into());
            let found = cores::share(&blank, games, &progress, Trials::run, Trials::merge).report();
            progress.finish_and_clear();
            if as_json {
                let mut object = json!(found);
                if let Some(target) = target {
                    object["movesForTarget"] = found.moves_for(target).into();
                }
                json::print(out, &object)?;
            } else {
                table(out, &level, &found, target)?;
            }
        }
    }
    Ok(())
}

fn open(source: &LevelSource, rule: Option<Rule>) -> Result<Level, Failure> {
    let level = Level::parse(input::bytes(&source.file)?)?;
    let level = rule.map_or(Ok(level.clone()), |rule| level.with_rule(rule))?;
    level.warnings().iter().for_each(|warning| tell("warning", warning));
    Ok(level)
}

fn facts(level: &Level) -> serde_json::Value {
    let warnings = level.warnings().into_iter().map(|warning| {
        let mut object = json!(warning);
        object["message"] = warning.to_string().into();
        object
    });
    json!({
        "rule": level.rule().to_string(),
        "width": level.width(),
        "height": level.height(),
        "moves": level.moves(),
        "goals": level.start(0).goals(),
        "warnings": warnings.collect::<Vec<_>>(),
    })
}

fn heading(level: &Level) -> String {
    let moves = level.moves().map_or("no limit on moves".into(), |moves| format!("{moves} moves"));
    format!("{}×{} under {}, {moves}", level.width(), level.height(), level.rule())
}

fn describe(out: &mut impl Write, level: &Level) -> io::Result<()> {
    let game = level.start(0);
    writeln!(out, "The level is sound: {}.", heading(level))?;
    for Goal { kind, color, count, .. } in game.goals() {
        let what = match (kind, color) {
            (_, Some(color)) => format!("of {}", Piece::Gem(color).letter()),
            (GoalKind::Score, _) => "points".into(),
            (GoalKind::Jelly, _) => "layers of jelly".into(),
            (GoalKind::Ice, _) => "layers of ice".into(),
            _ => "layers of crates".into(),
        };
        writeln!(out, "Goal: {count} {what}")?;
    }
    writeln!(out, "Seed 0 deals this, with {} legal swaps:", game.moves().len())?;
    draw::letters(out, &game.rows().join("\n"))
}

fn table(
    out: &mut impl Write,
    level: &Level,
    found: &Difficulty,
    target: Option<f64>,
) -> io::Result<()> {
    let Difficulty { games, seed, moves_needed: needed, curve, .. } = found;
    writeln!(out, "{}; {games} games, seed {seed}; 95% intervals in brackets", heading(level))?;
    let wins = |Estimate { value, low, high, .. }, unfinished: u64| {
        let rate = format!("{:5.1}% ({:.1}–{:.1})", 100.0 * value, 100.0 * low, 100.0 * high);
        match unfinished {
            0 => rate,
            all if all == *games => " unknown: every game was cut off unfinished".into(),
            some => format!("{rate} of those that ended; {some} were cut off unfinished"),
        }
    };
    writeln!(out, "The bot wins          {}", wins(found.win_rate, found.unfinished))?;
    writeln!(
        out,
        "A random player wins  {}",
        wins(found.random_win_rate, found.random_unfinished)
    )?;
    let usual = [(0.1, needed.low), (0.5, needed.median), (0.9, needed.high)];
    for (rate, moves) in usual.into_iter().chain(target.map(|rate| (rate, found.moves_for(rate)))) {
        let never = || format!("none up to {}", curve.len() - 1);
        let label = format!("Moves for {}% wins", (rate * 1e4).round() / 100.0);
        writeln!(out, "{label:<23}{}", moves.map_or_else(never, |moves| moves.to_string()))?;
    }
    Ok(())
}
