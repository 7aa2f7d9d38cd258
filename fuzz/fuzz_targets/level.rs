//! Any bytes as a level's file, and any text as the rest of one.
#![no_main]

use gemfall::Level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let after = |start: &str| [start.as_bytes(), bytes].concat();
    let sound = r#"{"layout":["_????","??#??","?*?@?"],"#;
    let blocks = r#"{"layout":["_?a??","??#??","m*?@?"],"kinds":{"a":{"name":"a","falls":true,"exits":true},"m":{"name":"m","spreads":true}},"#;
    for file in [bytes.to_vec(), after(r#"{"layout":[""#), after(sound), after(blocks)] {
        let Ok(level) = Level::parse(file) else { continue };
        assert_eq!(Level::parse(level.to_json()).unwrap().to_json(), level.to_json());
        level.warnings();
        let mut game = level.start(1);
        let (a, b) = game.moves()[0];
        game.swap(a, b).unwrap();
        assert_eq!(level.resume(&game.save()).unwrap().pieces(), game.pieces());
    }
});
