//! Worked puzzles: the goals, play, and each format.

use gemfall::puzzle::*;
use gemfall::{Cell, Error, Note, Rule};

fn puzzle(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap()
}

#[test]
fn each_goal_counts_what_it_names() {
    // Link 1 takes five red and two nuisance pieces. Link 2 takes four green and four blue.
    let is_met = |goal: &str| {
        let mut game =
            puzzle(&format!("#board=.GB.../.GB.../@RRB../GRRB../GYR@..&pairs=PP&goal={goal}"))
                .start();
        let turn = game.play(Move::Drop(5, Side::Up)).unwrap();
        assert_eq!((turn.cascade.chains, turn.cascade.gems), (2, 13));
        turn.status == PuzzleStatus::Solved
    };
    let met = "clear,R clear,nuisance chain,2 chainAtLeast,1 clearAndChain,B,2 colorsAtOnce,1 colorsAtOnce,2 gemsAtOnce,all,7 \
        gemsAtOnce,colored,5 gemsAtOnce,nuisance,2 gemsAtOnceAtLeast,G,3 placesAtOnce,all,2 placesAtOnce,B,1 groupSize,all,5 \
        colorsInTotal,3 gemsInTotal,all,15 gemsInTotal,colored,13 groupSize,R,5,clear,G";
    let unmet = "clear,all clear,colored clear,Y chain,1 chainAtLeast,3 clearAndChain,Y,2 colorsAtOnce,3 gemsAtOnce,all,5 \
        placesAtOnce,R,2 groupSize,G,5 groupSize,nuisance,2 colorsInTotal,2 gemsInTotal,R,4 groupSize,R,5,clear,Y";
    for (goals, wanted) in [(met, true), (unmet, false)] {
        goals.split_whitespace().for_each(|goal| assert_eq!(is_met(goal), wanted, "{goal}"));
    }
}

#[test]
fn a_gem_above_the_field_is_lost_and_a_last_move_may_solve_and_die() {
    let tower = |row: &str, height| vec![row; height].join("/");
    let board = format!(".@..../{}", tower(".@@...", 11));
    let mut game = puzzle(&format!("#board={board}&pairs=GR,RR&goal=clear,R")).start();
    assert_eq!(game.play(Move::Drop(1, Side::Down)), Err(Error::IllegalMove));
    let turn = game.play(Move::Drop(1, Side::Up)).unwrap();
    assert_eq!((turn.landed[1].row, turn.status), (-1, PuzzleStatus::Solved));
    assert!(game.undo());
    assert_eq!(game.play(Move::Drop(2, Side::Up)).unwrap().status, PuzzleStatus::Over);
    let mut game = puzzle(&format!("#board={board}&pairs=GG&goal=chain,0")).start();
    assert_eq!(game.play(Move::Drop(2, Side::Down)).unwrap().status, PuzzleStatus::Solved);
    assert_eq!(game.played(), [Move::Drop(2, Side::Up)]);
}

#[test]
fn practice_deals_the_pairs_of_the_timed_game() {
    let timed =
        gemfall::FallingGame::of_edition(gemfall::GameKind::Puyo, 5, Rule::CROSS, 9, 2).unwrap();
    let mut game = puzzle(r#"{ "board": "", "seed": 9, "colors": 5 }"#).start();
    assert_eq!(game.queue()[1..].concat(), timed.next().concat());
    let before = game.queue();
    game.play(game.suggest().unwrap()).unwrap();
    assert_eq!((&game.queue()[..2], game.moves_left()), (&before[1..], None));
    assert!(game.undo() && game.queue() == before);
    assert_eq!(game.puzzle().solve(SolveOptions::default()), Err(Error::NoGoal));
}

const OURS: &str =
    "#board=..G.../R@BYP.&pairs=RY,PP,BG&goal=gemsAtOnceAtLeast,B,8&played=3,left-5,up&rule=puyo";

#[test]
fn each_format_is_written_so_and_reads_back() {
    let json = r#"{"version":1,"board":"..G.../R@BYP.","rule":"puyo","pairs":["RY","PP","BG"],"goal":{"kind":"gemsAtOnceAtLeast","color":"B","count":8},"played":[[3,"left"],[5,"up"]]}"#;
    for (format, text) in [
        (PuzzleFormat::Link, OURS),
        (PuzzleFormat::Json, json),
        (PuzzleFormat::Ips, "https://ishikawapuyo.net/simu/pn.html?g0esE_AGUag1__H38"),
        (
            PuzzleFormat::Pon2,
            "https://24ik.github.io/pon2/stable/studio/?field=0_g...robyp.&steps=ry43pp6Nbg&goal=2_5_8_1_",
        ),
    ] {
        assert_eq!(puzzle(OURS).write(format).unwrap(), text);
        for brought in [text.into(), format!("Try this ({text})."), format!("\u{feff}{text}\r\n")] {
            if format != PuzzleFormat::Json || !brought.starts_with("Try") {
                assert_eq!(puzzle(&brought).write(PuzzleFormat::Link).unwrap(), OURS, "{brought}");
            }
        }
    }
    let swaps = puzzle(
        r#"{ "board": ["RB#", "GRO", "RBO"], "swaps": 2, "goal": "clear,R", "played": [[[1, 1], [1, 0]]] }"#,
    );
    assert_eq!(swaps.played(), [Move::Swap(Cell::new(1, 0), Cell::new(1, 1))]);
    for format in [PuzzleFormat::Link, PuzzleFormat::Json] {
        assert_eq!(puzzle(&swaps.write(format).unwrap()), swaps);
    }
    assert_eq!(
        swaps.write(PuzzleFormat::Ips),
        Err(Error::FormatLacksPart { format: "ips", part: "swaps" })
    );
}

#[test]
fn the_simulators_links_read_as_they_are_found() {
    let read = |link: &str| {
        let puzzle = puzzle(link);
        (
            puzzle.write(PuzzleFormat::Link).unwrap().replace("&rule=puyo", ""),
            puzzle.notes().to_vec(),
        )
    };
    for (link, ours, note) in [
        ("puyop.com/s/9_3Coic0", "#board=....RR&pairs=RY,PP,BB&played=3,left-1,right", None),
        (
            "24ik.github.io/pon2/?field=0_r&steps=ryry1N",
            "#board=.....R&pairs=RY,RY",
            Some(Note::PlayLeftOut { from: 1 }),
        ),
        (
            "#board=RO....&pairs=RB&goal=clear,O",
            "#board=R@....&pairs=RB&goal=clear,nuisance",
            Some(Note::Relabelled { pairs: vec![("O".into(), '@')] }),
        ),
        ("puyop.com/s/9_3e3g", "#board=....RR&pairs=RY,RY", Some(Note::PlayLeftOut { from: 1 })),
        ("ips.karou.jp/simu/pn.html?9___u930", "#board=....RR&pairs=&goal=chain,3", None),
        (
            "ips.karou.jp/simu/pn.html?_A1B1__217",
            "#board=......&pairs=RY&goal=clear,R",
            Some(Note::LinesLeftOut),
        ),
        (
            "ips.karou.jp/simu/pn.html?9_A1__u03&fbclid=a_b",
            "#board=....RR&pairs=RY&goal=chain,3",
            None,
        ),
        (
            "24ik.github.io/pon2/?field=0_&steps=rr&goal=_1",
            "#board=......&pairs=RR&goal=clear,nuisance",
            None,
        ),
        (
            "24ik.github.io/pon2/?field=0_r&steps=&goal=4_3_5_0_2",
            "#board=.....R&pairs=&goal=groupSize,R,5,clear,colored",
            None,
        ),
        ("ips.karou.jp/simu/pn.html?9_A1__u0.", "#board=....RR&pairs=RY&goal=chain,62", None),
    ] {
        assert_eq!(read(link), (ours.into(), Vec::from_iter(note)), "{link}");
    }
}

#[test]
fn a_pon2_link_may_lose_its_last_underscore_or_its_empty_field() {
    let read = |query: &str| {
        puzzle(&format!("https://24ik.github.io/pon2/stable/studio/?{query}"))
            .write(PuzzleFormat::Link)
    };
    let whole = read("field=0_&steps=rg&goal=0_0_3_0_");
    for field in ["field=0_&", "field=0&", "field=&", ""] {
        for end in ["_", "", ".", ")"] {
            let query = format!("{field}steps=rg&goal=0_0_3_0{end}");
            assert_eq!(read(&query), whole, "{query}");
        }
    }
    assert_eq!(read("field=&steps=rg&goal="), read("field=0_&steps=rg&goal=_"));
    assert_eq!(read("steps=rg&field=0"), read("field=0_&steps=rg"));
}

#[test]
fn what_has_no_use_in_a_puzzle_gets_a_note() {
    let file = |goal: &str| format!(r#"{{ "board": "R.....", "pairs": ["RG"], "goal": {goal} }}"#);
    let [color, count] = ["color", "count"].map(|key| Some(Note::UnusedInGoal { key }));
    for (text, note) in [
        (file(r#""chain,R,2""#), &color),
        (file(r#"{ "kind": "colorsAtOnce", "color": "R", "count": 2 }"#), &color),
        (file(r#"{ "kind": "clear", "count": 2 }"#), &count),
        (file(r#""clearAndChain,R,2""#), &None),
        (file(r#""chain,all,2""#), &None),
        ("#board=R.....&pairs=RG&goal=chain,R,2".into(), &color),
    ] {
        assert_eq!(puzzle(&text).notes(), note.as_slice(), "{text}");
    }
}

#[test]
fn a_link_wrapped_over_two_lines_is_never_cut_in_silence() {
    for format in [PuzzleFormat::Link, PuzzleFormat::Ips, PuzzleFormat::Pon2] {
        let link = puzzle(OURS).write(format).unwrap();
        for (at, quote) in (1..link.len()).flat_map(|at| [(at, ""), (at, "> ")]) {
            let text = format!("{quote}{}\n{quote}{}", &link[..at], &link[at..]);
            let is_silent = |read: Puzzle| read.notes().is_empty() && read != puzzle(&link);
            assert!(!Puzzle::parse(&text).is_ok_and(is_silent), "{text}");
        }
    }
}

#[test]
fn a_link_that_cannot_hold_the_names_is_written_with_a_note() {
    for name in ["title", "author"] {
        let named = puzzle(&format!("#board=@.....&pairs=RG&goal=chain,1&{name}=Stairs"));
        assert_eq!(named.notes_for(PuzzleFormat::Ips), [Note::NamesLeftOut { format: "ips" }]);
        assert_eq!(named.notes_for(PuzzleFormat::Pon2), [Note::NamesLeftOut { format: "pon2" }]);
        assert_eq!(named.notes_for(PuzzleFormat::Link), []);
    }
}

#[test]
fn a_goal_that_pon2_does_not_play_is_written_with_a_note() {
    let notes =
        |goal, format| puzzle(&format!("#board=@.....&pairs=RG&goal={goal}")).notes_for(format);
    for goal in ["placesAtOnce,nuisance,2", "groupSizeAtLeast,nuisance,4"] {
        assert_eq!(notes(goal, PuzzleFormat::Pon2), [Note::GoalNotPlayed { format: "pon2" }]);
        assert_eq!(notes(goal, PuzzleFormat::Ips), []);
    }
    assert_eq!(notes("gemsAtOnce,nuisance,2", PuzzleFormat::Pon2), []);
}

#[test]
fn a_file_in_a_code_fence_reads_as_itself() {
    let json = puzzle(OURS).write(PuzzleFormat::Json).unwrap();
    for text in [
        format!("```json\n{json}\n```"),
        format!("```json\n{json}"),
        format!("Mine:\r\n```\r\n{json}\r\n```\r\nThanks"),
    ] {
        assert_eq!(puzzle(&text), puzzle(OURS), "{text}");
    }
}

#[test]
fn what_we_do_not_play_is_refused_by_name() {
    for (text, told) in [
        (
            r##"{ "board": "#.....", "pairs": [] }"##,
            "cell [0, 0]: a field for pairs cannot have a wall",
        ),
        (
            r#"{ "board": "R...../.B....", "pairs": [] }"#,
            "cell [0, 0]: a field for pairs cannot have a floating",
        ),
        (r#"{ "board": "RGB", "pairs": [] }"#, "it is 3×1, and must be 6 wide"),
        (r#"{ "board": "R.....", "pairs": ["RO"] }"#, r#""pairs[0]": it must be two of R G B Y P"#),
        (r#"{ "board": "R.....", "pairs": [], "swaps": 1 }"#, r#"together with "pairs""#),
        (r#"{ "board": "R.....", "pair": [] }"#, r#"The puzzle's "pair": there is no such key"#),
        (r#"{ "board": "R....." }"#, r#""pairs": it is missing"#),
        (
            r#"{ "board": "RG", "swaps": 1, "goal": { "kind": "clearAtLeast" } }"#,
            r#""goal.kind": it must be"#,
        ),
        (
            r#"{ "board": "RG", "swaps": 1, "goal": { "kind": "chain" } }"#,
            r#""goal.count": it is missing"#,
        ),
        (r#"{ "version": 3 }"#, "needs a newer Gemfall"),
        ("#board=R.....&pairs=RG&version=3", "needs a newer Gemfall"),
        (r#"{ "version": 1, "board": "%.....", "pairs": [] }"#, r#""board": it needs version 2"#),
        (r#"{ "board": "R%", "swaps": 1 }"#, "only a field for pairs"),
        (r#"{ "board": "R.....", "pairs": [[1, 2, 3]] }"#, r#""pairs[0]": it must be six counts"#),
        ("#board=R.....&pairs=RG&goal=chain", r#""goal": it must be a kind"#),
        ("puyop.com/s/9_U0", "drop of nuisance"),
        ("ips.karou.jp/simu/pn.html?9_A1A__u03", "two digits each"),
        ("ips.karou.jp/simu/pn.html?9_A1A1...", "cut short"),
        ("ips.karou.jp/simu/pn.html?9_A1A", "cut short"),
        ("#board=%BB...&pairs=BB", "%25 for each hard nuisance"),
        ("ips.karou.jp/simu/pn.html?9_A1__u0", r#""goal": it must be one that ips has"#),
        ("ips.karou.jp/simu/pn.html?~800000_A1__u03", "iron piece"),
        ("24ik.github.io/pon2/?field=1_r&steps=rr", "spinning field"),
        ("24ik.github.io/pon2/?field=3_r&steps=rr", "water field"),
        ("24ik.github.io/pon2/?field=0_r&steps=rrh0_1_0_0_0_0h", "drop of hard nuisance"),
        ("24ik.github.io/pon2/?field=t-r&steps=rr", "an older pon2"),
        ("// Mine\n{ \"board\": \"RG\", \"swaps\": 1 }", "a comment at line 1 column 1"),
        ("RGB/GBR", "a link that holds its board"),
    ] {
        let refusal = Puzzle::parse(text).unwrap_err().to_string();
        assert!(refusal.contains(told), "{text}: {refusal}");
    }
}
