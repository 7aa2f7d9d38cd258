//! `gemfall solve`, `gemfall generate` and `gemfall puzzle`, each with its flags.

use crate::report::{Failure, seed_or_fresh, tell};
use crate::{draw, input, json};
use clap::{Args, ValueHint};
use gemfall::puzzle::{
    GenerateOptions, Move, Puzzle, PuzzleFormat, PuzzleGame, PuzzleGoal, Solutions, SolveOptions,
    Stop,
};
use gemfall::{Board, Cell, Note, Piece, Rule};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::path::{Path, PathBuf};

/// So many solutions are drawn, and so many listed.
const DRAWN: usize = 3;
const LISTED: usize = 40;
const WIDEST_LINE: usize = 100;

#[derive(Args)]
pub struct Solve {
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1024))]
    jobs: Option<u32>,
    /// The most solutions to list
    #[arg(long, default_value_t = SolveOptions::default().limit)]
    limit: u32,
    /// Give up after so much work; a unit is some tens of nanoseconds
    #[arg(long, default_value_t = SolveOptions::default().work)]
    work: u64,
    /// The most memory to use
    #[arg(long, value_name = "MB", default_value_t = SolveOptions::default().memory)]
    memory: u32,
    /// A puzzle's JSON file, - for standard input, or a link
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

#[derive(Args)]
pub struct Generate {
    /// A kind, any colour and a count: chain,4 or clear,all or gemsAtOnce,R,8. O is orange here, even under puyo
    #[arg(long, default_value = "chain,4", value_parser = PuzzleGoal::read)]
    goal: (PuzzleGoal, Option<Note>),
    /// The length of the solution, from 1 to 5
    #[arg(long, default_value_t = 2)]
    moves: u32,
    /// Swaps, in place of pairs
    #[arg(long)]
    swaps: bool,
    /// Star and cross must each solve it, in a different way
    #[arg(long)]
    contrast: bool,
    /// The same seed gives the same puzzle everywhere [default: a fresh one]
    #[arg(long)]
    seed: Option<u32>,
    /// The version of the seeds
    #[arg(long, default_value_t = 1)]
    seed_version: u32,
    #[command(flatten)]
    output: PuzzleOutput,
}

#[derive(Args)]
pub struct PuzzleOutput {
    /// Print only this: json, link, ips or pon2
    #[arg(long, value_name = "FORMAT")]
    to: Option<PuzzleFormat>,
    /// The page that our own link opens
    #[arg(long, value_name = "URL", default_value = "gemfall.html")]
    page: String,
}

pub fn open(file: &Path, rule: Option<Rule>) -> Result<Puzzle, Failure> {
    let puzzle = Puzzle::parse(input::bytes(file)?)?;
    puzzle.notes().iter().for_each(|note| tell("note", note));
    Ok(rule
        .filter(|&rule| rule != puzzle.rule())
        .map_or(puzzle.clone(), |rule| puzzle.with_rule(rule)))
}

impl Solve {
    pub fn run(
        self,
        out: &mut impl Write,
        rule: Option<Rule>,
        as_json: bool,
    ) -> Result<(), Failure> {
        let (puzzle, mut options) = (open(&self.file, rule)?, SolveOptions::default());
        (options.limit, options.work, options.memory) = (self.limit, self.work, self.memory);
        options.threads = self.jobs.unwrap_or(rayon::current_num_threads().min(1024) as u32);
        let mut solver = puzzle.start().solver(options)?;
        // It draws itself only on a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {percent}%");
        let progress = ProgressBar::new(1000).with_style(style.expect("the template is sound"));
        while solver.run(u64::from(options.threads) << 22) {
            progress.set_position((1000.0 * solver.progress()) as u64);
        }
        progress.finish_and_clear();
        let found = solver.result();
        if as_json {
            return Ok(json::print(out, &found)?);
        }
        writeln!(out, "{}\n{}", heading(&puzzle), verdict(&found))?;
        for (number, moves) in (1..).zip(found.solutions.iter().take(LISTED)) {
            let names: Vec<_> = moves.iter().map(Move::to_string).collect();
            writeln!(
                out,
                "{}{number}: {}",
                if number <= DRAWN + 1 { "\n" } else { "" },
                names.join("  ")
            )?;
            if number <= DRAWN {
                draw_solution(out, &puzzle, moves)?;
            }
        }
        if found.solutions.len() > LISTED {
            writeln!(out, "and {} more, which --json lists", found.solutions.len() - LISTED)?;
        }
        Ok(())
    }
}

impl Generate {
    pub fn run(
        self,
        out: &mut impl Write,
        rule: Option<Rule>,
        as_json: bool,
    ) -> Result<(), Failure> {
        let mut options = GenerateOptions::new(self.goal.0, self.moves, seed_or_fresh(self.seed)?);
        (options.swaps, options.contrast) = (self.swaps, self.contrast);
        (options.rule, options.version) = (rule, self.seed_version);
        let puzzle = Puzzle::generate(options)?;
        self.goal.1.iter().chain(puzzle.notes()).for_each(|note| tell("note", note));
        self.output.print(out, &puzzle, as_json)
    }
}

impl PuzzleOutput {
    pub fn print(
        &self,
        out: &mut impl Write,
        puzzle: &Puzzle,
        as_json: bool,
    ) -> Result<(), Failure> {
        let text = |format| {
            let page = if format == PuzzleFormat::Link { &self.page[..] } else { "" };
            puzzle.write(format).map(|text| page.to_owned() + &text)
        };
        self.to.iter().flat_map(|&to| puzzle.notes_for(to)).for_each(|note| tell("note", &note));
        match (self.to, as_json) {
            (None, true) | (Some(PuzzleFormat::Json), _) => {
                writeln!(out, "{}", text(PuzzleFormat::Json)?)?
            }
            (Some(format), true) => {
                json::print(out, &serde_json::json!({ "format": format, "text": text(format)? }))?
            }
            (Some(format), false) => writeln!(out, "{}", text(format)?)?,
            (None, false) => {
                let lines = pictures(&[(puzzle.board().clone(), Vec::new())], puzzle.rule());
                writeln!(out, "{}\n{lines}\n{}", heading(puzzle), text(PuzzleFormat::Link)?)?;
            }
        }
        Ok(())
    }
}

fn heading(puzzle: &Puzzle) -> String {
    let game = puzzle.start();
    let name = |pair: &[_; 2]| String::from_iter(pair.map(|color| Piece::Gem(color).letter()));
    let moves = match (game.queue().iter().map(name).collect::<Vec<_>>(), game.moves_left()) {
        (pairs, Some(swaps @ 1..)) if pairs.is_empty() => format!("swaps: {swaps}"),
        (pairs, left) => {
            format!("pairs: {}{}", pairs.join(" "), if left.is_none() { " …" } else { "" })
        }
    };
    let goal = puzzle.goal().map_or("none".into(), |goal| goal.to_string());
    format!("Rule: {}; goal: {goal}; {moves}", puzzle.rule())
}

fn verdict(Solutions { solutions, stopped, .. }: &Solutions) -> String {
    let found =
        format!("{} solution{}", solutions.len(), if solutions.len() == 1 { "" } else { "s" });
    match stopped {
        None if solutions.is_empty() => "No solution.".into(),
        None => format!("{found}."),
        Some(Stop::Work) => format!("Gave up, with {found} so far. Raise --work to go on."),
        Some(Stop::Memory) => format!("More than {found}. Raise --memory for more."),
        Some(_) => format!("More than {found}. Raise --limit for more."),
    }
}

/// The board as each move leaves it, before its chain, with the gems that moved in brackets.
fn draw_solution(out: &mut impl Write, puzzle: &Puzzle, moves: &[Move]) -> Result<(), Failure> {
    let mut game = puzzle.start();
    let boards: Vec<_> =
        moves.iter().map(|&next| after(&mut game, next)).collect::<Result<_, _>>()?;
    for row in boards.chunks((WIDEST_LINE / (draw::width(puzzle.board()) + 1)).max(1)) {
        writeln!(out, "{}", pictures(row, puzzle.rule()))?;
    }
    Ok(())
}

fn after(game: &mut PuzzleGame, played: Move) -> gemfall::Result<(Board, Vec<Cell>)> {
    let (mut board, turn) = (game.board().clone(), game.play(played)?);
    let landed = turn.landed.iter().filter(|gem| gem.row >= 0);
    let mut moved: Vec<_> =
        landed.map(|gem| (Cell::new(gem.row as u16, gem.col as u16), gem.color.into())).collect();
    if let Move::Swap(a, b) = played {
        moved.extend([(a, b), (b, a)].map(|(from, to)| (to, board.get(from).unwrap_or_default())));
    }
    moved.iter().try_for_each(|&(cell, piece): &(_, Piece)| board.set(cell, piece))?;
    Ok((board, moved.into_iter().map(|moved| moved.0).collect()))
}

/// Boards of one size side by side, without the top rows that are empty in all.
fn pictures(boards: &[(Board, Vec<Cell>)], rule: Rule) -> String {
    let empty_rows = |board: &Board| {
        board.rows().iter().take_while(|row| row.trim_matches('.').is_empty()).count()
    };
    let height = usize::from(boards[0].0.height());
    let shown =
        height - boards.iter().map(|one| empty_rows(&one.0)).min().unwrap_or(0).min(height - 1);
    let drawn =
        boards.iter().map(|(board, moved)| {
            let mut lines = draw::lines(board, rule, |cell| {
                if moved.contains(&cell) { draw::MATCH } else { draw::PLAIN }
            });
            if shown < height {
                lines.drain(1..lines.len() - shown);
            }
            lines
        });
    let joined = drawn.reduce(|left, right| {
        left.into_iter().zip(right).map(|(a, b)| format!("{a} {b}")).collect()
    });
    joined.unwrap_or_default().join("\n")
}
