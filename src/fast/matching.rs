//! Finding and removing matches on bit planes.

use super::Tuned;
use super::vector::{Planes, Vector};
use fearless_simd::Simd;

impl<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool> Planes<S, V, P, WIDE> {
    #[inline(always)]
    pub fn matches(&self, rule: Tuned) -> V {
        let mut gems = self.gems();
        // Each gem is compared with the one before it, so only looking up could reach a hidden row.
        let mut under_visible = gems;
        if rule.puyo {
            gems &= rule.visible;
            under_visible &= rule.visible << 1;
        }
        let up = under_visible & !self.differs(self, -1, 0);
        let left = gems & !self.differs(self, 0, -1);
        let mut matches = if rule.groups { self.groups(up, left) } else { self.zero };
        if rule.lines {
            matches |= self.line(up, -1, 0) | self.line(left, 0, -1);
        }
        if rule.diagonals {
            matches |= self.line(gems & !self.differs(self, -1, -1), -1, -1);
            matches |= self.line(gems & !self.differs(self, -1, 1), -1, 1);
        }
        matches
    }

    /// Empties `matches`, and the visible nuisance beside them.
    #[inline(always)]
    pub fn remove(&mut self, matches: V, rule: Tuned) {
        let nuisance = self.nuisance() & rule.visible;
        self.keep(!(matches | self.beside(matches, [nuisance; 4])));
    }

    /// The gems in lines of three, from those that are `like` the gem at an offset.
    #[inline(always)]
    pub fn line(&self, like: V, down: i32, right: i32) -> V {
        let middles = like & self.look(like, -down, -right);
        middles | self.look(middles, down, right) | self.look(middles, -down, -right)
    }

    /// The gems in groups of four, with no flood fill. Such a group has a gem with three like
    /// neighbours, or two neighbours with two each; and every gem in it is one of those, or beside one.
    #[inline(always)]
    fn groups(&self, up: V, left: V) -> V {
        let (down, right) = (up >> 1, self.look(left, 0, 1));
        let (two, three) = like_neighbours([up, down, left, right]);
        let core = three | two & self.beside(two, [up, down, left, right]);
        core | self.beside(core, [up, down, left, right])
    }

    /// The cells that are joined, on one of four sides, to one of `cells`.
    #[inline(always)]
    fn beside(&self, cells: V, [up, down, left, right]: [V; 4]) -> V {
        (up & (cells << 1) | down & (cells >> 1))
            | (left & self.look(cells, 0, -1) | right & self.look(cells, 0, 1))
    }
}

/// From the gems that are like each neighbour: those with at least two like neighbours, and with at least three.
#[inline(always)]
pub(super) fn like_neighbours<S: Simd, V: Vector<S>>([up, down, left, right]: [V; 4]) -> (V, V) {
    let (opposite, corner) = (up & down | left & right, (up | down) & (left | right));
    (opposite | corner, opposite & corner)
}
