//! `gemfall generate` and `gemfall puzzle`, and how a puzzle is drawn.

use crate::report::{Failure, seed_or_fresh, tell};
use crate::{draw, input, json};
use clap::Args;
use gemfall::puzzle::{GenerateOptions, Move, Puzzle, PuzzleFormat, PuzzleGame, PuzzleGoal};
use gemfall::{Board, Cell, Note, Piece, Rule};
use std::io::Write;
use std::path::Path;

const WIDEST_LINE: usize = 100;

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
    read(&input::bytes(file)?, rule)
}

pub fn read(text: &[u8], rule: Option<Rule>) -> Result<Puzzle, Failure> {
    let puzzle = Puzzle::parse(text)?;
    puzzle.notes().iter().for_each(|note| tell("note", note));
    Ok(under(puzzle, rule))
}

pub fn under(puzzle: Puzzle, rule: Option<Rule>) -> Puzzle {
    rule.filter(|&rule| rule != puzzle.rule()).map_or(puzzle.clone(), |rule| puzzle.with_rule(rule))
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
                let (board, hard) = (puzzle.board().clone(), puzzle.hard_cells().to_vec());
                let picture = Picture { board, hard, moved: Vec::new() };
                let lines = pictures(&[picture], puzzle.rule());
                writeln!(out, "{}\n{lines}\n{}", heading(puzzle), text(PuzzleFormat::Link)?)?;
            }
        }
        Ok(())
    }
}

pub fn heading(puzzle: &Puzzle) -> String {
    let game = puzzle.start();
    let name = |pair: &[_; 2]| String::from_iter(pair.map(|color| Piece::Gem(color).letter()));
    let mut queue: Vec<_> = game.queue().iter().map(name).collect();
    let moves = match game.moves_left() {
        Some(swaps @ 1..) if queue.is_empty() => format!("swaps: {swaps}"),
        left => {
            for drop in puzzle.drops().iter().rev() {
                queue.insert(drop.after, Move::Nuisance(drop.counts).to_string());
            }
            format!("pairs: {}{}", queue.join(" "), if left.is_none() { " …" } else { "" })
        }
    };
    let names = [("Title", puzzle.title()), ("Author", puzzle.author())];
    let names: String =
        names.iter().filter_map(|&(key, name)| Some(format!("{key}: {}\n", name?))).collect();
    let goal = puzzle.goal().map_or("none".into(), |goal| goal.to_string());
    format!("{names}Rule: {}; goal: {goal}; {moves}", puzzle.rule())
}

struct Picture {
    board: Board,
    hard: Vec<Cell>,
    moved: Vec<Cell>,
}

/// The board as each move leaves it, before its chain, with the gems that moved in brackets.
pub fn draw_solution(out: &mut impl Write, puzzle: &Puzzle, moves: &[Move]) -> Result<(), Failure> {
    let mut game = puzzle.start();
    let boards: Vec<_> =
        moves.iter().map(|&next| after(&mut game, next)).collect::<Result<_, _>>()?;
    for row in boards.chunks((WIDEST_LINE / (draw::width(puzzle.board()) + 1)).max(1)) {
        writeln!(out, "{}", pictures(row, puzzle.rule()))?;
    }
    Ok(())
}

fn after(game: &mut PuzzleGame, played: Move) -> gemfall::Result<Picture> {
    let hard = game.hard_cells().to_vec();
    let (mut board, turn) = (game.board().clone(), game.play(played)?);
    let landed = turn.landed.iter().filter(|gem| gem.row >= 0);
    let mut moved: Vec<_> =
        landed.map(|gem| (Cell::new(gem.row as u16, gem.col as u16), gem.color.into())).collect();
    if let Move::Swap(a, b) = played {
        moved.extend([(a, b), (b, a)].map(|(from, to)| (to, board.get(from).unwrap_or_default())));
    }
    moved.iter().try_for_each(|&(cell, piece): &(_, Piece)| board.set(cell, piece))?;
    Ok(Picture { board, hard, moved: moved.into_iter().map(|moved| moved.0).collect() })
}

/// Boards of one size side by side, without the top rows that are empty in all.
fn pictures(boards: &[Picture], rule: Rule) -> String {
    let empty_rows = |board: &Board| {
        board.rows().iter().take_while(|row| row.trim_matches('.').is_empty()).count()
    };
    let height = usize::from(boards[0].board.height());
    let shown =
        height - boards.iter().map(|one| empty_rows(&one.board)).min().unwrap_or(0).min(height - 1);
    let drawn = boards.iter().map(|Picture { board, hard, moved }| {
        let mut lines = draw::lines_with_hard(board, hard, rule, |cell| {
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
