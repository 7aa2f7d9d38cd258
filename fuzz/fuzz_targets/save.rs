//! Any text as a saved game, and any fields in one whose check is right.
#![no_main]

use gemfall::Game;

mod sealed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for save in sealed::records(&["", "1.swap.", "1.swap.puyo.4.1.on."], text) {
        let Ok(mut game) = Game::restore(&save) else { continue };
        let mut again = Game::restore(&game.save()).unwrap();
        assert_eq!(again.step(), game.step());
    }
});
