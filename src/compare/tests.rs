use super::facts::{Phase, Split};
use super::lesson::Unchecked;
use super::moves::Refusal;
use super::*;
use crate::notation::Link;
use crate::random::Random;
use crate::{FallingGame, Game, GameKind, Input, Piece};

fn open(pairs: &str) -> Position {
    let mut link = Link::read(pairs);
    let (position, diagnostics) = Position::open(&mut link, 1);
    assert_eq!((diagnostics.faults, link.0), (vec![], vec![]), "{pairs}");
    position
}

fn cell(row: u16, col: u16) -> Cell {
    Cell::new(row, col)
}

fn refusal(pairs: &str, a: Cell, b: Cell) -> Refusal {
    match open(pairs).play(Move::Swap(a, b)) {
        Ok(Played::Refused(refusal)) => refusal,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_link_holds_all_of_any_position() {
    let random = &mut Random::new(9);
    for seed in 0..12 {
        let mut position = open(&format!("seed={seed}&colors=4&rule=star:4+line&cross=cross:5"));
        for _ in 0..60 {
            let spot = cell(random.below(7) as u16, random.below(7) as u16);
            let swaps = position.board().moves(position.rule());
            let played = match random.below(10) {
                0 => Move::Slide(spot, spot.moved((0, 1))),
                1 | 2 => Move::Step,
                3 | 4 if !swaps.is_empty() => {
                    let (a, b) = random.pick(&swaps);
                    Move::Swap(a, b)
                }
                other => {
                    let choices = [Choice::Star, Choice::Cross, Choice::Both, Choice::Puyo];
                    let piece = Piece::from_byte(random.below(11) as u8).unwrap();
                    match other {
                        5 => position.paint(spot, piece).unwrap(),
                        6 => position.set_refill(random.below(2) == 0),
                        7 => position.set_groups(3 + random.below(3) as u8).unwrap(),
                        _ => position.choose(random.pick(&choices)),
                    }
                    Move::Step
                }
            };
            let mut reopened = open(&position.link());
            assert_eq!(reopened.rules, position.rules);
            position.play(played).unwrap();
            reopened.play(played).unwrap();
            assert_eq!(reopened.link(), position.link());
        }
    }
}

#[test]
fn it_plays_as_the_swap_game_does() {
    let mut position = open("seed=5");
    let mut game = Game::new(position.board().clone(), 6, Rule::BOTH, 5).unwrap();
    for _ in 0..30 {
        let (a, b) = game.board().moves(Rule::BOTH)[0];
        let Ok(Played::Made(turn)) = position.play(Move::Swap(a, b)) else { panic!() };
        assert_eq!(turn, game.swap(a, b).unwrap());
        assert_eq!((position.board(), position.facts().score), (game.board(), game.score()));
    }
}

#[test]
fn a_bad_value_costs_only_its_key() {
    let mut link = Link::read("#board=RB/GR&amp;rule=cro&refill=of&seed=7&from=R&rep");
    let (position, diagnostics) = Position::open(&mut link, 1);
    assert_eq!(position.link(), "board=RB/GR&rule=both&refill=on&colors=3&seed=7");
    assert_eq!((diagnostics.faults.len(), link.0), (3, vec![("rep".into(), String::new())]));
}

#[test]
fn the_side_that_is_not_chosen_keeps_its_size() {
    let mut position = open("rule=star:4+cross:5");
    position.choose(Choice::Cross);
    let mut position = open(&position.link());
    position.choose(Choice::Star);
    assert_eq!(position.rule().to_string(), "star:4");
    assert_eq!(open("rule=line&star=star:4").rule(), Rule::LINE);
}

#[test]
fn two_checks_for_lines_are_both_star() {
    let facts = open("board=RRRG/GBYB/BYGY&rule=star:4+line").facts();
    assert_eq!((facts.highlighted, facts.cells), (3, Split { star: 3, cross: 0, both: 0 }));
}

#[test]
fn a_refusal_names_its_cause() {
    let (left, right) = (cell(1, 0), cell(1, 1));
    let under_cross = Refusal::NoMatch { choice: Choice::Cross, other: 3 };
    assert_eq!(refusal("board=RB/GR/RB&rule=cross", left, right), under_cross);
    for (pairs, cause) in [
        ("board=../R.", Refusal::Gap),
        ("board=../R%23", Refusal::Wall),
        ("board=../R@", Refusal::Nuisance),
        ("board=../RR", Refusal::SameColor),
        ("board=../RG/G.&rule=puyo", Refusal::Floating),
        ("board=../RG", Refusal::NoMatch { choice: Choice::Both, other: 0 }),
    ] {
        assert_eq!(refusal(&format!("{pairs}&refill=off"), left, right), cause);
    }
}

#[test]
fn a_swap_is_previewed_and_then_tried_under_each_rule() {
    let mut position = open("board=RB/GR/RB&rule=star&refill=off");
    let facts = position.facts();
    assert_eq!((facts.phase, facts.swaps), (Phase::Still, Split { star: 1, cross: 0, both: 0 }));
    assert_eq!(
        position.preview_of(Some(cell(1, 1)), None).cells,
        Split { star: 3, cross: 0, both: 0 }
    );
    position.play(Move::Swap(cell(1, 0), cell(1, 1))).unwrap();
    let [star, cross] = [Choice::Star, Choice::Cross].map(|choice| position.trial(choice).unwrap());
    assert_eq!((star.is_refused, star.steps[0].gems, star.place), (false, 3, Some(1)));
    assert_eq!((cross.is_refused, cross.steps.len()), (true, 0));
}

#[test]
fn a_rule_that_refuses_a_swap_scores_none_of_its_other_matches() {
    let mut position = open("board=RBYY/GRYY/RBPO&rule=both&refill=off");
    position.play(Move::Swap(cell(1, 0), cell(1, 1))).unwrap();
    let cross = position.trial(Choice::Cross).unwrap();
    assert_eq!((cross.is_refused, cross.steps.len(), cross.stops), (true, 0, vec![cross.before]));
}

#[test]
fn a_puyo_chain_keeps_its_place_and_a_new_field_has_its_own() {
    let total =
        |position: &Position| position.cascade().steps.iter().map(|step| step.score).sum::<u64>();
    let mut position = open("seed=1");
    position.load("puyop.com/s/M2sK1jB1jB9jB").unwrap();
    for place in 1..=2 {
        position.play(Move::Step).unwrap();
        position = open(&position.link());
        assert_eq!((total(&position), position.cascade().place), (4840, Some(place)));
    }
    position.play(Move::Resolve).unwrap();
    assert_eq!(position.facts().score, 4840);
    position.load("puyop.com/s/M0sK0jB0jB2jB").unwrap();
    assert_eq!(total(&position), 2280);
}

#[test]
fn a_well_resolves_as_its_game_does() {
    let mut jewels = 0;
    for (kind, colors) in [(GameKind::Columns, 6), (GameKind::Puyo, 4)] {
        for (seed, rule) in (0..24).zip([Rule::STAR, Rule::CROSS, Rule::BOTH].into_iter().cycle()) {
            let mut game = FallingGame::new(kind, colors, rule, seed).unwrap();
            let random = &mut Random::new(seed);
            while !game.is_over() {
                let way = random.pick(&[Input::Left, Input::Right]);
                (0..random.below(4)).for_each(|_| _ = game.input(way));
                let mut position = open(&Position::of_well(&game).0.link());
                assert_eq!(position.facts().highlighted, game.ghost().clears.len());
                jewels += usize::from(
                    position.lessons(None, false)[0].unchecked == Some(Unchecked::Bewitched),
                );
                position.play(Move::Resolve).unwrap();
                game.input(Input::Drop);
                assert_eq!(position.board(), game.board());
                while game.pause() > 0 {
                    game.tick();
                }
            }
        }
    }
    assert!(jewels > 0);
}

#[test]
fn a_lesson_holds_the_work_list() {
    let position = open("board=RR/GB&rule=cross");
    let last = |forget| position.lessons(Some(cell(0, 0)), forget).remove(0).states.pop().unwrap();
    assert_eq!((last(false).listed, last(false).taken), (vec![0, 2], 2));
    assert_eq!((last(true).listed, last(true).counted_again), (vec![0, 2, 0, 2], true));
    let floating = open("board=R/.&rule=puyo").lessons(None, false);
    assert_eq!(floating[0].unchecked, Some(Unchecked::Floating));
}

#[test]
fn a_painted_gap_turns_the_refill_off() {
    let mut position = open("seed=1");
    position.paint(cell(0, 0), Piece::Wall).unwrap();
    assert!(position.refill);
    position.paint(cell(0, 0), Piece::Empty).unwrap();
    assert!(!position.refill);
}
