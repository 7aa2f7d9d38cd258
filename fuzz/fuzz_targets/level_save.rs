//! Any text as a level's save, and any actions in one whose check is right.
#![no_main]

use gemfall::Level;
use std::sync::LazyLock;

mod sealed;

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    let file = r#"{"rule":"both","layout":["_????","??#??","?*?@?","?????"],
                   "ice":[".....","2....",".....","....."],"crates":[".....",".....",".....","..3.."]}"#;
    file.parse().unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let fresh = LEVEL.start(1).save();
    for save in
        sealed::records(&["", "1.level.", "2.level.", fresh.rsplit_once('.').unwrap().0], text)
    {
        let Ok(mut game) = LEVEL.resume(&save) else { continue };
        game.undo();
        assert_eq!(LEVEL.resume(&game.save()).unwrap().pieces(), game.pieces());
    }
});
