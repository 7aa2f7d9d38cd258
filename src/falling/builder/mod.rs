//! The chain builder: a beam search over the pairs in sight, and then over several imagined queues.
//! Each first move is credited with the best chain under it in each queue, so firing needs no rule of its own.

#[cfg(test)]
mod tests;
mod worth;

pub(crate) use worth::Judge;
#[cfg(feature = "tune")]
pub use worth::Weights;

use super::{Placement, Well, placement};
use crate::cascade::link_points;
use crate::fast::{DropRule, Stacks};
use crate::{Color, Piece};
use std::ops::RangeInclusive;

/// How much a search may do. It is bounded in work, and so is the same on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The fields kept after each pair.
    pub width: usize,
    /// The pairs looked ahead.
    pub depth: usize,
    /// The imagined queues, up to 6.
    pub queues: usize,
}

impl Effort {
    /// That of the strong player in practice.
    pub const STRONG: Self = Self { width: 120, depth: 12, queues: 6 };
}

/// Each imagined queue deals the colours in one of these orders, over and over.
const ORDERS: [[usize; 5]; 6] = [
    [0, 1, 2, 3, 4],
    [1, 3, 4, 0, 2],
    [4, 0, 3, 1, 2],
    [2, 3, 0, 4, 1],
    [0, 4, 2, 1, 3],
    [1, 2, 0, 3, 4],
];
/// A line of play ends with a chain of so many links, since little is left to build on.
const FINAL_LINKS: u32 = 5;

/// One way to play a pair.
pub(crate) struct Drop {
    /// Its placement's bit.
    pub bit: u32,
    pub after: Stacks,
    pub links: u32,
    pub gems: u32,
    /// As if each link were of one colour and one group.
    pub points: u32,
}

/// Visits the legal drops among `allowed` that leave the entrance free.
#[inline(always)]
pub(crate) fn each_drop(
    field: &Stacks,
    rule: DropRule,
    (pair, allowed): ([Color; 2], u32),
    mut visit: impl FnMut(Drop),
) {
    let choose = |tall, _| placement::legal(tall, pair[0] == pair[1]) & allowed;
    field.drop_each::<false>(rule, (pair, false), choose, |fired| {
        let mut drop = Drop { bit: fired.drop, after: fired.after, links: 0, gems: 0, points: 0 };
        if fired.chains > 0 {
            field.link_sizes(rule, (pair, fired.drop), &mut |gems| {
                (drop.links, drop.gems) = (drop.links + 1, drop.gems + gems);
                drop.points += link_points(drop.links, gems);
            });
        }
        if drop.after.height(2) < 12 {
            visit(drop);
        }
    });
}

/// The placements that need no climb.
fn walkable(field: &Stacks) -> u32 {
    let full = (0..6).map(|col| u8::from(field.height(col) >= 12) << col).sum();
    placement::legal([0, full, full], false)
}

#[derive(Clone, Copy)]
struct Node {
    field: Stacks,
    /// The first moves that lead here, as bits.
    firsts: u32,
    spent: u32,
}

/// For each first move, the points of the best chain under it.
type Credits = [u32; 32];

pub(crate) struct Builder {
    pub judge: Judge,
    pub effort: Effort,
    /// A chain of fewer points counts for nothing. None counts for more, so one that has the most is fired.
    pub wanted: RangeInclusive<u32>,
    /// Whether later pairs can climb over a full column. Against a clock there is seldom time.
    pub may_climb: bool,
}

impl Builder {
    pub fn new(judge: Judge, effort: Effort) -> Self {
        Self { judge, effort, wanted: 1..=u32::MAX, may_climb: true }
    }

    /// The bit of the best `allowed` placement for the first of `pairs`, or `None` if all of them lose.
    pub fn best(&self, field: Stacks, pairs: &[[Color; 2]], allowed: u32) -> Option<u32> {
        let Effort { depth, queues, .. } = self.effort;
        let (mut beam, mut seen) = (vec![Node { field, firsts: 0, spent: 0 }], [0; 32]);
        let (mut scratch, mut fallback) = (Scratch::default(), 0);
        for (at, &pair) in pairs.iter().take(depth).enumerate() {
            let allowed = if at == 0 { allowed } else { u32::MAX };
            self.deepen(&mut beam, (pair, allowed), at, &mut seen, &mut scratch);
            fallback = beam.first().map_or(fallback, |node| node.firsts);
        }
        let mut totals = [0; 32];
        for order in &ORDERS[..queues] {
            let dealt = order.iter().filter_map(|&at| self.judge.colors.get(at).copied());
            let (mut dealt, mut beam, mut credits) = (dealt.cycle(), beam.clone(), seen);
            for at in pairs.len()..depth {
                let pair = [dealt.next()?, dealt.next()?];
                self.deepen(&mut beam, (pair, u32::MAX), at, &mut credits, &mut scratch);
            }
            totals.iter_mut().zip(credits).for_each(|(total, credit)| *total += credit);
        }
        // Among equals, it takes the way to the best field in sight.
        let rank = |bit: &u32| (totals[*bit as usize], fallback >> bit & 1);
        (0..32).max_by_key(rank).filter(|bit| rank(bit) > (0, 0))
    }

    /// Plays one more pair on every field of the beam, and keeps the best results, best first.
    fn deepen(
        &self,
        beam: &mut Vec<Node>,
        (pair, allowed): ([Color; 2], u32),
        depth: usize,
        credits: &mut Credits,
        Scratch { children, places, ranks }: &mut Scratch,
    ) {
        children.clear();
        places.clear();
        places.resize((64 * beam.len()).next_power_of_two(), (0, 0));
        let mask = places.len() - 1;
        for node in beam.iter() {
            let allowed =
                if depth == 0 || self.may_climb { allowed } else { walkable(&node.field) };
            each_drop(&node.field, self.judge.rule, (pair, allowed), |drop| {
                let firsts = if depth == 0 { 1 << drop.bit } else { node.firsts };
                if drop.points >= *self.wanted.start() {
                    let credit = self.judge.discounted(drop.points.min(*self.wanted.end()), depth);
                    for first in Placement::each(firsts) {
                        let best = &mut credits[first.bit() as usize];
                        *best = credit.max(*best);
                    }
                }
                if drop.links >= FINAL_LINKS {
                    return;
                }
                // A field that is reached twice is judged once, and counts for both ways to it.
                let hash = drop.after.hash();
                let (place, check) =
                    (&mut places[(hash >> 40) as usize & mask], (hash >> 8) as u32 | 1);
                if place.0 == check {
                    children[place.1 as usize].firsts |= firsts;
                } else {
                    *place = (check, children.len() as u32);
                    children.push(Node {
                        field: drop.after,
                        firsts,
                        spent: node.spent + drop.gems,
                    });
                }
            });
        }
        beam.clear();
        if depth + 1 == self.effort.depth && depth > 2 {
            return;
        }
        let rank = |(at, node): (i64, &Node)| {
            let worth = self.judge.worth(&node.field).0 + worth::SPENT_GEM * node.spent as i32;
            i64::from(-worth) << 32 | at
        };
        ranks.clear();
        ranks.extend((0..).zip(children.iter()).map(rank));
        if ranks.len() > self.effort.width {
            ranks.select_nth_unstable(self.effort.width);
            ranks.truncate(self.effort.width);
        }
        ranks.sort_unstable();
        beam.extend(ranks.iter().map(|&rank| children[rank as u32 as usize]));
    }
}

/// Memory that each depth uses again.
#[derive(Default)]
struct Scratch {
    children: Vec<Node>,
    /// A table of the children: part of a hash, and an index.
    places: Vec<(u32, u32)>,
    ranks: Vec<i64>,
}

impl Well {
    /// The field as bit planes, unless it has walls or floating pieces, or the rule has unusual sizes.
    pub fn stacks(&self) -> Option<(Stacks, DropRule)> {
        let field = Stacks::of(&self.board).filter(|field| field.count(Piece::Wall) == 0)?;
        DropRule::of(self.rule).filter(|_| !self.board.has_floating()).map(|rule| (field, rule))
    }

    /// The pair to play, and the two that a player sees after it.
    pub fn pairs_in_sight(&self) -> Vec<[Color; 2]> {
        self.queue().iter().take(3).map(|pair| [pair.colors[0], pair.colors[1]]).collect()
    }

    /// Where the strong player would put the next pair. It leaves to the quick one what it cannot search.
    pub fn suggest_strongly(&self, colors: u8) -> Option<Placement> {
        self.built(colors, u32::MAX).or_else(|| self.suggest(colors))
    }

    /// The builder's choice among the `allowed` placements.
    pub(super) fn built(&self, colors: u8, allowed: u32) -> Option<Placement> {
        let (field, rule) = self.stacks()?;
        let builder = Builder::new(Judge::new(rule, colors), Effort::STRONG);
        builder.best(field, &self.pairs_in_sight(), allowed).map(Placement::numbered)
    }
}
