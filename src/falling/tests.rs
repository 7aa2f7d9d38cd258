use super::Input::*;
use super::ticks::LOCK_DELAY;
use super::*;
use crate::Piece;

/// A game with these rows at the bottom of its well, and a piece of these colours, bottom first.
fn game(kind: GameKind, rule: Rule, rows: &str, piece: &str) -> FallingGame {
    let mut game = FallingGame::new(kind, kind.colors().0, rule, 1).unwrap();
    let board = rows.parse::<Board>().unwrap().resized(6, 13).unwrap();
    game.well.board = board;
    for (color, letter) in game.well.first_mut().colors.iter_mut().zip(piece.chars()) {
        *color = Piece::from_letter(letter).and_then(Piece::color).unwrap();
    }
    game.spawn();
    game
}

fn puyo(rows: &str, pair: &str) -> FallingGame {
    game(GameKind::Puyo, Rule::CROSS, rows, pair)
}

fn columns(rows: &str, piece: &str) -> FallingGame {
    game(GameKind::Columns, Rule::STAR, rows, piece)
}

/// `row` so many times, as nuisance that never matches.
fn tower(row: &str, height: usize) -> String {
    vec![row; height].join("/")
}

fn after(game: &mut FallingGame, inputs: &[Input]) -> Vec<(i16, i16)> {
    inputs.iter().for_each(|&input| assert!(game.input(input), "{input:?}"));
    game.piece().iter().map(|gem| (gem.row, gem.col)).collect()
}

fn settled(mut game: FallingGame, inputs: &[Input]) -> (FallingGame, String) {
    after(&mut game, inputs);
    (0..game.pause()).for_each(|_| game.tick());
    let rows: Vec<_> = game.board().rows().into_iter().filter(|row| row != "......").collect();
    (game, rows.join("/"))
}

#[test]
fn a_pair_turns_either_way_and_kicks() {
    assert_eq!(after(&mut puyo(".", "RG"), &[Turn]), [(1, 2), (1, 3)]);
    assert_eq!(after(&mut puyo(".", "RG"), &[TurnBack]), [(1, 2), (1, 1)]);
    assert_eq!(after(&mut puyo(".", "RG"), &[Left, Left, TurnBack]), [(1, 1), (1, 0)]);
    assert_eq!(after(&mut puyo(".", "RG"), &[Right, Right, Right, Turn]), [(1, 4), (1, 5)]);
    assert_eq!(after(&mut puyo(&tower("...@", 12), "RG"), &[Turn]), [(1, 1), (1, 2)]);
    assert_eq!(after(&mut puyo(&tower(".@.@", 12), "RG"), &[Turn]), [(1, 2), (2, 2)]);

    let mut on_the_floor = puyo(".", "RG");
    after(&mut on_the_floor, &[Down; 11]);
    assert_eq!(after(&mut on_the_floor, &[Turn, Turn]), [(11, 2), (12, 2)]);
}

#[test]
fn a_pair_splits_on_uneven_ground_as_its_ghost_says() {
    let mut game = puyo("..B.../..B.GG/..Y.YG", "RG");
    after(&mut game, &[Turn]);
    let ghost: Vec<_> = game.ghost().gems.iter().map(|gem| (gem.row, gem.col)).collect();
    assert_eq!(ghost, [(9, 2), (12, 3)]);
    assert_eq!(settled(game, &[Drop]).1, "..R.../..B.../..B.GG/..YGYG");
}

#[test]
fn the_ghost_names_what_it_would_clear() {
    assert_eq!(
        puyo("RR", "RR").ghost().clears,
        [(11, 2), (12, 0), (12, 1), (12, 2)].map(|(row, col)| Cell::new(row, col))
    );
}

#[test]
fn a_piece_locks_after_the_delay_however_it_is_turned() {
    let mut game = puyo(".", "RG");
    after(&mut game, &[Down; 11]);
    (1..LOCK_DELAY).for_each(|_| game.tick());
    assert_eq!(game.pieces(), 0);
    game.tick();
    assert_eq!(game.pieces(), 1);

    for _ in 0..2000 {
        game.input(Turn);
        game.tick();
    }
    assert!(game.pieces() > 1);
}

#[test]
fn puyo_ends_only_if_the_entrance_is_filled_after_the_chain() {
    assert!(settled(puyo(&tower("..@", 11), "RG"), &[Drop]).0.is_over());
    assert!(!settled(puyo(&format!("..R/..R/{}", tower("..@", 8)), "RR"), &[Drop]).0.is_over());
    assert!(!settled(puyo(&tower("...@", 11), "RG"), &[Right, Drop]).0.is_over());
}

#[test]
fn a_puyo_locked_above_the_field_is_lost() {
    let game = puyo(&format!("...@/{}", tower("..@@", 11)), "RG");
    let (game, rows) = settled(game, &[TurnBack, TurnBack, TurnBack, Right, TurnBack, Drop]);
    assert!(rows.starts_with("...R../...@..") && !rows.contains('G') && !game.is_over(), "{rows}");
}

#[test]
fn a_column_cycles_its_bottom_gem_to_the_top() {
    assert_eq!(settled(columns(".", "RGB"), &[Turn, Drop]).1, "..R.../..B.../..G...");
    assert_eq!(settled(columns(".", "RGB"), &[TurnBack, Drop]).1, "..G.../..R.../..B...");
}

#[test]
fn a_column_that_sticks_out_ends_the_game() {
    assert!(settled(columns(&tower("..@", 11), "RGB"), &[Drop]).0.is_over());
    assert!(settled(columns(&tower("..@", 10), "RGB"), &[Drop]).0.is_over());
    assert!(settled(columns(&tower(".@@", 11), "RGB"), &[Left, Drop]).0.is_over());
    assert!(!settled(columns(&tower("..@", 11), "RGB"), &[Left, Drop]).0.is_over());
}

#[test]
fn the_magic_jewel_removes_the_colour_it_lands_on() {
    let (game, rows) = settled(columns("G...../RBRYBR", "WWW"), &[Drop]);
    assert_eq!((rows.as_str(), game.score()), ("GB.YB.", 60));
    assert_eq!(settled(columns("RB.YBR", "WWW"), &[Drop]).1, "RB.YBR");
}

#[test]
fn either_game_takes_the_other_rule() {
    assert_eq!(settled(game(GameKind::Columns, Rule::CROSS, ".R", "RRR"), &[Drop]).1, "");
    assert_eq!(settled(game(GameKind::Columns, Rule::CROSS, ".", "RRR"), &[Drop]).0.score(), 0);
    let (pairs, rows) = settled(game(GameKind::Puyo, Rule::STAR, "RR", "RG"), &[Drop]);
    assert_eq!((rows.as_str(), pairs.score()), ("..G...", 30));
}

#[test]
fn levels_speed_up() {
    let rows_in_a_second = |pieces| {
        let mut game = FallingGame { pieces, ..columns(".", "RGB") };
        (0..FallingGame::TICKS_A_SECOND).for_each(|_| game.tick());
        game.piece()[0].row - 2
    };
    assert_eq!([0, 100, 160].map(rows_in_a_second), [1, 3, 5]);
}

#[test]
fn a_broken_record_is_refused() {
    let record = settled(puyo(".", "RG"), &[Left, Drop]).0.record();
    let refusal = |text: &str| FallingGame::replay(text).unwrap_err();
    for cut in 0..record.len() {
        assert_eq!(refusal(&record[..cut]), Error::BrokenReplay);
    }
    assert_eq!(refusal(&record.replace(".4.", ".5.")), Error::BrokenReplay);
    assert!(matches!(refusal(&record.replacen('1', "3", 1)), Error::ReplayVersion { .. }));
    assert!(matches!(refusal(&"A".repeat(500_001)), Error::ReplayTooLong { .. }));
}

#[test]
fn in_the_second_edition_a_pair_in_a_shaft_turns_over_on_the_second_press() {
    let mut game = puyo(&tower(".@.@..", 12), "RG");
    game.played.edition = 2;
    let upright = after(&mut game, &[Down, Down]);
    assert_eq!(after(&mut game, &[Turn]), upright);
    assert_eq!(after(&mut game, &[Turn]), [upright[1], upright[0]]);
    assert_eq!(after(&mut game, &[TurnBack, TurnBack]), upright);
}

#[test]
fn in_the_second_edition_the_first_three_pairs_hold_at_most_three_colours() {
    let too_many = |edition, colors| {
        let opening = |seed| {
            let game = FallingGame::of_edition(GameKind::Puyo, colors, Rule::CROSS, seed, edition)
                .unwrap();
            let gems = game.piece().into_iter().map(|gem| gem.color).chain(game.next().concat());
            gems.collect::<std::collections::BTreeSet<_>>().len()
        };
        (0..2000).filter(|&seed| opening(seed) > 3).count()
    };
    assert_eq!([too_many(1, 4), too_many(2, 4), too_many(2, 5)], [750, 0, 0]);
}

#[cfg(feature = "wasm")]
#[test]
fn a_game_catches_up_only_with_its_own_future() {
    let new = |seed| FallingGame::of_edition(GameKind::Puyo, 4, Rule::CROSS, seed, 2).unwrap();
    let (mut ahead, mut behind) = (new(1), new(1));
    for input in [Input::Left, Input::Turn, Input::Drop].into_iter().cycle().take(30) {
        let earlier = ahead.record();
        (0..9).for_each(|_| ahead.tick());
        let mut forked = behind.clone();
        let has_forked = forked.input(Input::Down);
        ahead.input(input);
        assert!(behind.catch_up(&ahead.record()));
        assert_eq!(forked.catch_up(&ahead.record()), !has_forked);
        for other in [earlier, new(2).record(), "broken".into()] {
            assert!(!behind.catch_up(&other), "{other}");
        }
        assert_eq!((behind.record(), behind.board()), (ahead.record(), ahead.board()));
        assert_eq!((behind.piece(), behind.is_replaying()), (ahead.piece(), false));
    }
    assert!(ahead.pieces() > 5);
}

#[cfg(feature = "wasm")]
#[test]
fn an_aimed_pair_stops_at_a_wall_and_is_kicked_off_it() {
    use super::placement::{Placement, Side};
    let after = |inputs: &[&[Input]]| {
        inputs.concat().into_iter().fold(Placement::FIRST, Placement::steered)
    };
    assert_eq!(after(&[&[Input::Down, Input::Drop]]), Placement(2, Side::Up));
    assert_eq!(after(&[&[Input::Left; 9]]), Placement(0, Side::Up));
    assert_eq!(after(&[&[Input::Left; 9], &[Input::TurnBack]]), Placement(1, Side::Left));
    assert_eq!(after(&[&[Input::Right; 9], &[Input::Turn]]), Placement(4, Side::Right));
    assert_eq!(after(&[&[Input::Turn; 2], &[Input::Right; 9]]), Placement(5, Side::Down));
}
