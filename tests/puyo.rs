//! The `puyo` rule, its score, and the simulators' links.

mod common;

use common::*;
use gemfall::{Board, Cascade, Cell, Error, Format, Note, Rule};
use proptest::prelude::*;

fn read(text: &str) -> Board {
    Board::read(text, Some(Rule::PUYO)).unwrap().board
}

fn resolved(text: &str) -> Cascade {
    read(text).resolve(Rule::PUYO)
}

fn bottom(board: &Board) -> String {
    board
        .rows()
        .into_iter()
        .skip_while(|row| row.bytes().all(|cell| cell == b'.'))
        .collect::<Vec<_>>()
        .join("/")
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

#[test]
fn each_simulator_is_read() {
    for (link, rows) in [
        ("https://www.puyop.com/s/pg0ra09i0", "BRG.../BBRG../RRGG.."),
        ("https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03", "..@.BR/.@GBRR/.GG@@@"),
        ("http://ips.karou.jp/simu/pe.html?%7E1..00234567", "R...../....../..GBYP/@#...."),
        ("https://www.pndsng.com/puyo/index.html?a72becdfb", "RGBYPR"),
        (
            "https://puyonexus.com/chainsim/?w=6&amp;h=12&amp;chain=47650054765054765554765",
            ".RGYB./.BRGYB/.BRGYB/BBRGYB",
        ),
        ("https://puyonexus.net/chainsim/??(3,6,2)812", "P@#"),
        (
            "It is at http://www.inosendo.com/puyo/rensim/??5000005565444455.",
            "..B.../..BBYB/RRRRBB",
        ),
    ] {
        let reading = Board::read(link, None).unwrap();
        assert_eq!(
            (bottom(&reading.board), reading.rule),
            (rows.into(), Some(Rule::PUYO)),
            "{link}"
        );
    }
    let sized = read("https://puyonexus.com/chainsim/?w=4&h=20&hr=2&chain=4");
    assert_eq!((sized.width(), sized.height(), sized.visible_rows()), (4, 22, 20));
    assert_eq!(Board::read("puyop.com/s/9_0a", None).unwrap().notes, [Note::MovesLeftOut]);
}

#[test]
fn a_bad_link_is_refused_by_name() {
    for (link, part) in [
        ("puyonexus.com/chainsim/chain/2PUgR", "holds no board"),
        ("puyonexus.com/chainsim/?chain=4C", "(sun) at [12, 5]"),
        ("puyonexus.com/chainsim/?w=17&chain=4", "w must be a whole number from 3 to 16"),
        ("ishikawapuyo.net/simu/pe.html?~9", "(hard)"),
        ("puyop.com/s/a*", "\"*\" is not a code in links to puyop"),
        ("puyop.com/s/1111111111111111111111111111111111111111", "field of 78"),
        ("pndsng.com/puyo/index.html?a77", "field of 78"),
        ("pndsng.com/puyo/index.html?a99999999999999999999", "field of 78"),
    ] {
        let message = link.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(part), "{link}: {message}");
    }
}

#[test]
fn a_format_names_what_it_cannot_hold() {
    let refusal = |text, format| board(text).write(format, None).unwrap_err().to_string();
    assert_eq!(refusal("RGBYP#", Format::Puyop), "Links to puyop cannot hold a wall.");
    assert_eq!(refusal("RGBYPC", Format::Nexus), "Links to nexus cannot hold a cyan gem.");
    assert_eq!(
        refusal("RGB", Format::Ips),
        "Links to ips cannot hold a 3×1 board with 12 visible rows."
    );
}

fn fields(width: u16, height: u16, walls: bool) -> impl Strategy<Value = Board> {
    let size = usize::from(width * height);
    let bytes =
        prop::sample::select([0, 0, 1, 2, 3, 4, 5, 9, 10][..8 + usize::from(walls)].to_vec());
    (prop::collection::vec(bytes, size), 0..=size, any::<bool>()).prop_map(
        move |(mut bytes, empty, landed)| {
            bytes[..empty].fill(0);
            let mut board = from_bytes(width, height, bytes);
            if landed {
                board.resolve(rule("line:16"));
            }
            board
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_usual_field_round_trips(plain in fields(6, 13, false), walled in fields(6, 13, true)) {
        let plain = [Format::Puyop, Format::Pndsng].map(|format| (format, &plain));
        let walled = [Format::Ips, Format::Nexus, Format::Inosendo].map(|format| (format, &walled));
        for (format, board) in plain.into_iter().chain(walled) {
            prop_assert_eq!(&read(&board.write(format, None).unwrap()), board);
        }
    }

    #[test]
    fn other_fields_round_trip_through_nexus(
        (mut board, visible) in (3..=16u16, 6..=26u16, 1..=2u16)
            .prop_flat_map(|(width, visible, hidden)| (fields(width, visible + hidden, true), Just(visible))),
    ) {
        board.set_visible_rows(visible).unwrap();
        prop_assert_eq!(read(&board.write(Format::Nexus, None).unwrap()), board);
    }
}
