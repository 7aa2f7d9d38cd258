//! The simulators' links and our own, alone and as they stand in a text.

use crate::common::*;
use gemfall::{Board, Error, Format, Note, Reading, Rule};
use proptest::prelude::*;

fn read(text: &str) -> Board {
    Board::read(text, Some(Rule::PUYO)).unwrap_or_else(|error| panic!("{text}: {error}")).board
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
        ("https://ips.karou.jp/simu/pn.html?9i0-.-_01__200", "RRGG../###@##"),
        ("https://ips.karou.jp/simu/pe.html?9i0][]", "RRGG../###@##"),
        ("https://ips.karou.jp/simu/pe.html?~rGb.ojwyp0", "RGB.../@@#YP."),
        ("https://www.puyop.com/s/=123000112233", "RGB.../RRGGBB"),
        ("http://www.inosendo.com/puyo/rensim/?475000447755", "RGB.../RRGGBB"),
        ("http://1st.geocities.jp/mattulwan/puyo_simulator/?a72b3e3", "RRRGGG"),
        (
            "https://24ik.github.io/pon2/stable/studio/?field=0_rgb...opy...&steps&goal=_",
            "RGB.../@PY...",
        ),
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
fn a_link_ends_where_its_alphabet_does() {
    for link in [
        "https://www.puyop.com/s/9i0",
        "https://ips.karou.jp/simu/pe.html?9i0",
        "https://ips.karou.jp/simu/pn.html?9i0\\_01\\_\\_200",
        "https://ips.karou.jp/simu/pe.html?~112200",
        "https://www.pndsng.com/puyo/index.html?a72b2e2a2",
        "https://puyonexus.com/chainsim/?w=6&chain=447700",
        "https://puyonexus.com/chainsim/??(6,12)447700",
        "https://example.org/#board=RRGG..&rule=puyo",
    ] {
        for text in [
            "「@」",
            "(@)",
            "**@**",
            "<@>",
            "||@||",
            "Try @.",
            "Try @, then",
            "@這個連鎖",
            "@。Next",
            "@５連鎖",
            "（@）",
            "[url]@[/url]",
            "[url=@]5 links[/url]",
            "[URL=@]@[/URL]",
            "[5 links](@).",
            "[@](@)",
            "<a href=\"@\">it</a>",
            "@&fbclid=Ab-1",
            "@?utm_source=chat",
            "{\"url\":\"@\"}",
            "2026/12/26\n@",
            "bob\n@",
            "@～",
            "[[@]]",
            "<@|it>",
        ] {
            let text = text.replace('@', link);
            assert_eq!(bottom(&read(&text)), "RRGG..", "{text}");
        }
    }
    let stopped = Board::read("ips.karou.jp/simu/pe.html?9i0.", None).unwrap();
    assert_eq!(stopped.notes, [Note::FullStop { kept: false }]);
    for (code, word) in [("9i0.Thanks", "Thanks"), ("9i0-go", "go")] {
        let joined = Board::read(format!("ips.karou.jp/simu/pe.html?{code}"), None).unwrap();
        assert_eq!(joined.notes, [Note::MoreDigits { text: word.into() }]);
    }
    assert_eq!(bottom(&read("See #board=RB/GR.")), "RB/GR");
    assert_eq!(bottom(&read("ips.karou.jp/simu/pe.html?9i._")), "RRGG#@");
    assert_eq!(bottom(&read("[url=ips.karou.jp/simu/pe.html?9i]]it[/url]")), "RRGG##");
}

#[test]
fn a_link_says_how_its_board_is_played() {
    let setup = |text| {
        let Reading { rule, refill, colors, seed, .. } = Reading::of(text, None).unwrap();
        (rule, refill, colors, seed)
    };
    assert_eq!(setup("RG"), (None, None, None, None));
    assert_eq!(setup("puyop.com/s/9"), (Some(Rule::PUYO), Some(false), None, None));
    assert_eq!(setup("#board=RG&rule=puyo"), (Some(Rule::PUYO), Some(false), None, None));
    assert_eq!(
        setup("#seed=7&board=RG&amp;rule=cross&refill=on&colors=5"),
        (Some(Rule::CROSS), Some(true), Some(5), Some(7))
    );
}

#[test]
fn a_bad_link_is_refused_by_name() {
    for (link, part) in [
        ("puyonexus.com/chainsim/chain/2PUgR", "holds no board"),
        (
            "puyonexus.com/chainsim/?chain=4C",
            "Row 13, column 6 of this nexus field has a sun piece",
        ),
        ("puyonexus.com/chainsim/?w=17&chain=4", "w must be a whole number from 3 to 16"),
        ("ishikawapuyo.net/simu/pe.html?~9", "a hard piece"),
        ("puyop.com/s/a*", "Line 1, column 14: \"*\" is not a code in links to puyop"),
        ("See\n inosendo.com/puyo/rensim/??4%34z4", "Line 2, column 33: \"z\""),
        ("puyop.com/s/M2sK1j…", "column 19: \"...\" is not a code"),
        ("puyop.com/s/7", "column 6 of this puyop field has a special piece,"),
        ("24ik.github.io/pon2/?field=1_rg", "must be 0"),
        ("24ik.github.io/pon2/?field=t-rg", "an older pon2"),
        ("24ik.github.io/pon2/?field=t_rg", "an older pon2"),
        ("https://www.puyop.com/s/", "holds no board"),
        ("https://ips.karou.jp/simu/pe.html?utm_source=x", "holds no board"),
        ("puyonexus.com/chainsim/?w=6&chain=", "holds no board"),
        ("puyop.com/s/9i0 puyop.com/s/9i1", "second board"),
        ("puyop.com/s/1111111111111111111111111111111111111111", "field of 78"),
        ("pndsng.com/puyo/index.html?a77", "field of 78"),
        ("pndsng.com/puyo/index.html?a99999999999999999999", "field of 78"),
    ] {
        let message = Reading::of(link, None).unwrap_err().to_string();
        assert!(message.contains(part), "{link}: {message}");
    }
    let released = Error::BadLinkCode { format: "puyop", text: "*".into() };
    assert_eq!("puyop.com/s/a*".parse::<Board>(), Err(released));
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
        for format in [Format::Ips, Format::Link] {
            let link = walled[0].1.write(format, None).unwrap();
            prop_assert!(link.ends_with(char::is_alphanumeric) && !link.contains(['[', ']']), "{link}");
            prop_assert_eq!(&read(&link), walled[0].1);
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
