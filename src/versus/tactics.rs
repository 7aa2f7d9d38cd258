//! Where the computer puts a pair: it answers an attack, attacks, or builds.

use super::nuisance::ALL_CLEAR;
use super::{Side, Style, ticks};
use crate::Color;
use crate::cascade::link_points;
use crate::falling::builder::{Builder, Drop, Effort, Judge, each_drop};
use crate::falling::{Placement, Well};
use crate::fast::Stacks;
use crate::{Piece, Rule};
use std::ops::RangeInclusive;

/// It takes this much nuisance without an answer, and twice as much if an answer would cost its main chain.
const ACCEPTED: u32 = 5;
/// A jab sends at least this much.
const JAB: u32 = 8;
/// Against a sound opponent it fires a main chain of so much nuisance.
const MAIN_CHAIN: u32 = 1100;

/// What a person at one seat could know: its own side first, then the other. No pair beyond the previews is read.
pub(super) struct Sight<'a> {
    pub sides: [&'a Side; 2],
    pub rates: [u32; 2],
}

/// A side as a search takes it.
struct Outlook {
    field: Stacks,
    pairs: Vec<[Color; 2]>,
    judge: Judge,
    rate: u32,
    /// The points that its next chain begins with.
    head_start: u32,
    /// Of the longest chain that a few more gems would set off.
    links: u32,
}

fn well_of(side: &Side) -> Well {
    let held = side.falling().map(|pair| [pair.colors[0], pair.colors[1]]);
    let pairs: Vec<_> = held.into_iter().chain(side.next()).collect();
    Well::given(side.board().clone(), side.rule, &pairs)
}

impl Outlook {
    fn of(side: &Side, rate: u32) -> Option<Self> {
        let well = well_of(side);
        let (field, rule) = well.stacks()?;
        let judge = Judge::new(rule, 4);
        let bonus = ALL_CLEAR as u32 * u32::from(side.has_all_clear()) * rate;
        let (pairs, links) = (well.pairs_in_sight(), judge.worth(&field).1);
        Some(Self { field, pairs, judge, rate, head_start: side.unspent as u32 + bonus, links })
    }

    fn nuisance_of(&self, points: u32) -> u32 {
        (points + self.head_start) / self.rate
    }

    fn points_for(&self, nuisance: u32) -> u32 {
        nuisance.saturating_mul(self.rate).saturating_sub(self.head_start).max(self.chain_points(1))
    }

    /// Every chain that it could fire with its next pair or two, each with the placement to begin by.
    fn chains(&self, pairs: usize, allowed: u32) -> Vec<(u32, Drop)> {
        let mut chains = Vec::new();
        each_drop(&self.field, self.judge.rule, (self.pairs[0], allowed), |first| {
            if first.links > 0 {
                chains.push((first.bit, first));
            } else if pairs > 1 {
                each_drop(&first.after, self.judge.rule, (self.pairs[1], u32::MAX), |second| {
                    chains.extend((second.links > 0).then_some((first.bit, second)));
                });
            }
        });
        chains
    }

    /// A chain that sends so much and leaves the main one nearly whole.
    fn side_chain(&self, least: u32, pairs: usize, allowed: u32) -> Option<u32> {
        let rate = |(first, drop): (u32, Drop)| {
            let (worth, links) = self.judge.worth(&drop.after);
            (self.nuisance_of(drop.points) >= least && drop.links <= 3 && links + 1 >= self.links)
                .then_some((worth, first))
        };
        self.chains(pairs, allowed).into_iter().filter_map(rate).max().map(|best| best.1)
    }

    /// The nuisance that would fill its entrance.
    fn room(&self) -> u32 {
        6 * 12u32.saturating_sub(self.field.height(2) as u32)
    }

    /// The most that it might send back while a long chain runs: its own chain, with the links that it has time and room for.
    fn counter(&self, tray: u32) -> u32 {
        let is_buried = self.field.count(Piece::Nuisance) + tray >= 18;
        let free: u32 = (0..6).map(|col| 13 - self.field.height(col) as u32).sum();
        let growth = if is_buried { 1 } else { (2 + self.links).min(free / self.match_size()) };
        self.nuisance_of(self.chain_points(self.links + growth))
    }

    /// The gems of its rule's smallest match.
    fn match_size(&self) -> u32 {
        if self.judge.rule.has_lines() { 3 } else { 4 }
    }

    fn chain_points(&self, links: u32) -> u32 {
        (1..=links).map(|link| link_points(link, self.match_size())).sum()
    }

    /// Builds toward a chain of at least the first of the `wanted` points, and fires one of the last.
    fn build(&self, effort: Effort, wanted: RangeInclusive<u32>, allowed: u32) -> Option<u32> {
        let builder = Builder { judge: self.judge, effort, wanted, may_climb: false };
        builder.best(self.field, &self.pairs, allowed)
    }
}

impl Sight<'_> {
    /// One of the `allowed` placements, or `None` if all of them lose.
    pub fn choose(&self, style: &Style, allowed: u32) -> Option<Placement> {
        let Some(own) = Outlook::of(self.sides[0], self.rates[0]) else {
            return well_of(self.sides[0]).suggest(4);
        };
        let bit = match style.aim {
            Some(links) => {
                // Short chains of lines come easily. With this share, `normal` is as hard under either rule.
                let percent = if own.judge.rule.has_lines() { 62 } else { 100 };
                let points = own.chain_points(links) * percent / 100;
                own.build(style.effort, points..=points, allowed)
            }
            None => self.fight(&own, style, allowed),
        };
        bit.map(Placement::numbered)
    }

    fn fight(&self, own: &Outlook, style: &Style, allowed: u32) -> Option<u32> {
        let [me, other] = self.sides;
        let (mut later, ticks_left) = other.after_chain(self.rates[1]);
        let sent = later.tray.offset(later.made() - other.made());
        let incoming = (me.tray() + sent).min(1 << 20) as u32;
        let accepts = |most: u32| incoming == 0 || incoming <= most && incoming + 24 <= own.room();
        if !accepts(ACCEPTED) {
            // With time for a pair that splits now and then.
            let pace = style.reaction + 4 * style.every + ticks::SETTLE + ticks::NEXT_PAIR + 12;
            let pairs = if me.ready() > 0 { 1 } else { 1 + (ticks_left / pace) as usize };
            if let answer @ Some(_) = own.side_chain(incoming.saturating_sub(2), pairs, allowed) {
                return answer;
            }
            if !accepts(2 * ACCEPTED) {
                let effort = Effort { depth: pairs.min(style.effort.depth), ..style.effort };
                let wanted =
                    own.points_for(incoming.min(24) / 2)..=own.points_for(incoming + MAIN_CHAIN);
                return own.build(effort, wanted, allowed);
            }
        }
        // A rule of unusual sizes cannot be read quickly, so that well is read as cross.
        let tray = later.tray().min(1 << 20) as u32;
        let other = Outlook::of(&later, self.rates[1]).or_else(|| {
            later.rule = Rule::PUYO;
            Outlook::of(&later, self.rates[1])
        })?;
        let answers = other.chains(2, u32::MAX);
        let answer = answers.iter().map(|chain| other.nuisance_of(chain.1.points)).max();
        let jab = own.side_chain(answer.unwrap_or(0) + JAB, 1, allowed).filter(|_| own.links >= 3);
        let finishing = (other.room() + 6).saturating_sub(tray).max(JAB) + other.counter(tray);
        jab.or_else(|| {
            own.build(style.effort, 1..=own.points_for(finishing.min(MAIN_CHAIN)), allowed)
        })
    }
}
