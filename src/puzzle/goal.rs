//! What a puzzle asks for. It is tested after every move, and never before the first.

use crate::{Board, Cascade, Color, Group, Piece, Step};
use std::collections::BTreeSet;

/// A count to reach, something to clear, or both. It parses from, and prints as, the words that a
/// link has: `chain,3`, `clear,R`, `gemsAtOnceAtLeast,B,8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleGoal {
    /// What is counted, unless the goal is only to clear.
    pub measure: Option<Measure>,
    /// Whose gems or groups are counted, where the measure asks.
    pub color: Target,
    /// The number wanted.
    pub count: u32,
    /// Whether more than `count` will do.
    pub at_least: bool,
    /// What must not be left on the board.
    pub clear: Option<Target>,
}

/// What a [`PuzzleGoal`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// The links of one move's chain.
    Chain,
    /// The colours that one link removes.
    ColorsAtOnce,
    /// The pieces that one link removes.
    GemsAtOnce,
    /// The groups that one link removes.
    PlacesAtOnce,
    /// The gems of one group.
    GroupSize,
    /// The colours removed since the puzzle began.
    ColorsInTotal,
    /// The pieces removed since the puzzle began.
    GemsInTotal,
}

/// The pieces that a goal is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// Gems and nuisance.
    All,
    /// All but nuisance.
    Colored,
    /// Nuisance alone.
    Nuisance,
    /// One colour.
    One(Color),
}

/// How many there are of each piece, by its byte.
pub(super) type PieceCounts = [u32; 11];

pub(super) const NUISANCE: usize = Piece::Nuisance.to_byte() as usize;

pub(super) fn piece_counts(board: &Board) -> PieceCounts {
    let mut piece_counts = PieceCounts::default();
    board.as_bytes().iter().for_each(|&byte| piece_counts[usize::from(byte)] += 1);
    piece_counts
}

/// What a goal "in total" has counted so far: a bit for each colour, or a number of pieces. Otherwise 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally(pub u32);

impl Measure {
    /// In the order of pon2's numbers.
    pub(super) const ALL: [Self; 7] = {
        use Measure::*;
        [Chain, ColorsAtOnce, GemsAtOnce, PlacesAtOnce, GroupSize, ColorsInTotal, GemsInTotal]
    };

    pub(super) fn has_color(self) -> bool {
        !matches!(self, Self::Chain | Self::ColorsAtOnce | Self::ColorsInTotal)
    }
}

impl Target {
    #[inline]
    pub(super) fn covers(self, piece: Piece) -> bool {
        match (self, piece) {
            (Self::All | Self::Nuisance, Piece::Nuisance) => true,
            (Self::All | Self::Colored, Piece::Gem(_)) => true,
            (Self::One(wanted), Piece::Gem(color)) => wanted == color,
            _ => false,
        }
    }

    #[inline]
    pub(super) fn among(self, piece_counts: &PieceCounts) -> u32 {
        match self {
            Self::All => piece_counts[1..10].iter().sum(),
            Self::Colored => piece_counts[1..9].iter().sum(),
            Self::Nuisance => piece_counts[9],
            Self::One(color) => piece_counts[color as usize],
        }
    }
}

impl PuzzleGoal {
    #[inline]
    pub(super) fn is_reached(&self, found: u32) -> bool {
        found == self.count || self.at_least && found > self.count
    }

    /// The tally once these pieces too have been removed.
    pub(super) fn tallied(&self, Tally(tally): Tally, removed: &PieceCounts) -> Tally {
        Tally(match self.measure {
            Some(Measure::ColorsInTotal) => {
                (1..9).fold(tally, |colors, byte| colors | u32::from(removed[byte] > 0) << byte)
            }
            Some(Measure::GemsInTotal) => tally + self.color.among(removed),
            _ => 0,
        })
    }

    /// The count that a tally stands for.
    pub(super) fn total(&self, Tally(tally): Tally) -> u32 {
        if self.measure == Some(Measure::ColorsInTotal) { tally.count_ones() } else { tally }
    }

    /// Whether a move met it. `left` and `tally` are as the move's chain left them.
    pub(super) fn is_met(&self, cascade: &Cascade, left: &PieceCounts, tally: Tally) -> bool {
        let mut links = cascade.steps.iter().filter(|step| step.chain > 0);
        self.clear.is_none_or(|target| target.among(left) == 0)
            && match self.measure {
                None => true,
                Some(Measure::Chain) => self.is_reached(cascade.chains),
                Some(Measure::ColorsInTotal | Measure::GemsInTotal) => {
                    self.is_reached(self.total(tally))
                }
                Some(_) => {
                    links.any(|link| self.is_met_at_once(&removed_by(link), || &link.groups))
                }
            }
    }

    /// Whether one link meets a count that is of one link. Its `groups` are asked for only if they are needed.
    pub(super) fn is_met_at_once<Groups: AsRef<[Group]>>(
        &self,
        removed: &PieceCounts,
        groups: impl FnOnce() -> Groups,
    ) -> bool {
        let is_own = |group: &&Group| self.color.covers(group.color.into());
        match self.measure {
            Some(Measure::GroupSize) => (groups().as_ref().iter().filter(is_own))
                .any(|group| self.is_reached(group.cells.len() as u32)),
            Some(Measure::PlacesAtOnce) => {
                self.is_reached(groups().as_ref().iter().filter(is_own).count() as u32)
            }
            Some(Measure::GemsAtOnce) => self.is_reached(self.color.among(removed)),
            _ => self
                .is_reached(removed[1..NUISANCE].iter().filter(|&&gems| gems > 0).count() as u32),
        }
    }
}

fn removed_by(link: &Step) -> PieceCounts {
    let own =
        |group: &Group| group.cells.iter().map(|&cell| (cell, group.color)).collect::<Vec<_>>();
    // Crossing lines share a gem.
    let gems: BTreeSet<_> = link.groups.iter().flat_map(own).collect();
    let mut removed = PieceCounts::default();
    gems.iter().for_each(|gem| removed[gem.1 as usize] += 1);
    removed[NUISANCE] = (link.removed.len() - link.gems) as u32;
    removed
}
