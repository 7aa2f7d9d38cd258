//! Each verb's answer, for programs. Large lists are streamed, never built as JSON values.

use crate::report::tell;
use gemfall::{Board, Cascade, Cell, Group, Hint, PuyoScore, Rule, Step};
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// On a larger board the falls of a cascade can number a hundred million.
const MOST_CELLS_WITH_FALLS: usize = 65_536;

pub fn print(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub fn rows(out: &mut impl Write, board: &Board, seed: Option<u32>) -> io::Result<()> {
    let mut answer = json!({ "rows": board.rows() });
    if let Some(seed) = seed {
        answer["seed"] = seed.into();
    }
    print(out, &answer)
}

pub fn matches(out: &mut impl Write, board: &Board, rule: Rule) -> io::Result<()> {
    print(out, &BTreeMap::from([("matches", board.matches(rule))]))
}

pub fn moves(out: &mut impl Write, board: &Board, rule: Rule) -> io::Result<()> {
    print(out, &BTreeMap::from([("moves", board.moves(rule))]))
}

pub fn hints(out: &mut impl Write, hints: &[Hint]) -> io::Result<()> {
    let moves: Vec<_> = hints.iter().map(|hint| hint.swap).collect();
    print(out, &json!({ "moves": moves, "hints": hints }))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Resolved<S> {
    chains: u32,
    gems: usize,
    score: u64,
    nuisance: u64,
    all_clear: bool,
    steps: S,
    rows: Vec<String>,
}

impl<S> Resolved<S> {
    fn new(
        &Cascade { chains, gems, score, nuisance, all_clear, .. }: &Cascade,
        steps: S,
        end: &Board,
    ) -> Self {
        Self { chains, gems, score, nuisance, all_clear, steps, rows: end.rows() }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StepWithoutFalls<'a> {
    chain: u32,
    removed: &'a [Cell],
    groups: &'a [Group],
    gems: usize,
    score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    puyo: Option<PuyoScore>,
    all_clear: bool,
}

fn without_falls(step: &Step) -> StepWithoutFalls<'_> {
    let &Step { chain, ref removed, ref groups, gems, score, puyo, all_clear, .. } = step;
    StepWithoutFalls { chain, removed, groups, gems, score, puyo, all_clear }
}

pub fn resolve(out: &mut impl Write, mut board: Board, rule: Rule, falls: bool) -> io::Result<()> {
    let cascade = board.resolve(rule);
    if falls || board.as_bytes().len() <= MOST_CELLS_WITH_FALLS {
        return print(out, &Resolved::new(&cascade, &cascade.steps, &board));
    }
    tell(
        "note",
        "The steps of a board this large leave out their falls. Add --falls to list them.",
    );
    let steps: Vec<_> = cascade.steps.iter().map(without_falls).collect();
    print(out, &Resolved::new(&cascade, steps, &board))
}

#[derive(Serialize)]
struct Outcome {
    rule: String,
    matches: Vec<Cell>,
    chains: u32,
    gems: usize,
    score: u64,
}

pub fn compare(out: &mut impl Write, board: &Board, rules: [Rule; 2]) -> io::Result<()> {
    let outcomes = rules.map(|rule| {
        let Cascade { chains, gems, score, .. } = board.clone().resolve(rule);
        Outcome { rule: rule.to_string(), matches: board.matches(rule), chains, gems, score }
    });
    print(out, &BTreeMap::from([("rules", outcomes)]))
}
