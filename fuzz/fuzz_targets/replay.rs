//! Any text as a replay, and any events in one whose check is right.
#![no_main]

use gemfall::FallingGame;

mod sealed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for record in sealed::records(&["", "1.puyo.cross.4.1.", "1.columns.star.6.1."], text) {
        let Ok(mut game) = FallingGame::replay(&record) else { continue };
        game.finish_replay();
        let mut again = FallingGame::replay(&game.record()).unwrap();
        again.finish_replay();
        assert_eq!((again.board(), again.score()), (game.board(), game.score()));
    }
});
