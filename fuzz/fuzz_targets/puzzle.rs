//! Any text as a puzzle, and as the rest of each kind of link.
#![no_main]

use gemfall::puzzle::{Puzzle, PuzzleFormat::*, SolveOptions};

const STARTS: [&str; 9] = [
    "",
    "#board=RG....&",
    "#board=R%25G.../RRGG@.&pairs=RG,1.0.2.0.0.1,GR&",
    "{\"board\":\"RG....\",",
    "ips.karou.jp/simu/pn.html?",
    "ips.karou.jp/simu/pn.html?9a_",
    "puyop.com/s/9a_",
    "24ik.github.io/pon2/?field=0_rg&steps=",
    "24ik.github.io/pon2/?field=0_rg&steps=rg&goal=",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for start in STARTS {
        let Ok(puzzle) = Puzzle::parse(format!("{start}{text}")) else { continue };
        // The simulators' links hold only part of a puzzle.
        for (format, kept) in [(Json, Json), (Link, Json), (Ips, Ips), (Pon2, Pon2)] {
            let Ok(written) = puzzle.write(format) else { continue };
            assert_eq!(
                Puzzle::parse(&written).unwrap().write(kept),
                puzzle.write(kept),
                "{written}"
            );
        }
        let mut options = SolveOptions::default();
        (options.work, options.memory, options.group) = (200, 1, true);
        let is_solved = puzzle.solve(options).is_ok_and(|found| !found.solutions.is_empty());
        assert!(!is_solved || puzzle.why_impossible().is_none());
        puzzle.find_pairs(2, options).ok();
    }
});
