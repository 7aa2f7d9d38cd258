//! Any text after the start of each kind of link.
#![no_main]

use gemfall::{Board, Format};

const STARTS: [(&str, Format); 8] = [
    ("https://www.puyop.com/s/", Format::Puyop),
    ("https://ishikawapuyo.net/simu/pn.html?", Format::Ips),
    ("https://pndsng.com/puyo/index.html?", Format::Pndsng),
    ("https://puyonexus.com/chainsim/?", Format::Nexus),
    ("https://puyonexus.com/chainsim/??(", Format::Nexus),
    ("http://www.inosendo.com/puyo/rensim/??", Format::Inosendo),
    ("https://24ik.github.io/pon2/?field=0_", Format::Puyop),
    ("gemfall.html#board=", Format::Link),
];

libfuzzer_sys::fuzz_target!(|rest: &str| {
    for (start, format) in STARTS {
        let Ok(reading) = Board::read(format!("{start}{rest}"), None) else { continue };
        if let Ok(link) = reading.board.write(format, reading.rule) {
            let again = Board::read(&link, None).unwrap();
            assert_eq!(again.board.write(format, reading.rule).unwrap(), link);
        }
    }
});
