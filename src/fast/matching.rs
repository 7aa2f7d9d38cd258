//! Finding and removing matches on bit planes.

use super::Tuned;
use super::vector::{Planes, Vector, look};
use fearless_simd::Simd;

#[inline(always)]
pub(super) fn matches<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool>(
    planes: &Planes<V, P, WIDE>,
    rule: Tuned,
) -> V {
    let mut gems = planes.gems();
    // Each gem is compared with the one before it, so only upward looks could reach a hidden row.
    let mut under_visible = gems;
    if rule.puyo {
        gems &= rule.visible;
        under_visible &= rule.visible << 1;
    }
    let up = under_visible & !planes.differs(planes, -1, 0);
    let left = gems & !planes.differs(planes, 0, -1);
    let mut matches = V::splat(gems.token(), 0);
    if rule.lines {
        matches = line::<S, V, WIDE>(up, -1, 0) | line::<S, V, WIDE>(left, 0, -1);
    }
    if rule.diagonals {
        matches |= line::<S, V, WIDE>(gems & !planes.differs(planes, -1, -1), -1, -1);
        matches |= line::<S, V, WIDE>(gems & !planes.differs(planes, -1, 1), -1, 1);
    }
    if rule.groups {
        matches |= groups::<S, V, WIDE>(up, left);
    }
    matches
}

/// The gems in lines of three, from those that are `like` the gem at an offset.
#[inline(always)]
fn line<S: Simd, V: Vector<S>, const WIDE: bool>(like: V, down: i32, right: i32) -> V {
    let middles = like & look::<S, V, WIDE>(like, -down, -right);
    middles | look::<S, V, WIDE>(middles, down, right) | look::<S, V, WIDE>(middles, -down, -right)
}

/// The gems in groups of four, with no flood fill. Such a group has a gem with three like
/// neighbours, or two neighbours with two each; and every gem in it is one of those, or beside one.
#[inline(always)]
fn groups<S: Simd, V: Vector<S>, const WIDE: bool>(up: V, left: V) -> V {
    let (down, right) = (up >> 1, look::<S, V, WIDE>(left, 0, 1));
    let (both_upright, either_upright) = (up & down, up | down);
    let (both_level, either_level) = (left & right, left | right);
    let three = both_upright & either_level | both_level & either_upright;
    let two = both_upright | both_level | either_upright & either_level;
    let core = three | two & beside::<S, V, WIDE>(two, [up, down, left, right]);
    core | beside::<S, V, WIDE>(core, [up, down, left, right])
}

/// The gems that have a like neighbour among `cells`.
#[inline(always)]
fn beside<S: Simd, V: Vector<S>, const WIDE: bool>(cells: V, [up, down, left, right]: [V; 4]) -> V {
    (up & (cells << 1) | down & (cells >> 1))
        | (left & look::<S, V, WIDE>(cells, 0, -1) | right & look::<S, V, WIDE>(cells, 0, 1))
}

/// Empties `matches`, and the visible nuisance beside them.
#[inline(always)]
pub(super) fn remove<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool>(
    planes: &mut Planes<V, P, WIDE>,
    matches: V,
    rule: Tuned,
) {
    let nuisance = planes.special(0) & rule.visible;
    planes.keep(!(matches | beside::<S, V, WIDE>(matches, [nuisance; 4])));
}
