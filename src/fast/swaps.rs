//! Every legal swap at once, by the shapes that a moved gem could complete.

use super::Tuned;
use super::vector::{Planes, Vector, look};
use fearless_simd::Simd;

/// The gems that may swap rightward, and those that may swap downward.
#[inline(always)]
pub(super) fn swaps<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool>(
    planes: &Planes<V, P, WIDE>,
    rule: Tuned,
) -> [V; 2] {
    let mut visible = *planes;
    visible.keep(V::splat(planes.0[0].token(), rule.visible));
    let gems = planes.gems();
    macro_rules! along {
        ($down:literal, $right:literal) => {{
            let there = completes::<S, V, P, WIDE, $down, $right>(planes, &visible, rule)
                & (rule.visible >> $down);
            let back = completes::<S, V, P, WIDE, { -$down }, { -$right }>(planes, &visible, rule);
            let unlike = gems
                & look::<S, V, WIDE>(gems, $down, $right)
                & planes.differs(planes, $down, $right);
            unlike & (there | look::<S, V, WIDE>(back, $down, $right) & rule.visible)
        }};
    }
    [along!(0, 1), along!(1, 0)]
}

/// The gems that would be in a match one cell on. No shape may count the cell that they leave.
#[inline(always)]
fn completes<
    S: Simd,
    V: Vector<S>,
    const P: usize,
    const WIDE: bool,
    const DOWN: i32,
    const RIGHT: i32,
>(
    planes: &Planes<V, P, WIDE>,
    visible: &Planes<V, P, WIDE>,
    rule: Tuned,
) -> V {
    // Whether the gem is like the one so many cells ahead of it and to one side. It moves to (1, 0).
    macro_rules! like {
        ($ahead:expr, $aside:expr) => {
            !planes.differs(visible, $ahead * DOWN + $aside * RIGHT, $ahead * RIGHT + $aside * DOWN)
        };
    }
    let (front, port, starboard) = (like!(2, 0), like!(1, -1), like!(1, 1));
    let mut completes = V::splat(front.token(), 0);
    if rule.lines {
        completes =
            front & like!(3, 0) | port & (starboard | like!(1, -2)) | starboard & like!(1, 2);
    }
    if rule.diagonals {
        completes |= like!(2, 1) & (like!(3, 2) | like!(0, -1)) | like!(0, -1) & like!(-1, -2);
        completes |= like!(2, -1) & (like!(3, -2) | like!(0, 1)) | like!(0, 1) & like!(-1, 2);
    }
    if rule.groups {
        // For a neighbour of the new place: whether it leads on to one more gem, and to two more.
        // Each of its three further neighbours comes with the cells beyond that.
        macro_rules! arm {
            ($root:expr, $(($ahead:expr, $aside:expr) => $beyond:expr),+) => {{
                let [a, b, c] = [$(like!($ahead, $aside)),+];
                ($root & (a | b | c), $root & (a & b | c & (a | b) $(| like!($ahead, $aside) & $beyond)+))
            }};
        }
        macro_rules! side_arm {
            ($root:expr, $s:expr) => {
                arm!($root,
                    (2, $s) => like!(3, $s) | like!(2, 2 * $s),
                    (1, 2 * $s) => like!(1, 3 * $s) | like!(2, 2 * $s) | like!(0, 2 * $s),
                    (0, $s) => like!(0, 2 * $s) | like!(-1, $s))
            };
        }
        let (front_two, front_three) = arm!(front,
            (3, 0) => like!(4, 0) | like!(3, -1) | like!(3, 1),
            (2, -1) => like!(3, -1) | like!(2, -2),
            (2, 1) => like!(3, 1) | like!(2, 2));
        let ((port_two, port_three), (starboard_two, starboard_three)) =
            (side_arm!(port, -1), side_arm!(starboard, 1));
        completes |= front_three | port_three | starboard_three | front & port & starboard;
        completes |= front_two & (port | starboard)
            | port_two & (front | starboard)
            | starboard_two & (front | port);
    }
    completes
}
