//! Sorting matches into the lines and groups that make them.

use super::{Direction, Rule, Shape};
use crate::board::{Board, Cell, Color};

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
            add_clusters(board, matches, least.into(), &mut groups);
        }
        groups
    }
}

/// Joins each match to the like ones before and above it. It looks at no other cell, so it costs
/// the same on any size of board.
fn add_clusters(board: &Board, matches: &[Cell], least: u32, groups: &mut Vec<Group>) {
    // Each match leads to an earlier one of its cluster, and the first to itself.
    let mut leads: Vec<u32> = (0..matches.len() as u32).collect();
    let mut above = 0;
    for (at, &cell) in matches.iter().enumerate() {
        while cell.row > 0 && matches[above] < cell.moved((-1, 0)) {
            above += 1;
        }
        for other in [above, at.saturating_sub(1)] {
            if matches[other].is_beside(cell) && board.byte(matches[other]) == board.byte(cell) {
                let (a, b) = (first_of(&mut leads, at), first_of(&mut leads, other));
                leads[a.max(b)] = a.min(b) as u32;
            }
        }
    }
    // For the first of each cluster: its size, and then its place among the groups.
    let mut slots = vec![0; matches.len()];
    for at in 0..matches.len() {
        leads[at] = leads[leads[at] as usize];
        slots[leads[at] as usize] += 1;
    }
    for (at, &cell) in matches.iter().enumerate() {
        if leads[at] as usize == at {
            let size = std::mem::replace(&mut slots[at], u32::MAX);
            if let Some(color) = board.at(cell).color().filter(|_| size >= least) {
                slots[at] = groups.len() as u32;
                let cells = Vec::with_capacity(size as usize);
                groups.push(Group { kind: GroupKind::Cluster, color, cells });
            }
        }
        if let Some(cluster) = groups.get_mut(slots[leads[at] as usize] as usize) {
            cluster.cells.push(cell);
        }
    }
}

fn first_of(leads: &mut [u32], mut at: usize) -> usize {
    while leads[at] as usize != at {
        leads[at] = leads[leads[at] as usize];
        at = leads[at] as usize;
    }
    at
}
