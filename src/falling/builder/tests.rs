use super::*;
use crate::falling::Dealer;
use crate::random::Random;
use crate::{Board, Cell, GameKind, Rule};

/// Fields of random play, half of them on a floor of nuisance.
fn wells() -> impl Iterator<Item = Well> {
    (0..120).map(|seed| {
        let mut random = Random::new(seed);
        let rule = random.pick(&[Rule::CROSS, Rule::STAR, Rule::LINE, Rule::BOTH]).with_puyo(true);
        let floor: Board = random.pick(&["......", "@@.@@@"]).parse().unwrap();
        let dealer = Dealer::new(GameKind::Puyo, 4, seed, 2);
        let mut well = Well::dealt(floor.resized(6, 13).unwrap(), rule, dealer);
        for _ in 0..random.below(30) {
            let placements: Vec<_> = well.placements().collect();
            if !placements.is_empty() {
                well.place(random.pick(&placements));
            }
        }
        well
    })
}

#[test]
fn each_trigger_sets_off_its_links_in_plain_play() {
    let mut longest = 0;
    for well in wells() {
        let (field, rule) = well.stacks().unwrap();
        for colors in Color::first(4).chunks(1) {
            field.triggers(rule, (colors, 0b11_1111), |trigger| {
                let mut board = well.board.clone();
                for height in (field.height(trigger.col)..).take(trigger.added as usize) {
                    board.put(Cell::new(12 - height as u16, trigger.col as u16), colors[0]);
                }
                assert_eq!(board.resolve(well.rule).chains, trigger.links as u32);
                longest = longest.max(trigger.links);
            });
        }
    }
    assert!(longest >= 3);
}

#[test]
fn every_drop_comes_to_what_it_does_in_plain_play() {
    let mut links = 0;
    for well in wells() {
        let (field, rule) = well.stacks().unwrap();
        each_drop(&field, rule, (well.pairs_in_sight()[0], u32::MAX), |drop| {
            let mut played = well.clone();
            let cascade = played.place(Placement::numbered(drop.bit)).1;
            assert_eq!((drop.after.board(), drop.links), (played.board, cascade.chains));
            assert_eq!(drop.gems as usize, cascade.gems);
            if cascade.steps.iter().all(|step| step.groups.len() == 1) {
                assert_eq!(u64::from(drop.points), cascade.score);
            }
            links += drop.links;
        });
    }
    assert!(links > 100);
}
