//! Each verb's answer, for people.

use crate::draw::{self, MATCH, PLAIN, among};
use gemfall::{Board, Cascade, Cell, Explanation, GroupKind, Hint, Piece, ProbeResult, Rule, Step};
use std::io::{self, Write};

/// Longer lists are cut short. `--json` has them whole.
const MOST_LINES: usize = 40;

fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn list(out: &mut impl Write, lines: impl ExactSizeIterator<Item = String>) -> io::Result<()> {
    let more = lines.len().saturating_sub(MOST_LINES);
    lines.take(MOST_LINES).try_for_each(|line| writeln!(out, "  {line}"))?;
    if more > 0 { writeln!(out, "  and {more} more; --json lists them all") } else { Ok(()) }
}

pub fn show(out: &mut impl Write, board: &Board, rule: Rule) -> io::Result<()> {
    draw::board(out, board, rule, |_| PLAIN)
}

pub fn matches(out: &mut impl Write, board: &Board, rule: Rule) -> io::Result<()> {
    let cells = board.matches(rule);
    draw::board(out, board, rule, among(&cells))?;
    writeln!(out, "{} removable under {rule}", count(cells.len(), "gem"))?;
    let groups = board.groups(rule).into_iter().map(|group| {
        let kind = if group.kind == GroupKind::Line { "line" } else { "group" };
        format!(
            "a {kind} of {} {} from {}",
            group.cells.len(),
            Piece::from(group.color).letter(),
            group.cells[0]
        )
    });
    list(out, groups)
}

pub fn explain(
    out: &mut impl Write,
    board: &Board,
    rule: Rule,
    cell: Cell,
    why: &Explanation,
) -> io::Result<()> {
    let mark = |other| match other {
        _ if other == cell => MATCH,
        _ if why.probes.iter().any(|probe| probe.cell == other) => ['(', ')'],
        _ => PLAIN,
    };
    draw::board(out, board, rule, mark)?;
    for (number, probe) in (1..).zip(&why.probes) {
        let result = match probe.result {
            ProbeResult::Same => "same",
            ProbeResult::Different => "different",
            ProbeResult::Seen => "seen",
        };
        let way = probe.direction.map_or_else(
            || format!("beside {}", probe.from),
            |line| format!("{line:?}").to_lowercase(),
        );
        writeln!(
            out,
            "{number:>3}. {}  {way:<13}  {result:<9}  count {}",
            probe.cell, probe.count
        )?;
    }
    let verdict = if why.removable { "removable" } else { "not removable" };
    writeln!(out, "{cell} is {verdict} under {rule}, after {}", count(why.probes.len(), "probe"))
}

pub fn moves(out: &mut impl Write, board: &Board, rule: Rule) -> io::Result<()> {
    let moves = board.moves(rule);
    show(out, board, rule)?;
    writeln!(out, "{} under {rule}", count(moves.len(), "legal swap"))?;
    list(out, moves.iter().map(|(a, b)| format!("{a} with {b}")))
}

pub fn hints(out: &mut impl Write, board: &Board, rule: Rule, hints: &[Hint]) -> io::Result<()> {
    let best = hints.first().map_or(Vec::new(), |best| vec![best.swap.0, best.swap.1]);
    draw::board(out, board, rule, among(&best))?;
    writeln!(out, "{} under {rule}, best first", count(hints.len(), "legal swap"))?;
    let line = |&Hint { swap: (a, b), gems, chains, .. }| {
        format!("{a} with {b}: {} in {}", count(gems, "gem"), count(chains, "link"))
    };
    list(out, hints.iter().map(line))
}

fn link(step: &Step) -> String {
    let line = format!("Link {}: {}, {} points", step.chain, count(step.gems, "gem"), step.score);
    match step.puyo {
        _ if step.chain == 0 => format!("Falling: {}", count(step.falls.len(), "piece")),
        Some(parts) => format!(
            "{line} = {} × {} (chain {} + colour {} + group {}), {} nuisance",
            10 * step.gems,
            parts.multiplier,
            parts.chain_power,
            parts.color_bonus,
            parts.group_bonus,
            parts.nuisance
        ),
        None => line,
    }
}

fn total(cascade: &Cascade, rule: Rule) -> String {
    let sent = if rule == Rule::PUYO {
        format!(", {} nuisance sent", cascade.nuisance)
    } else {
        String::new()
    };
    let clear = if cascade.all_clear { ", all clear" } else { "" };
    format!(
        "{}, {}, {} points{sent}{clear}",
        count(cascade.chains, "link"),
        count(cascade.gems, "gem"),
        cascade.score
    )
}

pub fn resolve(out: &mut impl Write, mut board: Board, rule: Rule) -> io::Result<()> {
    let mut before = board.clone();
    let cascade = board.resolve(rule);
    if draw::is_readable(&board) {
        for step in &cascade.steps {
            draw::board(out, &before, rule, among(&step.removed))?;
            writeln!(out, "{}\n", link(step))?;
            before.step(rule);
        }
    } else {
        list(out, cascade.steps.iter().map(link))?;
    }
    show(out, &board, rule)?;
    writeln!(out, "Under {rule}: {}", total(&cascade, rule))
}

pub fn compare(out: &mut impl Write, board: &Board, rules: [Rule; 2]) -> io::Result<()> {
    let cells = rules.map(|rule| board.matches(rule));
    if draw::is_readable(board) {
        // One rule draws both, so that their rows line up even if only one hides some.
        let [left, right] =
            cells.each_ref().map(|cells| draw::lines(board, rules[1], among(cells)));
        let (name, width) = (rules[0].to_string(), draw::width(board));
        writeln!(out, "    {name:<width$}    {}", rules[1])?;
        left.iter().zip(right).try_for_each(|(left, right)| writeln!(out, "{left}    {right}"))?;
    } else {
        show(out, board, rules[1])?;
    }
    let shared = cells[0].iter().filter(|cell| cells[1].binary_search(cell).is_ok()).count();
    let [first, second] =
        [0, 1].map(|side| format!("{} {} only", cells[side].len() - shared, rules[side]));
    writeln!(out, "{first}, {second}, {shared} both")?;
    rules.iter().try_for_each(|&rule| {
        writeln!(out, "Under {rule}: {}", total(&board.clone().resolve(rule), rule))
    })
}
