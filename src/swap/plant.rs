//! Laying out a move on purpose, for when chance would take too long to give one.

use crate::board::SIDES;
use crate::random::Random;
use crate::rule::{Pattern, Shape};
use crate::{Board, Cell, Rule};

/// A match, played one swap backwards.
pub(super) struct Plant {
    /// The cells that must have one colour.
    pub alike: Vec<Cell>,
    /// The cell that must have another, until it is swapped.
    pub gap: Cell,
}

impl Plant {
    /// A random layout among `gems`, the cells of `board` that hold one; `None` if it did not fit there.
    pub fn try_one(board: &Board, gems: &[Cell], rule: Rule, random: &mut Random) -> Option<Self> {
        let has_gem = |cell: &Cell| board.get(*cell).is_some_and(|piece| piece.color().is_some());
        let Pattern { shape, size } = random.pick(&rule.patterns().collect::<Vec<_>>());
        let rim = |cells: &[Cell]| -> Vec<(usize, Cell)> {
            let mut rim = Vec::new();
            for (at, cell) in cells.iter().enumerate() {
                for beside in SIDES.map(|side| cell.moved(side)) {
                    if has_gem(&beside) && !cells.contains(&beside) {
                        rim.push((at, beside));
                    }
                }
            }
            rim
        };
        let pick = |options: Vec<_>, random: &mut Random| {
            (!options.is_empty()).then(|| random.pick(&options))
        };

        let mut alike = vec![random.pick(gems)];
        if shape == Shape::Cross {
            while alike.len() < size.into() {
                alike.push(pick(rim(&alike), random)?.1);
            }
        } else {
            for side in random.pick(shape.directions()).sides() {
                let line = std::iter::successors(Some(alike[0]), |cell| Some(cell.moved(side)));
                alike
                    .extend(line.skip(1).take_while(has_gem).take(usize::from(size) - alike.len()));
            }
            if alike.len() < size.into() {
                return None;
            }
        }
        let (at, donor) = pick(rim(&alike), random)?;
        let gap = std::mem::replace(&mut alike[at], donor);
        Some(Self { alike, gap })
    }
}

/// How many layouts to try on a board of so many gems: hard cases are small, and large ones slow.
pub(super) fn attempts(gems: usize) -> usize {
    (200_000 / gems.max(1)).clamp(8, 2000)
}
