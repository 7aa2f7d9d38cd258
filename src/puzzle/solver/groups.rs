//! Solutions that build the same stack in different orders.

use super::super::Move;
use super::super::state::State;
use crate::Cell;
use std::collections::HashMap;

/// The solutions whose last move leaves one stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SolutionGroup {
    /// Their places in the list of solutions. The first is the one that stays with the first group longest.
    pub solutions: Vec<usize>,
    /// The stack, before its chain, with `%` for hard nuisance.
    pub rows: Vec<String>,
    /// The first move, from 0, in which its first solution differs from every one of the first group.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub differs_at: Option<usize>,
    /// The cells in which its stack differs from the first group's.
    pub cells: Vec<Cell>,
}

fn stack_of(from: &State, moves: &[Move]) -> Vec<String> {
    let mut state = from.clone();
    let last = moves.split_last().map(|(last, before)| {
        before.iter().for_each(|&played| _ = state.play(None, played));
        *last
    });
    state.stack_after(last)
}

/// In the order in which they are first met.
pub(super) fn grouped(from: &State, solutions: &[Vec<Move>]) -> Vec<SolutionGroup> {
    let (mut places, mut groups) = (HashMap::new(), Vec::new());
    for (at, moves) in solutions.iter().enumerate() {
        let place = *places.entry(stack_of(from, moves)).or_insert_with_key(|rows| {
            let (solutions, cells) = (Vec::new(), Vec::new());
            groups.push(SolutionGroup { solutions, rows: rows.clone(), differs_at: None, cells });
            groups.len() - 1
        });
        groups[place].solutions.push(at);
    }
    let [first, others @ ..] = &mut groups[..] else { return groups };
    let mut sorted: Vec<_> = first.solutions.iter().map(|&at| &solutions[at]).collect();
    sorted.sort_unstable();
    // Of a sorted list, one of a line's two neighbours shares the most with it.
    let shared = |at: usize| {
        let place = sorted.partition_point(|other| *other < &solutions[at]);
        let common = |other: &&Vec<Move>| {
            other.iter().zip(&solutions[at]).take_while(|(a, b)| a == b).count()
        };
        sorted[place.saturating_sub(1)..].iter().take(2).map(common).max()
    };
    for group in others {
        group.solutions.sort_by_cached_key(|&at| std::cmp::Reverse(shared(at)));
        group.differs_at = shared(group.solutions[0]);
        for (row, (own, other)) in (0..).zip(group.rows.iter().zip(&first.rows)) {
            let differing = (0..).zip(own.bytes().zip(other.bytes())).filter(|(_, (a, b))| a != b);
            group.cells.extend(differing.map(|(col, _)| Cell::new(row, col)));
        }
    }
    groups
}
