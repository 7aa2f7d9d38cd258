//! What must hold on any board under any rule.

use crate::common::*;
use gemfall::{Board, Cell, Game, Piece};
use proptest::prelude::*;

fn census(board: &Board) -> [usize; 11] {
    std::array::from_fn(|kind| {
        board.as_bytes().iter().filter(|&&byte| usize::from(byte) == kind).count()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn matches_are_as_defined(board in small_boards(), name in rule_names(2..=16)) {
        prop_assert_eq!(board.matches(rule(&name)), defined_matches(&board, &name));
    }

    #[test]
    fn groups_cover_the_matches_exactly(board in small_boards(), name in rule_names(2..=6)) {
        let mut cells: Vec<_> = board.groups(rule(&name)).into_iter().flat_map(|group| group.cells).collect();
        cells.sort();
        cells.dedup();
        prop_assert_eq!(cells, board.matches(rule(&name)));
    }

    #[test]
    fn mirroring_a_board_mirrors_its_matches(board in small_boards(), name in rule_names(2..=6)) {
        let across = |cell: Cell| Cell::new(cell.row, board.width() - 1 - cell.col);
        let down = |cell: Cell| Cell::new(board.height() - 1 - cell.row, cell.col);
        for mirror in [&across as &dyn Fn(Cell) -> Cell, &down] {
            let bytes = board.cells().map(|cell| board.get(mirror(cell)).unwrap().to_byte());
            let mut expected: Vec<_> = board.matches(rule(&name)).into_iter().map(mirror).collect();
            expected.sort();
            prop_assert_eq!(from_bytes(board.width(), board.height(), bytes).matches(rule(&name)), expected);
        }
    }

    #[test]
    fn a_step_conserves_pieces_and_its_data_replays(mut board in small_boards(), name in rule_names(2..=6)) {
        let mut copy = board.clone();
        while let Some(step) = board.step(rule(&name)) {
            let mut expected = census(&copy);
            for &cell in &step.removed {
                prop_assert!(!matches!(copy.get(cell), Some(Piece::Empty | Piece::Wall)));
                expected[usize::from(copy.get(cell).unwrap().to_byte())] -= 1;
                expected[0] += 1;
            }
            prop_assert_eq!(census(&board), expected);
            replay(&mut copy, &step);
            prop_assert_eq!(&copy, &board);
        }
        prop_assert!(board.matches(rule(&name)).is_empty());
    }

    #[test]
    fn a_turn_with_refill_replays(mut board in small_boards(), name in rule_names(3..=5), seed: u32) {
        let mut game = Game::new(board.clone(), 6, rule(&name), seed).unwrap();
        let turn = game.resolve().unwrap_or_default();
        turn.cascade.steps.iter().for_each(|step| replay(&mut board, step));
        let before = board.clone();
        for fall in turn.shuffle {
            board.set(fall.to, before.get(fall.from).unwrap()).unwrap();
        }
        prop_assert_eq!(&board, game.board());
        prop_assert_eq!(census(&board), census(&before));
        prop_assert_eq!(census(&board)[0], 0);
    }

    #[test]
    fn a_deal_has_a_move_and_no_match(
        width in 17..=24u16, height in 2..=12u16, colors in 4..=8u8, name in rule_names(2..=16), seed: u32,
    ) {
        let board = Board::random(width, height, colors, rule(&name), seed).unwrap();
        prop_assert!(defined_matches(&board, &name).is_empty() && !board.moves(rule(&name)).is_empty());
    }
}
