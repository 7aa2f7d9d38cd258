//! The links of pon2: `?field=0_CELLS&steps=STEPS&goal=K_C_N_O_A`.

use super::super::{Measure, Move, Puzzle, PuzzleGoal, Side, Target};
use super::words::{MOST_COUNT, counts_name, counts_named, pair_color, pair_name};
use super::{Entry, Tail};
use crate::error::excerpt;
use crate::notation::simulators::{check_pon2_version, value};
use crate::{Color, Error, Fault, Result};

const ADDRESS: &str = "https://24ik.github.io/pon2/stable/studio/";

const TARGETS: [Target; 8] = {
    use {Color::*, Target::*};
    [All, Nuisance, Colored, One(Red), One(Green), One(Blue), One(Yellow), One(Purple)]
};

pub(super) fn read(path: &str) -> Result<Tail> {
    let query = path.split_once('?').map_or("", |parts| parts.1);
    check_pon2_version(query)?;
    let part = |key| {
        let text = value(query, key).and_then(|text| text.split(['#', '?']).next());
        text.unwrap_or("").trim_end_matches(['.', ',', ';', '!', ')'])
    };
    let kind = match part("field=").split_once('_') {
        Some(("1" | "2", _)) => "spinning",
        Some(("3", _)) => "water",
        _ => "",
    };
    if !kind.is_empty() {
        return Err(Fault::OtherField { kind }.at("board"));
    }
    let wrong = |key, expected, text| {
        Fault::WrongValue { expected, got: format!("\"{}\"", excerpt(text)) }.at(key)
    };
    let (steps, goal) = (part("steps="), part("goal="));
    if steps.contains('h') {
        return Err(Fault::HardPiece.at("pairs"));
    } else if steps.contains('(') {
        return Err(Fault::NuisanceDrop.at("pairs"));
    }
    let has_goal = goal.contains(|sign| sign != '_');
    Ok(Tail {
        steps: steps_of(steps).ok_or_else(|| wrong("pairs", "pon2's steps", steps))?,
        goal: has_goal
            .then(|| goal_of(goal).ok_or_else(|| wrong("goal", "K_C_N_O_A", goal)))
            .transpose()?,
        notes: Vec::new(),
    })
}

fn steps_of(text: &str) -> Option<Vec<Entry>> {
    let (mut signs, mut steps) = (text.chars().peekable(), Vec::new());
    while let Some(pivot) = signs.next() {
        if pivot == 'o' {
            let counts: String =
                std::iter::from_fn(|| signs.next_if(|&sign| sign != 'o')).collect();
            signs.next()?;
            steps.push(Entry::Nuisance(counts_named(&counts, &['_'])?));
            continue;
        }
        let pair = [pair_color(pivot)?, pair_color(signs.next()?)?];
        let Some(column) = signs.next_if(|sign| ('1'..='6').contains(sign)) else {
            steps.push(Entry::Pair(pair, None));
            continue;
        };
        let side = match signs.next()? {
            'N' => Side::Up,
            'S' => Side::Down,
            other if other as u32 == column as u32 + 1 => Side::Right,
            other if other as u32 + 1 == column as u32 => Side::Left,
            _ => return None,
        };
        steps.push(Entry::Pair(pair, Some(Move::Drop(column as u8 - b'1', side))));
    }
    Some(steps)
}

fn goal_of(text: &str) -> Option<PuzzleGoal> {
    let target = |code: &str| TARGETS.get(code.parse::<usize>().ok()?).copied();
    // Markdown drops the "_" that ends a link.
    let is_cut = text.matches('_').count() == 3;
    let (counted, clear) = if is_cut { (text, "") } else { text.rsplit_once('_')? };
    let clear = if clear.is_empty() { None } else { Some(target(clear)?) };
    if counted.is_empty() {
        return Some(PuzzleGoal::tidy(None, Target::All, (0, false), clear));
    }
    let [kind, color, count, at_least @ ("0" | "1")] =
        counted.split('_').take(5).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let measure = *Measure::ALL.get(kind.parse::<usize>().ok()?)?;
    let count = count.parse().ok().filter(|&count| count <= MOST_COUNT)?;
    Some(PuzzleGoal::tidy(Some(measure), target(color)?, (count, at_least == "1"), clear))
}

/// Whether pon2 can tell when the goal is met.
pub(super) fn plays(goal: PuzzleGoal) -> bool {
    goal.color != Target::Nuisance
        || !matches!(goal.measure, Some(Measure::PlacesAtOnce | Measure::GroupSize))
}

pub(super) fn write(puzzle: &Puzzle, tail: &Tail) -> Result<String> {
    let cells = puzzle.board.rows_with_hard(&puzzle.hard).concat();
    if let Some(piece) = cells.chars().find(|&sign| "OCW".contains(sign)) {
        return Err(Error::FormatLacksPiece { format: "pon2", piece });
    }
    let cells =
        cells.trim_start_matches('.').replace('@', "o").replace('%', "h").to_ascii_lowercase();
    let place = |placed| match placed {
        Some(Move::Drop(col, Side::Up)) => format!("{}N", col + 1),
        Some(Move::Drop(col, Side::Down)) => format!("{}S", col + 1),
        Some(Move::Drop(col, Side::Right)) => format!("{}{}", col + 1, col + 2),
        Some(Move::Drop(col, _)) => format!("{}{col}", col + 1),
        _ => String::new(),
    };
    let step = |step: &Entry| match step {
        Entry::Pair(pair, placed) => pair_name(pair).to_ascii_lowercase() + &place(*placed),
        Entry::Nuisance(counts) => format!("o{}o", counts_name(counts, "_")),
    };
    let code = |target: Target| {
        let code = TARGETS.iter().position(|&known| known == target);
        code.ok_or(Error::FormatLacksPart { format: "pon2", part: "goal" })
    };
    let mut link = format!(
        "{ADDRESS}?field=0_{cells}&steps={}",
        tail.steps.iter().map(step).collect::<String>()
    );
    if let Some(PuzzleGoal { measure, color, count, at_least, clear }) = tail.goal {
        link += "&goal=";
        if let Some(measure) = measure {
            link += &format!("{}_{}_{count}_{}", measure as u8, code(color)?, u8::from(at_least));
        }
        link += &format!(
            "_{}",
            clear.map(code).transpose()?.map_or(String::new(), |code| code.to_string())
        );
    }
    Ok(link)
}
