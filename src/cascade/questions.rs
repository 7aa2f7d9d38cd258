//! Questions about a whole board: answered by bit planes where they reach, and probe by probe elsewhere.

use crate::fast::{Marks, Question};
use crate::{BitBoard, Board, Cell, Group, Rule};
use fearless_simd::Level;

impl Board {
    /// Every removable gem, in reading order.
    pub fn matches(&self, rule: Rule) -> Vec<Cell> {
        let quick = Marks::ask(Level::new(), self, rule, Question::Matches, |marks| {
            let mut cells = Vec::with_capacity(marks.count());
            marks.for_each(|cell, _| cells.push(cell));
            cells
        });
        quick.unwrap_or_else(|| rule.probe_matches(self).collect())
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
        let mut moves = Vec::with_capacity(32);
        self.for_each_move(rule, |a, b| moves.push((a, b)));
        moves
    }

    /// Visits the swaps that [`moves`](Self::moves) lists. Up to 16×16, under a rule of the usual sizes, it allocates nothing.
    #[inline]
    pub fn for_each_move(&self, rule: Rule, mut visit: impl FnMut(Cell, Cell)) {
        let list = |marks: Marks| marks.for_each(&mut visit);
        if Marks::ask(Level::new(), self, rule, Question::Swaps, list).is_none() {
            for (a, b) in self.moves_by_probes(rule) {
                visit(a, b);
            }
        }
    }

    #[cold]
    fn moves_by_probes(&self, rule: Rule) -> Vec<(Cell, Cell)> {
        rule.probe_moves(self).collect()
    }

    pub(crate) fn has_match(&self, rule: Rule) -> bool {
        Marks::ask(Level::new(), self, rule, Question::Matches, |marks| marks.count() > 0)
            .unwrap_or_else(|| rule.probe_matches(self).next().is_some())
    }

    pub(crate) fn has_move(&self, rule: Rule) -> bool {
        Marks::ask(Level::new(), self, rule, Question::Swaps, |marks| marks.count() > 0)
            .unwrap_or_else(|| rule.probe_moves(self).next().is_some())
    }
}

impl BitBoard {
    /// Steps until the board is still, with no refill, and gives the number of links.
    ///
    /// A rule with sizes other than the usual 3 and 4 gives the right answer at the speed of a [`Board`].
    #[inline]
    pub fn resolve(&mut self, rule: Rule) -> u32 {
        self.resolve_tuned(Level::new(), rule).unwrap_or_else(|| self.resolve_by_probes(rule))
    }

    #[cold]
    fn resolve_by_probes(&mut self, rule: Rule) -> u32 {
        let mut board = Board::from(*self);
        let chains = board.resolve(rule).chains;
        *self = Self::of(&board).unwrap_or(*self);
        chains
    }
}
