//! The rule switch: two rules, and which of them is in play.

use crate::rule::Shape;
use crate::{GameKind, Rule};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Choice {
    Star,
    Cross,
    Both,
    Puyo,
}

impl Choice {
    pub fn named(name: &str) -> Option<Self> {
        let place = ["star", "cross", "both", "puyo"].iter().position(|known| *known == name)?;
        Some([Self::Star, Self::Cross, Self::Both, Self::Puyo][place])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub choice: Choice,
    /// What each side of the switch stands for, chosen or not.
    pub star: Rule,
    pub cross: Rule,
    /// Puyo joins the switch once it has been used, so that the first screen stays simple.
    pub offers_puyo: bool,
    /// The falling game that the board came from, whose field and jewel then count under any rule.
    pub well: Option<GameKind>,
}

/// The switch as the page shows it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Switch {
    pub choice: Choice,
    pub offers_puyo: bool,
    pub line_size: u8,
    pub diagonals: bool,
    pub group_size: u8,
    /// Whether the rule in play looks at lines, and at groups of `groupSize`.
    pub uses_lines: bool,
    pub uses_groups: bool,
}

impl Rules {
    pub const USUAL: Self = Self {
        choice: Choice::Both,
        star: Rule::STAR,
        cross: Rule::CROSS,
        offers_puyo: false,
        well: None,
    };

    /// With `rule` in play. A side that it does not name stays.
    pub fn with(self, rule: Rule) -> Self {
        if rule.is_puyo() {
            return self.choose(Choice::Puyo);
        }
        let (star, cross) = (rule.side(false), rule.side(true));
        let choice = match (star, cross) {
            (Some(_), Some(_)) => Choice::Both,
            (Some(_), None) => Choice::Star,
            _ => Choice::Cross,
        };
        Self { choice, star: star.unwrap_or(self.star), cross: cross.unwrap_or(self.cross), ..self }
    }

    pub fn choose(self, choice: Choice) -> Self {
        if choice == Choice::Puyo && self.well == Some(GameKind::Puyo) {
            return self.with(Rule::CROSS);
        }
        Self { choice, offers_puyo: self.offers_puyo || choice == Choice::Puyo, ..self }
    }

    /// The rule in play, as a link names it.
    pub fn named(self) -> Rule {
        match self.choice {
            Choice::Star => self.star,
            Choice::Cross if self.cross == Rule::CROSS => self.on_field(self.cross),
            Choice::Cross => self.cross,
            Choice::Both => self.star.joined(self.cross),
            Choice::Puyo => Rule::PUYO,
        }
    }

    pub fn rule(self) -> Rule {
        self.on_field(self.named())
    }

    /// The star rule and the cross rule, as they are compared now.
    pub fn sides(self) -> [Rule; 2] {
        let side = |cross, spare| self.on_field(self.named().side(cross).unwrap_or(spare));
        [side(false, self.star), side(true, self.cross)]
    }

    /// Which of the [`sides`](Self::sides) are in play.
    pub fn chosen(self) -> [bool; 2] {
        [false, true].map(|cross| self.named().side(cross).is_some())
    }

    pub fn switch(self) -> Switch {
        let (star, [uses_lines, uses_cross]) = (self.star.first_pattern(), self.chosen());
        Switch {
            choice: self.choice,
            offers_puyo: self.offers_puyo,
            line_size: star.size,
            diagonals: star.shape == Shape::Star,
            group_size: self.cross.first_pattern().size,
            uses_lines,
            uses_groups: uses_cross && self.choice != Choice::Puyo,
        }
    }

    fn on_field(self, rule: Rule) -> Rule {
        rule.with_puyo(self.choice == Choice::Puyo || self.well == Some(GameKind::Puyo))
    }
}

impl Switch {
    /// The switch of a falling game or a level under `rule`.
    pub fn of(rule: Rule) -> Self {
        Rules::USUAL.with(rule).switch()
    }

    /// The rules that Star, Cross and Both then stand for.
    pub fn rules_of(rule: Rule) -> [Rule; 3] {
        [Choice::Star, Choice::Cross, Choice::Both]
            .map(|choice| Rules::USUAL.with(rule).choose(choice).named())
    }
}
