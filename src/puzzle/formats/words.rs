//! The names of goals, pairs and moves, as our JSON and our links have them.

use super::super::{Measure, Move, NuisanceDrop, PuzzleGoal, Side, Target};
use crate::error::excerpt;
use crate::{Cell, Color, Error, Fault, Note, Piece, Result};
use std::fmt;

pub(super) const KINDS: &str = "clear, or one of chain, clearAndChain, colorsAtOnce, gemsAtOnce, placesAtOnce, \
    groupSize, colorsInTotal and gemsInTotal, perhaps with AtLeast";
pub(super) const TARGETS: &str = "all, colored, nuisance or a colour's letter";
pub(super) const PAIR: &str = "two of R G B Y P";
pub(super) const MOST_COUNT: u32 = 9999;

pub(super) type NotedGoal = (PuzzleGoal, Option<Note>);

/// Of each [`Measure`].
const MEASURES: [&str; 7] = [
    "chain",
    "colorsAtOnce",
    "gemsAtOnce",
    "placesAtOnce",
    "groupSize",
    "colorsInTotal",
    "gemsInTotal",
];

impl Target {
    /// Under `puyo` an O is nuisance, as on the board.
    pub(super) fn named(name: &str, is_puyo: bool) -> Option<Self> {
        match name {
            "all" => Some(Self::All),
            "colored" => Some(Self::Colored),
            "nuisance" | "@" => Some(Self::Nuisance),
            "O" | "o" if is_puyo => Some(Self::Nuisance),
            "orange" => Some(Self::One(Color::Orange)),
            _ => Piece::from_letter(name.parse::<char>().ok()?.to_ascii_uppercase())?
                .color()
                .map(Self::One),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Colored => f.write_str("colored"),
            Self::Nuisance => f.write_str("nuisance"),
            Self::One(Color::Orange) => f.write_str("orange"),
            Self::One(color) => write!(f, "{}", Piece::Gem(*color).letter()),
        }
    }
}

impl PuzzleGoal {
    /// What a kind does not use is ignored.
    pub(super) fn of_kind(kind: &str, color: Target, count: u32) -> Option<Self> {
        let (name, at_least) =
            kind.strip_suffix("AtLeast").map_or((kind, false), |name| (name, true));
        let (measure, clear) = match name {
            "clear" if !at_least => (None, Some(color)),
            "clearAndChain" => (Some(Measure::Chain), Some(color)),
            _ => (Some(Measure::ALL[MEASURES.iter().position(|known| *known == name)?]), None),
        };
        Some(Self::tidy(measure, color, (count, at_least), clear))
    }

    pub(super) fn tidy(
        measure: Option<Measure>,
        color: Target,
        (count, at_least): (u32, bool),
        clear: Option<Target>,
    ) -> Self {
        let color = if measure.is_some_and(Measure::has_color) { color } else { Target::All };
        let (count, at_least) = if measure.is_some() { (count, at_least) } else { (0, false) };
        Self { measure, color, count, at_least, clear }
    }

    /// Its `kind`, `color` and `count`, and what else it must clear, each if it has one.
    pub(super) fn parts(&self) -> (String, Option<Target>, Option<u32>, Option<Target>) {
        let (name, color, also) = match self.measure {
            None => ("clear", self.clear, None),
            Some(Measure::Chain) if self.clear.is_some() => ("clearAndChain", self.clear, None),
            Some(measure) => {
                (MEASURES[measure as usize], measure.has_color().then_some(self.color), self.clear)
            }
        };
        let kind = format!("{name}{}", if self.at_least { "AtLeast" } else { "" });
        (kind, color, self.measure.map(|_| self.count), also)
    }

    /// With one more thing to clear, unless it has one.
    pub(super) fn and_clear(self, target: Option<Target>) -> Option<Self> {
        self.clear.and(target).is_none().then_some(Self { clear: self.clear.or(target), ..self })
    }

    /// A note if it was given a colour that its kind has no use for.
    pub(super) fn unused(&self, color: Target) -> Option<Note> {
        (color != Target::All && self.parts().1.is_none())
            .then_some(Note::UnusedInGoal { key: "color" })
    }

    fn named(text: &str, is_puyo: bool) -> Option<NotedGoal> {
        let (own, also) =
            text.split_once(",clear,").map_or((text, None), |(own, also)| (own, Some(also)));
        let words: Vec<_> = own.split(',').map(str::trim).take(4).collect();
        let count = |word: &str| word.parse().ok().filter(|&count| count <= MOST_COUNT);
        let (color, count) = match words[..] {
            ["clear"] => (Target::All, 0),
            ["clear", color] => (Target::named(color, is_puyo)?, 0),
            ["clear", ..] => return None,
            [_, number] => (Target::All, count(number)?),
            [_, color, number] => (Target::named(color, is_puyo)?, count(number)?),
            _ => return None,
        };
        let also = also.map_or(Some(None), |name| Target::named(name, is_puyo).map(Some))?;
        let own = Self::of_kind(words[0], color, count)?;
        Some((own.and_clear(also)?, own.unused(color)))
    }

    /// As [`str::parse`], with a note if part of the text had no use.
    pub fn read(text: &str) -> Result<(Self, Option<Note>)> {
        Self::from_words(text, false)
    }

    pub(super) fn from_words(text: &str, is_puyo: bool) -> Result<NotedGoal> {
        let expected = "a kind, any colour and a count, as in chain,3 or clear,R or gemsAtOnce,B,8";
        let refusal = || Fault::WrongValue { expected, got: format!("\"{}\"", excerpt(text)) };
        Self::named(text, is_puyo).ok_or_else(|| refusal().at("goal").of_puzzle())
    }
}

impl std::str::FromStr for PuzzleGoal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::read(text)?.0)
    }
}

impl fmt::Display for PuzzleGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, color, count, also) = self.parts();
        f.write_str(&kind)?;
        color.map_or(Ok(()), |color| write!(f, ",{color}"))?;
        count.map_or(Ok(()), |count| write!(f, ",{count}"))?;
        also.map_or(Ok(()), |target| write!(f, ",clear,{target}"))
    }
}

/// One of Puyo's five colours.
pub(super) fn pair_color(letter: char) -> Option<Color> {
    Piece::from_letter(letter.to_ascii_uppercase())?.color().filter(|&color| color <= Color::Purple)
}

pub(super) fn pair_named(name: &str) -> Option<[Color; 2]> {
    let mut letters = name.trim().chars();
    let pair = [pair_color(letters.next()?)?, pair_color(letters.next()?)?];
    letters.next().is_none().then_some(pair)
}

pub(in super::super) fn pair_name(pair: &[Color; 2]) -> String {
    pair.iter().map(|&color| Piece::Gem(color).letter()).collect()
}

/// Six counts of nuisance, with one of these signs between them.
pub(super) fn counts_named(name: &str, between: &[char]) -> Option<[u8; 6]> {
    let count = |text: &str| text.parse().ok().filter(|&count| count <= NuisanceDrop::MAX_COUNT);
    name.split(between).take(7).map(count).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(in super::super) fn counts_name(counts: &[u8; 6], between: &str) -> String {
    counts.map(|count| count.to_string()).join(between)
}

impl Move {
    /// From `COLUMN,SIDE`, `ROW,COLUMN,ROW,COLUMN`, or six counts of nuisance.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let cell = |row: &str, col: &str| Some(Cell::new(row.parse().ok()?, col.parse().ok()?));
        match name.split(',').take(5).collect::<Vec<_>>()[..] {
            [col, side] => Some(Self::Drop(
                col.parse().ok()?,
                Side::ALL.into_iter().find(|known| known.name() == side)?,
            )),
            [row, col, to_row, to_col] => Some(Self::Swap(cell(row, col)?, cell(to_row, to_col)?)),
            _ => counts_named(name, &['.', ',']).map(Self::Nuisance),
        }
    }
}
