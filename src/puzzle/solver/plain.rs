//! Positions as play has them. It serves swaps, and pairs under a rule of unusual sizes.

use super::super::goal::{NUISANCE, PieceCounts, piece_counts};
use super::super::state::{Playfield, State};
use super::super::{Measure, Move, PuzzleGoal, Target};
use super::bound::Bound;
use super::table::{Key, TranspositionTable};
use super::walk::{Child, Space};
use crate::{BitBoard, Rule};

pub(super) struct Plain(pub Bound);

/// The gems in the queue, and the nuisance among them.
pub(in super::super) fn coming(state: &State) -> PieceCounts {
    let mut coming = PieceCounts::default();
    if let Playfield::Well(well) = &state.playfield {
        well.queue()
            .iter()
            .flat_map(|pair| pair.gems())
            .for_each(|gem| coming[gem.color as usize] += 1);
    }
    coming[NUISANCE] = state.drops().flat_map(|drop| drop.counts).map(u32::from).sum();
    coming
}

fn key(state: &State) -> Key {
    let cells = (0..).zip(state.board().as_bytes()).filter(|cell| *cell.1 != 0);
    let progress = Key::of_state(state.moves_left(), state.tally);
    let hard = state.hard.iter().map(|&cell| Key::of(16 * state.board().index(cell) as u64));
    cells.fold(hard.fold(progress, |key, cell| key ^ cell), |key, (at, &byte): (u64, _)| {
        key ^ Key::of(16 * at + u64::from(byte))
    })
}

/// Most positions are a last swap's, and bit planes rule most of those out.
struct LastSwap(BitBoard, Rule);

impl LastSwap {
    fn of(state: &State) -> Option<Self> {
        let Playfield::Swaps { board, rule, left: 1 } = &state.playfield else { return None };
        Some(Self(BitBoard::of(board)?, *rule))
    }

    fn fails(&self, goal: &PuzzleGoal, played: Move) -> bool {
        let is_chain = goal.measure == Some(Measure::Chain);
        let clears_gems = matches!(goal.clear, Some(Target::All | Target::Colored));
        let (Move::Swap(a, b), true) = (played, is_chain || clears_gems) else { return false };
        let Self(mut after, rule) = *self;
        after.put(a, self.0.at(b));
        after.put(b, self.0.at(a));
        let chains = after.resolve(rule);
        is_chain && !goal.is_reached(chains) || clears_gems && after.gems() > 0
    }
}

impl Space for Plain {
    type Node = State;

    fn expand(
        &self,
        state: &State,
        dead: &TranspositionTable,
        children: &mut Vec<Child<State>>,
    ) -> u64 {
        let (Self(bound), mut work) = (self, 1);
        let last_swap = LastSwap::of(state);
        for played in state.moves() {
            if last_swap.as_ref().is_some_and(|quick| quick.fails(&bound.goal, played)) {
                work += 4;
                continue;
            }
            let mut after = state.clone();
            let cascade = after.play(Some(&bound.goal), played).cascade;
            work += (1 + cascade.steps.len()) * (16 + after.board().as_bytes().len() / 4)
                + after.moves_left() / 8;
            if after.is_solved {
                children.push(Child { played, open: None });
            } else if after.moves_left() > 0
                && bound.allows(&piece_counts(after.board()), &coming(&after), after.tally)
                && let key = key(&after)
                && !dead.has(key)
            {
                children.push(Child { played, open: Some((after, key)) });
            }
        }
        work as u64
    }
}
