//! Any text as a replay, and any events in one whose check is right.
#![no_main]

use gemfall::FallingGame;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for start in ["", "1.puyo.cross.4.1.", "1.columns.star.6.1."] {
        let body = format!("{start}{text}");
        let hash = body
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        for record in [format!("{body}.{}", hash % 1_000_000), body] {
            let Ok(mut game) = FallingGame::replay(&record) else { continue };
            game.finish_replay();
            let mut again = FallingGame::replay(&game.record()).unwrap();
            again.finish_replay();
            assert_eq!((again.board(), again.score()), (game.board(), game.score()));
        }
    }
});
