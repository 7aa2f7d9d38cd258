//! What seeds give. Users store them, so these values may never change. Runs natively and in wasm.

mod common;

use common::*;
use gemfall::{Board, Game, Rule};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn seeds_give_these_boards() {
    let deal = |width, height, colors, name, seed| {
        flat(&Board::random(width, height, colors, rule(name), seed).unwrap())
    };
    assert_eq!(deal(6, 4, 6, "star", 0), "YRGPBB/GBPPYB/OORBOY/RRYYOB");
    assert_eq!(deal(4, 6, 3, "cross", u32::MAX), "RRGB/BBRR/RRGB/BBGR/RGRG/RBBG");
    assert_eq!(deal(9, 3, 8, "line:8", 7), "CGPBBROYY/GCGGGGGGG/GRPOGOGBO");
}

#[test]
fn a_seed_gives_these_refills_and_shuffles() {
    let mut game = Game::random(5, 5, 6, Rule::BOTH, 2026).unwrap();
    for _ in 0..50 {
        let (a, b) = game.board().moves(game.rule())[0];
        game.swap(a, b).unwrap();
    }
    game.shuffle().unwrap();
    assert_eq!(
        format!("{} {} {}", flat(game.board()), game.score(), game.seed()),
        "OBOGB/YGGOP/OPOPP/OBYGR/BBYGY 5310 2915370284"
    );
}
