//! The solver and its shortcuts, held to a search that has none.

use crate::common::seeded;
use gemfall::puzzle::*;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

fn every_way(game: &mut PuzzleGame, found: &mut Vec<Vec<Move>>) {
    for next in game.moves() {
        if game.play(next).unwrap().status == PuzzleStatus::Solved {
            found.push(game.played());
        }
        every_way(game, found);
        game.undo();
    }
}

fn solved(puzzle: &Puzzle, change: impl FnOnce(&mut SolveOptions)) -> Solutions {
    let mut options = SolveOptions::default();
    options.limit = u32::MAX;
    change(&mut options);
    puzzle.solve(options).unwrap()
}

fn goals() -> impl Strategy<Value = Value> {
    #[rustfmt::skip]
    let kinds = [("clear", 1), ("chain", 4), ("clearAndChain", 3), ("colorsAtOnce", 3), ("gemsAtOnce", 9),
                 ("placesAtOnce", 3), ("groupSize", 7), ("colorsInTotal", 4), ("gemsInTotal", 13)];
    let colors = || select(vec!["all", "colored", "nuisance", "R", "R", "G", "P"]);
    (select(kinds.to_vec()), colors(), 0..100, any::<bool>(), prop::option::weighted(0.15, colors())).prop_map(
        |((kind, counts), color, count, at_least, clear)| {
            let more = if at_least && kind != "clear" { "AtLeast" } else { "" };
            let clear = clear.filter(|_| !kind.starts_with("clear"));
            json!({ "kind": format!("{kind}{more}"), "color": color, "count": count % counts, "clear": clear })
        },
    )
}

/// Low fields, and ones so high that pairs must climb. Most are still, and some begin with a match.
fn fields() -> impl Strategy<Value = Vec<String>> {
    let heights = select(vec![(0_usize, 3), (0, 6), (9, 14), (0, 14)])
        .prop_flat_map(|(low, high)| [(); 6].map(|()| low..high));
    let signs = prop::collection::vec(select("RRGGBB@".chars().collect::<Vec<_>>()), 78);
    (heights, signs, 0..6).prop_map(|(heights, mut signs, luck)| {
        let rows = |signs: &[char]| -> Vec<String> {
            let sign = |row: usize, col: usize| {
                if 13 - row <= heights[col] { signs[6 * row + col] } else { '.' }
            };
            (0..13).map(|row| (0..6).map(|col| sign(row, col)).collect()).collect()
        };
        while let Some(cell) =
            crate::common::board(&rows(&signs).join("/")).matches(gemfall::Rule::BOTH).first()
            && luck > 0
        {
            signs[usize::from(6 * cell.row + cell.col)] = '@';
        }
        rows(&signs)
    })
}

fn puzzles() -> impl Strategy<Value = Value> {
    let rules = select(vec!["puyo", "puyo", "puyo", "cross", "star", "line", "both", "cross:3"]);
    let pairs = prop::collection::vec(select(vec!["RR", "RG", "GR", "GG", "BR", "GB"]), 1..=3);
    (fields(), rules, pairs, goals(), 0..5).prop_map(|(board, rule, pairs, goal, luck)| match luck {
        0 => json!({ "board": board[8..].join("/"), "rule": rule, "swaps": pairs.len(), "goal": goal }),
        _ => json!({ "board": board.join("/"), "rule": rule, "pairs": pairs, "goal": goal }),
    })
}

/// Puzzles of pairs in which some nuisance is hard, and some falls among the pairs.
fn puzzles_with_nuisance() -> impl Strategy<Value = Value> {
    let counts = [(); 6].map(|()| select(vec![0, 0, 0, 1, 1, 2, 9]));
    let drops = prop::collection::vec((0..4_usize, counts), 0..3);
    (puzzles().prop_filter("pairs", |file| file["pairs"].is_array()), any::<u128>(), drops)
        .prop_map(|(mut file, bits, drops)| {
            let harden = |(at, sign)| if sign == '@' && bits >> at & 3 > 0 { '%' } else { sign };
            let board: String =
                file["board"].as_str().unwrap().char_indices().map(harden).collect();
            file["board"] = board.into();
            let queue = file["pairs"].as_array_mut().unwrap();
            drops
                .into_iter()
                .for_each(|(at, counts)| queue.insert(at.min(queue.len()), json!(counts)));
            file
        })
}

fn holds_to_plain_search(files: impl Strategy<Value = Value>) {
    let solvable = std::cell::Cell::new(0);
    proptest!(seeded(700), |(file in files)| {
        let puzzle = Puzzle::parse(file.to_string()).unwrap();
        let mut wanted = Vec::from_iter((puzzle.start().status() == PuzzleStatus::Solved).then(Vec::new));
        every_way(&mut puzzle.start(), &mut wanted);
        wanted.sort();
        let found = solved(&puzzle, |_| ());
        prop_assert_eq!(&found, &solved(&puzzle, |options| options.threads = 3));
        let mut solutions = found.solutions;
        solutions.sort();
        solvable.set(solvable.get() + u32::from(!wanted.is_empty()));
        prop_assert!(found.complete && solutions == wanted);
        prop_assert!(wanted.is_empty() || puzzle.why_impossible().is_none());
    });
    assert!(solvable.get() > 120);
}

#[test]
fn it_finds_just_what_a_plain_search_does() {
    holds_to_plain_search(puzzles());
}

#[test]
fn it_does_so_with_hard_nuisance_and_drops() {
    holds_to_plain_search(puzzles_with_nuisance());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_search_from_midway_finds_the_rest(file in prop_oneof![puzzles(), puzzles_with_nuisance()], luck: usize) {
        let puzzle = Puzzle::parse(file.to_string()).unwrap();
        let mut game = puzzle.start();
        let Some(&first) = game.moves().get(luck % game.moves().len().max(1)) else { return Ok(()) };
        game.play(first).unwrap();
        let mut solver = game.solver(SolveOptions::default()).unwrap();
        while solver.run(50) {
            prop_assert!((0.0..=1.0).contains(&solver.progress()) && !solver.result().complete);
        }
        let whole = solved(&puzzle, |_| ()).solutions.into_iter();
        let mut rest: Vec<_> = whole.filter(|all| all[0] == first && all.len() > 1).map(|all| all[1..].to_vec()).collect();
        let mut found = solver.result().solutions;
        rest.sort();
        found.sort();
        prop_assert_eq!(found, rest);
    }

    #[test]
    fn a_pair_goes_where_it_can_walk_or_climb(heights in [(); 6].map(|()| 9..14_usize), is_one_color: bool) {
        let sign = |row: usize, height: usize| if 13 - row <= height { '@' } else { '.' };
        let rows: Vec<String> = (0..13).map(|row| heights.iter().map(|&height| sign(row, height)).collect()).collect();
        let file = json!({ "board": rows.join("/"), "pairs": [if is_one_color { "RR" } else { "RG" }] });
        let open_below = |stop: usize| -> Vec<usize> {
            (0..6).filter(|&col| (col.min(2)..=col.max(2)).all(|passed| heights[passed] < stop)).collect()
        };
        let can_climb = open_below(12).iter().any(|&col| heights[col] == 11) || heights[1].min(heights[3]) >= 12;
        let open = if heights[2] >= 12 { Vec::new() } else { open_below(if can_climb { 13 } else { 12 }) };
        let mut wanted = Vec::new();
        for &col in &open {
            let sides = [
                (Side::Up, true),
                (Side::Right, open.contains(&(col + 1))),
                (Side::Down, !is_one_color && heights[col] < 12),
                (Side::Left, !is_one_color && open.contains(&col.wrapping_sub(1))),
            ];
            wanted.extend(sides.iter().filter(|side| side.1).map(|side| Move::Drop(col as u8, side.0)));
        }
        let mut found = Puzzle::parse(file.to_string()).unwrap().start().moves();
        found.sort();
        prop_assert_eq!(found, wanted);
    }
}

#[test]
fn it_says_which_limit_stopped_it() {
    let puzzle = Puzzle::parse("#board=RG....&pairs=RG,RG,RG,RG&goal=chainAtLeast,1").unwrap();
    let all = solved(&puzzle, |_| ()).solutions;
    for threads in [1, 4] {
        let with = |limit, work, memory| {
            let found = solved(&puzzle, |options| {
                (options.limit, options.work, options.memory, options.threads) =
                    (limit, work, memory, threads);
            });
            assert_eq!(found.complete, found.stopped.is_none());
            assert!(found.stopped == Some(Stop::Work) || all.starts_with(&found.solutions));
            (found.solutions.len(), found.stopped)
        };
        assert_eq!(with(all.len() as u32, u64::MAX, 256), (all.len(), None));
        assert_eq!(with(7, u64::MAX, 256), (7, Some(Stop::Limit)));
        assert_eq!(with(u32::MAX, 100, 256).1, Some(Stop::Work));
        assert_eq!(with(u32::MAX, u64::MAX, 1).1, Some(Stop::Memory));
    }
}

#[test]
fn a_generated_puzzle_has_one_solution_of_full_length() {
    for (goal, moves, swaps, contrast) in [
        ("chain,5", 3, false, false),
        ("clear,all", 2, false, false),
        ("colorsAtOnce,2", 2, false, true),
        ("gemsInTotal,all,12", 2, true, false),
        ("groupSize,R,6", 1, false, false),
        ("clear,R", 2, true, true),
    ] {
        let mut options = GenerateOptions::new(goal.parse().unwrap(), moves, 3);
        (options.swaps, options.contrast) = (swaps, contrast);
        let puzzle = Puzzle::generate(options).unwrap();
        let under = |rule| {
            let mut found = Vec::new();
            every_way(&mut puzzle.with_rule(rule).start(), &mut found);
            assert!(found.len() == 1 && found[0].len() == moves as usize, "{goal}");
            assert!(puzzle.board().matches(rule).is_empty());
            found
        };
        let own = under(puzzle.rule());
        assert!(!contrast || own != under(gemfall::Rule::CROSS));
    }
    let too_long = GenerateOptions::new("chain,30".parse().unwrap(), 5, 1);
    assert_eq!(Puzzle::generate(too_long), Err(gemfall::Error::NoPuzzle));
}
