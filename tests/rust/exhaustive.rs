//! Every small board, against the independent definition.

use crate::common::*;
use gemfall::Board;

const RULES: [&str; 8] =
    ["star", "cross", "line", "star+cross", "star:2", "cross:2", "cross:3", "line:4+cross:5"];

fn check_every(width: u16, height: u16, bytes: &[u8]) {
    for name in RULES {
        let rule = rule(name);
        for board in every_board(width, height, bytes) {
            let defined = defined_matches(&board, name);
            let probed: Vec<_> =
                board.cells().filter(|&cell| board.is_removable(rule, cell).unwrap()).collect();
            assert_eq!(
                (&probed, &board.matches(rule)),
                (&defined, &defined),
                "{name} on {board:?}"
            );
        }
    }
}

#[test]
fn every_board_up_to_3x3_of_two_colours_and_holes() {
    for (width, height) in (1..=3).flat_map(|width| (1..=3).map(move |height| (width, height))) {
        check_every(width, height, &[0, 1, 2]);
    }
    check_every(8, 1, &[0, 1, 2]);
    check_every(1, 8, &[0, 1, 2]);
}

#[test]
fn every_4x4_board_of_two_colours() {
    check_every(4, 4, &[1, 2]);
}

#[test]
fn every_3x2_board_has_the_defined_moves() {
    for (name, board) in RULES
        .iter()
        .flat_map(|name| every_board(3, 2, &[1, 2, 3, 9]).map(move |board| (name, board)))
    {
        let defined =
            tried_moves(&board, |swapped, cell| defined_matches(swapped, name).contains(&cell));
        assert_eq!(board.moves(rule(name)), defined, "{name} on {board:?}");
    }
}

#[test]
fn a_deal_fails_only_where_no_board_exists() {
    let sizes = [(1, 1), (3, 1), (4, 1), (1, 5), (2, 2), (3, 2), (2, 4), (3, 3)];
    for name in RULES.into_iter().chain(["line:2", "cross:5", "cross:6", "star:4", "cross:2+star"])
    {
        for ((width, height), colors) in
            sizes.into_iter().flat_map(|size| [(size, 1), (size, 2), (size, 3)])
        {
            let rule = rule(name);
            let playable =
                |board: &Board| board.matches(rule).is_empty() && !board.moves(rule).is_empty();
            let exists = every_board(width, height, &[1, 2, 3][..colors.into()])
                .any(|board| playable(&board));
            for seed in 0..3 {
                let dealt = Board::random(width, height, colors, rule, seed).ok();
                assert_eq!(
                    dealt.as_ref().map(playable),
                    exists.then_some(true),
                    "{name} {width}×{height} of {colors}"
                );
            }
        }
    }
}
