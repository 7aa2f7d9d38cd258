//! The statistics against exact enumeration of small boards, and the hints.

use crate::common::*;
use gemfall::{Board, Estimate, Report, Rule, Statistics};
use proptest::prelude::*;

fn report(width: u16, height: u16, colors: u8, name: &str, trials: u32) -> Report {
    let mut statistics = Statistics::new(width, height, colors, rule(name), 2026).unwrap();
    statistics.run(0..trials);
    statistics.report()
}

/// Within twice the 95% margin, which is four standard errors; and that margin is tight.
#[track_caller]
fn assert_agrees(Estimate { value, low, high, .. }: Estimate, exact: f64) {
    assert!(
        (value - exact).abs() <= high - low && high - low < 0.05 * exact.max(1.0) + 0.02,
        "{value} ({low} to {high}) is not {exact}"
    );
}

fn mean(counts: impl Iterator<Item = usize>) -> f64 {
    let (sum, boards) = counts.fold((0, 0), |(sum, boards), count| (sum + count, boards + 1));
    sum as f64 / f64::from(boards)
}

#[test]
fn cells_and_swaps_agree_with_every_3x3_board() {
    for name in ["star", "cross", "line"] {
        let found = report(3, 3, 3, name, 4000);
        let all = || every_board(3, 3, &[1, 2, 3]);
        assert_agrees(
            found.removable,
            mean(all().map(|board| defined_matches(&board, name).len())) / 9.0,
        );
        let calm = all().filter(|board| defined_matches(board, name).is_empty());
        assert_agrees(
            found.swaps,
            mean(calm.map(|board| board.moves(rule(name)).len()).filter(|&moves| moves > 0)),
        );
    }
}

/// On a 4×1 board of two colours every move clears three and leaves one, so all moves are alike.
/// This follows every refill of that one state, with its probability.
#[test]
fn play_agrees_with_every_refill_of_a_4x1_board() {
    let (mut lengths, mut dead) = ([0.0; 8], 0.0);
    let mut cleared = std::collections::HashMap::from([(board("...G"), 1.0)]);
    for links in 1..40 {
        for (before, chance) in std::mem::take(&mut cleared) {
            let keeps = |after: &Board| {
                before
                    .as_bytes()
                    .iter()
                    .zip(after.as_bytes())
                    .all(|(old, new)| *old == 0 || old == new)
            };
            let refills: Vec<_> = every_board(4, 1, &[1, 2]).filter(keeps).collect();
            let chance = chance / refills.len() as f64;
            for mut after in refills {
                if after.step(Rule::LINE).is_some() {
                    *cleared.entry(after).or_default() += chance;
                } else {
                    lengths[links.min(8) - 1] += chance;
                    dead += if after.moves(Rule::LINE).is_empty() { chance } else { 0.0 };
                }
            }
        }
    }
    let found = report(4, 1, 2, "line", 2000);
    assert_agrees(found.dead, dead);
    found.chains.into_iter().zip(lengths).for_each(|(found, exact)| assert_agrees(found, exact));
}

#[test]
fn intervals_cover_the_truth_about_95_times_in_100() {
    let exact = mean(every_board(4, 1, &[1, 2]).map(|board| board.matches(Rule::LINE).len())) / 4.0;
    let covers = |&seed: &u32| {
        let mut statistics = Statistics::new(4, 1, 2, Rule::LINE, seed).unwrap();
        statistics.run(0..60);
        let Estimate { low, high, .. } = statistics.report().removable;
        (low..=high).contains(&exact)
    };
    assert!((180..=198).contains(&(0..200).filter(covers).count()));
}

#[test]
fn sharing_out_the_trials_changes_nothing() {
    let blank = Statistics::new(6, 6, 5, Rule::BOTH, 3).unwrap();
    let [mut whole, mut early, mut late] = [(); 3].map(|()| blank.clone());
    whole.run(0..30);
    early.run(0..11);
    late.run(11..30);
    late.merge(&early);
    assert_eq!(late.report(), whole.report());
    let never_seen = whole.report().dead;
    assert!(never_seen.high > never_seen.value);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn hints_rank_each_move_by_what_it_clears(board in boards(1..=18u16, 1..=6u16), name in rule_names(3..=5)) {
        let mut expected: Vec<_> = board.moves(rule(&name)).into_iter().map(|(a, b)| {
            let mut after = board.clone();
            after.set(a, board.get(b).unwrap()).and(after.set(b, board.get(a).unwrap())).unwrap();
            let cascade = after.resolve(rule(&name));
            ((a, b), cascade.gems, cascade.chains)
        }).collect();
        expected.sort_by_key(|&(_, gems, chains)| std::cmp::Reverse((gems, chains)));
        let hints = board.hints(rule(&name)).unwrap();
        prop_assert_eq!(hints.iter().map(|hint| (hint.swap, hint.gems, hint.chains)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn chains_that_were_stopped_are_counted_and_bound_the_mean() {
    let mut statistics = Statistics::new(8, 8, 3, Rule::BOTH, 1).unwrap();
    statistics.run(0..10);
    let report = statistics.report();
    assert!(report.stopped.value > 0.9 && report.mean_chain.high <= 50.0, "{report:?}");
}
