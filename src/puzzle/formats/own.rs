//! Our JSON, and our link, which has the same keys.

use super::super::{Move, Puzzle, PuzzleGoal, Supply, Target};
use super::words::{KINDS, MOST_COUNT, NotedGoal, PAIR, TARGETS, pair_name, pair_named};
use crate::falling::Well;
use crate::notation::Link;
use crate::notation::keyed::Node;
use crate::{Board, Color, Fault, Note, Reading, Result, Rule};

const VERSION: u32 = 1;
const KEYS: [&str; 9] =
    ["version", "board", "rule", "pairs", "swaps", "seed", "colors", "goal", "played"];
const MOST_PLAYED: usize = 100_000;

/// The keys, each as it was given.
struct Parts {
    board: String,
    rule: Rule,
    pairs: Option<Vec<[Color; 2]>>,
    swaps: Option<u32>,
    seed: Option<u32>,
    colors: Option<u32>,
    goal: Option<NotedGoal>,
    played: Vec<Move>,
}

fn usual_rule(swaps: Option<u32>) -> Rule {
    if swaps.is_some() { Rule::STAR } else { Rule::PUYO }
}

impl Parts {
    fn puzzle(self) -> Result<Puzzle> {
        let conflict = |key, other| Err(Fault::Conflict { other }.at(key));
        let supply = match (self.pairs, self.swaps, self.seed) {
            (Some(_), Some(_), _) => return conflict("swaps", "pairs"),
            (Some(_), _, _) if self.seed.or(self.colors).is_some() => {
                return conflict(if self.seed.is_some() { "seed" } else { "colors" }, "pairs");
            }
            (_, Some(_), _) if self.seed.or(self.colors).is_some() => {
                return conflict(if self.seed.is_some() { "seed" } else { "colors" }, "swaps");
            }
            (Some(pairs), ..) => Supply::Pairs(pairs),
            (_, Some(swaps), _) => Supply::Swaps(swaps),
            (.., Some(seed)) => Supply::Dealt { seed, colors: self.colors.unwrap_or(4) as u8 },
            _ => return Err(Fault::Missing.at("pairs")),
        };
        let rule = self.rule;
        let Reading { board, notes, .. } = match self.board.trim() {
            "" if self.swaps.is_none() => Reading::bare(Board::new(Well::WIDTH, 1)?),
            text => Reading::of(text, Some(rule))?,
        };
        let (goal, unused) = self.goal.unzip();
        let puzzle = Puzzle::new(board, rule, supply, goal)?;
        Ok(puzzle.with_notes(notes).with_notes(unused.flatten()).with_played(self.played))
    }
}

pub(super) fn from_json(text: &str) -> Result<Puzzle> {
    let file = Node::root(text)?.versioned(VERSION, &KEYS)?;
    let pairs = |node: &Node| {
        node.list(0, Puzzle::MAX_PAIRS)?.iter().map(|pair| pair.named(PAIR, pair_named)).collect()
    };
    let played = |node: &Node| {
        let bare = |one: &Node| {
            one.json().replace(|sign: char| sign.is_whitespace() || "[]\"".contains(sign), "")
        };
        let read = |one: &Node| {
            Move::named(&bare(one)).ok_or_else(|| one.wrong("[column, side] or two cells"))
        };
        node.list(0, MOST_PLAYED)?.iter().map(read).collect()
    };
    let board = file.need("board")?;
    let rule = |node: &Node| {
        node.named("a rule such as puyo, star, cross or line", |name| name.parse().ok())
    };
    let swaps = file.read("swaps", |node| node.whole(1, Puzzle::MAX_SWAPS))?;
    let rule = file.read("rule", rule)?.unwrap_or(usual_rule(swaps));
    let parts = Parts {
        board: board.text().unwrap_or_else(|| board.json().into()),
        rule,
        pairs: file.read("pairs", pairs)?,
        swaps,
        seed: file.read("seed", |node| node.whole(0, u32::MAX))?,
        colors: file.read("colors", |node| node.whole(3, 5))?,
        goal: file.read("goal", |node| goal(node, rule.is_puyo()))?,
        played: file.read("played", played)?.unwrap_or_default(),
    };
    parts.puzzle()
}

fn goal(node: &Node, is_puyo: bool) -> Result<NotedGoal> {
    if let Some(words) = node.text() {
        return PuzzleGoal::from_words(&words, is_puyo);
    }
    let goal = node.object(&["kind", "color", "count", "clear"])?;
    let target =
        |name| goal.read(name, |node| node.named(TARGETS, |name| Target::named(name, is_puyo)));
    let color = target("color")?.unwrap_or(Target::All);
    let mut own = goal.need("kind")?.named(KINDS, |kind| PuzzleGoal::of_kind(kind, color, 0))?;
    if own.measure.is_some() {
        own.count = goal.need("count")?.whole(0, MOST_COUNT)?;
    }
    let count = goal.get("count").filter(|_| own.measure.is_none());
    let note = own.unused(color).or(count.map(|_| Note::UnusedInGoal { key: "count" }));
    Ok((own.and_clear(target("clear")?).ok_or_else(|| Fault::Repeated.at("goal.clear"))?, note))
}

#[cfg(feature = "wasm")]
impl PuzzleGoal {
    /// From its JSON, which is an object or the words of a link.
    pub(crate) fn from_json(text: &str) -> Result<(Self, Option<Note>)> {
        let read = Node::root(text).and_then(|mut node| {
            node.key = "goal".into();
            goal(&node, false)
        });
        read.map_err(crate::Error::of_puzzle)
    }
}

fn listed<T>(
    text: &str,
    between: &[char],
    most: usize,
    read: fn(&str) -> Option<T>,
) -> Option<Vec<T>> {
    let names = text.split(between).filter(|name| !name.is_empty());
    names.take(most + 1).map(read).collect::<Option<Vec<_>>>().filter(|all| all.len() <= most)
}

pub(super) fn from_link(mut link: Link) -> Result<Puzzle> {
    let pairs = |text: &str| listed(text, &[',', ' '], Puzzle::MAX_PAIRS, pair_named);
    let played = |text: &str| listed(text, &['-'], MOST_PLAYED, Move::named);
    let swaps = link.number("swaps", 1, Puzzle::MAX_SWAPS)?;
    let rule = link.rule("rule")?.unwrap_or(usual_rule(swaps));
    let mut parts = Parts {
        board: link.take("board").unwrap_or_default(),
        rule,
        pairs: link.value("pairs", "up to 1,024 pairs of R G B Y P, as in RY,BB", pairs)?,
        swaps,
        seed: link.number("deal", 0, u32::MAX)?,
        colors: None,
        goal: link
            .take("goal")
            .map(|words| PuzzleGoal::from_words(&words, rule.is_puyo()))
            .transpose()?,
        played: link.value("played", "moves, as in 2,up-0,right", played)?.unwrap_or_default(),
    };
    // A link to a board may have `colors` and `seed` of its own.
    if parts.seed.is_some() {
        parts.colors = link.number("colors", 3, 5)?;
    }
    parts.puzzle()
}

/// Without the empty rows that a field for pairs is padded with.
fn rows(puzzle: &Puzzle) -> String {
    let rows = puzzle.board.link_rows(Some(puzzle.rule));
    match puzzle.supply {
        Supply::Swaps(_) => rows,
        _ => rows.trim_start_matches("....../").into(),
    }
}

pub(super) fn link(puzzle: &Puzzle) -> String {
    let supply = match &puzzle.supply {
        Supply::Pairs(pairs) => {
            format!("pairs={}", pairs.iter().map(pair_name).collect::<Vec<_>>().join(","))
        }
        Supply::Dealt { seed, colors } => format!("deal={seed}&colors={colors}"),
        Supply::Swaps(swaps) => format!("swaps={swaps}"),
    };
    let goal = puzzle.goal.map_or(String::new(), |goal| format!("&goal={goal}"));
    let played: Vec<_> = puzzle.played.iter().map(Move::to_string).collect();
    let played =
        if played.is_empty() { String::new() } else { format!("&played={}", played.join("-")) };
    format!("#board={}&{supply}{goal}{played}&rule={}", rows(puzzle), puzzle.rule)
}

pub(super) fn json(puzzle: &Puzzle) -> String {
    let list = |values: Vec<String>| format!("[{}]", values.join(","));
    let board = rows(puzzle).replace("%23", "#").replace("%F0%9F%9F%A0", "🟠");
    let mut text = format!(r#"{{"version":{VERSION},"board":"{board}","rule":"{}","#, puzzle.rule);
    text += &match &puzzle.supply {
        Supply::Pairs(pairs) => {
            format!(
                r#""pairs":{}"#,
                list(pairs.iter().map(|pair| format!("\"{}\"", pair_name(pair))).collect())
            )
        }
        Supply::Dealt { seed, colors } => format!(r#""seed":{seed},"colors":{colors}"#),
        Supply::Swaps(swaps) => format!(r#""swaps":{swaps}"#),
    };
    if let Some((kind, color, count, also)) = puzzle.goal.map(|goal| goal.parts()) {
        text += &format!(r#","goal":{{"kind":"{kind}""#);
        text.extend(color.map(|color| format!(r#","color":"{color}""#)));
        text.extend(count.map(|count| format!(r#","count":{count}"#)));
        text.extend(also.map(|target| format!(r#","clear":"{target}""#)));
        text += "}";
    }
    let played = puzzle.played.iter().map(|played| match played {
        Move::Drop(col, side) => format!(r#"[{col},"{}"]"#, side.name()),
        Move::Swap(a, b) => format!("[[{},{}],[{},{}]]", a.row, a.col, b.row, b.col),
    });
    if !puzzle.played.is_empty() {
        text += &format!(r#","played":{}"#, list(played.collect()));
    }
    text + "}"
}
