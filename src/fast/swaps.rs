//! Every legal swap at once, by the shapes that a moved gem could complete.

use super::Tuned;
use super::vector::{Planes, Vector, unrolled};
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
        let rightward = (right | self.rightward(left)) & rule.visible;
        let downward = down & (rule.visible >> 1) | (up >> 1) & rule.visible;
        let (gems, beside) = (self.gems(), self.right_neighbours());
        let unlike_right = gems & beside.gems() & self.differs(&beside, 0);
        let unlike_below = gems & (gems >> 1) & self.differs(self, 1);
        [unlike_right & rightward, unlike_below & downward]
    }

    #[inline(always)]
    fn add_ways<const SHAPES: u8>(&self, visible: &Self, ways: &mut [V; 4]) {
        let mut around = [*visible; 9];
        unrolled!(away in 4 => {
            around[3 - away] = around[4 - away].left_neighbours();
            around[5 + away] = around[4 + away].right_neighbours();
        });
        const STEPS: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
        if const { SHAPES == LINES } {
            unrolled!(way in 4 => ways[way] |= self.completes::<SHAPES>(&around, STEPS[way]));
        } else {
            // A real loop: written out four times, these shapes take minutes to compile.
            for (way, step) in ways.iter_mut().zip(std::hint::black_box(STEPS)) {
                *way |= self.completes::<SHAPES>(&around, step);
            }
        }
    }

    /// The gems that would be in a match one cell on. No shape may count the cell that they leave.
    /// `around` is the board as seen from 4 columns to the left to 4 to the right.
    #[inline(always)]
    fn completes<const SHAPES: u8>(&self, around: &[Self; 9], (down, right): (i32, i32)) -> V {
        // Whether the gem is like the one so many cells ahead of it and to one side. It moves to (1, 0).
        macro_rules! like {
            ($ahead:expr, $aside:expr) => {
                !self.differs(
                    &around[($ahead * right + $aside * down + 4) as usize],
                    $ahead * down + $aside * right,
                )
            };
        }
        let (front, port, starboard) = (like!(2, 0), like!(1, -1), like!(1, 1));
        let mut completes = V::splat(front.token(), 0);
        if const { SHAPES == LINES } {
            completes =
                front & like!(3, 0) | port & (starboard | like!(1, -2)) | starboard & like!(1, 2);
        }
        if const { SHAPES == DIAGONALS } {
            completes |= like!(2, 1) & (like!(3, 2) | like!(0, -1)) | like!(0, -1) & like!(-1, -2);
            completes |= like!(2, -1) & (like!(3, -2) | like!(0, 1)) | like!(0, 1) & like!(-1, 2);
        }
        if const { SHAPES == GROUPS } {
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
