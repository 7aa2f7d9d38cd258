//! Whether enough gems are left for a goal. It may say yes in vain, but never no wrongly.

use super::super::goal::{NUISANCE, PieceCounts, Tally};
use super::super::{Measure, PuzzleGoal};
use crate::rule::Shape;
use crate::{Color, Rule};

#[derive(Clone, Copy)]
pub(in super::super) struct Bound {
    pub goal: PuzzleGoal,
    /// The fewest gems that match.
    pub least: u32,
    /// Whether two groups of one link can share a gem.
    pub may_overlap: bool,
}

/// Why a goal is out of reach.
pub(in super::super) enum Shortfall {
    /// It is to be cleared, and has too few gems to match.
    Stranded(Color),
    /// The highest count that the pieces allow.
    AtMost(u32),
}

impl Bound {
    pub fn new(goal: PuzzleGoal, rule: Rule) -> Self {
        let least = rule.least(|_| true).map_or(1, u32::from);
        Self { goal, least, may_overlap: rule.least(|shape| shape != Shape::Cross).is_some() }
    }

    /// Whether these pieces would be enough for the goal's count.
    pub fn counts(&self, pieces: &PieceCounts) -> bool {
        let goal = PuzzleGoal { clear: None, ..self.goal };
        Self { goal, ..*self }.allows(pieces, &PieceCounts::default(), Tally::default())
    }

    pub fn allows(&self, board: &PieceCounts, coming: &PieceCounts, tally: Tally) -> bool {
        let goal = &self.goal;
        self.shortfall(board, coming, tally).is_none()
            && (goal.at_least || goal.total(tally) <= goal.count)
    }

    /// `coming` is the pieces in the queue. They need not be cleared: a solution may be short, or lose one above the field.
    #[inline(always)]
    pub fn shortfall(
        &self,
        board: &PieceCounts,
        coming: &PieceCounts,
        tally: Tally,
    ) -> Option<Shortfall> {
        let Self { goal, least, .. } = self;
        let mut removable = PieceCounts::default();
        let (mut matches, mut own_matches, mut colors, mut largest) = (0, 0, 0_u32, 0);
        for color in Color::ALL {
            let at = color as usize;
            let gems = board[at] + coming[at];
            if gems >= *least {
                removable[at] = gems;
                matches += gems / least;
                colors |= 1 << at;
                if goal.color.covers(color.into()) {
                    (own_matches, largest) = (own_matches + gems / least, largest.max(gems));
                }
            } else if board[at] > 0 && goal.clear.is_some_and(|target| target.covers(color.into()))
            {
                return Some(Shortfall::Stranded(color));
            }
        }
        removable[NUISANCE] = if matches > 0 { board[NUISANCE] + coming[NUISANCE] } else { 0 };
        let most = match goal.measure {
            None => return None,
            Some(Measure::Chain) => matches,
            Some(Measure::ColorsAtOnce) => colors.count_ones(),
            Some(Measure::GemsAtOnce) => goal.color.among(&removable),
            Some(Measure::PlacesAtOnce) if self.may_overlap => u32::MAX,
            Some(Measure::PlacesAtOnce) => own_matches,
            Some(Measure::GroupSize) => largest,
            Some(Measure::ColorsInTotal) => (colors | tally.0).count_ones(),
            Some(Measure::GemsInTotal) => tally.0 + goal.color.among(&removable),
        };
        (most < goal.count).then_some(Shortfall::AtMost(most))
    }
}
