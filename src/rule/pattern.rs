//! The shapes that a rule is made of.

use super::probe::{Field, Probe};
use super::{Direction, cross, star};
use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Star,
    Line,
    Cross,
}

/// A shape, and the fewest gems that make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub shape: Shape,
    pub size: u8,
}

impl Shape {
    pub const fn usual(self) -> Pattern {
        Pattern { shape: self, size: if matches!(self, Self::Cross) { 4 } else { 3 } }
    }

    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Star => &Direction::ALL,
            Self::Line => &Direction::ALL[..2],
            Self::Cross => &[],
        }
    }
}

impl Pattern {
    pub(super) const MAX_SIZE: u8 = 16;

    pub(super) const fn is_usual(self) -> bool {
        self.size == self.shape.usual().size
    }

    pub(super) fn check(self, field: Field, cell: Cell, observe: &mut impl FnMut(Probe)) -> bool {
        match self.shape {
            Shape::Cross => cross::check::<true>(field, cell, self.size, observe),
            shape => star::check(field, cell, self.size, shape.directions(), observe),
        }
    }

    pub(super) fn reach(self, field: Field, cell: Cell, probes: &[Probe]) -> Vec<Cell> {
        match self.shape {
            Shape::Cross => cross::reach(field, cell, probes),
            shape => star::reach(field, cell, self.size, shape.directions()),
        }
    }
}
