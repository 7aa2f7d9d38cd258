//! `gemfall solve`, `generate` and `puzzle`, as a script uses them.

use super::json::holds;
use super::puzzles::{EASY_PUZZLE, PAIRS_PUZZLE, SWAPS_PUZZLE};
use super::script::{answer, assert_refused, printed};
use serde_json::{Value, json};

const IPS: &str = "https://ishikawapuyo.net/simu/pn.html?l50JiJ_U6k2__u03";
const PON2: &str =
    "https://24ik.github.io/pon2/stable/studio/?field=0_gp.p..ppggpp&steps=pp4Npg2N&goal=0_0_3_0_";

#[test]
fn solve_lists_drops_or_swaps() {
    let drops = json!({ "solutions": [[[3, "up"], [1, "up"]]], "complete": true });
    holds(answer("solve -", PAIRS_PUZZLE), drops.clone());
    holds(answer(&format!("solve --jobs 2 --memory 16 {IPS}"), ""), drops);
    holds(answer("solve -", SWAPS_PUZZLE), json!({ "solutions": [[[[2, 2], [2, 3]]]] }));
    let crossed = answer("solve --rule cross -", SWAPS_PUZZLE);
    holds(crossed, json!({ "solutions": [[[[2, 3], [2, 4]]]] }));
}

#[test]
fn solve_names_the_limit_that_it_met() {
    let solutions = json!([[[0, "up"]], [[1, "up"]]]);
    let limited = json!({ "solutions": solutions, "complete": false, "stopped": "limit" });
    holds(answer("solve --jobs 1 --limit 2 -", EASY_PUZZLE), limited);
    let tired = json!({ "complete": false, "stopped": "work" });
    holds(answer("solve --jobs 1 --work 1 -", EASY_PUZZLE), tired);
}

#[test]
fn generate_follows_from_its_seed() {
    let usual = json!({
        "version": 1, "board": "..Y.../..P.../..R.R./..R.Y./R.R@YP/@.YPYR/@@YRRY", "rule": "puyo",
        "pairs": ["PP", "YY"], "goal": { "kind": "chain", "count": 4 },
    });
    holds(answer("generate --seed 7", ""), usual);
    let flags = "--goal chain,2 --moves 1 --swaps --contrast -r cross --seed 7 --seed-version 1";
    assert_eq!(
        printed(&format!("generate {flags} --to link --page here.html"), ""),
        "here.html#board=.B../.R../RR../BB../@RB@&swaps=1&goal=chain,2&rule=cross\n"
    );
}

#[test]
fn puzzle_writes_each_format() {
    let file = json!({
        "version": 1, "board": "GP.P../PPGGPP", "rule": "puyo", "pairs": ["PP", "PG"],
        "goal": { "kind": "chain", "count": 3 }, "played": [[3, "up"], [1, "up"]],
    });
    holds(answer("puzzle -", PON2), file.clone());
    holds(
        serde_json::from_str::<Value>(&printed("puzzle --to json -", IPS)).unwrap(),
        file.clone(),
    );
    let own =
        "gemfall.html#board=GP.P../PPGGPP&pairs=PP,PG&goal=chain,3&played=3,up-1,up&rule=puyo";
    for (format, text) in [("link", own), ("ips", IPS), ("pon2", PON2)] {
        let (arguments, input) = (format!("puzzle --to {format} -"), file.to_string());
        holds(answer(&arguments, &input), json!({ "format": format, "text": text }));
        assert_eq!(printed(&arguments, &input), format!("{text}\n"));
    }
}

#[test]
fn each_verb_speaks_to_people_and_has_help() {
    for verb in ["solve -", "puzzle -", "generate --seed 7"] {
        assert!(!printed(verb, SWAPS_PUZZLE).is_empty(), "{verb}");
        assert!(printed(&format!("{verb} --help"), "").contains("--json"), "{verb}");
    }
}

#[test]
fn bad_input_or_usage_exits_with_2() {
    assert_refused("solve -", "{}");
    assert_refused("solve -", "#board=......&deal=7");
    assert_refused("solve --jobs 0 -", SWAPS_PUZZLE);
    assert_refused("puzzle --to ips -", SWAPS_PUZZLE);
    assert_refused("generate --goal no-such-goal", "");
    assert_refused("generate --moves 6", "");
    assert_refused("generate --seed-version 99", "");
}
