//! What comes in at an entry: a dealt gem, or what a source that is due gives in its place.

use super::design::Design;
use super::field::{Content, Field};
use super::kinds::KindSet;
use super::piece::PieceKind;
use crate::Color;
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Source {
    pub gives: Content,
    /// For a block, the kinds that count toward `most`.
    pub namesakes: KindSet,
    /// Sorted. With none, any.
    pub columns: Option<Vec<u16>>,
    pub every: u32,
    pub most: Option<u32>,
    pub total: Option<u32>,
}

/// How a source stands in one game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SourceState {
    /// The swaps begun since it last gave.
    pub waited: u32,
    given: u32,
}

impl Source {
    pub fn serves(&self, col: u16) -> bool {
        self.columns.as_ref().is_none_or(|columns| columns.contains(&col))
    }

    fn is_due(&self, state: SourceState, field: &Field) -> bool {
        let is_alike = |content: &Content| match self.gives.kind {
            PieceKind::Block => self.namesakes.has(content.stack.kind),
            PieceKind::Gem => content.fuse.is_some(),
            special => content.kind == special,
        };
        state.waited >= self.every
            && self.total.is_none_or(|total| state.given < total)
            && self.most.is_none_or(|most| field.find(is_alike).count() < most as usize)
    }
}

pub(super) struct Refill<'a> {
    pub random: &'a mut Random,
    pub sources: &'a mut [SourceState],
}

impl Refill<'_> {
    /// A colour is drawn whatever comes, so that a source leaves the other gems as they would have been.
    #[inline(always)]
    pub fn next(&mut self, design: &Design, field: &Field, col: u16) -> Option<(Content, Color)> {
        let color = design.palette.draw(self.random)?;
        for (source, state) in design.sources.iter().zip(&mut *self.sources) {
            if source.serves(col) && source.is_due(*state, field) {
                *state = SourceState { waited: 0, given: state.given.saturating_add(1) };
                return Some((source.gives, color));
            }
        }
        Some((Content::default(), color))
    }
}
