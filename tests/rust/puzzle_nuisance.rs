//! Hard nuisance and drops of nuisance, in play and in each format.

use gemfall::puzzle::*;
use gemfall::{Board, Cell, Note};

fn puzzle(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap()
}

fn low_rows(game: &PuzzleGame, rows: usize) -> String {
    game.board().rows()[13 - rows..].join("/")
}

#[test]
fn one_hit_cracks_hard_nuisance_and_two_remove_it() {
    let start = puzzle(r#"{ "board": ".%..../%RR...", "pairs": ["RR", "GG"] }"#).start();
    assert_eq!(start.hard_cells(), [Cell::new(11, 1), Cell::new(12, 0)]);
    let mut game = start.clone();
    let turn = game.play(Move::Drop(2, Side::Up)).unwrap();
    assert_eq!((turn.cracked, turn.cascade.score), (vec![vec![Cell::new(12, 0)]], 40 + 10 + 80));
    assert_eq!((&low_rows(&game, 2)[..], game.hard_cells()), ("....../@.....", &[][..]));
    game.undo();
    assert_eq!(game.hard_cells(), start.hard_cells());
}

#[test]
fn hard_nuisance_stays_hard_as_it_falls() {
    let mut game = puzzle(r#"{ "board": "%...../B...../RRR...", "pairs": ["RG"] }"#).start();
    game.play(Move::Drop(3, Side::Up)).unwrap();
    assert_eq!(game.hard_cells(), [Cell::new(11, 0)]);
}

#[test]
fn a_drop_falls_after_its_move_unless_that_ended_the_puzzle() {
    let start = puzzle("#board=RR....&pairs=1.0.0.0.0.0,RR,0.2.0.0.0.99,GG&goal=clear,R").start();
    assert_eq!((&low_rows(&start, 2)[..], start.drops()[0].after), ("@...../RR....", 1));
    let turn = start.clone().play(Move::Drop(2, Side::Up)).unwrap();
    assert_eq!((turn.status, turn.dropped.len()), (PuzzleStatus::Solved, 0));
    let turn = start.clone().play(Move::Drop(4, Side::Up)).unwrap();
    assert_eq!((turn.status, turn.dropped.len()), (PuzzleStatus::Playing, 2 + 13));
}

#[test]
fn a_first_drop_may_end_the_puzzle() {
    let solutions = |link| puzzle(link).solve(SolveOptions::default()).unwrap().solutions;
    assert_eq!(solutions("#board=G.....&pairs=1.1.1.1.1.1,RR&goal=clear,R"), [[]]);
    assert!(solutions("#board=RR....&pairs=0.0.12.0.0.0,RR&goal=clear,R").is_empty());
}

#[test]
fn each_format_holds_both() {
    let own = puzzle(
        r#"{ "board": "%RR...", "pairs": ["RR", [2, 3, 3, 2, 2, 3], "GG"], "goal": "clear,nuisance" }"#,
    );
    for (format, end) in [
        (PuzzleFormat::Ips, "pn.html?~911000_01ype1__260"),
        (PuzzleFormat::Pon2, "field=0_hrr...&steps=rro2_3_3_2_2_3ogg&goal=_1"),
        (
            PuzzleFormat::Link,
            "#board=%25RR...&pairs=RR,2.3.3.2.2.3,GG&goal=clear,nuisance&version=2&rule=puyo",
        ),
        (
            PuzzleFormat::Json,
            r#"["RR",[2,3,3,2,2,3],"GG"],"goal":{"kind":"clear","color":"nuisance"}}"#,
        ),
    ] {
        let text = own.write(format).unwrap();
        assert!(text.ends_with(end), "{text}");
        assert_eq!(puzzle(&text), own);
    }
    let board = Board::read("https://ishikawapuyo.net/simu/pn.html?~911000_01__260", None);
    assert!(board.unwrap_err().to_string().contains("a hard piece"));
}

#[test]
fn every_drop_that_ips_has_comes_back() {
    for (each, bits) in (0..5).flat_map(|each| (0..64).map(move |bits| (each, bits))) {
        let counts = [5, 4, 3, 2, 1, 0].map(|bit| (each + (bits >> bit & 1)).to_string()).join(".");
        let own = puzzle(&format!("#board=R.....&pairs=RG,{counts}&rule=puyo"));
        let link = own.write(PuzzleFormat::Ips).unwrap();
        assert_eq!(
            (puzzle(&link), puzzle(link.trim_end_matches('_'))),
            (own.clone(), own),
            "{link}"
        );
    }
    let uneven = puzzle("#board=R.....&pairs=0.2.0.0.0.0,RG").write(PuzzleFormat::Ips);
    assert!(uneven.unwrap_err().to_string().contains("uneven"));
}

#[test]
fn a_percent_sign_in_a_title_line_is_no_piece() {
    let read = puzzle(r#"{ "board": "Level 1, 100% clear:\n％ R R . . .", "pairs": [] }"#);
    assert_eq!(read.hard_cells(), [Cell::new(12, 0)]);
    let plain = puzzle(r#"{ "version": 1, "board": "Level 1, 100% clear:\n@RR...", "pairs": [] }"#);
    assert!(plain.hard_cells().is_empty() && plain.notes()[0].to_string().contains("100%"));
}

#[test]
fn practice_is_written_for_the_simulators_with_its_moves_and_drops() {
    let mut game = puzzle("#board=......&deal=7").start();
    for played in [Move::Drop(0, Side::Up), Move::Nuisance([1; 6]), Move::Drop(3, Side::Right)] {
        game.play(played).unwrap();
    }
    for format in [PuzzleFormat::Ips, PuzzleFormat::Pon2, PuzzleFormat::Link, PuzzleFormat::Json] {
        let read = puzzle(&game.puzzle().write(format).unwrap());
        let mut again = read.start();
        read.played().iter().for_each(|&played| _ = again.play(played).unwrap());
        assert_eq!((again.board(), again.queue()), (game.board(), game.queue()), "{format:?}");
    }
    assert!(
        puzzle("#board=......&pairs=RR&goal=chain,1").start().play(Move::Nuisance([1; 6])).is_err()
    );
}

#[test]
fn an_ips_puzzle_that_ends_before_its_goal_has_a_note() {
    for (end, is_cut) in [
        ("pn.html?9_A1", true),
        ("pn.html?9_A1__", true),
        ("pn.html?9", true),
        ("ps.html?9_A1", false),
    ] {
        let read = puzzle(&format!("https://ishikawapuyo.net/simu/{end}"));
        assert_eq!(read.notes().contains(&Note::GoalMissing), is_cut, "{end}");
    }
}
