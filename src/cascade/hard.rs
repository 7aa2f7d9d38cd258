//! Chains among hard nuisance. A board shows it as plain nuisance, and a list beside the board says which cells are hard.

use super::{Cascade, Chain, Step};
use crate::board::SIDES;
use crate::{Board, Cell, Piece, Rule};

/// What a link's base of 10 for each gem gains from a hard piece, as in pon2.
const CRACK_POINTS: u64 = 10;
const REMOVAL_POINTS: u64 = 80;

impl Board {
    /// Resolves a board on which nothing floats, and keeps `hard` up to date and in reading order.
    /// Also gives the cells that each step cracked, up to the last that began with a hard piece.
    pub(crate) fn resolve_with_hard(
        &mut self,
        rule: Rule,
        chain: &mut Chain,
        hard: &mut Vec<Cell>,
    ) -> (Cascade, Vec<Vec<Cell>>) {
        let (mut cascade, mut cracks) = (Cascade::default(), Vec::new());
        while !hard.is_empty() {
            let matches = self.matches(rule);
            if matches.is_empty() {
                return (cascade, cracks);
            }
            let (step, cracked) = self.step_with_hard(rule, chain, matches, hard);
            cascade.push(step);
            cracks.push(cracked);
        }
        self.run(rule, chain, usize::MAX, &mut |step| cascade.push(step));
        (cascade, cracks)
    }

    fn step_with_hard(
        &mut self,
        rule: Rule,
        chain: &mut Chain,
        matches: Vec<Cell>,
        hard: &mut Vec<Cell>,
    ) -> (Step, Vec<Cell>) {
        let (hidden_rows, mut cracked, mut bonus) = (rule.hidden_rows(self), Vec::new(), 0);
        hard.retain(|&cell| {
            let is_hit = |side: &&_| matches.binary_search(&cell.moved(**side)).is_ok();
            let hits = if cell.row < hidden_rows { 0 } else { SIDES.iter().filter(is_hit).count() };
            cracked.extend((hits == 1).then_some(cell));
            bonus += [0, CRACK_POINTS, REMOVAL_POINTS][hits.min(2)];
            hits == 0
        });
        // Off the board for a moment, so that the link does not remove them.
        cracked.iter().for_each(|&cell| self.put(cell, Piece::Empty));
        let taken = rule.take(self, matches);
        cracked.iter().for_each(|&cell| self.put(cell, Piece::Nuisance));
        let (score, puyo) = chain.link_of(rule, 10 * taken.gems as u64 + bonus, &taken.groups);
        let step = Step {
            chain: chain.links,
            removed: taken.removed,
            groups: taken.groups,
            gems: taken.gems,
            all_clear: self.is_clear(),
            falls: self.fall_with_hard(hard),
            spawns: Vec::new(),
            score,
            puyo,
        };
        (step, cracked)
    }

    /// Lets the pieces of a board with no walls fall, and their hardness with them.
    pub(crate) fn fall_with_hard(&mut self, hard: &mut [Cell]) -> crate::Falls {
        for cell in hard.iter_mut() {
            let below = (cell.row..self.height()).map(|row| self.at(Cell::new(row, cell.col)));
            cell.row += below.filter(|&piece| piece == Piece::Empty).count() as u16;
        }
        hard.sort_unstable();
        self.fall()
    }
}
