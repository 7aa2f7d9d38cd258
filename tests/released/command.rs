//! The command as a script uses it, and the JSON that it and the `serde` feature give.
//! Objects may gain keys, and no wording is held.

use super::json::holds;
use super::script::{answer, assert_refused, gemfall, printed};
use gemfall::{Cell, Color, Direction, Ending, Error, FallingGame, Game, GameKind, Input, Note};
use gemfall::{Format, Rule};
use serde_json::{Value, json};
use std::io::Write;

const BOARD: &str = "RGBYY/GRBYY/BPRGP";
const LINK: &str = "https://www.puyop.com/s/pg0ra09i0";

#[test]
fn show_reads_a_file_standard_input_or_a_link() {
    holds(answer("show -", "r,g/b,#"), json!({ "rows": ["RG", "B#"] }));
    assert_eq!(answer(&format!("show {LINK}"), "")["rows"][12], "RRGG..");
    let own = "show gemfall.html#board=R%23/O%F0%9F%9F%A0&rule=puyo";
    holds(answer(own, ""), json!({ "rows": ["R#", "@O"] }));

    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("released.txt");
    std::fs::write(&file, "Level 1:\nRGB\nGBR\n").unwrap();
    let output = gemfall("--json show").arg(file).output().unwrap();
    let shown: Value = serde_json::from_slice(&output.stdout).unwrap();
    holds(shown, json!({ "rows": ["RGB", "GBR"] }));
    assert!(output.status.success() && !output.stderr.is_empty(), "a note is no failure");
}

#[test]
fn the_rule_is_the_one_named_else_the_links_else_star() {
    holds(answer("matches -", BOARD), json!({ "matches": [[0, 0], [1, 1], [2, 2]] }));
    let link = format!("matches #board={BOARD}&rule=cross");
    for arguments in
        ["matches --rule cross -", "matches -r cross -", "--rule=cross matches -", &link]
    {
        holds(answer(arguments, BOARD), json!({ "matches": [[0, 3], [0, 4], [1, 3], [1, 4]] }));
    }
    holds(answer(&format!("{link} --rule line"), ""), json!({ "matches": [] }));
}

#[test]
fn explain_lists_probes() {
    let wanted = json!({
        "removable": true,
        "probes": [
            { "cell": [1, 1], "result": "same", "from": [2, 1], "direction": "vertical", "count": 2 },
            { "cell": [0, 1], "result": "same", "from": [1, 1], "direction": "vertical", "count": 3 },
        ],
        "spared": [[1, 0], [1, 2], [2, 0], [2, 2], [3, 0], [3, 1], [3, 2]],
    });
    for cell in ["2,1", "[2,1]"] {
        holds(answer(&format!("explain --cell {cell} -"), "GRB/YRG/BRY/GRB"), wanted.clone());
    }
    let probes = &answer("explain --rule cross --cell 0,3 -", BOARD)["probes"];
    holds([&probes[1]["result"], &probes[3]["result"]], json!(["different", "seen"]));
}

#[test]
fn moves_are_listed_or_ranked() {
    let (right, down, last) = ([[0, 2], [0, 3]], [[0, 2], [1, 2]], [[1, 2], [1, 3]]);
    holds(answer("moves -r line -", "RRGR/GGRG"), json!({ "moves": [right, down, last] }));
    let ranked = json!({
        "moves": [down, right, last],
        "hints": [{ "swap": down, "gems": 8, "chains": 1 }, { "swap": right }, { "swap": last }],
    });
    holds(answer("moves --best -r line -", "RRGR/GGRG"), ranked);
}

#[test]
fn resolve_lists_steps() {
    let blues = json!([[1, 2], [1, 5], [2, 2], [2, 3], [2, 4], [2, 5]]);
    let second = json!({
        "chain": 2, "removed": blues, "gems": 6, "score": 660, "allClear": false,
        "groups": [{ "kind": "cluster", "color": "B", "cells": blues }],
        "falls": [{ "from": [1, 4], "to": [2, 4] }],
        "spawns": [],
        "puyo": { "chainPower": 8, "colorBonus": 0, "groupBonus": 3, "multiplier": 11, "nuisance": 10 },
    });
    let wanted = json!({
        "chains": 2, "gems": 10, "score": 700, "nuisance": 10, "allClear": false,
        "steps": [{ "chain": 1, "score": 40 }, second],
        "rows": ["......", "......", "....Y."],
    });
    holds(answer("resolve --rule puyo -", "..B.../..BBYB/RRRRBB"), wanted);
}

#[test]
fn resolve_lists_a_large_boards_falls_when_asked() {
    let row = |start: &str| format!("{start:.<300}\n");
    let board = row("").repeat(298) + &row("B") + &row("RRR");
    let step = |arguments| answer(arguments, &board)["steps"][0].take();
    holds(step("resolve -"), json!({ "removed": [[299, 0], [299, 1], [299, 2]], "score": 30 }));
    holds(step("resolve --falls -"), json!({ "falls": [{ "from": [298, 0], "to": [299, 0] }] }));
}

#[test]
fn compare_gives_two_rules() {
    let star = json!({
        "rule": "star", "matches": [[0, 0], [1, 1], [2, 2]], "chains": 1, "gems": 3, "score": 30,
    });
    holds(answer("compare -", BOARD), json!({ "rules": [star, { "rule": "cross", "gems": 4 }] }));
    let halves = json!({ "rules": [{ "rule": "line" }, { "rule": "cross:3" }] });
    holds(answer("compare --rule line+cross:3 -", BOARD), halves);
}

#[test]
fn new_deals_from_its_seed() {
    assert_eq!(printed("new --width 6 --height 3 --seed 7", ""), "GOBBPO\nRPBOPY\nBOPOGP\n");
    for flag in ["--colors", "--colours"] {
        let dealt = answer(&format!("new --width 4 --height 3 {flag} 4 -r line --seed 7"), "");
        holds(dealt, json!({ "rows": ["YGGB", "GGYG", "RYRY"], "seed": 7 }));
    }
    assert_eq!(answer("new --seed 7", "")["rows"][7], "OPBOOPRP");
    let fresh = answer("new", "");
    assert_eq!(answer(&format!("new --seed {}", fresh["seed"]), ""), fresh);
}

#[test]
fn stats_measures_each_rule() {
    let found = answer("stats --width 6 --height 6 --colors 5 --seed 1 --trials 20", "");
    let cross = json!({
        "rule": "cross", "trials": 20,
        "swaps": { "value": 6.95 }, "dead": { "value": 0.065 }, "meanChain": { "value": 1.9175 },
    });
    let rules = json!([{ "rule": "star" }, cross, { "rule": "star+cross" }]);
    holds(&found, json!({ "width": 6, "height": 6, "colors": 5, "seed": 1, "rules": rules }));
    let report = &found["rules"][1];
    for estimate in
        [&report["removable"], &report["swaps"], &report["stopped"], &report["chains"][7]]
    {
        let figures = ["low", "value", "high"].map(|key| estimate[key].as_f64().unwrap());
        assert!(figures.is_sorted(), "{estimate}");
    }
    let one = answer("stats --rule line --trials 2", "");
    holds(one, json!({ "width": 8, "height": 8, "colors": 6, "rules": [{ "rule": "line" }] }));
}

#[test]
fn convert_writes_each_format() {
    for (format, text) in [
        ("puyop", LINK),
        ("ips", "https://ishikawapuyo.net/simu/pe.html?pg0ra09i0"),
        ("pndsng", "https://www.pndsng.com/puyo/index.html?a60cbea3c2bea2b2e2a2"),
        ("nexus", "https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=547000554700447700"),
        ("inosendo", "http://www.inosendo.com/puyo/rensim/??547000554700447700"),
    ] {
        let converted = answer(&format!("convert --to {format} {LINK}"), "");
        holds(converted, json!({ "format": format, "text": text }));
    }
    assert_eq!(printed("convert -", "r,g/b,y"), "RG\nBY\n");
    holds(answer("convert --to text -", "RG/BY"), json!({ "format": "text", "text": "RG\nBY" }));
    assert_eq!(printed("convert --to link -", "RG/BY"), "gemfall.html#board=RG/BY\n");
    let link = printed("convert --to link --page here.html --rule cross -", "R#/BY");
    assert_eq!(link, "here.html#board=R%23/BY&rule=cross\n");
}

#[test]
fn every_verb_speaks_to_people_and_has_help() {
    let verbs = ["show -", "matches -", "explain --cell 0,0 -", "moves -", "moves --best -"];
    let more = ["resolve -", "compare -", "convert -", "new", "stats --trials 2"];
    for verb in verbs.into_iter().chain(more) {
        assert!(!printed(verb, BOARD).is_empty(), "{verb}");
        assert!(printed(&format!("{verb} --help"), "").contains("--json"), "{verb}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(printed(&format!("completions {shell}"), "").contains("resolve"), "{shell}");
    }
    for flag in ["--help", "-h", "help"] {
        assert!(printed(flag, "").contains("resolve"), "{flag}");
    }
    for flag in ["--version", "-V"] {
        assert_eq!(printed(flag, "").trim(), concat!("gemfall ", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn bad_input_or_usage_exits_with_2() {
    for (arguments, input) in [
        ("", ""),
        ("no-such-verb", ""),
        ("show", BOARD),
        ("show --no-such-flag -", BOARD),
        ("show no-such-file", ""),
        ("show -", ""),
        ("show --json -", "RGB/R?B"),
        ("matches --rule no-such-rule -", BOARD),
        ("explain -", BOARD),
        ("explain --cell 9,9 -", BOARD),
        ("convert --to puyop -", BOARD),
        ("new --colors 1 --seed 1", ""),
        ("stats --trials 0", ""),
    ] {
        assert_refused(arguments, input);
    }
}

#[test]
fn a_closed_pipe_exits_with_0() {
    let mut child = gemfall("show -").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(BOARD.as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_exits_with_1() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(gemfall("new --seed 1").stdout(full).output().unwrap().status.code(), Some(1));
}

#[test]
fn serde_keeps_the_shapes_that_no_verb_prints() -> gemfall::Result<()> {
    let mut game = Game::new("RRGR/GBYB".parse()?, 4, Rule::LINE, 7)?;
    let turn = json!(game.swap(Cell::new(0, 2), Cell::new(0, 3))?);
    let cascade = json!({ "chains": 2, "gems": 6, "score": 90, "nuisance": 0, "allClear": false });
    let swap = [[0, 2], [0, 3]];
    holds(&turn, json!({ "swap": swap, "cascade": cascade, "shuffle": [], "ending": "ready" }));
    let spawn = &turn["cascade"]["steps"][0]["spawns"][0];
    holds(spawn, json!({ "cell": [0, 0], "color": "Y", "distance": 1 }));

    let falling = FallingGame::new(GameKind::Puyo, 4, Rule::CROSS, 7)?;
    let gems = json!([{ "row": 12, "col": 2, "color": "R" }, { "row": 11 }]);
    holds(falling.ghost(), json!({ "gems": gems, "clears": [] }));
    let suggestion = json!(falling.suggest());
    assert_eq!(suggestion["inputs"].as_array().unwrap().last(), Some(&json!("drop")));
    assert_eq!(suggestion["gems"][0]["color"], "R");

    let (a, b) = (Cell::new(0, 0), Cell::new(0, 1));
    holds(Error::IllegalSwap { a, b }, json!({ "code": "illegalSwap", "a": [0, 0], "b": [0, 1] }));
    let off_board = json!({ "code": "offBoard", "cell": [0, 1], "width": 1, "height": 2 });
    holds(Error::OffBoard { cell: b, width: 1, height: 2 }, off_board);
    let note = json!({ "code": "blankRows", "rows": 1, "kept": true });
    holds(Note::BlankRows { rows: 1, kept: true }, note);
    Ok(())
}

#[test]
fn serde_keeps_the_names_of_variants() {
    use {Direction::*, Ending::*, Input::*};
    holds(Color::ALL, json!(["R", "G", "B", "Y", "P", "O", "C", "W"]));
    holds((GameKind::Columns, GameKind::Puyo, Format::Link), json!(["columns", "puyo", "link"]));
    let directions = json!(["vertical", "horizontal", "diagonal", "antidiagonal"]);
    holds([Vertical, Horizontal, Diagonal, Antidiagonal], directions);
    let endings = json!(["ready", "unsettled", "shuffled", "dead", "runaway"]);
    holds([Ready, Unsettled, Shuffled, Dead, Runaway], endings);
    let inputs = json!(["left", "right", "down", "drop", "turn", "turnBack"]);
    holds([Left, Right, Down, Drop, Turn, TurnBack], inputs);
}
