//! The links of a chain that would meet a goal.

use super::super::{Measure, PuzzleGoal, Target};
use crate::Color;
use crate::random::Random;

/// What one link removes.
#[derive(Clone, Default)]
pub(super) struct Link {
    /// Each group's colour and size.
    pub groups: Vec<(Color, u32)>,
    pub nuisance: u32,
}

/// In the order in which they go off. A group has at least `least` gems, and there should be about `links` links if the goal leaves that open.
pub(super) fn links(goal: &PuzzleGoal, least: u32, links: u32, random: &mut Random) -> Vec<Link> {
    let mut palette = Color::first(5).to_vec();
    random.shuffle(&mut palette);
    let named = [Some(goal.color), goal.clear].into_iter().flatten();
    for color in named
        .rev()
        .filter_map(|target| if let Target::One(color) = target { Some(color) } else { None })
    {
        palette.retain(|&other| other != color);
        palette.insert(0, color);
    }
    let counts_colors =
        matches!(goal.measure, Some(Measure::ColorsAtOnce | Measure::ColorsInTotal));
    let count = goal.count.min(78);
    palette.truncate(if counts_colors {
        count.max(1)
    } else {
        3 + u32::from(links.max(count / 2) > 4)
    } as usize);

    let any = |random: &mut Random| random.pick(&palette);
    let counted =
        |random: &mut Random| if let Target::One(color) = goal.color { color } else { any(random) };
    let single = |color, size| Link { groups: vec![(color, size)], nuisance: 0 };
    let plain = |count: u32, random: &mut Random| -> Vec<Link> {
        (0..count).map(|_| single(any(random), least + u32::from(random.below(5) == 0))).collect()
    };
    let is_nuisance = goal.color == Target::Nuisance;
    let wanted = match goal.measure {
        None | Some(Measure::Chain) => None,
        Some(Measure::GemsAtOnce | Measure::GemsInTotal) if is_nuisance => {
            Some((0..count.div_ceil(5).max(1)).map(|_| (any(random), least)).collect())
        }
        Some(Measure::GemsAtOnce | Measure::GemsInTotal) => {
            let groups = (count / least).saturating_sub(random.below(2) as u32).max(1);
            Some((0..groups).map(|at| (counted(random), (count + at) / groups)).collect())
        }
        Some(Measure::ColorsAtOnce | Measure::ColorsInTotal) => {
            Some(palette.iter().map(|&color| (color, least)).collect())
        }
        Some(Measure::PlacesAtOnce) => Some((0..count).map(|_| (counted(random), least)).collect()),
        Some(Measure::GroupSize) => Some(vec![(counted(random), count)]),
    };
    let mut plan = match (goal.measure, wanted) {
        (Some(Measure::ColorsInTotal | Measure::GemsInTotal), Some::<Vec<_>>(groups)) => {
            groups.into_iter().map(|(color, size)| single(color, size)).collect()
        }
        (_, Some(groups)) => {
            let lead = plain(random.below(links as usize + 1) as u32, random);
            lead.into_iter().chain([Link { groups, nuisance: 0 }]).collect()
        }
        (Some(_), None) => plain(count, random),
        (None, None) => plain(links, random),
    };
    if let Some(last) = plan.last_mut() {
        last.nuisance =
            if is_nuisance { count } else { 2 * u32::from(goal.clear == Some(Target::Nuisance)) };
        if let (Some(Target::One(color)), Some(group), None | Some(Measure::Chain)) =
            (goal.clear, last.groups.first_mut(), goal.measure)
        {
            group.0 = color;
        }
    }
    plan
}
