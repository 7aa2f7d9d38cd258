//! Any text as a rule's name.
#![no_main]

use gemfall::{Board, Rule};

libfuzzer_sys::fuzz_target!(|name: &str| {
    if let Ok(rule) = name.parse::<Rule>() {
        assert_eq!(rule.to_string().parse(), Ok(rule));
        "RRRG/RB@G/#RRG".parse::<Board>().unwrap().resolve(rule);
    }
});
