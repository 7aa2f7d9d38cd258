//! Sorting matches into the lines and groups that make them.

use super::probe::Field;
use super::{Direction, Rule, Shape};
use crate::board::{Board, Cell, Color, SIDES};

/// Gems that match together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Group {
    /// What holds them together.
    pub kind: GroupKind,
    /// Their colour.
    pub color: Color,
    /// The gems in reading order, so a line runs from the first to the last.
    pub cells: Vec<Cell>,
}

/// What holds a [`Group`] together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum GroupKind {
    /// A whole straight line, under `star` or `line`.
    Line,
    /// All the gems joined side to side, under `cross`.
    Cluster,
}

impl Rule {
    /// The lines, then the clusters, among `matches`. Linear: each is walked once, from its first cell.
    pub(crate) fn groups(self, board: &Board, matches: &[Cell]) -> Vec<Group> {
        let field = self.field(board);
        let mut groups = Vec::new();
        let mut keep = |kind, least: u8, cells: &[Cell]| {
            if let Some(color) = board.at(cells[0]).color().filter(|_| cells.len() >= least.into())
            {
                groups.push(Group { kind, color, cells: cells.to_vec() });
            }
        };
        let mut cells = Vec::new();
        for direction in Direction::ALL {
            let Some(least) = self.least(|shape| shape.directions().contains(&direction)) else {
                continue;
            };
            let [back, on] = direction.sides();
            for &start in matches {
                if !field.neighbour(start, back).is_some_and(|before| field.alike(before, start)) {
                    cells.clear();
                    cells.push(start);
                    cells.extend(field.ray(start, on).take_while(|&cell| field.alike(cell, start)));
                    keep(GroupKind::Line, least, &cells);
                }
            }
        }
        if let Some(least) = self.least(|shape| shape == Shape::Cross) {
            let mut seen = vec![false; board.as_bytes().len()];
            for &start in matches {
                if !seen[board.index(start)] {
                    flood(field, start, &mut seen, &mut cells);
                    keep(GroupKind::Cluster, least, &cells);
                }
            }
        }
        groups
    }
}

fn flood(field: Field, start: Cell, seen: &mut [bool], cells: &mut Vec<Cell>) {
    cells.clear();
    cells.push(start);
    seen[field.board.index(start)] = true;
    let mut taken = 0;
    while let Some(&from) = cells.get(taken) {
        taken += 1;
        for cell in SIDES.into_iter().filter_map(|side| field.neighbour(from, side)) {
            if field.alike(cell, start)
                && !std::mem::replace(&mut seen[field.board.index(cell)], true)
            {
                cells.push(cell);
            }
        }
    }
    cells.sort_unstable();
}
