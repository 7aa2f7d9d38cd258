//! One differential suite: every quick way against a full scan by the probe-by-probe checks.

use super::{BitBoard, Marks, Question, Tall, run};
use crate::cascade::resolve_many_on;
use crate::common::{self, boards, rule, seeded};
use crate::rule::{Removal, Sweep};
use crate::{Batch, Board, Resolved, Rule};
use fearless_simd::Level;
use proptest::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Each instruction set that this machine has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [None];
    lesser.into_iter().flatten().chain([best]).collect()
}

fn tuned_rules() -> impl Strategy<Value = Rule> {
    let shapes =
        prop::sample::select(["star", "line", "cross", "both", "cross+line"].map(rule).to_vec());
    (shapes, any::<bool>()).prop_map(|(rule, puyo)| rule.with_puyo(puyo))
}

/// Both sides of each boundary: a nibble, a block, the visible rows, a lane.
fn sides() -> impl Strategy<Value = u16> {
    prop_oneof![prop::sample::select(vec![1, 4, 5, 6, 7, 8, 9, 12, 13, 15, 16]), 1..=16u16]
}

fn fields() -> impl Strategy<Value = Board> {
    (boards(sides(), sides()), 1..=18u16, any::<bool>()).prop_map(|(mut board, visible, landed)| {
        board.set_visible_rows(visible).unwrap();
        if landed {
            board.fall();
        }
        board
    })
}

fn scanned(board: &mut Board, rule: Rule) -> Vec<Removal> {
    std::iter::from_fn(|| rule.scan(board)).collect()
}

fn resolved_by_probes(mut board: Board, rule: Rule) -> (u32, Board) {
    (scanned(&mut board, rule).iter().filter(|step| step.gems > 0).count() as u32, board)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn one_board(board in fields(), rule in tuned_rules()) {
        let matches: Vec<_> = rule.probe_matches(&board).collect();
        let moves: Vec<_> = rule.probe_moves(&board).collect();
        let steps = scanned(&mut board.clone(), rule);
        let resolved = resolved_by_probes(board.clone(), rule);
        for level in levels() {
            let mut packed = BitBoard::blank(board.width(), board.height(), board.visible_rows()).unwrap();
            packed.pack(level, &board);
            prop_assert_eq!(packed.gems(), board.as_bytes().iter().filter(|byte| (1..=8).contains(*byte)).count());
            let ask = |question| Marks::ask(level, &board, rule, question, |marks| {
                let mut pairs = Vec::new();
                marks.for_each(|a, b| pairs.push((a, b)));
                pairs
            });
            prop_assert_eq!(&Vec::from_iter(ask(Question::Matches).unwrap().iter().map(|pair| pair.0)), &matches);
            match ask(Question::Swaps) {
                Some(swaps) => prop_assert_eq!(&swaps, &moves),
                None => prop_assert!(rule.is_puyo() && rule != Rule::PUYO),
            }
            let (mut copy, mut found) = (board.clone(), Vec::new());
            prop_assert!(run(level, &mut copy, rule, usize::MAX, &mut |step| found.push(step)));
            prop_assert_eq!((&found, &copy), (&steps, &resolved.1));
            prop_assert_eq!(&(packed.resolve_tuned(level, rule).unwrap(), packed.into()), &resolved);
        }
    }
}

fn large_fields() -> impl Strategy<Value = Board> {
    let heights = prop_oneof![1..=64u16, Just(63), Just(64)];
    (boards(1..=20u16, heights), 1..=66u16).prop_map(|(mut board, visible)| {
        board.set_visible_rows(visible).unwrap();
        board
    })
}

fn swept(board: &mut Board, rule: Rule) -> Vec<Removal> {
    let mut sweep = Sweep::default();
    std::iter::from_fn(|| sweep.step(rule, board)).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn tall_boards(board in large_fields(), rule in tuned_rules()) {
        let steps = scanned(&mut board.clone(), rule);
        let links = steps.iter().filter(|step| step.gems > 0).count() as u32;
        prop_assert_eq!(Tall::of(&board, rule).unwrap().resolve(), (links, steps.iter().map(|step| step.gems).sum()));
    }

    #[test]
    fn steps_that_follow_the_changes(
        mut board in large_fields(),
        rule in prop_oneof![tuned_rules(), prop::sample::select(["star:2", "line:4+cross:3", "cross:7"].map(rule).to_vec())],
    ) {
        let mut copy = board.clone();
        prop_assert_eq!((swept(&mut copy, rule), copy), (scanned(&mut board, rule), board));
    }
}

#[test]
fn a_long_chain_follows_its_changes() {
    let board = common::board(&common::long_chain(40));
    let steps = swept(&mut board.clone(), Rule::STAR);
    assert!(steps.len() > 100);
    assert_eq!(steps, scanned(&mut board.clone(), Rule::STAR));
}

/// The written-out widths, with chains of many lengths side by side in the lanes.
#[test]
fn crowds_of_different_boards() {
    let mut random = crate::random::Random::new(1);
    for (width, height, colors) in [(6, 13, 4), (8, 8, 5), (7, 9, 3), (6, 16, 7), (8, 16, 4)] {
        let size = usize::from(width * height);
        let cells: Vec<_> =
            (0..100 * size).map(|_| crate::Piece::from(random.color(colors)).to_byte()).collect();
        for rule in ["star", "line", "cross", "both", "puyo"].map(rule) {
            let boards =
                cells.chunks(size).map(|bytes| common::from_bytes(width, height, bytes.to_vec()));
            let (chains, ends): (_, Vec<_>) =
                boards.map(|board| resolved_by_probes(board, rule)).unzip();
            let expected = Resolved {
                chains,
                cells: ends.iter().flat_map(Board::as_bytes).copied().collect(),
            };
            for level in levels() {
                assert_eq!(resolve_many_on(level, &cells, width, height, rule).unwrap(), expected);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn bytes_in_and_out(
        (width, height, stack) in (prop_oneof![sides(), Just(17)], prop_oneof![sides(), Just(17)])
            .prop_flat_map(|(width, height)| (Just(width), Just(height), boards(Just(width), Just(7 * height)))),
        count in prop::sample::select(vec![0, 1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 383, 384, 385, 770]),
        rule in prop_oneof![4 => tuned_rules(), 1 => Just(rule("cross:3"))],
    ) {
        let size = usize::from(width * height);
        let seven = stack.as_bytes().chunks(size).map(|bytes| common::from_bytes(width, height, bytes.to_vec()));
        let expected: Vec<_> = seven.map(|board| resolved_by_probes(board, rule)).collect();
        let cells: Vec<_> = stack.as_bytes().iter().copied().cycle().take(count * size).collect();
        let batch = Batch::new(&cells, width, height);
        prop_assert_eq!(batch.is_ok(), width.max(height) <= BitBoard::MAX_SIDE);
        if let Ok(mut batch) = batch {
            let found: Vec<_> = batch.resolve(rule).into_iter().zip(batch.boards().into_iter().map(Board::from)).collect();
            prop_assert_eq!(found, expected.iter().cloned().cycle().take(count).collect::<Vec<_>>());
            prop_assert_eq!(batch.resolve(rule), vec![0; count]);
        }
        for level in levels() {
            let Resolved { cells, chains } = resolve_many_on(level, &cells, width, height, rule).unwrap();
            prop_assert_eq!((cells.len(), chains.len()), (count * size, count));
            for ((bytes, chains), expected) in cells.chunks(size).zip(chains).zip(expected.iter().cycle()) {
                prop_assert_eq!((chains, bytes), (expected.0, expected.1.as_bytes()));
            }
        }
    }
}
