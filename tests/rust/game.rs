//! The swap game: refusals, history, and that everything ends.

use crate::common::*;
use gemfall::{Board, Cell, Ending, Error, Game, Piece, Rule};

const DEAD: &str = "RGBY/BYRG/RGBY/BYRG";

fn game(text: &str, colors: u8, rule: Rule) -> Game {
    Game::new(board(text), colors, rule, 1).unwrap()
}

fn play_first_move(game: &mut Game) -> gemfall::Turn {
    let (a, b) = game.board().moves(game.rule())[0];
    game.swap(a, b).unwrap()
}

#[test]
fn a_refused_swap_changes_nothing() {
    let mut game = game("RB@/GRR/RB#", 4, Rule::STAR);
    for ((r1, c1), (r2, c2)) in
        [((0, 0), (1, 1)), ((1, 1), (1, 2)), ((0, 2), (1, 2)), ((0, 0), (0, 0)), ((2, 1), (2, 2))]
    {
        let (a, b) = (Cell::new(r1, c1), Cell::new(r2, c2));
        assert_eq!(game.swap(a, b), Err(Error::IllegalSwap { a, b }));
    }
    assert!(matches!(game.swap(Cell::new(2, 0), Cell::new(3, 0)), Err(Error::OffBoard { .. })));
    assert_eq!(
        (flat(game.board()).as_str(), game.can_undo(), game.seed()),
        ("RB@/GRR/RB#", false, 1)
    );
}

#[test]
fn undo_and_redo_restore_board_score_and_generator() {
    let mut game = Game::random(8, 8, 6, Rule::BOTH, 9).unwrap();
    let state = |game: &Game| (game.board().clone(), game.score(), game.seed());
    let mut states = vec![state(&game)];
    for _ in 0..10 {
        play_first_move(&mut game);
        states.push(state(&game));
    }
    for earlier in states.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(&state(&game), earlier);
    }
    assert!(!game.undo() && game.redo());
    assert_eq!(state(&game), states[1]);
    play_first_move(&mut game);
    assert_eq!((state(&game), game.can_redo()), (states[2].clone(), false));
}

#[test]
fn the_history_is_bounded() {
    let mut game = game("RG", 3, Rule::STAR);
    for _ in 0..Game::MAX_UNDO + 5 {
        game.swap_freely(Cell::new(0, 0), Cell::new(0, 1)).unwrap();
    }
    assert_eq!(std::iter::from_fn(|| game.undo().then_some(())).count(), Game::MAX_UNDO);
}

#[test]
fn stepping_by_hand_ends_where_resolving_does() {
    let mut stepped = game("..B.../..BBYB/RRRRBB", 5, Rule::CROSS);
    let mut resolved = stepped.clone();
    while stepped.step().is_some() {}
    assert!(resolved.resolve().unwrap().cascade.chains >= 2);
    assert_eq!((stepped.board(), stepped.score()), (resolved.board(), resolved.score()));
}

#[test]
fn a_stroke_of_edits_is_one_undo() {
    let mut game = game("RGB", 3, Rule::STAR);
    for col in 0..3 {
        game.set(Cell::new(0, col), Piece::Wall, col > 0).unwrap();
    }
    assert!(game.undo() && !game.can_undo());
    assert_eq!(flat(game.board()), "RGB");
}

#[test]
fn a_dead_board_is_shuffled_only_with_refill_on() {
    let mut game = Game::random(4, 4, 5, Rule::LINE, 2).unwrap();
    assert!((0..200).any(|_| play_first_move(&mut game).ending == Ending::Shuffled));
    assert!(game.is_still() && !game.board().moves(Rule::LINE).is_empty());

    let mut game = self::game("RB/GR/RB", 3, Rule::STAR);
    game.set_refill(false);
    assert_eq!(play_first_move(&mut game).ending, Ending::Dead);
}

#[test]
fn a_shuffle_revives_what_can_be_revived() {
    for (text, name) in
        [(DEAD, "star"), (DEAD, "cross"), ("RRGB/YPOC/WGBY/POCR", "line"), (DEAD, "cross:4+star")]
    {
        let mut game = game(text, 8, rule(name));
        game.shuffle().unwrap();
        assert!(game.is_still() && !game.board().moves(rule(name)).is_empty(), "{name} on {text}");
    }
    Game::random(32, 32, 4, Rule::BOTH, 1).unwrap().shuffle().unwrap();
}

#[test]
fn a_hopeless_board_says_so_and_stays() {
    for text in ["RGB/YPO/CWR", "RR/RG", "###", "RRR/RRR"] {
        let mut game = game(text, 8, Rule::STAR);
        assert_eq!(game.shuffle(), Err(Error::NoShuffle));
        assert_eq!((flat(game.board()).as_str(), game.seed(), game.can_undo()), (text, 1, false));
    }
}

#[test]
fn an_endless_refill_stops_at_the_limit() {
    let turn = game("RRR/RRR", 1, Rule::STAR).resolve().unwrap();
    assert_eq!((turn.ending, turn.cascade.steps.len()), (Ending::Runaway, Game::MAX_STEPS));
}

#[test]
fn an_impossible_deal_names_its_cause() {
    assert_eq!(Board::random(8, 8, 1, Rule::STAR, 0), Err(Error::TooFewColors { colors: 1 }));
    assert_eq!(Board::random(8, 8, 3, rule("star:2"), 0), Err(Error::TooFewColors { colors: 3 }));
    assert!(matches!(Board::random(2, 2, 6, Rule::CROSS, 0), Err(Error::TooSmall { .. })));
    assert!(matches!(Board::random(8, 8, 9, Rule::STAR, 0), Err(Error::OutOfRange { .. })));
}
