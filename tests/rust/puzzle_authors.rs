//! What authors ask of a puzzle: its groups of solutions, its pairs, its names, and whether its goal can be met.

use gemfall::puzzle::*;
use gemfall::{Cell, Color, Note};
use serde_json::json;

fn puzzle(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap()
}

#[test]
fn solutions_are_grouped_by_their_last_stack() {
    let mut options = SolveOptions::default();
    options.group = true;
    let found = puzzle("#board=......&pairs=RR,RR&goal=clear,all").solve(options).unwrap();
    let groups = found.groups.unwrap();
    let mut members: Vec<_> = groups.iter().flat_map(|group| group.solutions.clone()).collect();
    members.sort();
    assert_eq!(members, Vec::from_iter(0..found.solutions.len()));
    let square = groups.iter().find(|group| group.rows[11..] == ["RR....", "RR...."]).unwrap();
    // Two upright pairs in either order, or two level ones.
    assert_eq!(square.solutions.len(), 3);
    assert_eq!((groups[0].differs_at, &groups[0].rows[9][..]), (None, "R....."));
    let nearest = &found.solutions[square.solutions[0]];
    assert_eq!((square.differs_at, nearest[0]), (Some(1), Move::Drop(0, Side::Up)));
    let cells = [(9, 0), (10, 0), (11, 1), (12, 1)].map(|(row, col)| Cell::new(row, col));
    assert_eq!(square.cells, cells);
}

#[test]
fn the_pairs_found_are_those_that_solving_each_would_find() {
    for (board, goal) in [("G...../R%G.../RRGG..", "chain,2"), ("BR..../%RB...", "clear,nuisance")]
    {
        let with = |pairs: &[&str]| {
            puzzle(&json!({ "board": board, "pairs": pairs, "goal": goal }).to_string())
        };
        let choices = if board.contains('G') { ["RR", "RG", "GG"] } else { ["RR", "RB", "BB"] };
        let (mut wanted, mut ambiguous) = (Vec::new(), Vec::new());
        for moves in 1..=3 {
            for number in 0..3_usize.pow(moves) {
                let pairs: Vec<_> =
                    (0..moves).rev().map(|at| choices[number / 3_usize.pow(at) % 3]).collect();
                let all = with(&pairs).solve(SolveOptions::default()).unwrap().solutions;
                let is_whole = all.iter().all(|one| one.len() == pairs.len());
                ambiguous.extend(
                    (is_whole && all.len() > 1)
                        .then(|| (all.len().min(100) as u32, pairs.join(" "))),
                );
                wanted.extend(
                    (is_whole && all.len() == 1).then(|| (pairs.join(" "), all[0].clone())),
                );
            }
            let mut finder = with(&[]).pair_finder(moves, SolveOptions::default()).unwrap();
            while finder.run(100) {
                assert!((0.0..1.0).contains(&finder.progress()));
            }
            let result = finder.result();
            let found: Vec<_> =
                result.found.into_iter().map(|one| (one.pairs.join(" "), one.solution)).collect();
            assert_eq!(found, std::mem::take(&mut wanted), "{board} {moves}");
            assert_eq!((result.complete, result.ambiguous as usize), (true, ambiguous.len()));
            ambiguous.sort_by_key(|one| one.0);
            let closest = result.closest.iter().map(|one| (one.solutions, one.pairs.join(" ")));
            assert_eq!(Vec::from_iter(closest), Vec::from_iter(ambiguous.drain(..).take(12)));
        }
    }
}

#[test]
fn the_finder_says_which_limit_stopped_it() {
    let field = puzzle("#board=..G.../..B.../.GBBR./GGRGR.&pairs=&goal=chain,4");
    let with = |limit, work| {
        let mut options = SolveOptions::default();
        (options.limit, options.work) = (limit, work);
        let result = field.find_pairs(3, options).unwrap();
        (result.found.len(), result.stopped)
    };
    let (all, stopped) = with(u32::MAX, u64::MAX);
    assert!(all > 1 && stopped.is_none());
    assert_eq!(
        (with(all as u32, u64::MAX), with(1, u64::MAX)),
        ((all, None), (1, Some(Stop::Limit)))
    );
    assert_eq!(with(u32::MAX, 10).1, Some(Stop::Work));
}

#[test]
fn a_title_and_an_author_are_kept_as_they_were_written() {
    let (title, author) = (
        "<b>100% \"なぞ\" & board=#1?a=b...",
        "👨\u{200d}🎨 ❤\u{fe0f} A+B_C (https://puyop.com/s/1).",
    );
    let file = json!({ "title": title, "author": author, "board": "R.....", "pairs": ["RR"] });
    let named = puzzle(&file.to_string());
    for format in [PuzzleFormat::Json, PuzzleFormat::Link] {
        let again = puzzle(&named.write(format).unwrap());
        assert_eq!((again.title(), again.author()), (Some(title), Some(author)));
    }
    for bad in ["two\nlines", "\u{1b}[2J", "\u{202e}", &"x".repeat(81)] {
        let file = json!({ "title": bad, "board": "R.....", "pairs": [] });
        assert!(Puzzle::parse(file.to_string()).unwrap_err().to_string().contains("one line"));
    }
}

#[test]
fn an_impossible_goal_is_said_to_be_so() {
    for (goal, why) in [
        ("colorsAtOnce,35", Some(Note::GoalTooLarge { most: 1 })),
        ("chainAtLeast,2", Some(Note::GoalTooLarge { most: 1 })),
        ("groupSize,3", Some(Note::GoalTooSmall { least: 4 })),
        ("clear,all", Some(Note::TooFewToClear { color: Color::Green })),
        ("groupSizeAtLeast,3", None),
        ("clear,R", None),
    ] {
        assert_eq!(puzzle(&format!("#board=GRR...&pairs=RR&goal={goal}")).why_impossible(), why);
    }
}
