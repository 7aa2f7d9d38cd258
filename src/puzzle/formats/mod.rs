//! A puzzle as JSON and as links.

mod own;
mod packed;
mod pon2;
mod words;

pub(super) use words::{counts_name, pair_name};

use super::{Move, NuisanceDrop, Puzzle, PuzzleGoal, Supply};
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

/// One entry of a puzzle's queue.
#[derive(Clone, Copy)]
enum Entry {
    /// With where it was put.
    Pair([Color; 2], Option<Move>),
    Nuisance([u8; 6]),
}

/// The pairs of a queue, and the drops among them.
fn split(queue: &[Entry]) -> (Supply, Vec<NuisanceDrop>) {
    let (mut pairs, mut drops) = (Vec::new(), Vec::new());
    for &entry in queue {
        match entry {
            Entry::Pair(pair, _) => pairs.push(pair),
            Entry::Nuisance(counts) => drops.push(NuisanceDrop { after: pairs.len(), counts }),
        }
    }
    (Supply::Pairs(pairs), drops)
}

/// The reverse of [`split`]. The `played` moves place the pairs, and nuisance among them becomes drops.
fn joined(pairs: &[[Color; 2]], drops: &[NuisanceDrop], played: &[Move]) -> Vec<Entry> {
    let (mut queue, mut drops, mut played) =
        (Vec::new(), drops.iter().peekable(), played.iter().copied().peekable());
    for at in 0..=pairs.len() {
        while let Some(drop) = drops.next_if(|drop| drop.after == at) {
            queue.push(Entry::Nuisance(drop.counts));
        }
        while let Some(Move::Nuisance(counts)) =
            played.next_if(|next| matches!(next, Move::Nuisance(_)))
        {
            queue.push(Entry::Nuisance(counts));
        }
        queue.extend(pairs.get(at).map(|&pair| Entry::Pair(pair, played.next())));
    }
    queue
}

/// All that a simulator's link has after its field.
#[derive(Default)]
struct Tail {
    steps: Vec<Entry>,
    goal: Option<PuzzleGoal>,
    notes: Vec<Note>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Puzzle> {
    let text = decoded(bytes)?;
    let json = unfenced(&text);
    // The JSON reader names a comment as the cause.
    if json.trim_start().starts_with('{') || is_comment(&json) && json.contains('{') {
        return Ok(own::with_names_of(own::from_json(&json)?, bytes));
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
    let (Reading { board, mut notes, .. }, hard) = Reading::with_hard(&text, None)?;
    // To the reader of boards, a last "." that is ips's digit 62 was a full stop.
    let ends_in_62 = match (tail.goal, tail.steps.last()) {
        (None, Some(Entry::Nuisance(counts))) => {
            packed::nuisance_digits(counts).is_some_and(|digits| digits[1] == 62)
        }
        (goal, _) => goal.is_some_and(|goal| goal.count == 62),
    };
    notes.retain(|note| match note {
        Note::Skipped { text, .. } => !(ends_in_62 && text == "."),
        other => *other != Note::MovesLeftOut,
    });
    notes.extend(tail.notes);
    let placement =
        |step: &Entry| if let Entry::Pair(_, placed) = step { Some(*placed) } else { None };
    let placements: Vec<_> = tail.steps.iter().filter_map(placement).collect();
    let placed = placements.iter().take_while(|placed| placed.is_some()).count();
    if placements[placed..].iter().any(Option::is_some) {
        notes.push(Note::PlayLeftOut { from: placed + 1 });
    }
    let (found, max) = (tail.steps.len(), Puzzle::MAX_PAIRS);
    if found > max {
        return Err(Fault::WrongLength { min: 0, max, found }.at("pairs"));
    }
    let ((pairs, drops), height) = (split(&tail.steps), board.height());
    let puzzle = Puzzle::new(board, Rule::PUYO, pairs, tail.goal)?.with_hard(&hard, height)?;
    Ok(Puzzle { drops, notes, ..puzzle }.with_played(placements.into_iter().map_while(|one| one)))
}

impl Puzzle {
    /// What someone should know who is given the puzzle in this format.
    pub fn notes_for(&self, format: PuzzleFormat) -> Vec<Note> {
        let (format, is_unplayed) = match format {
            PuzzleFormat::Json | PuzzleFormat::Link => return Vec::new(),
            PuzzleFormat::Ips => ("ips", false),
            PuzzleFormat::Pon2 => ("pon2", self.goal.is_some_and(|goal| !pon2::plays(goal))),
        };
        let has_names = self.title.is_some() || self.author.is_some();
        let unplayed = is_unplayed.then_some(Note::GoalNotPlayed { format });
        unplayed.into_iter().chain(has_names.then_some(Note::NamesLeftOut { format })).collect()
    }

    /// The puzzle as text, with its [moves played](Self::played). The simulators hold only pairs under `puyo`, and of an
    /// endless deal those that were played and the three in sight.
    pub fn write(&self, format: PuzzleFormat) -> Result<String> {
        let (name, write): (_, fn(&Self, &Tail) -> _) = match format {
            PuzzleFormat::Json => return Ok(own::json(self)),
            PuzzleFormat::Link => return Ok(own::link(self)),
            PuzzleFormat::Ips => ("ips", packed::write),
            PuzzleFormat::Pon2 => ("pon2", pon2::write),
        };
        let lacks = |part| Err(Error::FormatLacksPart { format: name, part });
        let steps = match &self.supply {
            Supply::Swaps(_) => return lacks("swaps"),
            _ if self.rule != Rule::PUYO => return lacks("rule"),
            Supply::Pairs(pairs) => joined(pairs, &self.drops, &self.played),
            Supply::Dealt { .. } => joined(&self.pairs_seen(), &[], &self.played),
        };
        if steps.len() > Self::MAX_PAIRS {
            return lacks("many moves");
        }
        write(self, &Tail { steps, goal: self.goal, notes: Vec::new() })
    }

    /// The pairs that were played, and those that were then in sight.
    fn pairs_seen(&self) -> Vec<[Color; 2]> {
        let (mut game, mut pairs) = (self.start(), Vec::new());
        for &played in &self.played {
            pairs.extend(game.queue().first().filter(|_| matches!(played, Move::Drop(..))));
            game.play(played).ok();
        }
        [pairs, game.queue()].concat()
    }
}
