//! What a puzzle asks for. It is tested after every move, and never before the first.

use crate::{Board, Cascade, Cell, Color, Piece, Step};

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
                Some(measure) => links.any(|link| self.is_met_at_once(measure, link)),
            }
    }

    fn is_met_at_once(&self, measure: Measure, link: &Step) -> bool {
        let mut groups = link.groups.iter().filter(|group| self.color.covers(group.color.into()));
        let found = match measure {
            Measure::GroupSize => {
                return groups.any(|group| self.is_reached(group.cells.len() as u32));
            }
            Measure::PlacesAtOnce => groups.count(),
            Measure::GemsAtOnce => {
                // Crossing lines share a gem.
                let mut gems: Vec<Cell> = groups.flat_map(|group| &group.cells).copied().collect();
                gems.sort_unstable();
                gems.dedup();
                let nuisance = link.removed.len() - link.gems;
                gems.len() + if self.color.covers(Piece::Nuisance) { nuisance } else { 0 }
            }
            _ => {
                groups.fold(0_u16, |set, group| set | 1 << group.color as u8).count_ones() as usize
            }
        };
        self.is_reached(found as u32)
    }
}
