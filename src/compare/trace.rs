//! The latest cascade played again, step by step, under any rule.

use super::{Choice, Origin, Position};
use crate::{Cell, Game, PuyoScore, Step};
use serde::Serialize;
use tsify::Tsify;

/// A step without its cells.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepSummary {
    pub chain: u32,
    pub gems: usize,
    pub score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puyo: Option<PuyoScore>,
    pub all_clear: bool,
}

impl From<&Step> for StepSummary {
    fn from(&Step { chain, gems, score, puyo, all_clear, .. }: &Step) -> Self {
        Self { chain, gems, score, puyo, all_clear }
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Trace {
    /// The link of the position before the swap.
    pub before: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swap: Option<(Cell, Cell)>,
    /// Whether this rule would refuse the swap.
    pub is_refused: bool,
    /// The link of the position before each step, and after the last.
    pub stops: Vec<String>,
    pub steps: Vec<StepSummary>,
    /// The stop that the traced position is at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
}

impl Position {
    /// The latest cascade, as it would have gone under `choice`.
    pub fn trial(&self, choice: Choice) -> Option<Trace> {
        let rules = self.rules.choose(choice);
        let [star, cross] = self.rules.sides().map(|side| side.with_puyo(false));
        let other = Self { rules: super::Rules { star, cross, ..rules }, ..self.clone() };
        let origin = self.origin.as_ref()?;
        let mut trial = other.trace(origin);
        // Nothing follows a refused swap, unless it was made freely, with no rule asked.
        if trial.is_refused && !self.trace(origin).is_refused {
            (trial.stops, trial.steps, trial.place) = (vec![trial.before.clone()], vec![], None);
        }
        Some(trial)
    }

    /// The cascade that the position is in, or else the one that it would begin.
    pub fn cascade(&self) -> Trace {
        let fresh = Origin { before: self.now.clone(), swap: None };
        let past = self.origin.as_ref().map(|origin| self.trace(origin));
        past.filter(|trace| trace.place.is_some()).unwrap_or_else(|| self.trace(&fresh))
    }

    /// Whether the next step goes on with the origin's cascade.
    pub(super) fn is_within_cascade(&self) -> bool {
        let trace = self.origin.as_ref().map(|origin| self.trace(origin));
        trace.is_some_and(|trace| trace.place.is_some_and(|place| place < trace.steps.len()))
    }

    fn trace(&self, origin: &Origin) -> Trace {
        let mut stop = Self { now: origin.before.clone(), origin: None, ..self.clone() };
        let mut trace = Trace {
            before: stop.link(),
            swap: origin.swap,
            is_refused: false,
            stops: Vec::new(),
            steps: Vec::new(),
            place: None,
        };
        if let Some((a, b)) = origin.swap {
            trace.is_refused = stop.refusal(a, b, false) != Ok(None);
            stop.swap(a, b, true).ok();
        }
        loop {
            if (&stop.now.board, stop.now.seed) == (&self.now.board, self.now.seed) {
                trace.place = Some(trace.stops.len());
            }
            trace.stops.push(stop.link());
            if stop.is_still() || self.refill && trace.steps.len() == Game::MAX_STEPS {
                return trace;
            }
            stop.origin = Some(origin.clone());
            trace.steps.extend(stop.advance(false).cascade.steps.iter().map(StepSummary::from));
        }
    }
}
