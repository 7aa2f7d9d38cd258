//! Every legal swap at once, by the shapes that a moved gem could complete.
//!
//! # The idea
//!
//! No swap is ever tried. A swap is two moves, and a move makes a match if certain cells around its
//! end hold the mover's colour. "Is each cell like the one two to its right?" is one question for the
//! whole board and for every colour: slide the planes two columns, XOR them with themselves, and see
//! where no plane differs. A shape is then the AND of a few such answers, and a rule the OR of its shapes.
//!
//! # Lines
//!
//! Stand on the cell `*` that a gem moves into, and name the cells around it:
//!
//! ```text
//!         n
//!         N
//!     w W * E e
//!         S
//!         s
//! ```
//!
//! The gem `W` moves in from the west. It makes a line in four ways. None may use the cell that it
//! leaves, since the other gem is there by then:
//!
//! ```text
//!                   n
//!                   N         N
//!     W > E e     W >       W >       W >
//!                             S         S
//!                                       s
//!     we & e      nw & n    nw & ns   sw & s
//! ```
//!
//! Here `nw` is "N is like W", and `n` is "N is like the cell beyond it". The six pairs among N, S, W
//! and E serve all four ways in. On one row, with a 1 where the answer is yes:
//!
//! ```text
//!     the row      R G R R B
//!     we           0 1 0 0 0     the cells on either side are alike
//!     e            0 1 0 0 0     the two cells to the right are alike
//!     from_west    0 1 0 0 0     so R may move in here
//!     rightward    1 0 0 0 0     and a swap is named by its left cell
//! ```
//!
//! Empty cells are like each other, and so are walls. No shape needs to care: at the end, `among_gems`
//! keeps only swaps of two different gems, and whatever is like a gem is a gem.
//!
//! # Diagonals and groups
//!
//! These are seen from the mover `o`, as cells so far ahead and aside, so that one list of shapes serves
//! all four ways. It moves to `*`, which is (1, 0). A diagonal through `*` needs two in a row of the
//! `a`s, or of the `b`s, counting past `*`:
//!
//! ```text
//!     a . . . b
//!     . a . b .
//!     . o * . .
//!     . b . a .
//!     b . . . a
//! ```
//!
//! A group of four is `*` and three more, which hang on its front, port and starboard neighbours.
//! Each of those begins an arm, of 1, 2 or 3 gems:
//!
//! ```text
//!     . . 3 . . .
//!     . 3 2 3 . .
//!     3 2 P 2 3 .
//!     . o * F 2 3      P's arm is shown whole, and the first cells of F's
//!     . . S . . .
//! ```
//!
//! So a move makes a group with one arm of three, an arm of two and any other arm, or all three arms. An
//! arm of two never counts another arm's root, and so no gem is counted twice.

use super::Tuned;
use super::vector::{Planes, Vector, opaque, unrolled};
use fearless_simd::Simd;
use std::hint::black_box;

impl<S: Simd, V: Vector<S>, const P: usize, const WIDE: bool> Planes<S, V, P, WIDE> {
    /// The gems that may swap rightward, and those that may swap downward.
    /// Lines must not come with hidden rows, and under no named rule do they.
    #[inline(always)]
    pub fn swaps(&self, rule: Tuned) -> [V; 2] {
        let mut swaps = if rule.lines { self.swaps_into_lines() } else { [self.zero; 2] };
        // A kind of shape at a time, so that a rule pays in registers and work only for its own.
        if rule.diagonals {
            self.add_swaps::<false>(rule, &mut swaps);
        }
        if rule.groups {
            self.add_swaps::<true>(rule, &mut swaps);
        }
        self.among_gems(swaps)
    }

    /// [`swaps`](Self::swaps) under `line`.
    #[inline(always)]
    pub fn line_swaps(&self) -> [V; 2] {
        self.among_gems(self.swaps_into_lines())
    }

    /// The cells that differ from the one to their right, and from the one below.
    #[inline(always)]
    fn unlike(&self) -> [V; 2] {
        [self.differs(&self.right_neighbours(), 0), self.differs(self, 1)]
    }

    /// Keeps the swaps that are of two gems of different colours.
    #[inline(always)]
    fn among_gems(&self, [rightward, downward]: [V; 2]) -> [V; 2] {
        let (gems, [unlike_right, unlike_below]) = (self.gems(), self.unlike());
        [
            gems & self.rightward(gems) & unlike_right & rightward,
            gems & (gems >> 1) & unlike_below & downward,
        ]
    }

    /// Level and upright lines, seen from the cell that a gem moves into. Each pair of that cell's
    /// four neighbours is compared once, and serves the moves of both.
    #[inline(always)]
    fn swaps_into_lines(&self) -> [V; 2] {
        let [unlike_right, unlike_below] = self.unlike();
        let (mut north, mut south) = (*self, *self);
        unrolled!(plane in P => (north.bits[plane], south.bits[plane]) = (self.bits[plane] << 1, self.bits[plane] >> 1));
        let (west, east) = (self.left_neighbours(), self.right_neighbours());
        let (ns, we) = (!north.differs(&south, 0), !west.differs(&east, 0));
        let (nw, ne) = (!north.differs(&west, 0), !north.differs(&east, 0));
        let (sw, se) = (!south.differs(&west, 0), !south.differs(&east, 0));
        // Whether each neighbour is like the cell beyond it.
        let (n, s) = (!unlike_below << 2, !unlike_below >> 1);
        let (w, e) =
            (self.leftward(opaque(self.leftward(!unlike_right))), self.rightward(!unlike_right));
        let from_west = we & e | nw & (n | ns) | sw & s;
        let from_east = we & w | ne & (n | ns) | se & s;
        let from_north = ns & s | nw & (w | we) | ne & e;
        let from_south = ns & n | sw & (w | we) | se & e;
        [self.rightward(from_west) | from_east, from_north >> 1 | from_south]
    }

    /// Adds the swaps into groups, or else those into diagonals.
    #[inline(always)]
    fn add_swaps<const GROUPS: bool>(&self, rule: Tuned, swaps: &mut [V; 2]) {
        let mut visible = *self;
        visible.keep(self.zero | rule.visible);
        let mut around = [visible; 9];
        unrolled!(away in 4 => {
            around[3 - away] = around[4 - away].left_neighbours();
            around[5 + away] = around[4 + away].right_neighbours();
        });
        // A real loop: written out four times, these shapes take minutes to compile.
        let (steps, mut ways) = (black_box([(0, 1), (0, -1), (1, 0), (-1, 0)]), [self.zero; 4]);
        for (way, step) in ways.iter_mut().zip(steps) {
            *way = self.completes::<GROUPS>(&around, step);
        }
        let [right, left, down, up] = ways;
        swaps[0] |= (right | self.rightward(left)) & rule.visible;
        swaps[1] |= down & (rule.visible >> 1) | (up >> 1) & rule.visible;
    }

    /// The gems that would be in a match one cell on. No shape may count the cell that they leave.
    /// `around` is the board as seen from 4 columns to the left to 4 to the right.
    #[inline(always)]
    fn completes<const GROUPS: bool>(&self, around: &[Self; 9], step: (i32, i32)) -> V {
        // A macro, because a closure would not be inlined where size is optimised for.
        macro_rules! like {
            ($ahead:expr, $aside:expr) => {
                self.like(around, step, $ahead, $aside)
            };
        }
        if const { !GROUPS } {
            let (port, starboard) = (like!(0, -1), like!(0, 1));
            return like!(2, 1) & (like!(3, 2) | port)
                | port & like!(-1, -2)
                | like!(2, -1) & (like!(3, -2) | starboard)
                | starboard & like!(-1, 2);
        }
        // For a neighbour of the new place: whether it leads on to one more gem, and to two more.
        // Each of its three further neighbours comes with the cells beyond that.
        macro_rules! arm {
            ($root:expr, $(($ahead:expr, $aside:expr) => $beyond:expr),+) => {{
                let [a, b, c] = [$(like!($ahead, $aside)),+];
                ($root & (a | b | c), $root & (a & b | c & (a | b) $(| like!($ahead, $aside) & $beyond)+))
            }};
        }
        macro_rules! side_arm {
            ($root:expr, $side:expr) => {{
                let s: i32 = $side;
                arm!($root,
                    (2, s) => like!(3, s) | like!(2, 2 * s),
                    (1, 2 * s) => like!(1, 3 * s) | like!(2, 2 * s) | like!(0, 2 * s),
                    (0, s) => like!(0, 2 * s) | like!(-1, s))
            }};
        }
        let (front, port, starboard) = (like!(2, 0), like!(1, -1), like!(1, 1));
        let (front_two, front_three) = arm!(front,
            (3, 0) => like!(4, 0) | like!(3, -1) | like!(3, 1),
            (2, -1) => like!(3, -1) | like!(2, -2),
            (2, 1) => like!(3, 1) | like!(2, 2));
        let (port_two, port_three) = side_arm!(port, -1);
        let (starboard_two, starboard_three) = side_arm!(starboard, 1);
        (front_three | port_three | starboard_three | front & port & starboard)
            | front_two & (port | starboard)
            | port_two & (front | starboard)
            | starboard_two & (front | port)
    }

    /// Whether the gem is like the one so many cells `ahead` of it and `aside`. It moves to (1, 0).
    #[inline(always)]
    fn like(&self, around: &[Self; 9], (down, right): (i32, i32), ahead: i32, aside: i32) -> V {
        let column = ahead * right + aside * down + 4;
        !self.differs(&around[column as usize], ahead * down + aside * right)
    }
}
