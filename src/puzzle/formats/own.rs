//! Our JSON, and our link, which has the same keys.

use super::super::{Move, Puzzle, PuzzleGoal, Supply, Target};
use super::words::{KINDS, MOST_COUNT, NotedGoal, PAIR, TARGETS};
use super::words::{counts_name, counts_named, pair_name, pair_named};
use super::{Entry, joined, split};
use crate::falling::Well;
use crate::notation::Link;
use crate::notation::keyed::{Node, unfenced};
use crate::{Board, Fault, Note, Reading, Result, Rule};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const VERSION: u32 = 2;
#[rustfmt::skip]
const KEYS: [&str; 11] =
    ["version", "title", "author", "board", "rule", "pairs", "swaps", "seed", "colors", "goal", "played"];
const NAME: &str = "one line of up to 80 characters";
const ESCAPED: &str = "written with %25 for each hard nuisance";
const COUNTS: &str = "six counts from 0 to 99";
const MOST_PLAYED: usize = 100_000;

/// The keys, each as it was given.
struct Parts {
    version: Option<u32>,
    title: Option<String>,
    author: Option<String>,
    board: String,
    rule: Rule,
    pairs: Option<Vec<Entry>>,
    swaps: Option<u32>,
    seed: Option<u32>,
    colors: Option<u32>,
    goal: Option<NotedGoal>,
    played: Vec<Move>,
}

fn usual_rule(swaps: Option<u32>) -> Rule {
    if swaps.is_some() { Rule::STAR } else { Rule::PUYO }
}

/// A title or an author. It has nothing that could move a terminal's cursor, or turn the text after it around.
fn name(text: &str) -> Option<String> {
    let is_control = |sign: char| {
        sign.is_control() || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let text = text.trim();
    (text.chars().count() <= Puzzle::MAX_NAME && !text.contains(is_control)).then(|| text.into())
}

/// The first key that version 1 could not hold. A puzzle is written in the oldest version that it can be.
fn key_of_version_2(puzzle: &Puzzle) -> Option<&'static str> {
    let has_nuisance = puzzle.played.iter().any(|played| matches!(played, Move::Nuisance(_)));
    let needs = [
        ("title", puzzle.title.is_some()),
        ("author", puzzle.author.is_some()),
        ("board", !puzzle.hard.is_empty()),
        ("pairs", !puzzle.drops.is_empty()),
        ("played", has_nuisance),
    ];
    needs.iter().find(|need| need.1).map(|need| need.0)
}

impl Parts {
    fn puzzle(self) -> Result<Puzzle> {
        let conflict = |key, other| Err(Fault::Conflict { other }.at(key));
        let (supply, drops) = match (self.pairs, self.swaps, self.seed) {
            (Some(_), Some(_), _) => return conflict("swaps", "pairs"),
            (Some(_), _, _) if self.seed.or(self.colors).is_some() => {
                return conflict(if self.seed.is_some() { "seed" } else { "colors" }, "pairs");
            }
            (_, Some(_), _) if self.seed.or(self.colors).is_some() => {
                return conflict(if self.seed.is_some() { "seed" } else { "colors" }, "swaps");
            }
            (Some(pairs), ..) => split(&pairs),
            (_, Some(swaps), _) => (Supply::Swaps(swaps), Vec::new()),
            (.., Some(seed)) => {
                (Supply::Dealt { seed, colors: self.colors.unwrap_or(4) as u8 }, Vec::new())
            }
            _ => return Err(Fault::Missing.at("pairs")),
        };
        let rule = self.rule;
        let (Reading { board, notes, .. }, hard) = match self.board.trim() {
            "" if self.swaps.is_none() => (Reading::bare(Board::new(Well::WIDTH, 1)?), Vec::new()),
            text => Reading::with_hard(text, Some(rule))?,
        };
        let ((goal, unused), height) = (self.goal.unzip(), board.height());
        let puzzle = Puzzle::new(board, rule, supply, goal)?.with_hard(&hard, height)?;
        let [title, author] =
            [self.title, self.author].map(|name| name.filter(|name| !name.is_empty()));
        let puzzle = Puzzle { title, author, drops, notes, ..puzzle };
        let puzzle = puzzle.with_notes(unused.flatten()).with_played(self.played);
        match key_of_version_2(&puzzle).filter(|_| self.version == Some(1)) {
            Some(key) => Err(Fault::NeedsVersion2.at(key)),
            None => Ok(puzzle),
        }
    }
}

pub(super) fn from_json(text: &str) -> Result<Puzzle> {
    let file = Node::root(text)?.versioned(VERSION, &KEYS)?;
    let bare = |one: &Node| {
        one.json().replace(|sign: char| sign.is_whitespace() || "[]\"".contains(sign), "")
    };
    let entry = |one: &Node| match one.json().starts_with('[') {
        true => {
            counts_named(&bare(one), &[',']).map(Entry::Nuisance).ok_or_else(|| one.wrong(COUNTS))
        }
        false => Ok(Entry::Pair(one.named(PAIR, pair_named)?, None)),
    };
    let pairs = |node: &Node| node.list(0, Puzzle::MAX_PAIRS)?.iter().map(entry).collect();
    let played = |node: &Node| {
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
        version: file.read("version", |node| node.whole(1, VERSION))?,
        title: file.read("title", |node| node.named(NAME, name))?,
        author: file.read("author", |node| node.named(NAME, name))?,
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

/// Decoding drops invisible signs. But a name may need one, as an emoji needs its joiner, so it is taken as it was written.
pub(super) fn with_names_of(mut puzzle: Puzzle, json: &[u8]) -> Puzzle {
    for (key, own) in [("title", &mut puzzle.title), ("author", &mut puzzle.author)] {
        let written = own.as_ref().and_then(|_| {
            let text = unfenced(str::from_utf8(json).ok()?.trim_start_matches('\u{feff}'));
            Node::root(&text).ok()?.object(&KEYS).ok()?.get(key)?.named(NAME, name).ok()
        });
        *own = written.or(own.take());
    }
    puzzle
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
    let version = link.number("version", 1, u32::MAX)?;
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(Fault::NewerVersion { version }.at("version"));
    }
    let entry = |name: &str| match pair_named(name) {
        Some(pair) => Some(Entry::Pair(pair, None)),
        None => counts_named(name, &['.']).map(Entry::Nuisance),
    };
    let pairs = |text: &str| listed(text, &[',', ' '], Puzzle::MAX_PAIRS, entry);
    let played = |text: &str| listed(text, &['-'], MOST_PLAYED, Move::named);
    let swaps = link.number("swaps", 1, Puzzle::MAX_SWAPS)?;
    let rule = link.rule("rule")?.unwrap_or(usual_rule(swaps));
    let mut parts = Parts {
        version,
        title: link.value("title", NAME, name)?,
        author: link.value("author", NAME, name)?,
        // "%BB" is an escape, and not of text.
        board: (link
            .value("board", ESCAPED, |rows| (!rows.contains('\u{fffd}')).then(|| rows.into()))?)
        .unwrap_or_default(),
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

/// Escaped for a link, and without the empty rows that a field for pairs is padded with.
fn rows(puzzle: &Puzzle) -> String {
    // Each @ is one cell of nuisance, in reading order.
    let is_nuisance = |cell: &crate::Cell| puzzle.board.at(*cell) == crate::Piece::Nuisance;
    let mut signs = (puzzle.board.cells().filter(is_nuisance))
        .map(|cell| if puzzle.hard.contains(&cell) { "%25" } else { "@" });
    let plain = puzzle.board.link_rows(Some(puzzle.rule));
    let rows: String =
        plain.split('@').flat_map(|part| [part, signs.next().unwrap_or("")]).collect();
    match puzzle.supply {
        Supply::Swaps(_) => rows,
        _ => rows.trim_start_matches("....../").into(),
    }
}

fn names(puzzle: &Puzzle) -> impl Iterator<Item = (&'static str, &str)> {
    [("title", puzzle.title()), ("author", puzzle.author())]
        .into_iter()
        .filter_map(|(key, name)| Some((key, name?)))
}

pub(super) fn link(puzzle: &Puzzle) -> String {
    let entry = |entry: &Entry| match entry {
        Entry::Pair(pair, _) => pair_name(pair),
        Entry::Nuisance(counts) => counts_name(counts, "."),
    };
    let supply = match &puzzle.supply {
        Supply::Pairs(pairs) => {
            let queue: Vec<_> = joined(pairs, &puzzle.drops, &[]).iter().map(entry).collect();
            format!("pairs={}", queue.join(","))
        }
        Supply::Dealt { seed, colors } => format!("deal={seed}&colors={colors}"),
        Supply::Swaps(swaps) => format!("swaps={swaps}"),
    };
    let goal = puzzle.goal.map_or(String::new(), |goal| format!("&goal={goal}"));
    let played: Vec<_> = puzzle.played.iter().map(Move::to_string).collect();
    let played =
        if played.is_empty() { String::new() } else { format!("&played={}", played.join("-")) };
    let named = |(key, name)| format!("&{key}={}", utf8_percent_encode(name, NON_ALPHANUMERIC));
    let names: String = names(puzzle).map(named).collect();
    let version = key_of_version_2(puzzle).map_or("", |_| "&version=2");
    format!("#board={}&{supply}{goal}{played}{names}{version}&rule={}", rows(puzzle), puzzle.rule)
}

pub(super) fn json(puzzle: &Puzzle) -> String {
    let list = |values: Vec<String>| format!("[{}]", values.join(","));
    let board = percent_decode_str(&rows(puzzle)).decode_utf8_lossy().into_owned();
    let mut text = format!(r#"{{"version":{},"#, key_of_version_2(puzzle).map_or(1, |_| 2));
    let named = |(key, name)| format!(r#""{key}":{},"#, serde_json::Value::from(name));
    text.extend(names(puzzle).map(named));
    text += &format!(r#""board":"{board}","rule":"{}","#, puzzle.rule);
    let entry = |entry: &Entry| match entry {
        Entry::Pair(pair, _) => format!("\"{}\"", pair_name(pair)),
        Entry::Nuisance(counts) => format!("[{}]", counts_name(counts, ",")),
    };
    text += &match &puzzle.supply {
        Supply::Pairs(pairs) => {
            let queue = joined(pairs, &puzzle.drops, &[]);
            format!(r#""pairs":{}"#, list(queue.iter().map(entry).collect()))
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
        Move::Nuisance(counts) => entry(&Entry::Nuisance(*counts)),
    });
    if !puzzle.played.is_empty() {
        text += &format!(r#","played":{}"#, list(played.collect()));
    }
    text + "}"
}
