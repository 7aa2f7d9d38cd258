//! Every legal swap at once, by the shapes that a moved gem could complete.

use super::Tuned;
use super::vector::{Planes, Vector};
use fearless_simd::Simd;

const LINES: u8 = 0;
const DIAGONALS: u8 = 1;
const GROUPS: u8 = 2;

impl<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool> Planes<S, V, P, WIDE> {
    /// The gems that may swap rightward, and those that may swap downward.
    #[inline(always)]
    pub fn swaps(&self, rule: Tuned) -> [V; 2] {
        let mut visible = *self;
        visible.keep(self.zero | rule.visible);
        // A kind of shape at a time, so that a rule pays in registers and work only for its own.
        let mut ways = [self.zero; 4];
        if rule.lines {
            self.add_ways::<LINES>(&visible, &mut ways);
        }
        if rule.diagonals {
            self.add_ways::<DIAGONALS>(&visible, &mut ways);
        }
        if rule.groups {
            self.add_ways::<GROUPS>(&visible, &mut ways);
        }
        let [right, left, down, up] = ways;
        let rightward = (right | self.look(left, 0, 1)) & rule.visible;
        let downward = down & (rule.visible >> 1) | self.look(up, 1, 0) & rule.visible;
        [self.unlike(0, 1) & rightward, self.unlike(1, 0) & downward]
    }

    #[inline(always)]
    fn add_ways<const SHAPES: u8>(&self, visible: &Self, [right, left, down, up]: &mut [V; 4]) {
        *right |= self.completes::<SHAPES, 0, 1>(visible);
        *left |= self.completes::<SHAPES, 0, -1>(visible);
        *down |= self.completes::<SHAPES, 1, 0>(visible);
        *up |= self.completes::<SHAPES, -1, 0>(visible);
    }

    /// The gems with a gem of another colour at an offset.
    #[inline(always)]
    fn unlike(&self, down: i32, right: i32) -> V {
        self.gems() & self.look(self.gems(), down, right) & self.differs(self, down, right)
    }

    /// The gems that would be in a match one cell on. No shape may count the cell that they leave.
    #[inline(always)]
    fn completes<const SHAPES: u8, const DOWN: i32, const RIGHT: i32>(&self, visible: &Self) -> V {
        // Whether the gem is like the one so many cells ahead of it and to one side. It moves to (1, 0).
        macro_rules! like {
            ($ahead:expr, $aside:expr) => {
                !self.differs(
                    visible,
                    $ahead * DOWN + $aside * RIGHT,
                    $ahead * RIGHT + $aside * DOWN,
                )
            };
        }
        let (front, port, starboard) = (like!(2, 0), like!(1, -1), like!(1, 1));
        let mut completes = V::splat(front.token(), 0);
        if SHAPES == LINES {
            completes =
                front & like!(3, 0) | port & (starboard | like!(1, -2)) | starboard & like!(1, 2);
        }
        if SHAPES == DIAGONALS {
            completes |= like!(2, 1) & (like!(3, 2) | like!(0, -1)) | like!(0, -1) & like!(-1, -2);
            completes |= like!(2, -1) & (like!(3, -2) | like!(0, 1)) | like!(0, 1) & like!(-1, 2);
        }
        if SHAPES == GROUPS {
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
}
