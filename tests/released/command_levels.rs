//! `gemfall level`, as a script uses it.

use super::json::holds;
use super::levels::{FULL_LEVEL, PLAIN_LEVEL};
use super::script::{answer, assert_refused, printed, run};
use serde_json::json;

#[test]
fn check_gives_a_levels_facts() {
    let goals = json!([
        { "kind": "score", "count": 500, "done": 0 },
        { "kind": "collect", "color": "R", "count": 6 },
        { "kind": "jelly", "count": 3 },
        { "kind": "ice", "count": 2 },
        { "kind": "crates", "count": 1 },
    ]);
    let wanted = json!({
        "rule": "line", "width": 5, "height": 4, "moves": 5, "goals": goals, "warnings": [],
    });
    holds(answer("level check -", FULL_LEVEL), wanted);
    holds(answer("level check --rule both -", PLAIN_LEVEL), json!({ "rule": "star+cross" }));
    let link = "gemfall.html#level=%7B%22layout%22:%5B%22????%22%5D%7D&v=2";
    holds(answer(&format!("level check {link}"), ""), json!({ "width": 4, "moves": null }));
}

#[test]
fn a_warning_is_listed_and_is_no_failure() {
    let roofed = r#"{ "layout": ["?###?", "?????", "?????"] }"#;
    let warnings = &answer("level check -", roofed)["warnings"];
    holds(warnings, json!([{ "code": "unreachable", "cells": [[1, 2]] }, { "code": "noGoals" }]));
    assert!(warnings[0]["message"].is_string());
    assert!(!run("level check -", roofed).stderr.is_empty());
}

#[test]
fn difficulty_follows_from_its_seed() {
    let wanted = json!({
        "games": 20, "seed": 1, "winRate": { "value": 0.5 }, "randomWinRate": { "value": 0.35 },
        "movesNeeded": { "low": 2, "median": 4, "high": 8 }, "movesForTarget": 5,
    });
    for target in ["0.7", "70%"] {
        let flags = format!("--games 20 --seed 1 --target {target}");
        let found = answer(&format!("level difficulty {flags} -"), PLAIN_LEVEL);
        holds(&found, wanted.clone());
        assert_eq!(found["curve"][3], 0.3);
        let figures = ["low", "value", "high"].map(|key| found["winRate"][key].as_f64().unwrap());
        assert!(figures.is_sorted(), "{figures:?}");
    }
    let usual = answer("level difficulty -", PLAIN_LEVEL);
    assert_eq!((&usual["games"], usual["seed"].is_u64()), (&json!(200), true));
}

#[test]
fn each_verb_speaks_to_people_and_has_help() {
    for verb in ["level check -", "level difficulty --games 2 -"] {
        assert!(!printed(verb, PLAIN_LEVEL).is_empty(), "{verb}");
        assert!(printed(&format!("{verb} --help"), "").contains("--json"), "{verb}");
    }
}

#[test]
fn bad_input_or_usage_exits_with_2() {
    assert_refused("level", "");
    assert_refused("level check -", "{}");
    assert_refused("level check --rule puyo -", PLAIN_LEVEL);
    assert_refused("level difficulty --games 0 -", PLAIN_LEVEL);
    assert_refused("level difficulty --target 101% -", PLAIN_LEVEL);
}
