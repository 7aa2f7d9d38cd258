//! Pairs on bit planes. The kernel rules most drops out, and the goal itself judges any that might solve.

use super::super::goal::{NUISANCE, PieceCounts, Tally, piece_counts};
use super::super::state::{Playfield, State};
use super::super::{Measure, PuzzleGoal};
use super::bound::Bound;
use super::table::{Key, TranspositionTable};
use super::walk::{Child, Space};
use crate::falling::{Placement, placement};
use crate::fast::{DropRule, Fired, Stacks};
use crate::{Color, Piece, Rule};
use std::sync::LazyLock;

/// For each column, height and piece. A gem at height 13 is lost, and changes nothing.
static KEYS: LazyLock<Vec<[[Key; 16]; 16]>> = LazyLock::new(|| {
    let key = |col: usize, height: usize, byte: usize| match height {
        13.. => Key::default(),
        _ => Key::of((256 * col + 16 * height + byte) as u64),
    };
    let column =
        |col| std::array::from_fn(|height| std::array::from_fn(|byte| key(col, height, byte)));
    (0..8).map(column).collect()
});

pub(super) struct Drops {
    rule: Rule,
    tuned: DropRule,
    bound: Bound,
    /// For each depth: its pair, and all the pieces that come after it.
    pairs: Vec<([Color; 2], PieceCounts)>,
    /// For each depth, the nuisance that falls on each column before its pair.
    nuisance: Vec<[u8; 6]>,
    /// The search is compiled twice, so that a puzzle with neither pays nothing for them.
    has_hard_or_drops: bool,
    /// Each kind of piece that the puzzle has.
    pieces: Vec<Piece>,
    /// The fewest pieces that one link must remove.
    widest: u32,
}

/// The nuisance that is due has yet to fall.
#[derive(Clone, Copy)]
pub(super) struct Node {
    stacks: Stacks,
    /// Of the board alone.
    key: Key,
    tally: Tally,
    depth: usize,
}

impl Drops {
    /// `None` for swaps, or a rule that bit planes cannot answer.
    pub fn of(state: &State, rule: Rule, bound: Bound) -> Option<(Self, Node)> {
        let Playfield::Well(well) = &state.playfield else { return None };
        let PuzzleGoal { measure, count, .. } = bound.goal;
        // A chain of 0 is the one goal that a drop of nuisance can meet where the move before it did not.
        let is_drop_judged =
            (measure, count) == (Some(Measure::Chain), 0) && state.drops().next().is_some();
        let stacks = Stacks::of(&well.board).filter(|_| !state.is_solved && !is_drop_judged)?;
        let (tuned, stacks) = (DropRule::of(rule)?, stacks.hardened(&state.hard));
        let mut nuisance = vec![[0_u8; 6]; well.queue().len() + 1];
        for drop in state.drops().filter(|drop| drop.after < well.queue().len()) {
            let sums = nuisance[drop.after].iter_mut().zip(drop.counts);
            sums.for_each(|(sum, count)| *sum = (*sum + count).min(13));
        }
        let (mut pairs, mut coming) = (Vec::new(), PieceCounts::default());
        for (pair, after) in well.queue().iter().zip(&nuisance[1..]).rev() {
            coming[NUISANCE] += after.map(u32::from).iter().sum::<u32>();
            pairs.push(([pair.colors[0], pair.colors[1]], coming));
            pair.gems().for_each(|gem| coming[gem.color as usize] += 1);
        }
        pairs.reverse();
        let on_board = piece_counts(&well.board);
        let present =
            (1..10).filter(|&byte| on_board[usize::from(byte)] + coming[usize::from(byte)] > 0);
        let pieces = present.filter_map(Piece::from_byte).collect();
        let widest = match measure {
            Some(Measure::GemsAtOnce | Measure::GroupSize) => count,
            Some(Measure::PlacesAtOnce) if bound.may_overlap => 0,
            Some(Measure::ColorsAtOnce | Measure::PlacesAtOnce) => count * bound.least,
            _ => 0,
        };
        let has_hard_or_drops = !state.hard.is_empty() || state.drops().next().is_some();
        let root = Node {
            stacks,
            key: key_change(&Stacks::default(), &stacks),
            tally: state.tally,
            depth: 0,
        };
        Some((
            Self { rule, tuned, bound, pairs, nuisance, has_hard_or_drops, pieces, widest },
            root,
        ))
    }

    fn piece_counts(&self, stacks: &Stacks) -> PieceCounts {
        let mut piece_counts = PieceCounts::default();
        self.pieces
            .iter()
            .for_each(|&piece| piece_counts[usize::from(piece.to_byte())] = stacks.count(piece));
        piece_counts
    }

    /// Whether a link of this field's chain meets the goal's count, if that is of one link.
    fn has_link(&self, mut before: Stacks) -> bool {
        use Measure::*;
        let goal = &self.bound.goal;
        if !matches!(goal.measure, Some(ColorsAtOnce | GemsAtOnce | PlacesAtOnce | GroupSize)) {
            return true;
        }
        while let Some(after) = before.link(self.tuned) {
            let (mut removed, left) = (self.piece_counts(&before), self.piece_counts(&after));
            (1..10).for_each(|byte| removed[byte] -= left[byte]);
            if self.bound.counts(&removed)
                && goal.is_met_at_once(&removed, || before.board().groups(self.rule))
            {
                return true;
            }
            before = after;
        }
        false
    }

    /// What is known of a drop without counting anything.
    #[inline(always)]
    fn may_solve(&self, fired: &Fired) -> bool {
        let goal = &self.bound.goal;
        fired.widest >= self.widest
            && (goal.measure != Some(Measure::Chain) || goal.is_reached(fired.chains))
            && goal.clear.is_none_or(|target| {
                self.pieces
                    .iter()
                    .all(|&piece| !target.covers(piece) || fired.after.count(piece) == 0)
            })
    }

    /// The child that a resolved drop makes, if any, and the work of finding out.
    #[inline(never)]
    fn judge(&self, node: &Node, fired: &Fired, may_solve: bool) -> (Option<Child<Node>>, u64) {
        let (goal, placement) = (&self.bound.goal, Placement::numbered(fired.drop));
        let (pair, coming) = &self.pairs[node.depth];
        let landed = with_pair(node.stacks, *pair, placement);
        let (left, mut removed) = (self.piece_counts(&fired.after), PieceCounts::default());
        let is_total = matches!(goal.measure, Some(Measure::ColorsInTotal | Measure::GemsInTotal));
        if is_total || may_solve {
            removed = self.piece_counts(&landed);
            (1..10).for_each(|byte| removed[byte] -= left[byte]);
        }
        let tally = goal.tallied(node.tally, &removed);
        // What one link removed is among what they all did.
        let is_worth_asking = may_solve
            && if is_total {
                goal.is_reached(goal.total(tally))
            } else {
                self.bound.counts(&removed)
            };
        let (played, work) = (placement.into(), if is_worth_asking { 20 } else { 2 });
        if is_worth_asking && self.has_link(landed) {
            return (Some(Child { played, open: None }), work);
        }
        let depth = node.depth + 1;
        let open =
            (depth < self.pairs.len() && self.bound.allows(&left, coming, tally)).then(|| {
                let key = node.key ^ key_change(&node.stacks, &fired.after);
                let node = Node { stacks: fired.after, key, tally, depth };
                Child { played, open: Some((node, node.key ^ Key::of_state(depth, tally))) }
            });
        let work = work + if open.is_some() { 6 } else { 0 };
        (open, work)
    }
}

/// What turns the key of one field into that of another.
fn key_change(before: &Stacks, after: &Stacks) -> Key {
    let mut key = Key::default();
    for (col, keys) in KEYS[..6].iter().enumerate() {
        let common = before.common_height(after, col);
        for stacks in [before, after] {
            for height in common..stacks.height(col) {
                key = key ^ keys[height % 16][stacks.byte(col, height)];
            }
        }
    }
    key
}

#[inline(never)]
fn with_nuisance(mut node: Node, counts: [u8; 6]) -> Node {
    for (col, count) in counts.into_iter().enumerate() {
        for height in (node.stacks.height(col)..13).take(count.into()) {
            node.stacks.put_byte(col, height, NUISANCE as u8);
            node.key = node.key ^ KEYS[col][height][NUISANCE];
        }
    }
    node
}

fn with_pair(mut stacks: Stacks, pair: [Color; 2], placement: Placement) -> Stacks {
    let spots = placement
        .spots()
        .map(|(col, raised)| (usize::from(col), stacks.height(col.into()) + usize::from(raised)));
    spots.into_iter().zip(pair).for_each(|((col, height), color)| stacks.put(col, height, color));
    stacks
}

impl Space for Drops {
    type Node = Node;

    fn expand(
        &self,
        node: &Node,
        dead: &TranspositionTable,
        children: &mut Vec<Child<Node>>,
    ) -> u64 {
        if self.has_hard_or_drops {
            self.children::<true>(node, dead, children)
        } else {
            self.children::<false>(node, dead, children)
        }
    }
}

impl Drops {
    fn children<const HAS_HARD_OR_DROPS: bool>(
        &self,
        node: &Node,
        dead: &TranspositionTable,
        children: &mut Vec<Child<Node>>,
    ) -> u64 {
        let Some(&(pair, _)) = self.pairs.get(node.depth) else { return 1 };
        let (counts, depth, goal) = (self.nuisance[node.depth], node.depth + 1, &self.bound.goal);
        let node = if !HAS_HARD_OR_DROPS || counts == [0; 6] {
            node
        } else {
            &with_nuisance(*node, counts)
        };
        let is_last = depth == self.pairs.len();
        // Elsewhere a drop that sets off nothing cannot solve, or the move before would have.
        let is_wary = node.depth == 0 || goal.measure.is_some() && goal.count == 0;
        let (mut legal, mut resolved, mut work) = (0, 0, 1);
        node.stacks.drop_each::<HAS_HARD_OR_DROPS>(
            self.tuned,
            (pair, self.widest > 0),
            #[inline(always)]
            |tall, sparks| {
                legal = placement::legal(tall, pair[0] == pair[1]);
                if is_wary { legal } else { legal & sparks }
            },
            #[inline(always)]
            |fired| {
                work += u64::from(fired.chains).max(1);
                if fired.chains > 0 || is_wary {
                    resolved |= 1 << fired.drop;
                    let may_solve = self.may_solve(fired);
                    if may_solve || !is_last {
                        let (child, more) = self.judge(node, fired, may_solve);
                        let is_new =
                            |child: &Child<Node>| child.open.is_none_or(|open| !dead.has(open.1));
                        children.extend(child.filter(is_new));
                        work += more;
                    }
                }
            },
        );
        if !is_last {
            work += self.add_quiet(node, legal & !resolved, dead, children);
        }
        work
    }

    /// The drops that set off nothing.
    #[inline(always)]
    fn add_quiet(
        &self,
        node: &Node,
        quiet: u32,
        dead: &TranspositionTable,
        children: &mut Vec<Child<Node>>,
    ) -> u64 {
        let (pair, depth, keys) = (self.pairs[node.depth].0, node.depth + 1, &KEYS[..8]);
        let heights: [usize; 8] = std::array::from_fn(|col| node.stacks.height(col));
        let state = Key::of_state(depth, node.tally);
        let spot = |(col, raised): (u8, u8)| {
            (usize::from(col % 8), heights[usize::from(col % 8)] + usize::from(raised))
        };
        let key = |placement: Placement| {
            let [pivot, other] = placement.spots();
            let [(col, height), (other_col, other_height)] = [spot(pivot), spot(other)];
            node.key
                ^ keys[col][height % 16][pair[0] as usize]
                ^ keys[other_col][other_height % 16][pair[1] as usize]
        };
        // All are looked up first, with no branch on the answers, so that the waits for memory overlap.
        let mut new = 0;
        for placement @ Placement(col, side) in Placement::each(quiet) {
            new |= u32::from(!dead.has(key(placement) ^ state)) << (8 * side as u8 + col);
        }
        for placement in Placement::each(new) {
            let (mut stacks, key, [pivot, other]) =
                (node.stacks, key(placement), placement.spots());
            stacks.put(spot(pivot).0, spot(pivot).1, pair[0]);
            stacks.put(spot(other).0, spot(other).1, pair[1]);
            let child = Node { stacks, key, tally: node.tally, depth };
            children.push(Child { played: placement.into(), open: Some((child, key ^ state)) });
        }
        u64::from(quiet.count_ones()) / 2
    }
}
