//! `gemfall level check` and `gemfall level difficulty`.

use crate::args::LevelVerb;
use crate::report::{Failure, seed_or_fresh, tell};
use crate::{cores, draw, input, json};
use gemfall::level::{Difficulty, Goal, GoalKind, Level, Special, Trials};
use gemfall::{Estimate, Piece, Rule};
use indicatif::ProgressBar;
use serde_json::json;
use std::io::{self, Write};
use std::path::Path;

pub fn run(
    out: &mut impl Write,
    verb: LevelVerb,
    rule: Option<Rule>,
    as_json: bool,
) -> Result<(), Failure> {
    match verb {
        LevelVerb::Check(source) => {
            let level = open(&source.file, rule, "")?;
            if as_json { json::print(out, &facts(&level)) } else { describe(out, &level) }?;
        }
        LevelVerb::Difficulty { games, target, seed, player, files } => {
            let name_of =
                |file: &Path| if files.len() > 1 { format!("{file:?}: ") } else { String::new() };
            // All are read first, so that a bad one is heard of before the long wait.
            let levels = files.iter().map(|file| open(file, rule, &name_of(file)));
            let (levels, seed) = (levels.collect::<Result<Vec<_>, _>>()?, seed_or_fresh(seed)?);
            // It draws itself only on a terminal.
            let progress = ProgressBar::new(u64::from(games) * levels.len() as u64);
            let measure = |level| {
                let blank = Trials::of_player(level, seed, player);
                cores::share(&blank, games, &progress, Trials::run, Trials::merge).report()
            };
            let found: Vec<_> = levels.iter().map(measure).collect();
            progress.finish_and_clear();
            let names: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
            match (&found[..], as_json) {
                ([only], true) => json::print(out, &figures(only, target)),
                ([only], false) => table(out, &levels[0], only, target),
                (_, true) => {
                    let mut objects: Vec<_> =
                        found.iter().map(|one| figures(one, target)).collect();
                    objects
                        .iter_mut()
                        .zip(&names)
                        .for_each(|(one, name)| one["file"] = json!(name));
                    json::print(out, &objects)
                }
                (_, false) => rows(out, &names, &levels, &found, target),
            }?;
        }
    }
    Ok(())
}

/// `prefix` begins each warning and refusal.
fn open(file: &Path, rule: Option<Rule>, prefix: &str) -> Result<Level, Failure> {
    let level = Level::parse(input::bytes(file)?)
        .and_then(|level| rule.map_or(Ok(level.clone()), |rule| level.with_rule(rule)))
        .map_err(|error| Failure::Usage(format!("{prefix}{error}")))?;
    level.warnings().iter().for_each(|warning| tell("warning", format_args!("{prefix}{warning}")));
    Ok(level)
}

fn figures(found: &Difficulty, target: Option<f64>) -> serde_json::Value {
    let mut object = json!(found);
    if let Some(target) = target {
        object["movesForTarget"] = found.moves_for(target).into();
    }
    object
}

fn block_name<'a>(level: &'a Level, goal: &Goal) -> Option<&'a str> {
    Some(&level.kind(goal.sign?)?.name)
}

fn facts(level: &Level) -> serde_json::Value {
    let warnings = level.warnings().into_iter().map(|warning| {
        let mut object = json!(warning);
        object["message"] = warning.to_string().into();
        object
    });
    let goals = level.start(0).goals().into_iter().map(|goal| {
        let mut object = json!(goal);
        block_name(level, &goal).inspect(|&name| object["name"] = name.into());
        object
    });
    json!({
        "rule": level.rule().to_string(),
        "width": level.width(),
        "height": level.height(),
        "moves": level.moves(),
        "goals": goals.collect::<Vec<_>>(),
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
    for goal @ Goal { kind, color, special, count, .. } in game.goals() {
        let what = match (kind, color) {
            (_, Some(color)) => format!("of {}", Piece::Gem(color).letter()),
            (GoalKind::Blocks, _) => format!("of {:?}", block_name(level, &goal).unwrap_or("")),
            (GoalKind::Fired, _) => format!("of {} fired", special.map_or("", Special::name)),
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
    if let Some(scores) = usual_scores(found) {
        writeln!(out, "Winning scores         {scores}, at percentiles 10, 50 and 90")?;
    }
    if found.leftovers.concat().iter().any(|&share| share > 0.0) {
        writeln!(out, "Leftovers, in percent of the bot's lost games:")?;
        let percent = |&share: &f64| {
            if share > 0.0 { format!("{:4.0}", 100.0 * share) } else { "   .".into() }
        };
        for row in &found.leftovers {
            writeln!(out, "{}", row.iter().map(percent).collect::<String>())?;
        }
    }
    Ok(())
}

fn usual_scores(found: &Difficulty) -> Option<String> {
    let [low, median, high] = [10, 50, 90].map(|at| found.score_percentiles.get(at));
    Some(format!("{} {} {}", low?, median?, high?))
}

/// The file comes last, so that a long name leaves the columns alone.
fn rows(
    out: &mut impl Write,
    names: &[impl AsRef<str>],
    levels: &[Level],
    found: &[Difficulty],
    target: Option<f64>,
) -> io::Result<()> {
    let target = target.unwrap_or(0.5);
    writeln!(
        out,
        "{} games each, seed {}; 95% intervals in brackets",
        found[0].games, found[0].seed
    )?;
    let wanted = format!("For {}%", (target * 1e4).round() / 100.0);
    writeln!(
        out,
        "Moves  The bot wins         At random  {wanted:>8}  Scores, 10 50 90      File"
    )?;
    for ((name, level), one) in names.iter().zip(levels).zip(found) {
        let count = |moves: Option<u32>| moves.map_or("-".into(), |moves| moves.to_string());
        let Estimate { value, low, high, .. } = one.win_rate;
        let wins = format!("{:5.1}% ({:.1}–{:.1})", 100.0 * value, 100.0 * low, 100.0 * high);
        writeln!(
            out,
            "{:>5}  {wins:<20} {:8.1}%  {:>8}  {:<20}  {}",
            count(level.moves()),
            100.0 * one.random_win_rate.value,
            count(one.moves_for(target)),
            usual_scores(one).unwrap_or("-".into()),
            name.as_ref().replace(char::is_control, "?"),
        )?;
    }
    Ok(())
}
