//! What swaps would clear, before they are made.

use super::facts::Split;
use super::{Choice, Position};
use crate::board::SIDES;
use crate::{Cell, Group};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Default, Serialize, Tsify)]
pub(crate) struct Preview {
    /// Those of the swaps that either rule allows.
    pub swaps: Vec<Prospect>,
    /// The cells that any of them would clear.
    pub cells: Split,
}

/// A swap, and how many gems the matches that it makes hold under each rule.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Prospect {
    pub swap: (Cell, Cell),
    pub star: usize,
    pub cross: usize,
    #[serde(skip)]
    pub groups: Vec<Group>,
}

impl Position {
    /// The swap pointed at, or else each swap of the gem picked.
    pub fn preview_of(&self, picked: Option<Cell>, pointed: Option<(Cell, Cell)>) -> Preview {
        let around = |cell: Cell| SIDES.map(|side| (cell, cell.moved(side)));
        let pointed = self.preview(pointed.as_slice());
        match picked {
            Some(cell) if pointed.swaps.is_empty() => self.preview(&around(cell)),
            _ => pointed,
        }
    }

    pub(super) fn preview(&self, swaps: &[(Cell, Cell)]) -> Preview {
        let mut board = self.board().clone();
        // A Puyo field is not compared with star.
        let skipped = usize::from(self.rules.choice == Choice::Puyo);
        let (mut prospects, mut all) = (Vec::new(), [Vec::new(), Vec::new()]);
        for &(a, b) in swaps.iter().filter(|&&(a, b)| self.board().can_slide(a, b)) {
            let (mut groups, mut counts) = (Vec::new(), [0, 0]);
            for (side, rule) in self.rules.sides().into_iter().enumerate().skip(skipped) {
                if rule.is_move(&mut board, a, b) {
                    board.exchange(a, b);
                    let mut made = board.groups(rule);
                    board.exchange(a, b);
                    made.retain(|group| group.cells.contains(&a) || group.cells.contains(&b));
                    let cells = made.iter().flat_map(|group| &group.cells);
                    counts[side] = add_new(&mut Vec::new(), cells.clone());
                    add_new(&mut all[side], cells);
                    groups.extend(made);
                }
            }
            if !groups.is_empty() {
                prospects.push(Prospect {
                    swap: (a, b),
                    star: counts[0],
                    cross: counts[1],
                    groups,
                });
            }
        }
        Preview { swaps: prospects, cells: Split::of(&all) }
    }
}

/// Keeps `set` in reading order, and gives its size.
fn add_new<'a>(set: &mut Vec<Cell>, cells: impl Iterator<Item = &'a Cell>) -> usize {
    for cell in cells {
        if let Err(place) = set.binary_search(cell) {
            set.insert(place, *cell);
        }
    }
    set.len()
}
