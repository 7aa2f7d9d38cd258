//! Worked boards for each rule, each early exit, and a step.

use crate::common::*;
use gemfall::{Board, Cell, Error, GroupKind, ProbeResult, Rule};

#[test]
fn each_rule_marks_its_own_cells() {
    let cases = [
        ("star", "RGB/RBG/RRR", "x../x../xxx"),
        ("star", "RGB/YRG/GBR", "x../.x./..x"),
        ("star", "BGR/GRY/RBG", "..x/.x./x.."),
        ("star", "GRB/YRR/BGY", ".../.../..."),
        ("star", "RR/RR", "../.."),
        ("star", "GBRR/RRYG", "..../...."),
        ("star", "@@@/###/...", ".../.../..."),
        ("star:4", "RRRG/BBBB", "..../xxxx"),
        ("line", "RGB/YRG/GBR", ".../.../..."),
        ("line", "GBYG/BRRR", "..../.xxx"),
        ("cross", "RR/RR", "xx/xx"),
        ("cross", "GBYG/BRRR", "..../...."),
        ("cross", "GBRR/RRYG", "..../...."),
        ("cross", "RRR/RGR/RRR", "xxx/x.x/xxx"),
        ("cross:3", "GRB/YRR/BGY", ".x./.xx/..."),
        ("both", "RGBYY/GRBYY/BPRGP", "x..xx/.x.xx/..x.."),
    ];
    for (name, text, picture) in cases {
        assert_eq!(board(text).matches(rule(name)), marked(picture), "{name} on {text}");
    }
}

/// Probes as `row col result`, where `=` is same, `x` different and `o` seen.
fn trace(name: &str, text: &str, row: u16, col: u16) -> (bool, String) {
    let why = board(text).explain(rule(name), Cell::new(row, col)).unwrap();
    let probes = why.probes.iter().map(|probe| {
        let sign = match probe.result {
            ProbeResult::Same => '=',
            ProbeResult::Different => 'x',
            ProbeResult::Seen => 'o',
        };
        format!("{}{}{sign}", probe.cell.row, probe.cell.col)
    });
    (why.removable, probes.collect::<Vec<_>>().join(" "))
}

#[test]
fn star_takes_each_early_exit() {
    assert_eq!(trace("star", "GRB/YRG/BRY/GRB/YRG", 2, 1), (true, "11= 01=".into()));
    assert_eq!(trace("star", "GBY/YRG/BRY/GRB/YRG", 2, 1), (true, "11= 01x 31=".into()));
    assert_eq!(trace("star", "GRB/YBG/BRY/GRB/YRG", 2, 1), (true, "11x 31= 41=".into()));
    assert_eq!(
        trace("star", "BGR/GRY/RBG", 1, 1),
        (true, "01x 21x 10x 12x 00x 22x 02= 20=".into())
    );
    assert_eq!(
        trace("star", "GRB/YRR/BGY", 1, 1),
        (false, "01= 21x 10x 12= 00x 22x 02x 20x".into())
    );
    assert_eq!(trace("line", "BGR/GRY/RBG", 1, 1), (false, "01x 21x 10x 12x".into()));
}

#[test]
fn cross_stops_at_the_third_and_counts_no_gem_twice() {
    assert_eq!(trace("cross", "YYG/YYY/BYR", 0, 0), (true, "10= 01= 00o 20x 11=".into()));
    assert_eq!(
        trace("cross", "GRB/YRR/BGY", 1, 1),
        (false, "01= 21x 10x 12= 11o 00x 02x 02x 22x 11o".into())
    );
}

#[test]
fn a_joined_rule_asks_the_second_only_after_a_no() {
    assert_eq!(trace("both", "RRR", 0, 0), (true, "01= 02=".into()));
    assert_eq!(trace("both", "RR", 0, 0), (false, "01= 01= 00o".into()));
}

#[test]
fn only_gems_are_checked() {
    for text in [".../.../...", "@@@/@@@/@@@", "###/###/###"] {
        assert_eq!(trace("both", text, 1, 1), (false, String::new()));
    }
    assert!(matches!(board("R").explain(Rule::STAR, Cell::new(0, 1)), Err(Error::OffBoard { .. })));
}

#[test]
fn spared_cells_are_those_in_reach_and_never_probed() {
    let spared =
        |name, text, row, col| board(text).explain(rule(name), Cell::new(row, col)).unwrap().spared;
    assert_eq!(spared("line", "GRB/YBG/BRY/GRB/YRG", 2, 1), marked(".x./.../x.x/.../..."));
    assert_eq!(spared("cross", "YYG/YYY/BYR", 0, 0), marked("..x/..x/.x."));
    assert_eq!(spared("cross", "GRB/YRR/BGY", 1, 1), []);
}

#[test]
fn groups_are_whole_lines_and_whole_clusters() {
    let groups = board("RRRR/R.../R...").groups(Rule::BOTH);
    let shapes: Vec<_> = groups.into_iter().map(|group| (group.kind, group.cells)).collect();
    let expected = [
        (GroupKind::Line, "x/x/x"),
        (GroupKind::Line, "xxxx"),
        (GroupKind::Cluster, "xxxx/x.../x..."),
    ];
    assert_eq!(shapes, expected.map(|(kind, picture)| (kind, marked(picture))));
}

#[test]
fn resolving_follows_the_order_of_a_step() {
    let cases = [
        ("cross", "..B.../..BBYB/RRRRBB", 2, 160, "....../....../....Y."),
        ("star", "R../G../GRR/GBY", 1, 30, ".../.../.RR/RBY"),
        ("star", "R/./#/G/./B", 0, 0, "./R/#/./G/B"),
        ("star", "RRR/...", 1, 30, ".../..."),
        ("cross", "@...../@@@@@./RRRR@@", 1, 40, "....../....../@...@@"),
    ];
    for (name, text, chains, score, end) in cases {
        let mut board = board(text);
        let cascade = board.resolve(rule(name));
        assert_eq!(
            (cascade.chains, cascade.score, flat(&board).as_str()),
            (chains, score, end),
            "{text}"
        );
    }
}

#[test]
fn rule_names_read_and_print() {
    for (typed, name) in
        [("both", "star+cross"), (" Star:3 ", "star"), ("cross:16 + line", "cross:16+line")]
    {
        assert_eq!(rule(typed).to_string(), name);
    }
    for bad in [
        "",
        "plus",
        "star:1",
        "star:17",
        "star:",
        "star:x",
        "star+",
        "star+line+cross",
        "both+star",
    ] {
        assert_eq!(bad.parse::<Rule>(), Err(Error::UnknownRule { rule: bad.into() }));
    }
}

#[test]
fn sizes_run_from_1_to_1024() {
    assert!(Board::new(1, 1).is_ok() && Board::new(1024, 1024).is_ok());
    assert!(Board::new(0, 1).is_err() && Board::new(1, 1025).is_err());
    assert_eq!(flat(&board("RG/BY").resized(3, 1).unwrap()), "BY.");
    assert_eq!(flat(&board("RG/BY").resized(1, 3).unwrap()), "./R/B");
}
