//! `gemfall solve` and `gemfall pairs`, each with its flags.

use crate::puzzle::{draw_solution, heading, open, read, under};
use crate::report::{Failure, tell};
use crate::{input, json};
use clap::{Args, ValueHint};
use gemfall::puzzle::{Move, Puzzle, PuzzleFormat, SolutionGroup, Solutions, SolveOptions, Stop};
use gemfall::{Note, Rule};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::io::Write;
use std::path::{Path, PathBuf};

/// So many solutions are drawn, and so many listed.
const DRAWN: usize = 3;
const LISTED: usize = 40;
/// The work between two looks at the progress, for each thread.
const SLICE: u64 = 1 << 22;

#[derive(Args)]
struct Limits {
    /// The most results to list
    #[arg(long, default_value_t = SolveOptions::default().limit)]
    limit: u32,
    /// Give up after so much work; a unit is some tens of nanoseconds
    #[arg(long, default_value_t = SolveOptions::default().work)]
    work: u64,
    /// The most memory to use
    #[arg(long, value_name = "MB", default_value_t = SolveOptions::default().memory)]
    memory: u32,
}

#[derive(Args)]
pub struct Solve {
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1024))]
    jobs: Option<u32>,
    #[command(flatten)]
    limits: Limits,
    /// Group the solutions by the stack that they end in
    #[arg(long)]
    group: bool,
    /// Each line of a file is a puzzle
    #[arg(long)]
    lines: bool,
    /// A puzzle's JSON file, - for standard input, or a link. Several get a row each
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, required = true)]
    files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Pairs {
    /// How many pairs, from 1 to 6
    #[arg(long)]
    moves: u32,
    /// A goal, as in chain,3. With this, FILE may be only a field
    #[arg(long)]
    goal: Option<String>,
    #[command(flatten)]
    limits: Limits,
    /// A puzzle's JSON file, - for standard input, or a link
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

impl Limits {
    fn options(&self) -> SolveOptions {
        let mut options = SolveOptions::default();
        (options.limit, options.work, options.memory) = (self.limit, self.work, self.memory);
        options
    }
}

/// `step` gives the share that is done, until none is left. The bar draws itself only on a terminal.
fn with_progress(mut step: impl FnMut() -> Option<f64>) {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%");
    let progress = ProgressBar::new(1000).with_style(style.expect("the template is sound"));
    while let Some(share) = step() {
        progress.set_position((1000.0 * share) as u64);
    }
    progress.finish_and_clear();
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn ending(found: &str, stopped: Option<Stop>) -> String {
    match stopped {
        None => format!("{found}."),
        Some(Stop::Work) => format!("Gave up, with {found} so far. Raise --work to go on."),
        Some(Stop::Memory) => format!("More than {found}. Raise --memory for more."),
        Some(_) => format!("More than {found}. Raise --limit for more."),
    }
}

fn verdict(Solutions { solutions, stopped, groups, .. }: &Solutions, why: Option<Note>) -> String {
    if solutions.is_empty() && stopped.is_none() {
        return format!("No solution.{}", why.map_or(String::new(), |why| format!(" {why}")));
    }
    let groups = groups.as_ref().map(|groups| format!(" in {}", counted(groups.len(), "group")));
    ending(&(counted(solutions.len(), "solution") + &groups.unwrap_or_default()), *stopped)
}

fn spelled(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join("  ")
}

fn about(group: &SolutionGroup) -> String {
    let cells: Vec<_> = group.cells.iter().map(ToString::to_string).collect();
    let difference = group.differs_at.map(|at| {
        format!("; leaves group 1 at move {}, and differs in {}", at + 1, cells.join(" "))
    });
    format!("  ({}{})", counted(group.solutions.len(), "order"), difference.unwrap_or_default())
}

fn list(out: &mut impl Write, puzzle: &Puzzle, found: &Solutions) -> Result<(), Failure> {
    writeln!(out, "{}\n{}", heading(puzzle), verdict(found, puzzle.why_impossible()))?;
    let entries: Vec<_> = match &found.groups {
        Some(groups) => groups.iter().map(|group| (group.solutions[0], about(group))).collect(),
        None => (0..found.solutions.len()).map(|at| (at, String::new())).collect(),
    };
    for (number, (at, about)) in (1..).zip(entries.iter().take(LISTED)) {
        let (gap, moves) = (if number <= DRAWN + 1 { "\n" } else { "" }, &found.solutions[*at]);
        writeln!(out, "{gap}{number}: {}{about}", spelled(moves))?;
        if number <= DRAWN {
            draw_solution(out, puzzle, moves)?;
        }
    }
    if entries.len() > LISTED {
        writeln!(out, "and {} more, which --json lists", entries.len() - LISTED)?;
    }
    Ok(())
}

impl Solve {
    pub fn run(
        self,
        out: &mut impl Write,
        rule: Option<Rule>,
        as_json: bool,
    ) -> Result<(), Failure> {
        let ([file], false) = (&self.files[..], self.lines) else {
            return self.rows(out, rule, as_json);
        };
        let bytes = input::bytes(file)?;
        let text = gemfall::decoded(&bytes)?;
        if !text.contains('{') && text.lines().filter(|line| input::has_link(line)).count() > 1 {
            tell("note", "Several lines have links. To solve each, add --lines.");
        }
        let puzzle = read(&bytes, rule)?;
        let found = self.solved(&puzzle)?;
        if !as_json {
            return list(out, &puzzle, &found);
        }
        puzzle.why_impossible().inspect(|why| tell("note", why));
        Ok(json::print(out, &found)?)
    }

    fn solved(&self, puzzle: &Puzzle) -> Result<Solutions, Failure> {
        let mut options = self.limits.options();
        options.threads = self.jobs.unwrap_or(rayon::current_num_threads().min(1024) as u32);
        options.group = self.group;
        let mut solver = puzzle.start().solver(options)?;
        with_progress(|| solver.run(u64::from(options.threads) * SLICE).then(|| solver.progress()));
        Ok(solver.result())
    }

    /// Each puzzle's text, with where it came from.
    fn sources(&self, file: &Path) -> Vec<(String, Result<String, Failure>)> {
        let name = file.to_string_lossy();
        match input::text(file) {
            Ok(text) if self.lines => {
                let is_remark =
                    |line: &str| line.is_empty() || line == "#" || line.starts_with("# ");
                let filled = (1..).zip(text.lines()).filter(|(_, line)| !is_remark(line.trim()));
                filled.map(|(number, line)| (format!("{name}:{number}"), Ok(line.into()))).collect()
            }
            whole => vec![(name.into(), whole)],
        }
    }

    /// One that is refused gets its row too, and the rest go on.
    fn rows(&self, out: &mut impl Write, rule: Option<Rule>, as_json: bool) -> Result<(), Failure> {
        let (mut all, mut refused) = (0, 0);
        for (source, text) in self.files.iter().flat_map(|file| self.sources(file)) {
            let shown = source.replace(char::is_control, " ");
            let solved = text.and_then(|text| {
                let puzzle = Puzzle::parse(text)?;
                puzzle
                    .notes()
                    .iter()
                    .for_each(|note| tell("note", format_args!("{shown}: {note}")));
                let puzzle = under(puzzle, rule);
                Ok((self.solved(&puzzle)?, puzzle.why_impossible()))
            });
            (all, refused) = (all + 1, refused + usize::from(solved.is_err()));
            match (solved, as_json) {
                (Ok((found, _)), true) => {
                    let mut row = json!(found);
                    row["source"] = source.into();
                    json::print(out, &row)?;
                }
                (Err(cause), true) => {
                    json::print(out, &json!({ "source": source, "error": cause.to_string() }))?
                }
                (Ok((found, why)), false) => {
                    let first = found.solutions.first().map(|one| format!("\t{}", spelled(one)));
                    writeln!(
                        out,
                        "{shown}\t{}{}",
                        verdict(&found, why),
                        first.unwrap_or_default()
                    )?;
                }
                (Err(cause), false) => writeln!(out, "{shown}\tRefused. {cause}")?,
            }
            out.flush()?;
        }
        match refused {
            _ if all == 0 => Err(Failure::Usage("There is no puzzle in the text.".into())),
            0 => Ok(()),
            _ => Err(Failure::Usage(format!("Refused {refused} of {}.", counted(all, "puzzle")))),
        }
    }
}

impl Pairs {
    pub fn run(
        self,
        out: &mut impl Write,
        rule: Option<Rule>,
        as_json: bool,
    ) -> Result<(), Failure> {
        let puzzle = match &self.goal {
            None => open(&self.file, rule)?,
            Some(goal) => {
                let text = input::text(&self.file)?;
                let given =
                    Puzzle::parse(&text).and_then(|puzzle| puzzle.write(PuzzleFormat::Json));
                let mut file = (given.ok().and_then(|file| serde_json::from_str(&file).ok()))
                    .unwrap_or(json!({ "board": text, "pairs": [], "rule": rule.map(|rule| rule.to_string()) }));
                file["goal"] = json!(goal);
                read(file.to_string().as_bytes(), rule)?
            }
        };
        let mut finder = puzzle.pair_finder(self.moves, self.limits.options())?;
        with_progress(|| finder.run(SLICE).then(|| finder.progress()));
        let result = finder.result();
        if as_json {
            return Ok(json::print(out, &result)?);
        }
        let found = counted(result.found.len(), "sequence") + " with one solution";
        writeln!(out, "{} {} had more.", ending(&found, result.stopped), result.ambiguous)?;
        for one in &result.found {
            writeln!(out, "{}\t{}", one.pairs.join(" "), spelled(&one.solution))?;
        }
        if result.found.is_empty() && !result.closest.is_empty() {
            writeln!(out, "These came closest, with their solutions counted up to 100:")?;
            for one in &result.closest {
                writeln!(out, "{}\t{}", one.pairs.join(" "), one.solutions)?;
            }
        }
        Ok(())
    }
}
