//! The `puyo` rule and its score.

use crate::common::*;
use gemfall::{Board, Cascade, Cell, Error, Rule};

fn read(text: &str) -> Board {
    Board::read(text, Some(Rule::PUYO)).unwrap().board
}

fn resolved(text: &str) -> Cascade {
    read(text).resolve(Rule::PUYO)
}

#[test]
fn plain_links_score_and_send_as_in_tsu() {
    let cascade = resolved("https://pndsng.com/puyo/index.html?a54ea3eaebdece3bd2eb2dc3");
    let links: Vec<_> =
        cascade.steps.iter().map(|step| (step.score, step.puyo.unwrap().nuisance)).collect();
    assert_eq!(links, [(40, 0), (320, 5), (640, 9), (1280, 18), (2560, 37)]);
    assert_eq!((cascade.score, cascade.nuisance, cascade.all_clear), (4840, 69, true));

    let longest = "pndsng.com/puyo/index.html?a2bdeb2c2bdcecbde2bcbdecedcedcdcedbcedcedbedcedbeb2cbcbcdec2ebcdebebcdebebcdeb";
    assert_eq!((resolved(longest).chains, resolved(longest).score), (19, 175_080));
}

#[test]
fn a_score_comes_with_its_parts() {
    let step = &resolved("GGGGGGGGGGG/RRRRRBBBBYY").steps[0];
    let parts = step.puyo.unwrap();
    assert_eq!(
        (parts.chain_power, parts.color_bonus, parts.group_bonus, parts.multiplier),
        (0, 6, 12, 18)
    );
    assert_eq!((step.score, step.all_clear), (3600, false));
    let many =
        format!("{}\n", "RRRRRRRRRRRGGGGGGGGGGG".repeat(46)) + &"GGGGGGGGGGGRRRRRRRRRRR".repeat(46);
    assert_eq!(resolved(&many).steps[0].puyo.unwrap().multiplier, 999);
}

#[test]
fn the_hidden_row_falls_but_takes_no_part() {
    let stack = "/GY/BP".repeat(4);
    assert_eq!(resolved(&format!("R./R./RP/RY/BP{stack}")).chains, 0);
    let mut board = read(&format!("@./RR/RR/GY/BP{stack}"));
    assert_eq!(board.explain(Rule::PUYO, Cell::new(1, 0)).unwrap().probes[0].cell, Cell::new(2, 0));
    assert_eq!(board.resolve(Rule::PUYO).steps[0].removed.len(), 4);
    assert_eq!(board.rows()[2], "@.");
}

#[test]
fn pieces_land_before_anything_matches() {
    let board = read("RR..../R...../R...../.G..../GB....");
    assert_eq!((board.matches(Rule::PUYO), board.moves(Rule::PUYO)), (vec![], vec![]));
    assert_eq!(board.is_removable(Rule::PUYO, Cell::new(0, 0)), Ok(false));
    let chains: Vec<_> =
        board.clone().resolve(Rule::PUYO).steps.iter().map(|step| step.chain).collect();
    assert_eq!(chains, [0, 1]);
}

#[test]
fn o_is_nuisance_and_digits_are_refused() {
    assert_eq!(flat(&read("Oo/R@")), "@@/R@");
    assert_eq!(
        Board::read("00\n14", Some(Rule::PUYO)),
        Err(Error::AmbiguousDigits { line: 2, column: 1 })
    );
}
