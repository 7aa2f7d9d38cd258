//! Worked levels: specials, combos, blockers, gravity, the end, boosters, saves and difficulty.

use crate::common::marked;
use gemfall::level::*;
use gemfall::{Cell, Error, Rule};
use serde_json::{Value, json};

/// `more` is the file's other keys. A layout or a layer may be written with `/`.
pub fn level(layout: &str, mut more: Value) -> Level {
    more["layout"] = layout.into();
    for key in ["layout", "jelly", "ice", "crates"] {
        if let Some(rows) = more[key].as_str() {
            more[key] = json!(rows.split('/').collect::<Vec<_>>());
        }
    }
    Level::parse(more.to_string()).unwrap()
}

/// From `ROW,COL,KIND …`.
fn specials(text: &str) -> Value {
    let special = |one: &str| {
        let [row, col, kind] = one.split(',').collect::<Vec<_>>()[..] else { panic!("{one}") };
        json!({ "cell": [row.parse::<u8>().unwrap(), col.parse::<u8>().unwrap()], "kind": kind })
    };
    text.split_whitespace().map(special).collect()
}

pub fn swap(game: &mut LevelGame, [row, col, to_row, to_col]: [u16; 4]) -> LevelTurn {
    game.swap(Cell::new(row, col), Cell::new(to_row, to_col)).unwrap()
}

fn open_field(more: Value) -> Level {
    level(&["???????"; 7].join("/"), more)
}

#[test]
fn a_swap_removes_these_and_makes_those() {
    #[rustfmt::skip]
    let cases = [
        ("line", "GBRY/RRGB/BYPG", "", [0, 2, 1, 2], "..../xxx./....", ""),
        ("line", "GBRY/RRGR/BYPG", "", [0, 2, 1, 2], "..../xxxx/....", "1,2,row"),
        ("star", "RGBY/BRYP/YPGR/GBYR", "", [2, 3, 2, 2], "x.../.x../..x./...x", "2,2,diagonal"),
        ("line", "GBRYP/RRGRR/BYPGB", "", [0, 2, 1, 2], "...../xxxxx/.....", "1,2,prism"),
        ("line", "GBRYP/RRGBY/BYRGB/YPRBG", "", [0, 2, 1, 2], "...../xxx../..x../..x..", "1,2,bomb"),
        ("cross", "GBRY/RRGB/RYRG", "", [0, 2, 1, 2], "..../xxx./x.x.", "1,2,row"),
        ("cross", "GBRYP/RRGRB/RYRGY", "", [0, 2, 1, 2], "...../xxxx./x.x..", "1,2,bomb"),
        ("line", "GBRY/RRGB/BYPG/YPGB", "1,0,column 3,0,bomb", [0, 2, 1, 2], "x.../xxx./xx../xx..", ""),
        ("line", "GBRY/RRGB/BYPG/*PGB", "1,0,column", [0, 2, 1, 2], "x.x./xxx./x..x/x.x.", ""),
        ("line", "RGBYP/BYPRG/PRGBY/GBYPR/YPRGB", "2,1,row 2,2,row", [2, 1, 2, 2], "..x../..x../xxxxx/..x../..x..", ""),
        ("star", "RGBYP/BYPRG/PRGBY/GBYPR/YPRGB", "2,1,row 2,2,row", [2, 1, 2, 2], "x.x.x/.xxx./xxxxx/.xxx./x.x.x", ""),
        ("line", "RGBYP/BYPRG/PRGBY/GBYPR/YPRGB", "2,1,row 2,2,bomb", [2, 1, 2, 2], ".xxx./xxxxx/xxxxx/xxxxx/.xxx.", ""),
        ("cross", "RGBYP/BYPRG/PRGBY/GBYPR/YPRGB", "0,1,bomb 0,0,bomb", [0, 1, 0, 0], "xxx../xxx../xxx../...../.....", ""),
        ("line", "RGBYP/BYPRG/PR*BY/GBYPR/YPRGB", "", [2, 2, 2, 3], "..x../x..../..xx./.x.../....x", ""),
        ("line", "RGBYP/BYPRG/PR*BY/GBYPR/YPRGB", "2,3,bomb", [2, 2, 2, 3], "xxxx./xxxx./xxxx./xxxxx/xxxxx", ""),
        ("line", "_GB/**#/@YP", "", [1, 0, 1, 1], ".xx/xx./xxx", ""),
        ("star", "YBGR/PYRB/RGPY/RYBG", "", [2, 0, 2, 1], "...x/..x./.x../x...", "2,1,antidiagonal"),
        ("cross", "RB/RG/GR/RY/RP", "", [2, 1, 2, 0], "x./x./x./x./x.", "2,0,column"),
        ("cross", "GBRYP/RRGRR/RYRGY", "", [0, 2, 1, 2], "...../xxxxx/x.x..", "1,2,prism"),
        ("line+cross", "GRBY/RGRR/BYPR", "", [0, 1, 1, 1], "..../xxxx/...x", "1,1,row"),
    ];
    for (rule, layout, given, cells, removed, made) in cases {
        let level = level(layout, json!({ "rule": rule, "specials": specials(given) }));
        let step = swap(&mut level.start(1), cells).steps.remove(0);
        let told = |one: &LevelPiece| format!("{},{},{:?}", one.cell.row, one.cell.col, one.kind);
        let created: Vec<_> = step.created.iter().map(told).collect();
        assert_eq!(
            (step.removed, created.join(" ").to_lowercase()),
            (marked(removed), made.into()),
            "{layout}"
        );
    }
}

#[test]
fn a_step_says_what_set_off_what() {
    let given = specials("1,0,column 3,0,bomb 2,1,row");
    let mut game = level("GBRY/RRGB/BYPG/YPGB", json!({ "specials": given })).start(1);
    let step = swap(&mut game, [0, 2, 1, 2]).steps.remove(0);
    let fired: Vec<_> = step.fired.iter().map(|blast| (blast.kind, blast.cause)).collect();
    assert_eq!(
        fired,
        [(BlastKind::Column, None), (BlastKind::Bomb, Some(0)), (BlastKind::Row, Some(1))]
    );
    assert_eq!(step.fired[1].cells, marked("..../..../xx../xx.."));
}

#[test]
fn ice_takes_the_hit_and_keeps_its_special_quiet() {
    let more = json!({ "ice": "..../2.../....", "jelly": "..../12../....", "specials": specials("1,0,column") });
    let mut game = level("GBRY/RRGB/BYPG", more).start(1);
    assert!(game.swap(Cell::new(1, 0), Cell::new(0, 0)).is_err());
    let step = swap(&mut game, [0, 2, 1, 2]).steps.remove(0);
    let peeled: Vec<_> = step.peeled.iter().map(|one| (one.cell.col, one.kind, one.left)).collect();
    assert_eq!(peeled, [(0, LayerKind::Ice, 1), (1, LayerKind::Jelly, 1)]);
    assert_eq!((step.removed, step.fired.len(), step.score), (marked("..../.xx./...."), 0, 20));
}

#[test]
fn a_match_breaks_the_crates_and_nuisance_beside_it() {
    let more = json!({ "crates": "2.../..../.1..", "refill": false, "gravity": "down" });
    let mut game = level("?BRY/RRGB/@?PG", more).start(1);
    let turn = swap(&mut game, [0, 2, 1, 2]);
    assert_eq!(turn.steps[0].removed, marked("..../xxx./x..."));
    assert_eq!((game.rows().join("/"), game.score()), ("=..Y/..GB/.BPG".into(), 30));
}

#[test]
fn gems_fall_through_holes_and_slide_under_walls() {
    let after = |gravity| {
        let more = json!({ "gravity": gravity, "refill": false });
        let mut game = level("RGB**/Y#_**/PCO**/WWG**", more).start(1);
        let turn = game.hit(&marked("...../...../.xx../.x...")).unwrap();
        (game.rows().join("/"), turn.steps[0].falls.clone())
    };
    assert_eq!(after("down").0, "RG.**/Y#_**/P.B**/W.G**");
    let (rows, falls) = after("slide");
    assert_eq!(rows, ".G.**/.#_**/YRB**/WPG**");
    let red = falls.iter().find(|fall| fall.from == Cell::new(0, 0)).unwrap();
    assert_eq!((&red.via[..], red.to), (&[Cell::new(1, 0)][..], Cell::new(2, 1)));
}

#[test]
fn the_last_move_may_win_or_lose() {
    for (count, status) in [(3, Status::Won), (90, Status::Lost)] {
        let goals = json!([{ "kind": "collect", "color": "R", "count": count }]);
        let mut game = level("GBRY/RRGB/BYPG", json!({ "moves": 1, "goals": goals })).start(1);
        assert_eq!((swap(&mut game, [0, 2, 1, 2]).status, game.moves_left()), (status, Some(0)));
        assert_eq!((game.moves(), game.hint()), (vec![], None));
        assert_eq!(game.hit(&[Cell::new(0, 0)]), Err(Error::LevelOver));
        assert!(game.undo() && game.status() == Status::Playing && !game.undo());
    }
}

#[test]
fn a_dead_board_is_shuffled_or_lost() {
    for (given, status) in [("0,0,row 0,3,bomb", Status::Playing), ("", Status::Lost)] {
        let more = json!({ "refill": false, "specials": specials(given), "moves": 5 });
        let mut game = level("GBYP/RRCR", more).start(1);
        let turn = swap(&mut game, [1, 2, 1, 3]);
        assert_eq!((turn.status, turn.shuffle.is_empty()), (status, status == Status::Lost));
        assert_eq!(game.moves_left(), Some(4));
    }
}

#[test]
fn a_turn_stops_after_fifty_steps() {
    let mut game = open_field(json!({ "rule": "both", "colors": "RG" })).start(1);
    let (a, b) = game.moves()[0];
    let turn = game.swap(a, b).unwrap();
    assert_eq!((turn.steps.len(), turn.stopped), (50, true));
}

#[test]
fn a_swap_is_dealt_into_the_one_place_that_can_hold_it() {
    let mut ice = vec!["1".repeat(32); 32];
    ice[20].replace_range(9..11, "..");
    let layout = vec!["?".repeat(32); 32].join("/");
    for rule in ["line:5", "cross:8"] {
        let level =
            level(&layout, json!({ "rule": rule, "ice": ice.join("/"), "colors": "RGBYPOCW" }));
        assert!(
            (0..5).all(|seed| level.start(seed).moves() == [(Cell::new(20, 9), Cell::new(20, 10))])
        );
    }
}

#[test]
fn the_refill_follows_the_weights() {
    let mut game =
        open_field(json!({ "rule": "line:16", "colors": { "R": 0.6, "B": 0.3, "W": 0.1, "G": 0 },
                                      "specials": specials("0,0,row 0,1,row") }))
        .start(1);
    let mut counts = [0_u32; 9];
    for _ in 0..200 {
        let cells: Vec<_> = (0..35).map(|at| Cell::new(2 + at / 7, at % 7)).collect();
        let spawns = game.hit(&cells).unwrap().steps.remove(0).spawns;
        spawns.iter().for_each(|spawn| counts[spawn.color as usize] += 1);
        game = game.level().start(counts[1]);
    }
    assert_eq!(counts.map(|count| (count + 350) / 700), [0, 6, 0, 3, 0, 0, 0, 0, 1]);
}

#[test]
fn a_booster_costs_no_move_and_shows_in_the_save() {
    let level = open_field(
        json!({ "moves": 9, "ice": "1....../......./......./......./......./......./......." }),
    );
    let (mut game, cell) = (level.start(1), Cell::new(3, 3));
    assert_eq!(
        game.place(Cell::new(0, 0), PieceKind::Prism),
        Err(Error::CannotPlace { cell: Cell::new(0, 0) })
    );
    assert_eq!(
        game.place(cell, PieceKind::Bomb).unwrap().steps[0].converted[0].kind,
        PieceKind::Bomb
    );
    let step = game.hit(&[cell]).unwrap().steps.remove(0);
    assert_eq!(
        (step.chain, step.removed.len(), step.score, game.moves_left()),
        (1, 9, 90, Some(9))
    );
    let actions =
        [Action::Place { cell, kind: PieceKind::Bomb }, Action::Hit { cells: vec![cell] }];
    assert_eq!(level.resume(&game.save()).unwrap().actions(), actions);
}

#[test]
fn a_hint_serves_the_goals_and_sees_no_refill() {
    for (color, hint) in [("R", [0, 2]), ("B", [2, 1])] {
        let goals = json!([{ "kind": "collect", "color": color, "count": 30 }]);
        let level = level("GYRP/RRGY/PBYG/BGBP", json!({ "goals": goals }));
        assert!(
            (0..20).all(|seed| level.start(seed).hint().unwrap().0 == Cell::new(hint[0], hint[1]))
        );
    }
}

#[test]
fn a_bad_save_is_refused_by_name() {
    let level = open_field(json!({}));
    let mut game = level.start(7);
    let (a, b) = game.moves()[0];
    game.swap(a, b).unwrap();
    let save = game.save();
    assert_eq!(level.resume(&format!("\u{feff}{save}\r\n")).unwrap().score(), game.score());
    for cut in 0..save.len() {
        assert_eq!(level.resume(&save[..cut]).err(), Some(Error::BrokenSave), "{cut}");
    }
    let other = level.with_rule(Rule::STAR).unwrap();
    assert_eq!(other.resume(&save).err(), Some(Error::SaveOfOtherLevel));
    assert_eq!(level.resume("3.level.x").err(), Some(Error::SaveVersion { version: "3".into() }));
    let sealed = |more: &str| {
        let body = format!("{}{more}", save.rsplit_once('.').unwrap().0);
        let hash = body
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        level.resume(&format!("{body}.{}", hash % 1_000_000)).err()
    };
    for illegal in ["U00", "Rvv", "H", "P004P994"] {
        assert!(matches!(sealed(illegal), Some(Error::IllegalSave { action: 2 | 3 })), "{illegal}");
    }
    for broken in ["R0", "X00", "P009", "é", "0"] {
        assert_eq!(sealed(broken), Some(Error::BrokenSave), "{broken}");
    }
}

#[test]
fn one_run_of_trials_answers_for_other_limits() {
    let with = |moves| {
        open_field(
            json!({ "moves": moves, "goals": [{ "kind": "collect", "color": "R", "count": 30 }] }),
        )
    };
    let whole = with(6).difficulty(40, 1);
    let limit = whole.moves_for(0.7).unwrap();
    assert!(with(limit).difficulty(40, 1).win_rate.value >= 0.7);
    assert!(with(limit - 1).difficulty(40, 1).win_rate.value < 0.7);
    let [mut early, mut late] = [0, 1].map(|_| Trials::new(&with(6), 1));
    early.run(0..15);
    late.run(15..40);
    late.merge(&early);
    assert_eq!(late.report(), whole);
}

#[test]
fn a_game_that_is_cut_off_is_not_counted_as_lost() {
    let collect = |count| json!({ "goals": [{ "kind": "collect", "color": "R", "count": count }] });
    let long = open_field(collect(600)).difficulty(4, 1);
    assert_eq!((long.win_rate.value, long.unfinished), (1.0, 0));
    assert!(long.moves_needed.median.is_some());
    let endless = level("????/????/????/????", collect(100_000)).difficulty(2, 1);
    assert_eq!((endless.unfinished, endless.random_unfinished), (2, 2));
    assert_eq!((endless.win_rate.low, endless.win_rate.high), (0.0, 1.0));
}
