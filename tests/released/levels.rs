//! The `level` module.

use gemfall::level::{
    Action, Blast, BlastKind, Difficulty, Goal, GoalKind, Layer, LayerKind, Level, LevelGame,
    LevelPiece, LevelSpawn, LevelStep, LevelTurn, LevelWarning, MovesNeeded, PieceKind, Status,
    Travel, Trials,
};
use gemfall::{Cell, Color, Error, Estimate, Group, Result, Rule};
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

/// It has every key of the file.
pub const FULL_LEVEL: &str = include_str!("level.json");
pub const PLAIN_LEVEL: &str = r#"{"version":1,"rule":"line","layout":["?????","?????","?????","?????"],"colors":"RGBYP","moves":4,"goals":[{"kind":"collect","color":"R","count":6}]}"#;

traits! {
    [Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] for
        Action, Blast, BlastKind, Difficulty, Goal, GoalKind, Layer, LayerKind, Level, LevelGame,
        LevelPiece, LevelSpawn, LevelStep, LevelTurn, LevelWarning, MovesNeeded, PieceKind, Status,
        Travel, Trials;
    [Copy + Eq + Hash] for BlastKind, GoalKind, LayerKind, PieceKind, Status;
    [Copy + Eq] for Goal, Layer, LevelPiece, MovesNeeded;
    [Eq] for Action, Blast, LevelSpawn, LevelStep, LevelTurn, LevelWarning, Travel;
    [PartialEq] for Difficulty;
    [Default] for LevelStep, LevelTurn, PieceKind, Status;
    [FromStr<Err = Error>] for Level;
    [std::error::Error] for LevelWarning;
}

#[cfg(feature = "serde")]
traits! {
    [serde::Serialize] for
        Action, Blast, BlastKind, Difficulty, Goal, GoalKind, Layer, LayerKind, LevelPiece,
        LevelSpawn, LevelStep, LevelTurn, LevelWarning, MovesNeeded, PieceKind, Status, Travel;
}

items! {
    Level::MAX_SIDE: u16;
    Level::parse: fn(&'static str) -> Result<gemfall::Level>;
    Level::parse: fn(Vec<u8>) -> Result<Level>;
    Level::to_json: fn(&Level) -> String;
    Level::with_rule: fn(&Level, Rule) -> Result<Level>;
    Level::rule: fn(&Level) -> Rule;
    Level::width: fn(&Level) -> u16;
    Level::height: fn(&Level) -> u16;
    Level::moves: fn(&Level) -> Option<u32>;
    Level::warnings: fn(&Level) -> Vec<LevelWarning>;
    Level::start: fn(&Level, u32) -> LevelGame;
    Level::resume: fn(&Level, &str) -> Result<LevelGame>;
    Level::difficulty: fn(&Level, u32, u32) -> Difficulty;

    LevelGame::level: fn(&LevelGame) -> &Level;
    LevelGame::seed: fn(&LevelGame) -> u32;
    LevelGame::actions: fn(&LevelGame) -> &[Action];
    LevelGame::rows: fn(&LevelGame) -> Vec<String>;
    LevelGame::pieces: fn(&LevelGame) -> Vec<LevelPiece>;
    LevelGame::layers: fn(&LevelGame) -> Vec<Layer>;
    LevelGame::score: fn(&LevelGame) -> u64;
    LevelGame::moves_left: fn(&LevelGame) -> Option<u32>;
    LevelGame::status: fn(&LevelGame) -> Status;
    LevelGame::goals: fn(&LevelGame) -> Vec<Goal>;
    LevelGame::moves: fn(&LevelGame) -> Vec<(Cell, Cell)>;
    LevelGame::hint: fn(&LevelGame) -> Option<(Cell, Cell)>;
    LevelGame::swap: fn(&mut LevelGame, Cell, Cell) -> Result<LevelTurn>;
    LevelGame::hit: fn(&mut LevelGame, &[Cell]) -> Result<LevelTurn>;
    LevelGame::place: fn(&mut LevelGame, Cell, PieceKind) -> Result<LevelTurn>;
    LevelGame::undo: fn(&mut LevelGame) -> bool;
    LevelGame::save: fn(&LevelGame) -> String;

    Trials::USUAL_GAMES: u32;
    Trials::new: fn(&Level, u32) -> Trials;
    Trials::run: fn(&mut Trials, Range<u32>);
    Trials::merge: fn(&mut Trials, &Trials);
    Trials::report: fn(&Trials) -> Difficulty;
    Difficulty::moves_for: fn(&Difficulty, f64) -> Option<u32>;

    LevelWarning::NoGoals: LevelWarning;
}

fields! {
    LevelPiece { id: u32, cell: Cell, kind: PieceKind, color: Option<Color> }
    Layer { cell: Cell, kind: LayerKind, left: u8 }
    Goal { kind: GoalKind, color: Option<Color>, count: u64, done: u64 }
    Blast { kind: BlastKind, cell: Cell, cells: Vec<Cell>, color: Option<Color>, cause: Option<usize> }
    Travel { id: u32, from: Cell, via: Vec<Cell>, to: Cell }
    LevelSpawn { id: u32, color: Color, queued: u16, from: Cell, via: Vec<Cell>, to: Cell }
    LevelStep {
        chain: u32, groups: Vec<Group>, converted: Vec<LevelPiece>, fired: Vec<Blast>,
        removed: Vec<Cell>, taken: Vec<LevelPiece>, peeled: Vec<Layer>, created: Vec<LevelPiece>,
        falls: Vec<Travel>, spawns: Vec<LevelSpawn>, score: u64, progress: Vec<u64>
    }
    LevelTurn {
        swapped: Vec<Travel>, steps: Vec<LevelStep>, stopped: bool, shuffle: Vec<Travel>, score: u64,
        status: Status
    }
    MovesNeeded { low: Option<u32>, median: Option<u32>, high: Option<u32> }
    Difficulty {
        games: u64, seed: u32, win_rate: Estimate, random_win_rate: Estimate,
        moves_needed: MovesNeeded, curve: Vec<f64>
    }
}

closed! {
    Action::Swap { a: Cell, b: Cell }
    Action::Hit { cells: Vec<Cell> }
    Action::Place { cell: Cell, kind: PieceKind }

    LevelWarning::Unreachable { cells: Vec<Cell> }
    LevelWarning::Floating { cells: Vec<Cell> }
    LevelWarning::Scarce { color: Color, count: u64, gems: u64 }
    LevelWarning::OutOfReach { goal: usize, gems: u64 }
}

#[test]
fn enums_and_constants_keep_their_values() {
    variants!(PieceKind from 0: Gem, Nuisance, Row, Column, Diagonal, Antidiagonal, Bomb, Prism);
    variants!(LayerKind from 0: Jelly, Ice, Crate);
    variants!(GoalKind from 0: Score, Collect, Jelly, Ice, Crates);
    variants!(Status from 0: Playing, Won, Lost);
    variants!(BlastKind from 0:
        Row, Column, Diagonal, Antidiagonal, Bomb, Prism, StripeStripe, StripeBomb, BombBomb,
        PrismGem, PrismStripe, PrismBomb, PrismPrism, Booster
    );
    assert_eq!((Level::MAX_SIDE, Trials::USUAL_GAMES), (32, 200));
    assert_eq!(<(PieceKind, Status)>::default(), (PieceKind::Gem, Status::Playing));
}

#[test]
fn a_file_is_read_and_written() -> Result<()> {
    let level: Level = PLAIN_LEVEL.parse()?;
    assert_eq!((level.width(), level.height(), level.moves()), (5, 4, Some(4)));
    assert_eq!((level.rule(), level.with_rule(Rule::STAR)?.rule()), (Rule::LINE, Rule::STAR));
    assert_eq!((level.to_json().as_str(), level.warnings()), (PLAIN_LEVEL, vec![]));
    Ok(())
}

// The JavaScript tests hold the rest of a turn's values.
#[test]
fn a_game_is_played_saved_and_resumed() -> Result<()> {
    let level = Level::parse(FULL_LEVEL)?;
    let mut game = level.start(7);
    assert_eq!(game.rows(), ["_R#R*", "RRGRB", "GBYG@", "=BRYR"]);
    let (a, b, cells) = (Cell::new(1, 2), Cell::new(1, 3), vec![Cell::new(3, 0)]);
    let (cell, kind) = (Cell::new(3, 4), PieceKind::Bomb);
    let turns = [game.swap(a, b)?, game.hit(&cells)?, game.place(cell, kind)?];
    assert_eq!(turns.map(|turn| turn.score), [50, 150, 0]);

    let save = "1.level.a4f22da3.7.R12H30P344.508445";
    assert_eq!(game.save(), save);
    let game = level.resume(save)?;
    let actions = [Action::Swap { a, b }, Action::Hit { cells }, Action::Place { cell, kind }];
    assert_eq!((game.actions(), game.seed(), game.level().width()), (&actions[..], 7, 5));
    assert_eq!((game.score(), game.moves_left(), game.status()), (200, Some(4), Status::Playing));
    assert_eq!(game.rows(), ["_G#R*", "GRYGB", "BBYG@", "YGRYR"]);
    Ok(())
}

#[test]
fn trials_merge_into_a_difficulty() -> Result<()> {
    let level = Level::parse(PLAIN_LEVEL)?;
    let mut whole = Trials::new(&level, 1);
    let mut half = whole.clone();
    whole.run(0..10);
    half.run(10..20);
    whole.merge(&half);
    let found = whole.report();
    assert_eq!((found.games, found.win_rate.value, found.random_win_rate.value), (20, 0.5, 0.35));
    assert_eq!((found.moves_needed.high, found.moves_for(0.7)), (Some(8), Some(5)));
    assert_eq!(found, level.difficulty(20, 1));
    Ok(())
}

#[test]
fn refusals_keep_their_variants() -> Result<()> {
    let mut game = Level::parse(FULL_LEVEL)?.start(7);
    let (a, b, cell) = (Cell::new(3, 1), Cell::new(3, 2), Cell::new(4, 0));
    assert_eq!(game.swap(a, b), Err(Error::IllegalSwap { a, b }));
    assert_eq!(game.hit(&[cell]), Err(Error::OffBoard { cell, width: 5, height: 4 }));
    assert!(!game.undo());
    Ok(())
}

#[test]
#[cfg(feature = "cli")]
fn serde_keeps_the_shapes_that_no_verb_prints() -> Result<()> {
    use super::json::holds;
    use serde_json::json;

    let mut game = Level::parse(FULL_LEVEL)?.resume("1.level.a4f22da3.7.R12H30P344.508445")?;
    let actions = json!([
        { "action": "swap", "a": [1, 2], "b": [1, 3] },
        { "action": "hit", "cells": [[3, 0]] },
        { "action": "place", "cell": [3, 4], "kind": "bomb" },
    ]);
    holds(game.actions(), actions);
    holds(game.layers(), json!([{ "cell": [2, 1], "kind": "ice", "left": 1 }]));
    while game.undo() {}

    let turn = json!(game.swap(Cell::new(1, 2), Cell::new(1, 3))?);
    let step = json!({
        "chain": 1, "groups": [{ "kind": "line" }], "converted": [], "created": [],
        "fired": [{ "kind": "column", "cell": [1, 1], "cells": [[0, 1], [1, 1], [2, 1], [3, 1]] }],
        "removed": [[0, 1], [1, 0], [1, 1], [1, 2], [3, 1]], "peeled": [{ "left": 1 }, {}, {}],
        "falls": [{ "id": 9, "from": [2, 0], "via": [], "to": [3, 1] }],
        "score": 50, "progress": [50, 4, 2, 1, 0],
    });
    let wanted = json!({
        "swapped": [{ "id": 6 }, { "id": 7 }], "steps": [step], "stopped": false, "shuffle": [],
        "score": 50, "status": "playing",
    });
    holds(&turn, wanted);
    let step = &turn["steps"][0];
    holds(&step["taken"][2], json!({ "id": 5, "cell": [1, 1], "kind": "column", "color": "R" }));
    let spawn = json!({ "id": 18, "color": "R", "queued": 1, "from": [1, 0], "to": [2, 0] });
    holds(&step["spawns"][0], spawn);
    holds([BlastKind::StripeBomb, BlastKind::PrismGem], json!(["stripeBomb", "prismGem"]));
    Ok(())
}
