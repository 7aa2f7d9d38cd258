//! A puzzle as JSON and as links.

mod own;
mod packed;
mod pon2;
mod words;

use super::{Move, Puzzle, PuzzleGoal, Supply};
use crate::error::excerpt;
use crate::notation::keyed::{is_comment, unfenced};
use crate::notation::simulators::Site;
use crate::notation::{decoded, own_link, simulator_link};
use crate::{Color, Error, Fault, Format, Note, Reading, Result, Rule};

/// A way to write a puzzle. Each parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum PuzzleFormat {
    /// One line of JSON.
    Json,
    /// Our own link, from its `#` on.
    Link,
    /// A link to Ishikawa Puyo.
    Ips,
    /// A link to pon2.
    Pon2,
}

impl std::str::FromStr for PuzzleFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "json" => Ok(Self::Json),
            "link" => Ok(Self::Link),
            "ips" => Ok(Self::Ips),
            "pon2" => Ok(Self::Pon2),
            _ => Err(Error::UnknownOption {
                option: excerpt(name),
                known: "json, link, ips, pon2".into(),
            }),
        }
    }
}

/// All that a simulator's link has after its field.
#[derive(Default)]
struct Tail {
    /// Each pair, and where it was put.
    steps: Vec<([Color; 2], Option<Move>)>,
    goal: Option<PuzzleGoal>,
    notes: Vec<Note>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Puzzle> {
    let text = decoded(bytes)?;
    let json = unfenced(&text);
    // The JSON reader names a comment as the cause.
    if json.trim_start().starts_with('{') || is_comment(&json) && json.contains('{') {
        return own::from_json(&json);
    }
    if let Some((link, wrapped)) = own_link(&text) {
        return Ok(own::from_link(link)?.with_notes(wrapped));
    }
    let Some((site, path)) = simulator_link(&text) else {
        let (expected, got) =
            ("JSON, or a link that holds its board", format!("\"{}\"", excerpt(text.trim())));
        return Err(Fault::WrongValue { expected, got }.at(""));
    };
    let tail = match site {
        Site::Pon2 => pon2::read(&path)?,
        Site::Of(format @ (Format::Ips | Format::Puyop)) => packed::read(&path, format)?,
        Site::Of(_) => Tail::default(),
    };
    let Reading { board, mut notes, .. } = Reading::of(&text, None)?;
    // To the reader of boards, the "." that is ips's count of 62 was a full stop.
    let is_count = |text: &str| text == "." && tail.goal.is_some_and(|goal| goal.count == 62);
    notes.retain(|note| match note {
        Note::Skipped { text, .. } => !is_count(text),
        other => *other != Note::MovesLeftOut,
    });
    notes.extend(tail.notes);
    let placed = tail.steps.iter().take_while(|step| step.1.is_some()).count();
    if tail.steps[placed..].iter().any(|step| step.1.is_some()) {
        notes.push(Note::PlayLeftOut { from: placed + 1 });
    }
    let (found, max) = (tail.steps.len(), Puzzle::MAX_PAIRS);
    if found > max {
        return Err(Fault::WrongLength { min: 0, max, found }.at("pairs"));
    }
    let pairs = Supply::Pairs(tail.steps.iter().map(|step| step.0).collect());
    let puzzle = Puzzle { notes, ..Puzzle::new(board, Rule::PUYO, pairs, tail.goal)? };
    Ok(puzzle.with_played(tail.steps.iter().map_while(|step| step.1)))
}

impl Puzzle {
    /// What someone should know who is given the puzzle in this format.
    pub fn notes_for(&self, format: PuzzleFormat) -> Vec<Note> {
        let unplayed = self.goal.filter(|&goal| format == PuzzleFormat::Pon2 && !pon2::plays(goal));
        Vec::from_iter(unplayed.map(|_| Note::GoalNotPlayed { format: "pon2" }))
    }

    /// The puzzle as text, with its [moves played](Self::played). The simulators hold only given pairs under `puyo`.
    pub fn write(&self, format: PuzzleFormat) -> Result<String> {
        let (name, write): (_, fn(&Self, &Tail) -> _) = match format {
            PuzzleFormat::Json => return Ok(own::json(self)),
            PuzzleFormat::Link => return Ok(own::link(self)),
            PuzzleFormat::Ips => ("ips", packed::write),
            PuzzleFormat::Pon2 => ("pon2", pon2::write),
        };
        let part = match &self.supply {
            Supply::Swaps(_) => "swaps",
            Supply::Dealt { .. } => "seed",
            _ if self.rule != Rule::PUYO => "rule",
            Supply::Pairs(pairs) => {
                let steps = pairs
                    .iter()
                    .enumerate()
                    .map(|(at, &pair)| (pair, self.played.get(at).copied()));
                return write(
                    self,
                    &Tail { steps: steps.collect(), goal: self.goal, notes: Vec::new() },
                );
            }
        };
        Err(Error::FormatLacksPart { format: name, part })
    }
}
