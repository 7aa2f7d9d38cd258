//! Any bytes as board text. What is read must be written and read back the same.
#![no_main]

use gemfall::{Board, Format, Rule};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for rule in [None, Some(Rule::PUYO)] {
        if let Ok(reading) = Board::read(bytes, rule) {
            for format in [Format::Text, Format::Link] {
                let text = reading.board.write(format, rule).unwrap();
                assert_eq!(Board::read(text, rule).unwrap().board, reading.board);
            }
        }
    }
});
