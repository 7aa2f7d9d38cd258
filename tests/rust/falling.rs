//! The falling games from outside: any play replays exactly, and the computer plays well.

use crate::common::*;
use gemfall::{FallingGame, GameKind, Input, Rule};
use proptest::prelude::*;

const GAMES: [(GameKind, u8); 3] =
    [(GameKind::Columns, 6), (GameKind::Puyo, 4), (GameKind::Puyo, 5)];
const INPUTS: [Input; 6] =
    [Input::Left, Input::Right, Input::Down, Input::Drop, Input::Turn, Input::TurnBack];

/// Lets the computer play, and holds each piece to where it said that it would land.
fn played(kind: GameKind, colors: u8, rule: Rule, pieces: u32) -> FallingGame {
    let mut game = FallingGame::new(kind, colors, rule, 1).unwrap();
    while let Some(suggestion) = game.suggest().filter(|_| game.pieces() < pieces) {
        for input in suggestion.inputs {
            assert!(input != Input::Drop || game.ghost().gems == suggestion.gems);
            assert!(game.input(input));
        }
        (0..game.pause()).for_each(|_| game.tick());
    }
    game
}

#[test]
fn the_computer_builds_chains_and_survives() {
    assert!(played(GameKind::Puyo, 4, Rule::CROSS, 40).best_chain() >= 7);
    assert!(!played(GameKind::Columns, 6, Rule::STAR, 100).is_over());
    assert!(!played(GameKind::Columns, 6, Rule::CROSS, 20).is_over());
    assert!(!played(GameKind::Puyo, 5, Rule::STAR, 10).is_over());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_play_replays_exactly(
        (kind, colors) in prop::sample::select(GAMES.to_vec()),
        name in rule_names(2..=5),
        seed: u32,
        play in prop::collection::vec((prop::sample::select(INPUTS.to_vec()), prop_oneof![20 => 0..9, 1 => 0..1500]), 0..150),
    ) {
        let mut game = FallingGame::new(kind, colors, rule(&name), seed).unwrap();
        for (input, ticks) in play {
            (0..ticks).for_each(|_| game.tick());
            game.input(input);
        }
        let mut again = FallingGame::replay(&game.record()).unwrap();
        prop_assert!(!again.input(Input::Drop));
        again.finish_replay();
        let state = |game: &FallingGame| (game.record(), game.board().clone(), game.piece(), game.pause(), game.score(), game.is_over());
        prop_assert_eq!(state(&again), state(&game));
    }
}
