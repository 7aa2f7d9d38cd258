use super::Seat::{First, Second};
use super::*;
use crate::{Board, Piece};

/// Five plain links of four, set off by a red pair dropped where it comes in.
const STAIRS: &str = "...YB./...YG./...GGB/...RBG/..GRYG/..GGYB";
const REDS: [Color; 2] = [Color::Red; 2];

fn arranged(rows: [&str; 2]) -> Versus {
    let mut round = Versus::new(1, [Rule::CROSS; 2]);
    for (side, rows) in round.sides.iter_mut().zip(rows) {
        side.arrange(rows.parse::<Board>().unwrap().resized(6, 13).unwrap(), REDS);
    }
    round
}

fn until(round: &mut Versus, is_reached: impl Fn(&Versus) -> bool) {
    let reached = (0..20_000).any(|_| {
        round.tick();
        is_reached(round)
    });
    assert!(reached);
}

#[test]
fn five_plain_links_send_0_5_9_18_and_37_which_are_ready_only_at_the_end() {
    let mut round = arranged([STAIRS, "."]);
    round.input(First, Input::Drop);
    let mut sent = Vec::new();
    for link in 1..=5 {
        until(&mut round, |round| round.side(First).chain() == link);
        sent.push(round.side(Second).tray() - sent.iter().sum::<u64>());
        assert_eq!(round.side(Second).ready(), 0);
    }
    assert_eq!(sent, [0, 5, 9, 18, 37]);
    until(&mut round, |round| round.side(First).chain() == 0);
    assert_eq!((round.side(Second).ready(), round.side(First).has_all_clear()), (69, true));
    assert_eq!(tray_symbols(69).collect::<Vec<_>>(), [30, 30, 6, 1, 1, 1]);
    until(&mut round, |round| round.side(Second).fallen() > 0);
    assert_eq!((round.side(Second).fallen(), round.side(Second).tray()), (30, 39));
}

#[test]
fn an_all_clear_adds_30_to_the_next_first_link_and_offsets_what_is_ready_first() {
    let mut round = arranged(["RR", "."]);
    round.input(First, Input::Drop);
    until(&mut round, |round| round.side(First).has_all_clear());
    until(&mut round, |round| round.side(First).chain() == 0);
    round.sides[0].arrange("RR...G".parse::<Board>().unwrap().resized(6, 13).unwrap(), REDS);
    (round.sides[0].tray.ready, round.sides[0].tray.unready) = (20, 20);
    round.input(First, Input::Drop);
    until(&mut round, |round| round.side(First).chain() == 1);
    let side = round.side(First);
    assert_eq!((side.made(), side.offset(), side.ready(), side.tray()), (31, 31, 0, 9));
    assert!(!side.has_all_clear());
}

#[test]
fn links_on_one_tick_offset_against_the_trays_as_they_stood() {
    let mut round = arranged([STAIRS; 2]);
    Seat::BOTH.into_iter().for_each(|seat| _ = round.input(seat, Input::Drop));
    until(&mut round, |round| round.side(First).chain() == 3);
    for side in &round.sides {
        assert_eq!((side.made(), side.offset(), side.tray()), (14, 5, 4));
    }
}

#[test]
fn nuisance_falls_in_rows_and_different_columns_and_is_lost_above_the_field() {
    let mut board = Board::new(6, 13).unwrap();
    let mut tray = nuisance::Tray { ready: 10, ..Default::default() };
    tray.fall(&mut board, &mut Random::new(3));
    assert_eq!([&board.rows()[12], &board.rows()[10]], ["@@@@@@", "......"]);
    assert_eq!(board.rows()[11].matches('@').count(), 4);
    tray.ready = 90;
    (0..3).for_each(|_| _ = tray.fall(&mut board, &mut Random::new(3)));
    assert!(board.cells().all(|cell| board.at(cell) == Piece::Nuisance));
    assert_eq!((tray.ready, tray.fallen), (0, 100));
}

#[test]
fn down_earns_a_point_for_each_row_and_a_drop_none() {
    let mut round = Versus::new(1, [Rule::CROSS; 2]);
    while round.input(First, Input::Down) {}
    round.input(Second, Input::Drop);
    assert_eq!(round.sides.each_ref().map(|side| (side.score(), side.unspent)), [(11, 11), (0, 0)]);
}

#[test]
fn the_rate_falls_by_the_table() {
    let at = |start, second: u32| nuisance::rate_at(start, 60 * second);
    assert_eq!(
        [95, 96, 111, 112, 255, 256, 9999].map(|second| at(70, second)),
        [70, 52, 52, 35, 2, 1, 1]
    );
    assert_eq!([at(100, 96), at(10, 240)], [74, 1]);
}

#[test]
fn the_deal_has_64_of_each_colour_and_opens_with_three() {
    for seed in 0..100 {
        let pairs = deal(seed);
        let count = |gems: &[Color], color| gems.iter().filter(|&gem| gem == color).count();
        assert!(Color::first(4).iter().all(|color| count(pairs.as_flattened(), color) == 64));
        assert!(Color::first(4).iter().any(|color| count(&pairs.as_flattened()[..4], color) == 0));
    }
}

#[test]
fn two_who_do_the_same_draw() {
    let mut round = Versus::new(4, [Rule::STAR; 2]);
    until(&mut round, |round| round.winner().is_some());
    assert_eq!(round.winner(), Some(Winner::Draw));
}

#[test]
fn two_equal_computers_part_ways() {
    let mut round = Versus::new(1, [Rule::CROSS; 2]);
    Seat::BOTH.into_iter().for_each(|seat| round.set_player(seat, Some(Player::Normal)));
    until(&mut round, |round| round.winner().is_some());
    assert_ne!(round.winner(), Some(Winner::Draw));
}

#[test]
fn nuisance_is_never_made_or_lost_but_by_the_rules_and_a_record_replays() {
    let rules = ["cross", "star", "both", "cross:3"].map(|name| name.parse().unwrap());
    let mut offset = 0;
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let rates = [(); 2].map(|()| random.pick(&[5, 20, 70]));
        let mut round =
            Versus::with_rates(seed, [random.pick(&rules), random.pick(&rules[..3])], rates)
                .unwrap();
        round.set_player(Second, Some(Player::Easy));
        while round.winner().is_none() {
            let input = random.pick(&Input::ALL);
            if random.below(4) == 0 && (input != Input::Drop || random.below(4) == 0) {
                round.input(First, input);
            }
            round.tick();
            let [first, second] = &round.sides;
            for (own, other) in [(first, second), (second, first)] {
                assert_eq!(own.tray() + own.fallen() + own.offset() + other.offset(), other.made());
            }
        }
        offset += round.side(First).offset() + round.side(Second).offset();
        let mut again = Versus::replay(&round.record()).unwrap();
        again.finish_replay();
        assert_eq!(format!("{:?}", again.sides), format!("{:?}", round.sides));
        assert_eq!((again.record(), again.winner()), (round.record(), round.winner()));
    }
    assert!(offset > 0);
}

#[test]
fn the_round_is_the_same_if_the_answers_come_late() {
    let mut round = Versus::new(9, [Rule::CROSS, Rule::STAR]);
    round.set_player(First, Some(Player::Normal));
    round.set_player(Second, Some(Player::Easy));
    let (mut waiting, mut answers) = (round.clone(), Vec::new());
    until(&mut round, |round| round.winner().is_some());
    for frame in 0.. {
        answers.extend(waiting.ask().into_iter().map(|seat| (seat, waiting.plan(seat))));
        if frame % 30 == 0 {
            answers.drain(..).for_each(|(seat, inputs)| waiting.answer(seat, inputs));
        }
        waiting.tick_if_answered();
        if waiting.winner().is_some() {
            break;
        }
    }
    assert_eq!(waiting.record(), round.record());
}

#[test]
fn the_strong_player_keeps_its_pace_and_answers_an_attack_in_time() {
    let mut round = arranged([STAIRS, STAIRS]);
    round.input(First, Input::Drop);
    round.set_player(Second, Some(Player::Strong));
    until(&mut round, |round| round.side(Second).offset() + round.side(Second).fallen() > 0);
    until(&mut round, |round| round.side(Second).chain() == 0);
    assert_eq!(round.side(Second).fallen(), 0);
    assert!(round.played.inputs[1].windows(2).all(|two| two[1].0 - two[0].0 >= 4));
}

#[test]
fn the_strong_player_does_not_wall_itself_in() {
    let mut round = Versus::new(111, [Rule::CROSS; 2]);
    Seat::BOTH.into_iter().for_each(|seat| round.set_player(seat, Some(Player::Strong)));
    until(&mut round, |round| round.winner().is_some() || round.side(First).made() > 300);
    assert_eq!(round.winner(), None);
}

#[test]
fn a_cut_or_foreign_record_is_refused() {
    let record = Versus::new(1, [Rule::CROSS; 2]).record();
    assert_eq!(Versus::replay(&record[..record.len() - 1]).unwrap_err(), Error::BrokenReplay);
    assert!(matches!(Versus::replay("2.versus.new"), Err(Error::ReplayVersion { .. })));
    let solo = crate::FallingGame::new(crate::GameKind::Puyo, 4, Rule::CROSS, 1).unwrap().record();
    assert!(matches!(Versus::replay(&solo), Err(Error::WrongType { .. })));
}
