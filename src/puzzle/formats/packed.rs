//! The links of ips, `FIELD_STEPS__GOAL`, and of puyop, `FIELD_STEPS`. A step is two digits of base 64.

use super::super::{Move, Puzzle, PuzzleGoal, Side, Target};
use super::{Entry, Tail};
use crate::error::excerpt;
use crate::notation::simulators::DIGITS;
use crate::{Color, Error, Fault, Format, Note, Result};

/// The codes of ips. One more is the same with `AtLeast`.
const KINDS: [(usize, &str); 9] = [
    (2, "clear"),
    (10, "colorsInTotal"),
    (12, "gemsInTotal"),
    (30, "chain"),
    (32, "clearAndChain"),
    (40, "colorsAtOnce"),
    (42, "gemsAtOnce"),
    (44, "placesAtOnce"),
    (52, "groupSize"),
];

const TARGETS: [Target; 8] = {
    use {Color::*, Target::*};
    [All, One(Red), One(Green), One(Blue), One(Yellow), One(Purple), Nuisance, Colored]
};

fn wrong(key: &str, expected: &'static str, text: &str) -> Error {
    Fault::WrongValue { expected, got: format!("\"{}\"", excerpt(text)) }.at(key)
}

/// `text` has no other signs than these, and puyop's two for the last digits.
fn digits(text: &str) -> Vec<usize> {
    text.chars().map(|sign| DIGITS.find(sign).unwrap_or(62 + usize::from(sign == ']'))).collect()
}

pub(super) fn read(path: &str, format: Format) -> Result<Tail> {
    let is_ips = format == Format::Ips;
    let code = if is_ips { path.split_once('?').map_or("", |parts| parts.1) } else { path };
    let code = code.split(['&', '?', '#']).find(|part| !is_ips || !part.contains('='));
    let missing = (is_ips && path.contains("pn.html?")).then_some(Note::GoalMissing);
    let Some((_, tail)) = code.and_then(|code| code.split_once('_')) else {
        return Ok(Tail { notes: Vec::from_iter(missing), ..Tail::default() });
    };
    let is_digit = |sign: char| {
        sign.is_ascii_alphanumeric() || (if is_ips { "_.-" } else { "[]" }).contains(sign)
    };
    let (tail, after) = tail.split_at(tail.find(|sign| !is_digit(sign)).unwrap_or(tail.len()));
    // A link that was shortened for display has lost steps.
    if tail.ends_with("...") || after.starts_with(['…']) || after.starts_with("...") {
        return Err(wrong("pairs", "whole, and not cut short", tail));
    }
    // A last "." is a full stop, unless the goal or a step needs it for the digit 62.
    let is_digit = tail.rsplit_once("__").map_or(tail.len() % 2 == 0, |(_, goal)| goal.len() == 3);
    let tail = tail.strip_suffix('.').filter(|_| !is_digit).unwrap_or(tail);
    let (steps, goal) = tail.split_once("__").unwrap_or((tail.trim_end_matches('_'), ""));
    let all = digits(steps);
    let (mut pairs, []) = all.as_chunks::<2>() else {
        let expected = if goal.is_empty() { "whole, and not cut short" } else { "two digits each" };
        return Err(wrong("pairs", expected, steps));
    };
    if steps.contains('_') {
        return Err(wrong("pairs", "digits, and then __ before any goal", steps));
    }
    let mut notes = Vec::from_iter(missing.filter(|_| goal.is_empty()));
    if let Some(other_line) = pairs.iter().position(|step| is_ips && step[0] % 2 != pairs[0][0] % 2)
    {
        pairs = &pairs[..other_line];
        notes.push(Note::LinesLeftOut);
    }
    let step = |&[colors, place]: &[usize; 2]| {
        let (pivot, other) =
            if is_ips { (colors % 12 / 2, colors / 12) } else { (colors / 5, colors % 5) };
        if is_ips && pivot == 5 {
            let count = |col: usize| (other + (place >> (5 - col) & 1)) as u8;
            return Ok(Entry::Nuisance(std::array::from_fn(count)));
        }
        let (col, side) = match is_ips {
            true => (Some(place % 12 / 2).filter(|_| place % 2 == 0), place / 12),
            false => ((place / 8).checked_sub(1), place % 8 / 2),
        };
        let color = |number: usize| {
            Color::first(5).get(number).copied().ok_or_else(|| Fault::NuisanceDrop.at("pairs"))
        };
        let placed = col.zip(Side::ALL.get(side)).map(|(col, &side)| Move::Drop(col as u8, side));
        Ok(Entry::Pair([color(pivot)?, color(other)?], placed))
    };
    let goal = (!goal.is_empty())
        .then(|| goal_of(goal).ok_or_else(|| wrong("goal", "one that ips has", goal)));
    Ok(Tail {
        steps: pairs.iter().map(step).collect::<Result<_>>()?,
        goal: goal.transpose()?,
        notes,
    })
}

/// Real links leave stray values where a kind has no use for them, and some have a fourth digit.
fn goal_of(text: &str) -> Option<PuzzleGoal> {
    let ([kind, color, count] | [kind, color, count, _]) = digits(text)[..] else { return None };
    let name = KINDS.iter().find(|known| known.0 == kind & !1)?.1;
    let name = format!("{name}{}", if kind % 2 == 1 { "AtLeast" } else { "" });
    let with = |target| PuzzleGoal::of_kind(&name, target, count as u32);
    match TARGETS.get(color) {
        Some(&target) => with(target),
        None => with(Target::All).filter(|goal| goal.parts().1.is_none()),
    }
}

/// Ips gives every column up to 4, and then any of them one more.
pub(super) fn nuisance_digits(counts: &[u8; 6]) -> Option<[usize; 2]> {
    let each = counts.iter().fold(4, |least, &count| count.min(least));
    let more = counts.iter().try_fold(0, |bits, count| {
        (count - each <= 1).then_some(2 * bits + usize::from(count - each))
    });
    more.map(|more| [10 + 12 * usize::from(each), more])
}

/// Only the long form has hard nuisance.
fn field(puzzle: &Puzzle) -> Result<String> {
    let link = puzzle.board.write(Format::Ips, None)?;
    let Some((page, _)) = link.split_once('?').filter(|_| !puzzle.hard.is_empty()) else {
        return Ok(link);
    };
    let rows = puzzle.board.rows_with_hard(&puzzle.hard);
    let cells = rows.iter().skip_while(|row| *row == "......").flat_map(|row| row.chars());
    let code = |sign| ".RGBYP@".find(sign).map_or('9', |code| char::from(b'0' + code as u8));
    Ok(format!("{page}?~{}", cells.map(code).collect::<String>()))
}

pub(super) fn write(puzzle: &Puzzle, tail: &Tail) -> Result<String> {
    let digit = |value: usize| char::from(DIGITS.as_bytes()[value]);
    let mut link = field(puzzle)? + "_";
    for step in &tail.steps {
        let digits = match *step {
            Entry::Pair([pivot, other], placed) => [
                2 * (pivot as usize - 1) + 12 * (other as usize - 1),
                match placed {
                    Some(Move::Drop(col, side)) => 2 * usize::from(col) + 12 * side as usize,
                    _ => 1,
                },
            ],
            Entry::Nuisance(counts) => nuisance_digits(&counts)
                .ok_or(Error::FormatLacksPart { format: "ips", part: "uneven or large drop" })?,
        };
        link.extend(digits.map(digit));
    }
    let Some(goal) = tail.goal else {
        // Chat programs drop a last "." or "-".
        let end = if link.ends_with(['.', '-']) { "_" } else { "" };
        return Ok(link.trim_end_matches('_').replace("/pe.html", "/ps.html") + end);
    };
    let (kind, color, count, also) = goal.parts();
    let kind = KINDS.iter().find(|known| known.1 == kind.trim_end_matches("AtLeast"));
    let color = TARGETS.iter().position(|&known| known == color.unwrap_or(Target::All));
    // 62 and 63 would end the link in a sign that chat programs drop.
    match (kind, color, count.unwrap_or(0), also) {
        (Some(kind), Some(color), count @ ..62, None) => {
            let digits = [kind.0 + usize::from(goal.at_least), color, count as usize].map(digit);
            Ok(link.replace("/pe.html", "/pn.html") + "__" + &String::from_iter(digits))
        }
        _ => Err(Error::FormatLacksPart { format: "ips", part: "goal" }),
    }
}
