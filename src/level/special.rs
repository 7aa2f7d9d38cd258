//! The special that a match makes. N is the rule's size for the shape.
//!
//! ```text
//! stripe       bomb       prism
//! R R R R      R R R      R R R R R       lines: N+1; two or more; N+2
//!              R . .
//!              R . .                      a cluster: N+1; N+2; N+3
//! ```

use super::field::{Field, Swap};
use super::piece::PieceKind;
use crate::rule::Shape;
use crate::{Cell, Color, Group, GroupKind, Rule};

// How many gems past N make each.
pub(super) const STRIPE: usize = 1;
pub(super) const LINE_PRISM: usize = 2;
pub(super) const CLUSTER_BOMB: usize = 2;
pub(super) const CLUSTER_PRISM: usize = 3;

/// Where each new special goes, in reading order. `matched` is every cell of `groups`, sorted.
pub(super) fn made(
    field: &Field,
    rule: Rule,
    (matched, groups): (&[Cell], &[Group]),
    swap: Option<Swap>,
) -> Vec<(Cell, PieceKind, Color)> {
    let mut made = Vec::new();
    let mut make = |groups: &[&Group]| {
        let kind = kind(rule, groups)?;
        let cells = groups.iter().flat_map(|group| &group.cells);
        let is_swapped = |cell: Cell| swap.is_some_and(|(a, b)| cell == a || cell == b);
        let free = cells.copied().filter(|&cell| !field.is_iced(cell));
        let cell = free.max_by_key(|&cell| (is_swapped(cell), cell.row, !cell.col))?;
        made.push((cell, kind, groups[0].color));
        Some(())
    };
    if groups.iter().map(|group| group.cells.len()).sum::<usize>() == matched.len() {
        groups.iter().for_each(|group| _ = make(&[group]));
    } else {
        joined(matched, groups).iter().for_each(|groups| _ = make(groups));
    }
    made.sort_unstable_by_key(|special| special.0);
    made
}

/// Groups that share a cell are one match. Each match keeps its groups in their order.
fn joined<'a>(matched: &[Cell], groups: &'a [Group]) -> Vec<Vec<&'a Group>> {
    let mut leads: Vec<usize> = (0..groups.len()).collect();
    let first_of = |leads: &[usize], mut at: usize| {
        while leads[at] != at {
            at = leads[at];
        }
        at
    };
    let mut owners = vec![None; matched.len()];
    for (number, group) in groups.iter().enumerate() {
        for place in group.cells.iter().filter_map(|cell| matched.binary_search(cell).ok()) {
            let owner = *owners[place].get_or_insert(number);
            let (a, b) = (first_of(&leads, owner), first_of(&leads, number));
            leads[a.max(b)] = a.min(b);
        }
    }
    let mut matches = vec![Vec::new(); groups.len()];
    for (number, group) in groups.iter().enumerate() {
        matches[first_of(&leads, number)].push(group);
    }
    matches.retain(|groups| !groups.is_empty());
    matches
}

/// Lines come before clusters in `groups`, and clusters are in reading order.
fn kind(rule: Rule, groups: &[&Group]) -> Option<PieceKind> {
    let is_line = |group: &Group| group.kind == GroupKind::Line;
    let spare = |group: &Group| {
        let least = rule.least(|shape| (shape != Shape::Cross) == is_line(group));
        group.cells.len().saturating_sub(least.unwrap_or(0).into())
    };
    let lines = groups.iter().filter(|group| is_line(group)).count();
    let for_prism = |group| if is_line(group) { LINE_PRISM } else { CLUSTER_PRISM };
    if groups.iter().any(|group| spare(group) >= for_prism(group)) {
        Some(PieceKind::Prism)
    } else if lines >= 2 || groups.iter().any(|group| spare(group) == CLUSTER_BOMB) {
        Some(PieceKind::Bomb)
    } else {
        groups.iter().find(|group| spare(group) == STRIPE).map(|group| stripe(group))
    }
}

fn stripe(group: &Group) -> PieceKind {
    let (first, last) = (group.cells[0], group.cells[group.cells.len() - 1]);
    let columns = group.cells.iter().map(|cell| cell.col);
    let width = columns.clone().max().unwrap_or(0) - columns.min().unwrap_or(0);
    let height = last.row - first.row;
    match group.kind {
        GroupKind::Line if width == height && first.col < last.col => PieceKind::Diagonal,
        GroupKind::Line if width == height => PieceKind::Antidiagonal,
        _ if width >= height => PieceKind::Row,
        _ => PieceKind::Column,
    }
}
