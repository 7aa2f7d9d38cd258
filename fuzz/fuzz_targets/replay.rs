//! Any text as a replay, and any events in one whose check is right.
#![no_main]

use gemfall::{FallingGame, Versus};

mod sealed;

const SOLO_STARTS: [&str; 4] =
    ["", "1.puyo.cross.4.1.", "2.puyo.cross.4.1.", "1.columns.star.6.1."];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for record in sealed::records(&SOLO_STARTS, text) {
        let Ok(mut game) = FallingGame::replay(&record) else { continue };
        game.finish_replay();
        let mut again = FallingGame::replay(&game.record()).unwrap();
        again.finish_replay();
        assert_eq!((again.board(), again.score()), (game.board(), game.score()));
    }
    for record in sealed::records(&["", "1.versus.cross.star.70.1.1."], text) {
        let Ok(mut round) = Versus::replay(&record) else { continue };
        round.finish_replay();
        let mut again = Versus::replay(&round.record()).unwrap();
        again.finish_replay();
        assert_eq!((again.ticks(), again.winner()), (round.ticks(), round.winner()));
    }
});
