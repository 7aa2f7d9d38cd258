//! What there is to say of a position.

use super::{Choice, Position, Switch};
use crate::{Cell, Format, GameKind};
use serde::Serialize;
use tsify::Tsify;

/// How many things only star has, only cross has, and both have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Split {
    pub star: usize,
    pub cross: usize,
    pub both: usize,
}

impl Split {
    /// Each list must be in order.
    pub fn of<T: Ord>([star, cross]: &[Vec<T>; 2]) -> Self {
        let both = star.iter().filter(|item| cross.binary_search(item).is_ok()).count();
        Self { star: star.len() - both, cross: cross.len() - both, both }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Phase {
    /// The rule in play has something to remove.
    Matched,
    Floating,
    /// Nothing matches or floats, though there may be gaps for a refill.
    Still,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Facts {
    pub rows: Vec<String>,
    /// The board as the text box shows it.
    pub text: String,
    pub width: u16,
    pub height: u16,
    pub colors: u8,
    pub refill: bool,
    pub score: u64,
    pub switch: Switch,
    /// The name of the rule behind each choice of Star, Cross and Both.
    pub names: [String; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub well: Option<GameKind>,
    pub phase: Phase,
    pub can_step: bool,
    pub has_origin: bool,
    /// How many cells the rule in play removes, and how many swaps it allows.
    pub highlighted: usize,
    pub legal: usize,
    pub cells: Split,
    pub swaps: Split,
}

/// What resolving with no refill would come to.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Outcome {
    pub choice: Choice,
    pub chains: u32,
    pub gems: usize,
}

const COMPARED: [Choice; 3] = [Choice::Star, Choice::Cross, Choice::Both];

impl Position {
    pub fn facts(&self) -> Facts {
        let (board, sides) = (self.board(), self.rules.sides());
        let name = |choice| self.rules.choose(choice).named().with_puyo(false).to_string();
        Facts {
            rows: board.rows(),
            text: board.text(Some(self.rules.named())),
            width: board.width(),
            height: board.height(),
            colors: self.colors,
            refill: self.refill,
            score: self.now.score,
            switch: self.rules.switch(),
            names: COMPARED.map(name),
            well: self.rules.well,
            phase: self.phase(),
            can_step: !self.is_still(),
            has_origin: self.origin.is_some(),
            highlighted: self.jewel_clears().unwrap_or_else(|| board.matches(self.rule())).len(),
            legal: board.moves(self.rule()).len(),
            cells: Split::of(
                &sides.map(|rule| self.jewel_clears().unwrap_or_else(|| board.matches(rule))),
            ),
            swaps: Split::of(&sides.map(|rule| board.moves(rule))),
        }
    }

    pub fn outcomes(&self) -> [Outcome; 3] {
        COMPARED.map(|choice| {
            let mut trial =
                Self { rules: self.rules.choose(choice), refill: false, ..self.clone() };
            let cascade = trial.advance(true).cascade;
            Outcome { choice, chains: cascade.chains, gems: cascade.gems }
        })
    }

    /// The legal swaps of star and of cross, if the board is still. A rule that is not in play has none.
    pub fn marked_swaps(&self) -> [Vec<(Cell, Cell)>; 2] {
        let (sides, chosen) = (self.rules.sides(), self.rules.chosen());
        let is_still = self.phase() == Phase::Still;
        [0, 1].map(|side| {
            if is_still && chosen[side] { self.board().moves(sides[side]) } else { Vec::new() }
        })
    }

    #[cfg(not(small))]
    pub fn write(&self, format: Format) -> crate::Result<String> {
        self.board().write(format, Some(self.rules.named()))
    }

    fn phase(&self) -> Phase {
        if self.jewel().is_some() || self.board().has_match(self.rule()) {
            Phase::Matched
        } else if self.board().has_floating() {
            Phase::Floating
        } else {
            Phase::Still
        }
    }
}
