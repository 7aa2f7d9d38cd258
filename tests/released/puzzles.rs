//! The `puzzle` module.

use gemfall::puzzle::{
    GenerateOptions, Measure, Move, Puzzle, PuzzleFormat, PuzzleGame, PuzzleGoal, PuzzleStatus,
    PuzzleTurn, Side, Solutions, SolveOptions, Solver, Stop, Target,
};
use gemfall::{Board, Cascade, Cell, Color, Error, Gem, Note, Result, Rule};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

pub const PAIRS_PUZZLE: &str = "#board=GP.P../PPGGPP&pairs=PP,PG&goal=chain,3&rule=puyo";
pub const SWAPS_PUZZLE: &str = "#board=...../.RR../BBRBR&swaps=1&goal=clear,R&rule=star";
/// It has 11 solutions.
pub const EASY_PUZZLE: &str = "#board=RRR...&pairs=RG,GG&goal=chainAtLeast,1";

traits! {
    [Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] for
        GenerateOptions, Measure, Move, Puzzle, PuzzleFormat, PuzzleGame, PuzzleGoal, PuzzleStatus,
        PuzzleTurn, Side, Solutions, SolveOptions, Stop, Target;
    [Debug + Send + Sync + Unpin + 'static] for Solver;
    [Copy + Eq + Hash] for Measure, Move, PuzzleFormat, PuzzleStatus, Side, Stop, Target;
    [Copy + Eq] for GenerateOptions, PuzzleGoal, SolveOptions;
    [Eq] for PuzzleTurn, Solutions;
    [PartialEq] for Puzzle;
    [Ord] for Move, Side;
    [Default] for SolveOptions;
    [Display] for Move, PuzzleGoal, Target;
    [FromStr<Err = Error>] for Puzzle, PuzzleFormat, PuzzleGoal;
}

#[cfg(feature = "serde")]
traits! {
    [serde::Serialize] for Move, PuzzleFormat, PuzzleStatus, PuzzleTurn, Side, Solutions, Stop;
}

items! {
    Puzzle::MAX_SIDE: u16;
    Puzzle::MAX_PAIRS: usize;
    Puzzle::MAX_SWAPS: u32;
    Puzzle::parse: fn(&'static str) -> Result<gemfall::Puzzle>;
    Puzzle::parse: fn(Vec<u8>) -> Result<Puzzle>;
    Puzzle::generate: fn(GenerateOptions) -> Result<Puzzle>;
    Puzzle::board: fn(&Puzzle) -> &Board;
    Puzzle::rule: fn(&Puzzle) -> Rule;
    Puzzle::goal: fn(&Puzzle) -> Option<PuzzleGoal>;
    Puzzle::played: fn(&Puzzle) -> &[Move];
    Puzzle::notes: fn(&Puzzle) -> &[Note];
    Puzzle::with_rule: fn(&Puzzle, Rule) -> Puzzle;
    Puzzle::write: fn(&Puzzle, PuzzleFormat) -> Result<String>;
    Puzzle::solve: fn(&Puzzle, SolveOptions) -> Result<Solutions>;
    Puzzle::start: fn(&Puzzle) -> PuzzleGame;

    PuzzleGame::puzzle: fn(&PuzzleGame) -> Puzzle;
    PuzzleGame::rule: fn(&PuzzleGame) -> Rule;
    PuzzleGame::board: fn(&PuzzleGame) -> &Board;
    PuzzleGame::queue: fn(&PuzzleGame) -> Vec<[Color; 2]>;
    PuzzleGame::moves_left: fn(&PuzzleGame) -> Option<usize>;
    PuzzleGame::score: fn(&PuzzleGame) -> u64;
    PuzzleGame::status: fn(&PuzzleGame) -> PuzzleStatus;
    PuzzleGame::played: fn(&PuzzleGame) -> Vec<Move>;
    PuzzleGame::moves: fn(&PuzzleGame) -> Vec<Move>;
    PuzzleGame::play: fn(&mut PuzzleGame, Move) -> Result<PuzzleTurn>;
    PuzzleGame::undo: fn(&mut PuzzleGame) -> bool;
    PuzzleGame::solver: fn(&PuzzleGame, SolveOptions) -> Result<Solver>;
    PuzzleGame::suggest: fn(&PuzzleGame) -> Option<Move>;

    Solver::run: fn(&mut Solver, u64) -> bool;
    Solver::progress: fn(&Solver) -> f64;
    Solver::result: fn(&Solver) -> Solutions;
    GenerateOptions::new: fn(PuzzleGoal, u32, u32) -> GenerateOptions;

    Move::Drop: fn(u8, Side) -> Move;
    Move::Swap: fn(Cell, Cell) -> Move;
    Target::One: fn(Color) -> Target;
}

fields! {
    PuzzleGoal {
        measure: Option<Measure>, color: Target, count: u32, at_least: bool, clear: Option<Target>
    }
    PuzzleTurn { landed: Vec<Gem>, cascade: Cascade, status: PuzzleStatus }
    SolveOptions { limit: u32, work: u64, memory: u32, threads: u32 }
    Solutions { solutions: Vec<Vec<Move>>, complete: bool, stopped: Option<Stop> }
    GenerateOptions {
        goal: PuzzleGoal, moves: u32, swaps: bool, rule: Option<Rule>, contrast: bool, seed: u32,
        version: u32
    }
}

#[test]
fn enums_and_constants_keep_their_values() {
    variants!(closed Side from 0: Up, Right, Down, Left);
    variants!(PuzzleFormat from 0: Json, Link, Ips, Pon2);
    variants!(PuzzleStatus from 0: Playing, Solved, Over);
    variants!(Stop from 0: Limit, Work, Memory);
    variants!(Measure from 0:
        Chain, ColorsAtOnce, GemsAtOnce, PlacesAtOnce, GroupSize, ColorsInTotal, GemsInTotal
    );
    assert_eq!((Puzzle::MAX_SIDE, Puzzle::MAX_PAIRS, Puzzle::MAX_SWAPS), (32, 1024, 32));
    let SolveOptions { limit, work, memory, threads, .. } = SolveOptions::default();
    assert_eq!((limit, work, memory, threads), (10_000, 2_000_000_000, 256, 1));
}

#[test]
fn names_parse_and_print() -> Result<()> {
    use PuzzleFormat::*;
    assert_eq!(["json", "link", "ips", "pon2"].map(str::parse), [Json, Link, Ips, Pon2].map(Ok));
    let targets = [Target::All, Target::Colored, Target::Nuisance, Target::One(Color::Red)];
    assert_eq!(targets.map(|target| target.to_string()), ["all", "colored", "nuisance", "R"]);
    let moves = [Move::Drop(3, Side::Left), Move::Swap(Cell::new(2, 2), Cell::new(2, 3))];
    assert_eq!(moves.map(|played| played.to_string()), ["3,left", "2,2,2,3"]);

    let words = "gemsAtOnceAtLeast,B,8,clear,nuisance";
    let goal: PuzzleGoal = words.parse()?;
    assert_eq!((goal.measure, goal.color), (Some(Measure::GemsAtOnce), Target::One(Color::Blue)));
    assert_eq!((goal.count, goal.at_least, goal.clear), (8, true, Some(Target::Nuisance)));
    assert_eq!(goal.to_string(), words);
    Ok(())
}

#[test]
fn pairs_are_played_and_kept() -> Result<()> {
    use Color::{Green, Purple};
    let puzzle: Puzzle = PAIRS_PUZZLE.parse()?;
    assert_eq!((puzzle.rule(), puzzle.goal()), (Rule::PUYO, Some("chain,3".parse()?)));
    assert_eq!(puzzle.board().rows()[10..], ["......", "GP.P..", "PPGGPP"]);
    let mut game = puzzle.start();
    assert_eq!((game.queue(), game.moves_left()), (vec![[Purple; 2], [Purple, Green]], Some(2)));
    assert_eq!(game.play(Move::Drop(0, Side::Left)), Err(Error::IllegalMove));

    let solution = [Move::Drop(3, Side::Up), Move::Drop(1, Side::Up)];
    assert_eq!(game.play(solution[0])?.status, PuzzleStatus::Playing);
    assert_eq!(game.play(solution[1])?.cascade.chains, 3);
    assert_eq!(
        (game.status(), game.score(), game.rule()),
        (PuzzleStatus::Solved, 1260, Rule::PUYO)
    );
    assert_eq!((game.played(), game.puzzle().played()), (solution.to_vec(), &solution[..]));
    Ok(())
}

#[test]
fn options_are_set_by_their_fields() -> Result<()> {
    let mut solving = SolveOptions::default();
    (solving.work, solving.memory, solving.threads) = (1_000_000, 16, 2);
    let found = Puzzle::parse(SWAPS_PUZZLE)?.solve(solving)?;
    assert_eq!(found.solutions, [[Move::Swap(Cell::new(2, 2), Cell::new(2, 3))]]);
    solving.limit = 2;
    let Solutions { solutions, complete, stopped, .. } =
        Puzzle::parse(EASY_PUZZLE)?.solve(solving)?;
    assert_eq!((solutions.len(), complete, stopped), (2, false, Some(Stop::Limit)));

    let mut making = GenerateOptions::new("chain,2".parse()?, 1, 7);
    assert_eq!(
        (making.swaps, making.contrast, making.rule, making.version),
        (false, false, None, 1)
    );
    (making.swaps, making.contrast, making.rule) = (true, true, Some(Rule::CROSS));
    let link = "#board=.B../.R../RR../BB../@RB@&swaps=1&goal=chain,2&rule=cross";
    assert_eq!(Puzzle::generate(making)?.write(PuzzleFormat::Link)?, link);
    Ok(())
}

#[test]
#[cfg(feature = "cli")]
fn serde_keeps_the_shapes_that_no_verb_prints() -> Result<()> {
    use super::json::holds;
    use serde_json::json;

    let turn = Puzzle::parse(PAIRS_PUZZLE)?.start().play(Move::Drop(3, Side::Up))?;
    let landed = json!([{ "row": 10, "col": 3, "color": "P" }, { "row": 9 }]);
    holds(turn, json!({ "landed": landed, "chains": 0, "status": "playing" }));
    holds([Side::Up, Side::Right, Side::Down, Side::Left], json!(["up", "right", "down", "left"]));
    holds((PuzzleStatus::Solved, PuzzleStatus::Over), json!(["solved", "over"]));
    holds([Stop::Limit, Stop::Work, Stop::Memory], json!(["limit", "work", "memory"]));
    Ok(())
}
