//! Worked levels of version 2: blocks, chutes, belts, spreading, fuses, sources, goals and boosters.

use crate::levels::{level, swap};
use gemfall::level::*;
use gemfall::{Cell, Error};
use serde_json::{Value, json};

const OPEN: &str = "??????/??????/??????/??????/??????";

fn play(game: &mut LevelGame) -> LevelTurn {
    let (a, b) = game.moves()[0];
    game.swap(a, b).unwrap()
}

#[test]
fn these_swaps_leave_this_board_score_and_status() {
    #[rustfmt::skip]
    let cases = [
        ("block holds up", "G.../a.../YB../RRBR", json!({ "gravity": "down", "kinds": { "a": { "name": "box" } } }), "3233",
            "G.../a.../..../YB.B 30 lost"),
        ("block falls", "G.../a.../YB../RRBR", json!({ "kinds": { "a": { "name": "box", "falls": true } } }), "3233",
            "..../G.../a.../YB.B 30 lost"),
        ("block shelters", ".P../aG../YB../RRBR", json!({ "kinds": { "a": { "name": "box" } } }), "3233",
            "..../a.../PG../YB.B 30 lost"),
        ("block swaps", "RRaR", json!({ "kinds": { "a": { "name": "box", "swaps": true, "hitBy": [] } } }), "0203",
            "...a 30 lost"),
        ("block score and shared name", "ad../RRBR", json!({ "kinds": { "a": { "name": "box", "score": 500 }, "d": { "name": "box" } }, "goals": [{ "kind": "blocks", "name": "box", "count": 2 }] }), "1213",
            "..../...B 530 won"),
        ("hit by blast only", "a..../RRBRa", json!({ "kinds": { "a": { "name": "box", "hitBy": ["blast"] } }, "specials": [{ "cell": [1, 0], "kind": "row" }], "goals": [{ "kind": "blocks", "name": "box" }] }), "1213",
            "a..../..... 40 lost"),
        ("hit by match only keeps jelly", "RRBRa", json!({ "kinds": { "a": { "name": "box", "hitBy": ["match"] } }, "specials": [{ "cell": [0, 0], "kind": "row" }], "jelly": "....1", "goals": [{ "kind": "jelly" }] }), "0203",
            "....a 40 lost"),
        ("layers one a step", "a.../RRBR", json!({ "kinds": { "a": { "name": "box", "layers": 2 } }, "specials": [{ "cell": [1, 0], "kind": "bomb" }] }), "1213",
            "a.../...B 30 lost"),
        ("last layer takes jelly", "RRBR/a###/GGYG", json!({ "moves": 2, "gravity": "down", "kinds": { "a": { "name": "box", "layers": 2 } }, "jelly": "..../1.../....", "goals": [{ "kind": "jelly" }] }), "0203 2223",
            "...B/.###/...Y 60 won"),
        ("stops stripes", "RRBRaGY", json!({ "kinds": { "a": { "name": "box", "stopsStripes": true } }, "specials": [{ "cell": [0, 0], "kind": "row" }] }), "0203",
            ".....GY 40 lost"),
        ("stops combo row", "GYBaG/RBGYR/BGYRB", json!({ "kinds": { "a": { "name": "box", "stopsStripes": true } }, "specials": [{ "cell": [1, 0], "kind": "row" }, { "cell": [1, 1], "kind": "bomb" }] }), "1011",
            "...../...../....G 130 lost"),
        ("exit whatever its layers", "a.../RRBR", json!({ "kinds": { "a": { "name": "box", "falls": true, "hitBy": [], "exits": true, "layers": 3, "score": 1000 } }, "exits": [[1, 0]], "goals": [{ "kind": "blocks", "name": "box" }] }), "1213",
            "..../...B 1030 won"),
        ("exit is a link and keeps jelly", "G.../aGG./RRBR", json!({ "kinds": { "a": { "name": "box", "falls": true, "hitBy": [], "exits": true } }, "exits": [[2, 0]], "jelly": "..../..../3...", "goals": [{ "kind": "jelly" }] }), "2223",
            "..../..../...B 120 lost"),
        ("entry cuts a chute", "GY../RRBR", json!({ "gravity": "down", "entries": [[0, 1], [1, 0]] }), "1213",
            "G.../.Y.B 30 lost"),
        ("no entry shelters", ".G../.Y../RRBR", json!({ "entries": [[0, 1], [0, 2], [0, 3]] }), "2223",
            "..../..../GY.B 30 lost"),
        ("portal", "GY.../RRBR.", json!({ "portals": [{ "from": [1, 0], "to": [0, 4] }] }), "1213",
            "...../.Y.BG 30 lost"),
        ("no slide after slide and portal", "#G##/.###/RRBR", json!({ "portals": [{ "from": [1, 0], "to": [0, 1] }] }), "2223",
            "#G##/.###/...B 30 lost"),
        ("belt", "RRBR/GYPB", json!({ "belts": [[[1, 0], [1, 1], [1, 2]]] }), "0203",
            "...B/PGYB 30 lost"),
        ("belt links count on", "RRBR/GGYG", json!({ "belts": [[[1, 2], [1, 3]]] }), "0203",
            "...B/...Y 90 lost"),
        ("spreads", "RRBR/####/mGYP", json!({ "kinds": { "m": { "name": "moss", "spreads": true } } }), "0203",
            "...B/####/mmYP 30 lost"),
        ("hit does not spread", "RRBR/mGYP", json!({ "kinds": { "m": { "name": "moss", "spreads": true, "layers": 2 } } }), "0203",
            "...B/mGYP 30 lost"),
        ("fuse runs out", "RRBR/GGYG", json!({ "moves": 5, "fuses": [{ "cell": [1, 0], "moves": 1 }] }), "0203",
            "...B/GGYG 30 lost"),
        ("fuse goes with its gem", "RRBR/GGYG", json!({ "moves": 5, "fuses": [{ "cell": [0, 3], "moves": 1 }] }), "0203",
            "...B/GGYG 30 playing"),
        ("fuse is not converted", "*RG/BYB/RGY", json!({ "specials": [{ "cell": [0, 1], "kind": "row" }], "fuses": [{ "cell": [2, 0], "moves": 3 }] }), "0001",
            ".../.YB/BGY 40 lost"),
        ("fired goal and bonus", "RRBR", json!({ "moves": 4, "specials": [{ "cell": [0, 0], "kind": "row" }], "goals": [{ "kind": "fired", "special": "stripe", "count": 1 }], "bonus": 100, "stars": [100, 300, 500] }), "0203",
            ".... 340 won"),
    ];
    for (name, layout, mut more, swaps, wanted) in cases {
        (more["refill"], more["moves"]) =
            (false.into(), more["moves"].as_u64().unwrap_or(1).into());
        let mut game = level(layout, more).start(1);
        for digits in swaps.split(' ') {
            swap(&mut game, [0, 1, 2, 3].map(|at| u16::from(digits.as_bytes()[at] - b'0')));
        }
        let found = format!("{} {} {}", game.rows().join("/"), game.score(), game.status().name());
        assert_eq!(found, wanted, "{name}");
    }
}

#[test]
fn the_end_of_a_turn_is_told_in_steps_that_are_no_links() {
    let more = json!({
        "refill": false, "kinds": { "m": { "name": "moss", "spreads": true } },
        "belts": [[[2, 2], [2, 3]]], "fuses": [{ "cell": [2, 3], "moves": 1 }], "goals": [{ "kind": "blocks", "name": "moss" }],
    });
    let mut game = level("RRBR/####/mGYP", more).start(1);
    let turn = swap(&mut game, [0, 2, 0, 3]);
    let [_, belt, spreading] = &turn.steps[..] else { panic!("{turn:?}") };
    assert_eq!(
        (belt.chain, belt.falls.len(), spreading.chain, spreading.removed.len()),
        (0, 2, 0, 0)
    );
    assert_eq!((spreading.taken[0].cell, spreading.created[0].sign), (Cell::new(2, 1), Some('m')));
    assert_eq!((turn.fuses[0].cell, turn.fuses[0].fuse), (Cell::new(2, 2), Some(0)));
    assert_eq!((game.ending(), game.goals()[0].count), (Some(LevelEnding::Fuse), 2));
}

#[test]
fn a_source_keeps_to_its_columns_its_pace_and_its_limits() {
    // The swaps in which it gave, and the columns.
    let gifts = |mut source: Value| {
        source["gives"] = "a".into();
        let kinds = json!({ "a": { "name": "nut", "falls": true, "hitBy": [] } });
        let mut game = level(OPEN, json!({ "kinds": kinds, "sources": [source] })).start(1);
        let given = (1..=9).flat_map(|number| {
            let spawns = play(&mut game).steps.into_iter().flat_map(|step| step.spawns);
            spawns.filter(|new| new.kind == PieceKind::Block).map(move |new| (number, new.from.col))
        });
        given.unzip::<_, _, Vec<_>, Vec<_>>()
    };
    assert_eq!(gifts(json!({ "every": 3 })).0, [3, 6, 9]);
    assert_eq!(gifts(json!({ "total": 3 })).0, [1, 2, 3]);
    assert_eq!(gifts(json!({ "most": 2, "every": 2 })).0, [2, 4]);
    assert_eq!(gifts(json!({ "columns": [1], "total": 2 })).1, [1, 1]);
}

#[test]
fn a_new_fuse_burns_from_the_next_swap() {
    let mut game =
        level(OPEN, json!({ "sources": [{ "gives": "fuse", "moves": 5, "total": 1 }] })).start(3);
    let fuses = [0, 1].map(|_| {
        play(&mut game);
        game.pieces().iter().find_map(|piece| piece.fuse)
    });
    assert_eq!(fuses, [Some(5), Some(4)]);
}

#[test]
fn a_win_earns_its_bonus_and_then_its_stars() {
    for (bonus, score, stars) in [(0, 30, 1), (100, 330, 2), (200, 630, 3)] {
        let more = json!({ "refill": false, "moves": 4, "bonus": bonus, "stars": [100, 330, 500], "goals": [{ "kind": "score", "count": 1 }] });
        let mut game = level("RRBR", more).start(1);
        assert_eq!(game.stars(), 0);
        assert_eq!((play(&mut game).score, game.score(), game.stars()), (score, score, stars));
    }
}

#[test]
fn the_new_boosters_cost_no_move_and_make_a_save_of_version_2() {
    let level = level(OPEN, json!({ "moves": 1 }));
    let mut game = level.start(1);
    play(&mut game);
    assert_eq!((game.ending(), game.shuffle()), (Some(LevelEnding::Moves), Err(Error::LevelOver)));
    assert!(game.save().starts_with("1."));
    assert_eq!(game.add_moves(33).unwrap().status, Status::Playing);
    game.swap_freely(Cell::new(0, 1), Cell::new(0, 0)).unwrap();
    assert!(!game.shuffle().unwrap().shuffle.is_empty());
    let save = game.save();
    assert!(save.starts_with("2.") && save.contains("M11F012S."), "{save}");
    let again = level.resume(&save).unwrap();
    assert_eq!((again.pieces(), again.moves_left()), (game.pieces(), Some(33)));
}

#[test]
fn a_booster_that_is_refused_changes_nothing() {
    let mut game = level("*RG", json!({ "refill": false, "moves": 9 })).start(1);
    game.place(Cell::new(0, 2), PieceKind::Prism).unwrap();
    let before = game.save();
    assert_eq!((game.shuffle(), game.save()), (Err(Error::NoShuffle), before));
    play(&mut game);
    assert_eq!(
        (game.ending(), game.add_moves(1)),
        (Some(LevelEnding::Dead), Err(Error::LevelOver))
    );
    assert_eq!(game.reseeded(1).try_save(), Err(Error::Reseeded));
}

#[test]
fn falls_that_crossed_at_one_speed_are_kept_apart_by_their_tracks() {
    let mut game = level("???/???/?#?/???/???/???", json!({})).start(1);
    game.set_tracks(true);
    let step = &game.hit(&[Cell::new(4, 1), Cell::new(5, 1)]).unwrap().steps[0];
    let tracks =
        step.falls.iter().map(|fall| &fall.track).chain(step.spawns.iter().map(|new| &new.track));
    let mut entered = tracks.flatten().collect::<Vec<_>>();
    let count = entered.len();
    entered.sort();
    entered.dedup();
    assert!(count > 6 && entered.len() == count);
}

#[test]
fn both_players_bring_an_acorn_toward_its_exit() {
    let more = json!({
        "kinds": { "a": { "name": "acorn", "falls": true, "hitBy": [], "exits": true } },
        "exits": [[3, 4]], "refill": false, "goals": [{ "kind": "blocks", "name": "acorn" }],
    });
    // Either swap matches, and the first clears more.
    let game = level("....a/BRB.G/RBRRG/WCWGY", more).start(1);
    assert!(game.moves().len() > 1);
    for player in [Player::Quick, Player::Strong] {
        assert_eq!(game.hint_by(player), Some((Cell::new(3, 3), Cell::new(3, 4))));
    }
}

#[test]
fn a_difficulty_has_the_scores_of_wins_and_the_leftovers_of_losses() {
    let more = json!({ "moves": 6, "bonus": 1000, "jelly": "....../....../..1.../....../2.....", "goals": [{ "kind": "jelly" }] });
    let found = level(OPEN, more).difficulty(40, 1);
    let (scores, left) = (&found.score_percentiles, &found.leftovers);
    assert!(scores.len() == 101 && scores.is_sorted() && scores[100] > 1000);
    assert!(left[4][0] > 0.9 && left[2][2] < 0.2);
    assert_eq!(left.concat().iter().sum::<f64>(), left[4][0] + left[2][2]);
}

#[test]
fn a_level_that_more_moves_would_win_is_played_until_it_is() {
    let more = json!({ "moves": 20, "goals": [{ "kind": "collect", "color": "R", "count": 200 }] });
    let found = level("?????/?????/?????/?????/?????", more).difficulty(10, 1);
    assert!(
        found.win_rate.value == 0.0 && found.moves_needed.median.is_some_and(|moves| moves > 100)
    );
}
