//! A board's steps with all their lists, from planes that stay in registers from one step to the next.

use super::marks::load;
use super::rows::Rows;
use super::vector::{Planes, Vector, any, below, unrolled};
use super::{BitBoard, IS_BUILT, Tuned};
use crate::board::Stack;
use crate::rule::{Direction, Removal};
use crate::{Board, Cell, Color, Falls, Group, GroupKind, Rule};
use fearless_simd::{Level, dispatch, prelude::*, u16x8, u16x16};

/// Hands on up to `most` steps. If the board or the rule is not tuned, it does nothing and says so.
pub(crate) fn run(
    level: Level,
    board: &mut Board,
    rule: Rule,
    most: usize,
    take: &mut dyn FnMut(Removal),
) -> bool {
    let blank = BitBoard::blank(board.width(), board.height(), board.visible_rows());
    let Some((mut packed, rule)) =
        blank.zip(Tuned::of(rule, board.visible_rows())).filter(|_| IS_BUILT)
    else {
        return false;
    };
    let steps = dispatch!(level, simd => if packed.is_wide() {
        load::<_, u16x16<_>, true>(simd, board).run(&mut packed, rule, most, take)
    } else {
        load::<_, u16x8<_>, false>(simd, board).run(&mut packed, rule, most, take)
    });
    if steps > 0 {
        packed.unpack(level, board);
    }
    true
}

impl<S: Simd, V: Vector<S>, const WIDE: bool> Planes<S, V, 4, WIDE> {
    /// Leaves the last board in `packed`, and gives the number of steps.
    #[inline(always)]
    fn run(
        mut self,
        packed: &mut BitBoard,
        rule: Tuned,
        most: usize,
        take: &mut dyn FnMut(Removal),
    ) -> usize {
        let (top, mut steps) = (16 - packed.height, 0);
        let mut floats = any(self.floating());
        while steps < most {
            let matches = if floats && rule.puyo { self.zero } else { self.matches(rule) };
            if !(any(matches) || floats) {
                break;
            }
            let (rows, before) = (Rows::<WIDE>::of(matches), self.filled());
            let (groups, gems) = (self.listed_groups(matches, rows, rule, top), rows.len());
            self.remove(matches, rule);
            let removed = before & !self.filled();
            let rows = if any(removed & !matches) { Rows::of(removed) } else { rows };
            let all_clear = !any(self.filled() & !self.walls());
            take(Removal {
                removed: rows.list(top),
                groups,
                gems,
                falls: self.falls(top),
                all_clear,
            });
            self.fall();
            (floats, steps) = (false, steps + 1);
        }
        self.store(&mut packed.halves);
        steps
    }

    #[inline(always)]
    fn color_at(&self, cell: Cell, top: u16) -> Color {
        let mut byte = 0;
        unrolled!(plane in 4 => byte |= (self.bits[plane].as_slice()[usize::from(cell.col) % V::LEN] >> (top + cell.row) & 1) << plane);
        Color::ALL[usize::from(byte).wrapping_sub(1) % 8]
    }

    /// The lines of each direction, then the clusters, each kind in the reading order of their first cells.
    #[inline(always)]
    fn listed_groups(&self, matches: V, rows: Rows<WIDE>, rule: Tuned, top: u16) -> Vec<Group> {
        let mut groups = Vec::with_capacity(4);
        // Each of these is the matches that are like the match before them, in that direction.
        let (before, under_match) = (self.left_neighbours(), matches & (matches << 1));
        let up = under_match & !self.differs(self, -1);
        let left = matches & self.leftward(matches) & !self.differs(&before, 0);
        if rule.lines {
            let mut likes = [up, left, self.zero, self.zero];
            if rule.diagonals {
                likes[2] = matches & (self.leftward(matches) << 1) & !self.differs(&before, -1);
                likes[3] = matches
                    & (self.rightward(matches) << 1)
                    & !self.differs(&self.right_neighbours(), -1);
            }
            for (direction, like) in Direction::ALL.into_iter().zip(likes) {
                self.add_lines(direction, like, top, &mut groups);
            }
        }
        if rule.groups {
            self.add_clusters(rows, [up, up >> 1, left, self.rightward(left)], top, &mut groups);
        }
        groups
    }

    #[inline(always)]
    fn add_lines(&self, direction: Direction, like: V, top: u16, groups: &mut Vec<Group>) {
        let step @ (down, right) = direction.sides()[1];
        let mut onward = [like; 2];
        unrolled!(far in 2 => {
            let nearer = if far == 0 { like } else { onward[0] };
            let across = match right {
                0 => nearer,
                1 => self.rightward(nearer),
                _ => self.leftward(nearer),
            };
            onward[far] = below(across, down.into());
        });
        let starts = !like & onward[0] & onward[1];
        if !any(starts) {
            return;
        }
        let (mut starts, goes_on) = (Rows::<WIDE>::of(starts), onward[0].as_slice());
        for _ in 0..starts.len() {
            let (mut cell, mut cells) = (starts.pop(top), Vec::with_capacity(4));
            cells.push(cell);
            while goes_on[usize::from(cell.col) % V::LEN] >> (top + cell.row) & 1 == 1 {
                cell = cell.moved(step);
                cells.push(cell);
            }
            groups.push(Group { kind: GroupKind::Line, color: self.color_at(cell, top), cells });
        }
    }

    /// Floods from the first match that is left, along the `joins` up, down, left and right.
    #[inline(always)]
    fn add_clusters(&self, mut left: Rows<WIDE>, joins: [V; 4], top: u16, groups: &mut Vec<Group>) {
        const COLUMNS: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let columns = V::from_slice(self.zero.token(), &COLUMNS[..V::LEN]);
        while left.0 != [0; 2] {
            let first = left.pop(top);
            let in_column = (columns ^ first.col).min(1) - 1;
            let mut cluster = in_column & 1 << (top + first.row);
            // Most clusters are done by then, and a mispredicted branch costs more than a round.
            unrolled!(_round in 4 => cluster |= self.beside(cluster, joins));
            loop {
                let new = self.beside(cluster, joins) & !cluster;
                if !any(new) {
                    break;
                }
                cluster |= new;
                cluster |= self.beside(cluster, joins);
            }
            let rows = Rows::<WIDE>::of(cluster);
            left.0 = [left.0[0] & !rows.0[0], left.0[1] & !rows.0[1]];
            // A smaller one is only part of a line.
            if rows.len() >= 4 {
                groups.push(Group {
                    kind: GroupKind::Cluster,
                    color: self.color_at(first, top),
                    cells: rows.list(top),
                });
            }
        }
    }

    /// What is about to fall. Each floating piece is the bottom of a stack.
    #[inline(always)]
    fn falls(&self, top: u16) -> Falls {
        let (floating, filled, walls) = (self.floating(), self.filled(), self.walls());
        // The left column and its floor are the highest bits, so the lowest is the last to be listed.
        let mut bottoms = [0u128; 2];
        unrolled!(half in V::LEN / 8 => unrolled!(col in eight => {
            bottoms[half] |= u128::from(floating.as_slice()[8 * half + col]) << (16 * (7 - col));
        }));
        let (loose, gaps, has_walls) = (filled & !walls, !filled, any(walls));
        let (loose, gaps, walls) = (loose.as_slice(), gaps.as_slice(), walls.as_slice());
        let count = bottoms[0].count_ones() + bottoms[1].count_ones();
        let next = |_| {
            let half = usize::from(WIDE && bottoms[1] != 0);
            let place = bottoms[half].trailing_zeros();
            bottoms[half] &= bottoms[half].wrapping_sub(1);
            let (col, bit) = (8 * half + (!place / 16 % 8) as usize, place % 16);
            // Down to the nearest wall, or else to the floor.
            let walls = if has_walls { walls[col] >> bit } else { 0 };
            let shaft = !walls & walls.wrapping_sub(1);
            Stack {
                bottom: Cell::new(bit as u16 - top, col as u16),
                height: (loose[col] << (15 - bit)).leading_ones() as u16,
                distance: (gaps[col] >> bit & shaft).count_ones() as u16,
            }
        };
        let mut stacks: Vec<_> = (0..count).map(next).collect();
        stacks.reverse();
        Falls(stacks)
    }
}
