//! Questions about a whole board: answered by bit planes where they reach, and probe by probe elsewhere.

use crate::{BitBoard, Board, Cell, Falls, Group, Rule};
use fearless_simd::Level;

impl Board {
    /// Every removable gem, in reading order.
    pub fn matches(&self, rule: Rule) -> Vec<Cell> {
        self.packed(|packed, level| packed.matches(level, rule))
            .unwrap_or_else(|| rule.probe_matches(self).collect())
    }

    /// The matches as the lines and groups that make them. A gem can be in several.
    ///
    /// ```
    /// # use gemfall::{Board, GroupKind::*, Rule};
    /// let board: Board = "R G B
    ///                     R B G
    ///                     R R R".parse()?;
    /// let kinds: Vec<_> = board.groups(Rule::BOTH).iter().map(|group| group.kind).collect();
    /// assert_eq!(kinds, [Line, Line, Cluster]);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn groups(&self, rule: Rule) -> Vec<Group> {
        rule.groups(self, &self.matches(rule))
    }

    /// Every legal swap: two gems of different colours that share a side, one of which is then removable.
    ///
    /// The upper or left cell comes first; the list is in reading order, rightward before downward.
    ///
    /// ```
    /// # use gemfall::{Board, Cell, Rule};
    /// let board: Board = "R B
    ///                     G R
    ///                     R B".parse()?;
    /// assert_eq!(board.moves(Rule::STAR), [(Cell::new(1, 0), Cell::new(1, 1))]);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn moves(&self, rule: Rule) -> Vec<(Cell, Cell)> {
        self.packed(|packed, level| packed.moves(level, rule))
            .unwrap_or_else(|| rule.probe_moves(self).collect())
    }

    pub(crate) fn has_match(&self, rule: Rule) -> bool {
        let quick = self.packed(|packed, level| packed.matches(level, rule));
        quick.map_or_else(
            || rule.probe_matches(self).next().is_some(),
            |matches| !matches.is_empty(),
        )
    }

    pub(crate) fn has_move(&self, rule: Rule) -> bool {
        let quick = self.packed(|packed, level| packed.moves(level, rule));
        quick.map_or_else(|| rule.probe_moves(self).next().is_some(), |moves| !moves.is_empty())
    }

    /// Lets every gem and nuisance piece fall as far as it can.
    pub(crate) fn fall(&mut self) -> Falls {
        match BitBoard::of(self) {
            Some(packed) => packed.fall(Level::new(), self),
            None => self.fall_by_cells(),
        }
    }

    #[inline(always)]
    fn packed<T>(&self, ask: impl FnOnce(&BitBoard, Level) -> Option<T>) -> Option<T> {
        ask(BitBoard::of(self).as_ref()?, Level::new())
    }
}
