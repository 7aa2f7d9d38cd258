//! The command's verbs and flags.

use crate::puzzle::{Generate, PuzzleOutput};
use crate::solve::{Pairs, Solve};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use gemfall::level::{Player, Trials};
use gemfall::{Cell, Format, Rule};
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  echo RGB/RBG/RRR | gemfall compare -
  gemfall explain --rule cross --cell 2,0 board.txt
  gemfall resolve 'https://www.puyop.com/s/pg0ra09i0'
  gemfall new --seed 7 | gemfall moves -
  gemfall level difficulty --target 60% level.json
  gemfall generate --goal chain,5 --moves 3 --to json | gemfall solve -

Notes and errors go to standard error. The exit status is 2 for bad input or usage.";

/// Finds what the star, cross and Puyo rules remove from a board of gems, and why.
#[derive(Parser)]
#[command(name = "gemfall", version, after_help = EXAMPLES, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Verb,

    /// star, cross, line, both or puyo; star:N, cross:N or line:N; or two joined by +
    /// [default: the link's or the file's own; else star, or puyo for pairs]
    #[arg(long, short, global = true, value_name = "NAME")]
    pub rule: Option<Rule>,

    /// Print JSON for programs, in place of boards for people
    #[arg(long, global = true)]
    pub json: bool,
}

impl Cli {
    /// The arguments, or an exit with help or a usage error.
    pub fn given() -> Self {
        // clap quotes a bad argument as it is, and a terminal would obey any escape in it.
        let tamed = |sign: char| match sign.is_control() {
            true => sign.escape_default().to_string(),
            false => sign.into(),
        };
        let safe = std::env::args_os()
            .map(|argument| argument.to_string_lossy().chars().map(tamed).collect::<String>());
        Self::try_parse()
            .unwrap_or_else(|error| Self::try_parse_from(safe).err().unwrap_or(error).exit())
    }
}

#[derive(Subcommand)]
pub enum Verb {
    /// Print the board as it was read
    Show(Source),
    /// Mark every removable gem
    Matches(Source),
    /// Follow the check of one cell, probe by probe
    Explain {
        /// The cell, counted from 0,0 at the top left
        #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
        cell: Cell,
        #[command(flatten)]
        source: Source,
    },
    /// List the legal swaps
    Moves {
        /// Rank them by the gems that they clear with no refill, and mark the best
        #[arg(long)]
        best: bool,
        #[command(flatten)]
        source: Source,
    },
    /// Remove matches and let gems fall until the board is still
    Resolve {
        /// With --json, list each fall even on a board of over 65,536 cells, where that can take gigabytes
        #[arg(long)]
        falls: bool,
        #[command(flatten)]
        source: Source,
    },
    /// Show star and cross side by side, or the two halves of a rule such as line+cross:3
    Compare(Source),
    /// Deal a board with no match and at least one legal swap
    New(Deal),
    /// Measure how star and cross, or the rule given, play on a size of board
    Stats {
        #[command(flatten)]
        deal: Deal,
        /// Each is one random board, one fresh board, and 20 random swaps
        #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(2..=100_000_000))]
        trials: u32,
    },
    /// Check a level, or measure how hard it is
    #[command(subcommand)]
    Level(LevelVerb),
    /// Find every solution of a puzzle, on all cores
    Solve(Solve),
    /// Find the pairs that give a field and a goal exactly one solution
    Pairs(Pairs),
    /// Make a puzzle that has exactly one solution
    Generate(Generate),
    /// Show a puzzle, or write it as JSON or a link
    Puzzle {
        #[command(flatten)]
        output: PuzzleOutput,
        /// A puzzle's JSON file, - for standard input, or a link
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
    },
    /// Write the board as text or as a link
    Convert {
        /// The format to write
        #[arg(long, value_name = "FORMAT", default_value = "text", value_parser = format())]
        to: Format,
        /// The page that --to link opens
        #[arg(long, value_name = "URL", default_value = "gemfall.html")]
        page: String,
        #[command(flatten)]
        source: Source,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
pub enum LevelVerb {
    /// Read a level, warn of what looks unmeant, and show one deal
    Check(LevelSource),
    /// Let a bot and a random player play levels, on all cores
    Difficulty {
        /// The games that each plays
        #[arg(long, default_value_t = Trials::USUAL_GAMES, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
        games: u32,
        /// Also find the limit on moves for this win rate, such as 0.6 or 60%
        #[arg(long, value_name = "RATE", value_parser = rate)]
        target: Option<f64>,
        /// The same seed gives the same result everywhere [default: a fresh one]
        #[arg(long)]
        seed: Option<u32>,
        /// The bot: quick looks one swap ahead, and strong two, with trial refills
        #[arg(long, default_value = "quick", value_parser = player)]
        player: Player,
        /// Levels' JSON files, - for standard input, or links. Several get a row each
        #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
    },
}

fn player(name: &str) -> Result<Player, &'static str> {
    let known = [Player::Quick, Player::Strong].into_iter().find(|player| player.name() == name);
    known.ok_or("it must be quick or strong")
}

#[derive(Args)]
pub struct LevelSource {
    /// A level's JSON file, - for standard input, or a link
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct Source {
    /// A file with the board in it, - for standard input, or a link
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct Deal {
    /// Columns
    #[arg(long, default_value_t = 8)]
    pub width: u16,
    /// Rows
    #[arg(long, default_value_t = 8)]
    pub height: u16,
    /// Colours, up to 8
    #[arg(long, alias = "colours", default_value_t = 6)]
    pub colors: u8,
    /// The same seed gives the same result everywhere [default: a fresh one]
    #[arg(long)]
    pub seed: Option<u32>,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let parts = text.trim_matches(['[', ']', ' ']).split_once(',');
    let cell = parts
        .and_then(|(row, col)| Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    cell.ok_or("write it as ROW,COL, such as 2,0")
}

fn rate(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let rate = number.trim().parse().map(|number: f64| number / whole).ok();
    rate.filter(|rate| (0.0..=1.0).contains(rate)).ok_or("write it from 0 to 1, or as in 60%")
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}
