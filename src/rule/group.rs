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
                    if let Some(color) =
                        board.at(start).color().filter(|_| cells.len() >= least.into())
                    {
                        groups.push(Group { kind: GroupKind::Line, color, cells: cells.clone() });
                    }
                }
            }
        }
        if let Some(least) = self.least(|shape| shape == Shape::Cross) {
            // Each cluster is labelled by a flood, then filled from `matches`, so it needs no sorting.
            let mut labels = vec![UNSEEN; board.as_bytes().len()];
            for &cell in matches {
                if labels[board.index(cell)] == UNSEEN {
                    flood(field, cell, &mut labels, &mut cells);
                    if let Some(color) =
                        board.at(cell).color().filter(|_| cells.len() >= least.into())
                    {
                        cells
                            .iter()
                            .for_each(|&member| labels[board.index(member)] = groups.len() as u32);
                        groups.push(Group {
                            kind: GroupKind::Cluster,
                            color,
                            cells: Vec::with_capacity(cells.len()),
                        });
                    }
                }
                if let Some(cluster) = groups.get_mut(labels[board.index(cell)] as usize) {
                    cluster.cells.push(cell);
                }
            }
        }
        groups
    }
}

const UNSEEN: u32 = u32::MAX;
const SEEN: u32 = u32::MAX - 1;

fn flood(field: Field, start: Cell, labels: &mut [u32], cells: &mut Vec<Cell>) {
    cells.clear();
    cells.push(start);
    labels[field.board.index(start)] = SEEN;
    let mut taken = 0;
    while let Some(&from) = cells.get(taken) {
        taken += 1;
        for cell in SIDES.into_iter().filter_map(|side| field.neighbour(from, side)) {
            if field.alike(cell, start)
                && std::mem::replace(&mut labels[field.board.index(cell)], SEEN) == UNSEEN
            {
                cells.push(cell);
            }
        }
    }
}
