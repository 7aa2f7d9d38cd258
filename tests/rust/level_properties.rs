//! What must hold of any level's games.

use crate::common::seeded;
use crate::level_helpers::*;
use gemfall::Cell;
use gemfall::level::*;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// Mostly a legal swap, either way round, and now and then a booster.
fn act(game: &mut LevelGame, luck: usize) -> Option<LevelTurn> {
    let (moves, pieces) = (game.moves(), game.pieces());
    let (a, b) = *moves.get(luck / 16 % moves.len().max(1))?;
    match luck % 16 {
        0 => game.hit(&[a, pieces[luck % pieces.len()].cell, Cell::new(0, 0)]).ok(),
        1 => game.place(a, [PieceKind::Prism, PieceKind::Bomb, PieceKind::Diagonal][luck % 3]).ok(),
        way => Some(if way % 2 == 0 { game.swap(a, b) } else { game.swap(b, a) }.unwrap()),
    }
}

fn lucks() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..100_000usize, 20)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_turn_tells_all_that_it_did(file in level_files(), seed: u32, lucks in lucks()) {
        let Ok(level) = Level::parse(file.to_string()) else { return Ok(()) };
        let mut game = level.start(seed);
        let mut picture = Picture::of(&game);
        let mut ids: BTreeSet<u32> = game.pieces().iter().map(|piece| piece.id).collect();
        prop_assert_eq!(ids.len(), picture.pieces.len());
        prop_assert!(picture.board().matches(level.rule()).is_empty() && !game.moves().is_empty());
        for luck in lucks.into_iter().take(8) {
            let score = game.score();
            let Some(turn) = act(&mut game, luck) else { continue };
            picture.travel(&turn.swapped);
            for step in &turn.steps {
                if !step.groups.is_empty() {
                    prop_assert_eq!(&step.groups, &picture.board().groups(level.rule()));
                }
                picture.strike(step, &mut ids);
                let defined = picture.settled(file["gravity"] == "slide", file["refill"] == true);
                picture.fall(step, &mut ids);
                let old = |id: u32| if step.spawns.iter().any(|new| new.id == id) { 0 } else { id };
                let found: BTreeMap<_, _> = picture.pieces.iter().map(|(&at, one)| (at, old(one.0))).collect();
                prop_assert!(step.chain == 0 || found == defined);
                let gems = step.taken.iter().filter(|one| one.kind != PieceKind::Nuisance).count();
                prop_assert_eq!(step.score, 10 * gems as u64 * u64::from(step.chain));
                for (at, blast) in step.fired.iter().enumerate() {
                    let cause = blast.cause.map(|cause| &step.fired[..at][cause]);
                    prop_assert!(cause.is_none_or(|cause| cause.cells.contains(&blast.cell)));
                }
            }
            picture.travel(&turn.shuffle);
            prop_assert_eq!(&picture, &Picture::of(&game));
            prop_assert_eq!(score + turn.steps.iter().map(|step| step.score).sum::<u64>(), game.score());
            let done: Vec<_> = game.goals().iter().map(|goal| goal.done).collect();
            prop_assert_eq!(&turn.steps.last().unwrap().progress, &done);
            prop_assert!(turn.stopped || picture.board().matches(level.rule()).is_empty());
            prop_assert_eq!(game.moves().is_empty(), turn.status != Status::Playing);
        }
    }

    #[test]
    fn the_listed_swaps_are_the_legal_ones(file in level_files(), seed: u32, lucks in lucks()) {
        let Ok(level) = Level::parse(file.to_string()) else { return Ok(()) };
        let mut game = level.start(seed);
        lucks.into_iter().take(3).for_each(|luck| _ = act(&mut game, luck));
        let beside = |a: Cell| [(a, Cell::new(a.row, a.col + 1)), (a, Cell::new(a.row + 1, a.col))];
        let pairs = Picture::of(&game).board().cells().flat_map(beside);
        let legal: Vec<_> = pairs.filter(|&(a, b)| game.clone().swap(a, b).is_ok()).collect();
        prop_assert_eq!(game.hint().is_some(), !legal.is_empty());
        prop_assert_eq!(game.moves(), legal);
    }

    #[test]
    fn a_save_and_an_undo_restore_the_game(file in level_files(), seed: u32, lucks in lucks()) {
        let Ok(level) = Level::parse(file.to_string()) else { return Ok(()) };
        let (mut game, mut past) = (level.start(seed), Vec::new());
        let facts = |game: &LevelGame| (game.save(), game.pieces(), game.layers(), game.score(), game.status());
        for luck in lucks {
            let before = facts(&game);
            past.extend(act(&mut game, luck).map(|_| before));
        }
        let again = Level::parse(level.to_json()).unwrap();
        prop_assert_eq!(again.to_json(), level.to_json());
        prop_assert_eq!(facts(&again.resume(&game.save()).unwrap()), facts(&game));
        for before in past.into_iter().rev().take(6) {
            prop_assert!(game.undo());
            prop_assert_eq!(facts(&game), before);
        }
    }
}

#[test]
fn most_random_levels_can_be_dealt() {
    use proptest::strategy::ValueTree;
    let runner = &mut proptest::test_runner::TestRunner::new(seeded(1));
    let files = (0..100).map(|_| level_files().new_tree(runner).unwrap().current());
    assert!(files.filter(|file| Level::parse(file.to_string()).is_ok()).count() > 75);
}
