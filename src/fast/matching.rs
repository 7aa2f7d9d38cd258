//! Finding and removing matches on bit planes.

use super::Tuned;
use super::vector::{Planes, Vector, below};
use fearless_simd::Simd;

impl<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool> Planes<S, V, P, WIDE> {
    #[inline(always)]
    pub fn matches(&self, rule: Tuned) -> V {
        let mut gems = self.gems();
        // A gem in the top visible row must not look up into a hidden one.
        let mut under_visible = gems;
        if rule.puyo {
            gems &= rule.visible;
            under_visible &= rule.visible << 1;
        }
        let before = self.left_neighbours();
        let up = under_visible & !self.differs(self, -1);
        let left = gems & !self.differs(&before, 0);
        let mut matches = if rule.groups { self.groups(up, left) } else { self.zero };
        if rule.lines {
            matches |= upright_lines(up) | self.lines(left, 0);
        }
        if rule.diagonals {
            matches |= self.lines(under_visible & !self.differs(&before, -1), -1);
            matches |= self.lines(gems & !self.differs(&before, 1), 1);
        }
        matches
    }

    /// Empties `matches`, and the visible nuisance beside them.
    #[inline(always)]
    pub fn remove(&mut self, matches: V, rule: Tuned) {
        let nuisance = self.nuisance() & rule.visible;
        self.keep(!(matches | self.beside(matches, [nuisance; 4])));
    }

    /// The gems in lines of three, from those that are `like` the gem one to the left and so many rows `down`.
    #[inline(always)]
    fn lines(&self, like: V, down: i32) -> V {
        let middles = like & below(self.rightward(like), -down);
        middles | below(self.leftward(middles), down) | below(self.rightward(middles), -down)
    }

    /// The gems in groups of four, with no flood fill. Such a group has a gem with three like
    /// neighbours, or two neighbours with two each; and every gem in it is one of those, or beside one.
    #[inline(always)]
    fn groups(&self, up: V, left: V) -> V {
        let (down, right) = (up >> 1, self.rightward(left));
        let (two, three) = like_neighbours([up, down, left, right]);
        let core = three | two & self.beside(two, [up, down, left, right]);
        core | self.beside(core, [up, down, left, right])
    }

    /// The cells that are joined, on one of four sides, to one of `cells`.
    #[inline(always)]
    pub fn beside(&self, cells: V, [up, down, left, right]: [V; 4]) -> V {
        (up & (cells << 1) | down & (cells >> 1))
            | (left & self.leftward(cells) | right & self.rightward(cells))
    }
}

/// From the gems that are like each neighbour: those with at least two like neighbours, and with at least three.
#[inline(always)]
pub(super) fn like_neighbours<S: Simd, V: Vector<S>>([up, down, left, right]: [V; 4]) -> (V, V) {
    let (opposite, corner) = (up & down | left & right, (up | down) & (left | right));
    (opposite | corner, opposite & corner)
}

/// The gems in upright lines of three, from those that are like the gem above.
#[inline(always)]
pub(super) fn upright_lines<S: Simd, V: Vector<S>>(up: V) -> V {
    let middles = up & (up >> 1);
    middles | middles << 1 | middles >> 1
}
