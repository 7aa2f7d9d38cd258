//! What a link of a chain is worth.

use crate::{Group, Rule};

const POINTS_A_NUISANCE: u64 = 70;

/// The parts of a link's score under `puyo`: 10 × gems × `multiplier`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PuyoScore {
    /// For the link's place in the chain: 0, 8, 16, 32, then 32 more each link.
    pub chain_power: u32,
    /// For the number of colours removed: 0, 3, then doubling.
    pub color_bonus: u32,
    /// For the sizes of the groups, summed: 0 for four gems, up to 10 for eleven.
    pub group_bonus: u32,
    /// The sum of the three, held between 1 and 999.
    pub multiplier: u32,
    /// Nuisance sent: one for each 70 points, with the remainder carried from the links before.
    pub nuisance: u64,
}

/// How far a chain has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chain {
    pub links: u32,
    /// Points not yet turned into nuisance.
    pub carry: u64,
}

impl Chain {
    /// `None` if no chain could be so.
    pub fn new(links: u32, carry: u64) -> Option<Self> {
        (carry < POINTS_A_NUISANCE).then_some(Self { links, carry })
    }

    /// Adds a link that removes `gems` gems in `groups`, and scores it.
    pub fn link(&mut self, rule: Rule, gems: usize, groups: &[Group]) -> (u64, Option<PuyoScore>) {
        self.link_of(rule, 10 * gems as u64, groups)
    }

    /// The same, from the points that its multiplier applies to.
    pub fn link_of(&mut self, rule: Rule, base: u64, groups: &[Group]) -> (u64, Option<PuyoScore>) {
        self.links = self.links.saturating_add(1);
        if !rule.is_puyo() {
            return (base * u64::from(self.links), None);
        }
        let chain_power = chain_power(self.links);
        let colors =
            groups.iter().fold(0u16, |set, group| set | 1 << group.color as u8).count_ones();
        let color_bonus = if colors > 1 { 3 << (colors - 2) } else { 0 };
        let group_bonus: u32 = groups.iter().map(|group| group_bonus(group.cells.len())).sum();
        let multiplier = chain_power.saturating_add(color_bonus + group_bonus).clamp(1, 999);
        let score = base * u64::from(multiplier);
        let nuisance = (self.carry + score) / POINTS_A_NUISANCE;
        self.carry = (self.carry + score) % POINTS_A_NUISANCE;
        (score, Some(PuyoScore { chain_power, color_bonus, group_bonus, multiplier, nuisance }))
    }
}

fn chain_power(link: u32) -> u32 {
    match link {
        ..=3 => 8 * link.saturating_sub(1),
        _ => (link - 3).saturating_mul(32),
    }
}

fn group_bonus(gems: usize) -> u32 {
    match gems {
        ..=4 => 0,
        5..=10 => gems as u32 - 3,
        _ => 10,
    }
}

/// The points of a link under `puyo` if its gems are one group, for a search that does not tell groups apart.
pub(crate) fn link_points(link: u32, gems: u32) -> u32 {
    10 * gems * (chain_power(link) + group_bonus(gems as usize)).clamp(1, 999)
}
