//! What seeds give. Users store them, so these values may never change. Runs natively and in wasm.

use crate::common::*;
use gemfall::level::PieceKind;
use gemfall::puzzle::{GenerateOptions, Puzzle, PuzzleFormat};
use gemfall::{Board, Cell, FallingGame, Game, GameKind, Input, Level, Rule};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn seeds_give_these_boards() {
    let deal = |width, height, colors, name, seed| {
        flat(&Board::random(width, height, colors, rule(name), seed).unwrap())
    };
    assert_eq!(deal(6, 4, 6, "star", 0), "YRGPBB/GBPPYB/OORBOY/RRYYOB");
    assert_eq!(deal(4, 6, 3, "cross", u32::MAX), "RRGB/BBRR/RRGB/BBGR/RGRG/RBBG");
    assert_eq!(deal(9, 3, 8, "line:8", 7), "RRRRRBRRR/POGRBRRPB/WYRGOPYRB");
}

#[test]
fn a_seed_gives_these_refills_and_shuffles() {
    let mut game = Game::random(5, 5, 6, Rule::BOTH, 2026).unwrap();
    for _ in 0..50 {
        let (a, b) = game.board().moves(game.rule())[0];
        game.swap(a, b).unwrap();
    }
    game.shuffle().unwrap();
    assert_eq!(
        format!("{} {} {}", flat(game.board()), game.score(), game.seed()),
        "OBOGB/YGGOP/OPOPP/OBYGR/BBYGY 5310 2915370284"
    );
}

#[test]
fn inputs_give_these_games_and_records() {
    for (kind, colors, rule, record, end) in [
        (
            GameKind::Columns,
            6,
            Rule::STAR,
            "1.columns.star.6.2026.AADrBBEDqFC9875WEEDt654AA986WBBEDqFCDrEE9765YqADrBBE876VFCD654BEED954HADrBBED654AFC95WEED654DqA75w.527802",
            "....../....../..R.../R.Y.../B.GY.R/B.OY.O/YGBR.O/YPGR.Y/RYOY.B/OGPY.P/GOGB.O/OOGO.O/PBRG.P 190",
        ),
        (
            GameKind::Puyo,
            4,
            Rule::CROSS,
            "1.puyo.cross.4.2026.AADrBBEDqFC9865IEEDtqA986WBBED654AFCD5dEE-YqADrBBE-5HFCD5dEED9864HADrBBED5cF65PEEDtq9765dBBED5cFD5dEE870qD654BBBE975AFCD5dEED874jADrBBED7qFC754PEED654Dw.272079",
            "....../G.B.../Y.Y.../R.Y.../R.Y.../BRGY../YBBY../BYBG../BGYG../YRYYB./YYRGYG/BGRBYB/GRGBBR 400",
        ),
    ] {
        let mut game = FallingGame::new(kind, colors, rule, 2026).unwrap();
        while !game.is_over() {
            use Input::*;
            let ways: [&[Input]; 5] = [
                &[Left, Left],
                &[Right, Right, Right, Turn],
                &[Left, TurnBack, Down],
                &[Right, Turn, Turn],
                &[],
            ];
            let piece = game.pieces();
            ways[piece as usize % 5].iter().for_each(|&input| _ = game.input(input));
            // Every third piece is left to gravity and the lock delay.
            while game.pieces() == piece && (piece % 3 == 2 || !game.input(Drop)) {
                game.tick();
            }
            (0..game.pause()).for_each(|_| game.tick());
        }
        let mut replayed = FallingGame::replay(record).unwrap();
        replayed.finish_replay();
        for game in [game, replayed] {
            assert_eq!(
                (
                    game.record().as_str(),
                    format!("{} {}", flat(game.board()), game.score()).as_str()
                ),
                (record, end)
            );
        }
    }
}

#[test]
fn a_level_and_a_save_give_these_games() {
    let file = r#"{"version":1,"rule":"star+cross","layout":["_?????","??#???","???_?@","?*R???","??????"],"colors":{"R":2.5,"G":1,"B":1,"Y":1,"P":1,"W":2},"jelly":["......","......","......","1.....","....2."],"ice":["......","....3.","......","......","......"],"crates":["......","......","2.....","......","......"],"specials":[{"cell":[3,2],"kind":"bomb"}],"moves":200,"goals":[{"kind":"jelly"},{"kind":"collect","color":"R","count":9000}]}"#;
    let level = Level::parse(file).unwrap();
    assert_eq!(level.to_json(), file);
    let mut game = level.start(2026);
    let deal = game.rows().join("/");
    game.place(Cell::new(4, 0), PieceKind::Diagonal).unwrap();
    game.hit(&[Cell::new(4, 0), Cell::new(0, 1)]).unwrap();
    let mut shuffles = 0;
    for _ in 0..60 {
        let (a, b) = *game.moves().last().unwrap();
        shuffles += usize::from(!game.swap(b, a).unwrap().shuffle.is_empty());
    }
    assert!(shuffles > 0);
    let ids: u32 = game.pieces().iter().map(|piece| piece.id).sum();
    assert_eq!(
        [deal, game.save(), format!("{} {} {ids}", game.rows().join("/"), game.score())],
        [
            "_BYPWR/WW#WWB/=WY_P@/B*RRPY/RRBWRW",
            "1.level.63147259.2026.P402H4001U44U45U45L45U32L41U42L45U42L43L31L45L22U24U43L45L31L25L35U35U43U44U44L44U42L43L15L14U21L21U30U41U44U13L02L45L44U31L41L43L34L43L35L35L44U42U34L43L15L43L43L34U43U44U31L42L31L33U42U32.705050",
            "_GBWPB/BP#RRW/GGR_WB/WPWRPG/PGWPGG 7890 11624"
        ]
    );
}

#[test]
fn a_level_and_a_save_of_version_2_give_this_game() {
    let file = r#"{"version":2,"rule":"star","layout":["_??a??_","???????","??#????","???????","m??.??d"],"colors":"RGBYPO","kinds":{"a":{"name":"acorn","falls":true,"swaps":true,"hitBy":[],"exits":true,"score":500},"d":{"name":"moss","layers":2,"stopsStripes":true},"m":{"name":"moss","spreads":true}},"entries":[[0,1],[0,2],[0,3],[0,4],[0,5],[1,0]],"exits":[[4,3],[4,4]],"portals":[{"from":[4,1],"to":[1,6]}],"belts":[[[3,2],[3,3],[3,4]]],"fuses":[{"cell":[1,1],"moves":60}],"sources":[{"gives":"a","columns":[3,4],"every":3,"most":2,"total":6},{"gives":"fuse","every":2,"moves":60}],"moves":20,"goals":[{"kind":"blocks","name":"acorn","count":7},{"kind":"fired","special":"prismPrism","count":1}],"stars":[1,2,3],"bonus":10}"#;
    let save = "2.level.b8e71b8f.2026.F103SM5D14R04D14R03R02D03D01R02R03D25D03D13R01R13D02R03D34R03D02R13D01D01D03D01.94265";
    let level = Level::parse(file).unwrap();
    let game = level.resume(save).unwrap();
    let ids: u32 = game.pieces().iter().map(|piece| piece.id).sum();
    assert_eq!(
        [level.to_json(), game.save(), format!("{} {} {ids}", game.rows().join("/"), game.score())],
        [file, save, "_POYOB_/RYOGOdR/BY#aadG/BmROPdG/mmmdddd 2600 4421"]
    );
}

#[test]
fn seeds_give_these_puzzles() {
    let made = |goal: &str, moves, swaps, contrast| {
        let mut options = GenerateOptions::new(goal.parse().unwrap(), moves, 2026);
        (options.swaps, options.contrast) = (swaps, contrast);
        Puzzle::generate(options).unwrap().write(PuzzleFormat::Link).unwrap()
    };
    assert_eq!(
        [
            made("chain,4", 2, false, false),
            made("clear,R", 2, true, true),
            made("gemsAtOnce,all,9", 1, false, false)
        ],
        [
            "#board=....P./...GP./P..PG./BB.GBP/GBPGBP&pairs=PB,PB&goal=chain,4&rule=puyo",
            "#board=..Y./.PR./.RR./.PP./.RP./.RYR/.YYP/@P@Y/RYRR&swaps=2&goal=clear,R&rule=star",
            "#board=.GR.../.YR.../.RGR../RRYY../GGYR..&pairs=RR&goal=gemsAtOnce,all,9&rule=puyo"
        ]
    );
}

#[test]
fn the_second_edition_gives_this_game_and_record() {
    let mut game = FallingGame::of_edition(GameKind::Puyo, 5, Rule::CROSS, 2026, 2).unwrap();
    while !game.is_over() {
        use Input::*;
        // Two towers make a shaft, in which later pairs are turned over.
        let way: &[Input] = match game.pieces() {
            piece @ ..12 if piece % 2 == 0 => &[Left, Drop],
            ..12 => &[Right, Drop],
            _ => &[Down, Down, Down, Down, Turn, Turn, Drop],
        };
        way.iter().for_each(|&input| _ = game.input(input));
        (0..game.pause()).for_each(|_| game.tick());
    }
    let mut replayed = FallingGame::replay(&game.record()).unwrap();
    replayed.finish_replay();
    assert_eq!((replayed.edition(), replayed.board()), (2, game.board()));
    assert_eq!(
        [game.record(), flat(game.board())],
        [
            "2.puyo.cross.5.2026.ADrDqDrDqDrDqDrDqDrDqDrDsCCCEEDsCCCEEDsCCCEED654CCCCEEDsCCCEEDsCCEEDsEED654CCEEDuEDw.560874",
            "..G.../..R.../.PY.../.GGB../.GPY../.BGR../.YGP../.PRG../.PBR../.GYG../.YPP../.YPY../.RYY.."
        ]
    );
}

#[test]
fn a_versus_record_gives_this_round() {
    use gemfall::versus::{Seat, Versus};
    let record = "1.versus.cross.star.60.90.10.54q4O4S4S4Q4Q4Q4Q4Q4Q654q4O4S4S4Q4Q4Q4Q654q4T4Q4Q4Q4Q754O4T4Q4Q4Q754O4O4Q4Q654v4Q4Q4Q4Q4Q4Q4Q75q4O4S754I4P4S4Q4Q4Q4Q4Q4Q4Q4Q654v4Q4Q4Q4Q4Q754F4Q4Q4Q4Q97654r4T4Q4Q4Q4Q4Q4Q75u4Q4Q4Q4Q4Q4Q75s4Q4Q4Q4Q4Q654r4T4Q4Q754P4T4Q754P4T76I4S4S4Q4Q654u75y4T4P4Q4Q4Q4Q4Q4Q4Q764O4T4T4Q4Q4Q4Q4Q4Q654v73.54q4O4Q4Q4Q4Q4Q4Q4Q4Q654q4O4S4Q4Q4Q4Q4Q4Q75q4Q4Q4Q4Q4Q4Q4Q4Q654q4O4S4Q4Q4Q4Q4Q654q4Q4Q4Q4Q4Q654q4O4Q4Q4Q4Q654r4P4S4Q4Q4Q4Q4Q4Q4Q4Q654r4P4S4Q4Q4Q4Q4Q4Q4Q654u4Q4Q4Q4Q4Q4Q4Q4Q4Q654u4Q4Q4Q4Q4Q4Q4Q4Q654u4S4Q4Q4Q4Q4Q654u4Q4Q4Q4Q4Q9865q4T4Q75q4T754j4T75v4Q754B4P4T4Q4Q4Q854d4P4T4Q4Q4Q75u4Q4Q4Q4Q4Q84B4P3.860290";
    let mut round = Versus::replay(record).unwrap();
    round.finish_replay();
    let sides = Seat::BOTH.map(|seat| round.side(seat));
    assert_eq!(
        (round.ticks(), round.winner().is_some(), round.record().as_str()),
        (3012, true, record)
    );
    assert_eq!(
        sides.map(|side| [side.score(), side.made(), side.offset(), side.fallen()]),
        [[2359, 38, 0, 1], [1861, 20, 19, 19]]
    );
    assert_eq!(
        sides.map(|side| flat(side.board())),
        [
            "..B.../..B.../..B.../..R.../..G.../..GY../..RR../..RY../..YY../.BGR../.RYY../.YGYBY/.@GGBB",
            "....../....../....../....../....../G...../R...../RG..../@R..R@/R@..R@/Y@@B@@/BR@@BB/YRGGYR"
        ]
    );
}
