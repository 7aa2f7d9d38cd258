//! Boards as people bring them.

use crate::common::*;
use gemfall::{Board, Error, Format, Note, Rule};
use proptest::prelude::*;

const CLEAN: &str = "R.B/GRY/BYR";

fn notes(text: &str) -> Vec<String> {
    Board::read(text, None).unwrap().notes.iter().map(Note::to_string).collect()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Board::read(text, None).unwrap_err().to_string()
}

#[test]
fn other_spellings_read_like_the_clean_form_with_no_note() {
    for text in [
        "r.b\ngry\nbyr",
        "\u{feff}R.B\r\nGRY\r\nBYR\r\n\x1a",
        "R.B\rGRY\u{2028}BYR",
        "\n\n  R.B\n\tGRY  \n\n  BYR\n\n",
        "\tR.B\n\tGRY\n\tBYR",
        "R . B / G R Y / B Y R/",
        "R\u{a0}.\u{a0}B\nG R\u{200b} Y\nB\u{3000}Y R",
        "R,,B\nG, R, Y\nB,Y,R",
        "R;;B\nG;R;Y\nB;Y;R",
        "R\t\tB\nG\tR\tY\nB\tY\tR",
        "\"R\",\"\",\"B\"\n“G”,“R”,“Y”\n'B' 'Y' 'R'",
        "\"R.B\",\n\"GRY\",\n\"BYR\"",
        "`R.B/GRY/BYR`",
        "103\n214\n341",
        "1.0,0.0,3.0\n2.0,1.0,4.0\n3.0,4.0,1.0",
        "1.00e+00 0.00e+00 3E+00\n2 1 4\n3 4 1",
        "Ｒ．Ｂ\nＧＲＹ\nＢＹＲ",
        "Ｒ，，Ｂ\nＧ、Ｒ、Ｙ\nＢ，Ｙ，Ｒ",
        "[[1,0,3],[2,1,4],[3,4,1]]",
        "[[1 0 3]\n [2 1 4]\n [3 4 1]]",
        "[1,0,3]\n[2,1,4]\n[3,4,1]",
        "[\n  \"R.B\",\n  \"GRY\",\n  \"BYR\",\n]",
        "[['R','','B'],['G','R','Y'],['B','Y','R']]",
        "{\"rows\":[\"R.B\",\"GRY\",\"BYR\"]}",
        "{\"board\":\"R.B\\nGRY\\/BYR\"}",
        "| R |   | B |\n|---|:-:|--:|\n| G | R | Y |\n| B | Y | R |",
        "| | | |\n|-|-|-|\n|R|.|B|\n|G|R|Y|\n|B|Y|R|",
        "+---+---+---+\n| R | . | B |\n+---+---+---+\n| G | R | Y |\n| B | Y | R |",
        "[[1. 0. 3.]\n [2. 1. 4.]\n [3. 4. 1.]]",
        "[[1, None, 3], [2, 1, 4], [3, 4, 1]]",
        "array([[ 1., nan,  3.],\n       [ 2.,  1.,  4.],\n       [ 3.,  4.,  1.]], dtype=float32)",
        "np.array([['R', '', 'B'], ['G', 'R', 'Y'], ['B', 'Y', 'R']], dtype='<U1')",
        "[(np.int64(1), 0, 3), (2, 1, 4), (3, 4, 1)]",
        "[[R, ., B], [G, R, Y], [B, Y, R]];",
        r#"["\u0052.B", "GRY", "BYR"]"#,
        "{rows: ['R.B', 'GRY', 'BYR']}",
        r#"{"rows":3,"cols":3,"grid":[[1,0,3],[2,1,4],[3,4,1]]}"#,
        r#"{"board":["R","","B","G","R","Y","B","Y","R"],"gridWidth":3}"#,
        r#"{"height":3,"board":[1,0,3,2,1,4,3,4,1]}"#,
        r#"{"board":{"w":3,"h":"3","grid":"R.BGRYBYR"}}"#,
        "https://example.org/gemfall/#board=R.B%2FGRY/BYR&refill=off",
    ] {
        assert_eq!((flat(&board(text)).as_str(), notes(text)), (CLEAN, vec![]), "{text:?}");
    }
}

#[test]
fn what_is_skipped_or_relabelled_gets_a_note() {
    for (text, note) in [
        ("My board, level 1:\nR.B\nGRY\nBYR", "Skipped line 1, \"My board, level 1:\"."),
        ("\n# Level 1/2\n\nR.B\nGRY\nBYR", "Skipped line 2, \"# Level 1/2\"."),
        ("Level 1/2\nR . B\nG R Y\nB Y R", "Skipped line 1, \"Level 1/2\"."),
        ("My first board\nred . blue\nG R Y\nB Y red", "Skipped line 1, \"My first board\"."),
        ("Saved, today\n[[1,0,3],[2,1,4],[3,4,1]]", "Skipped line 1, \"Saved, today\"."),
        ("Q1:\nR.B\nGRY\nBYR", "Skipped line 1, \"Q1:\"."),
        ("Fun\nR.B\nGRY\nBYR", "Skipped line 1, \"Fun\"."),
        ("我的盤面\nR.B\nGRY\nBYR", "Skipped line 1, \"我的盤面\"."),
        ("Report,,\n,,\nR,,B\nG,R,Y\nB,Y,R", "Skipped line 1, \"Report,,\"."),
        ("Saved board\n[[1,0,3],[2,1,4],[3,4,1]]", "Skipped line 1, \"Saved board\"."),
        ("```text\nR.B\nGRY\nBYR\n```\nThanks!", "Skipped line 1, \"```text\"."),
        ("{\"size\":[3,3],\"id\":1,\"grid\":[[1,0,3],[2,1,4],[3,4,1]]}", "Skipped line 1, \"id\"."),
        ("Try [this](gemfall.html#board=R.B/GRY/BYR)", "Skipped line 1, \"Try [this](\"."),
        ("R,.,B\n,,\nG,R,Y\nB,Y,R\n,,", "Skipped 2 rows of blank fields."),
        ("1,0,3,\n2,1,4,\nB,4,1,", "Skipped 1 column of blank fields."),
        ("Red,,B\nG,RED,Y\nB,Y,red", "Read \"Red\" as \"R\"."),
        ("紅色.藍\nG紅Y\nBYR", "Read \"紅\" as \"R\", \"藍\" as \"B\"."),
        ("❤\u{fe0f}⬛B\nGRY\nBYR", "Read \"❤\" as \"R\", \"⬛\" as \".\"."),
        ("R.B\nXRY\nBYR", "Read \"X\" as \"G\"."),
        ("R.B\nGR4\nBYR", "Read \"4\" as \"Y\"."),
        ("赤.青\nGRY\nBYR", "Read \"赤\" as \"R\", \"青\" as \"B\"."),
        (r#"[["\u7d05","","B"],"GRY","BYR"]"#, "Read \"紅\" as \"R\"."),
        ("level = [[1,0,3],[2,1,4],[3,4,1]]", "Skipped line 1, \"level =\"."),
        (r#"{"name":"the “best”","rows":["R.B","GRY","BYR"]}"#, "Skipped line 1, \"name\"."),
        (r#"{"from":"puyop.com/s/9i0","rows":["R.B","GRY","BYR"]}"#, "Skipped line 1, \"from\"."),
        ("{'from': 'x#board=RG', 'board': 'R.B/GRY/BYR'}", "Skipped line 1, \"from\"."),
        ("#board=R.B/GRY/BYR&seed=x", "Skipped line 1, \"seed=x\"."),
    ] {
        assert_eq!(
            (flat(&board(text)).as_str(), notes(text)[0].as_str()),
            (CLEAN, note),
            "{text:?}"
        );
    }
}

#[test]
fn labels_are_skipped() {
    let (both, top, side) = ("top row and first column", "top row", "first column");
    for (text, place) in [
        (",0,1,2\n0,R,,B\n1,G,R,Y\n2,B,Y,R", both),
        (",0,1,2\n0,1,0,3\n1,2,1,4\n2,3,4,1", both),
        ("\tA\tB\tC\n1\tR\t\tB\n2\tG\tR\tY\n3\tB\tY\tR", both),
        ("Unnamed: 0,0,1,2\n0,1,0,3\n1,2,1,4\n2,3,4,1", both),
        ("\"Row, from the floor\",Col1,Col2,Col3\n3,R,.,B\n2,G,R,Y\n1,B,Y,R", both),
        ("y/x;1;2;3\n1;R;.;B\n2;G;R;Y\n3;B;Y;R", both),
        ("#,1,2,3\n1,R,.,B\n2,G,R,Y\n3,B,Y,R", both),
        ("#,A,B,C\n1,R,.,B\n2,G,R,Y\n3,B,Y,R", both),
        (",0,1,2\n7,R,.,B\n4,G,R,Y\n5,B,Y,R", both),
        ("   0  1  2\n0  1  0  3\n1  2  1  4\n2  3  4  1", both),
        ("    0  1  2\n 0 [R] .  B\n 1  G [R] Y\n 2  B  Y [R]", both),
        (
            "|   | 0 | 1 | 2 |\n|--:|:--|:--|:--|\n| 0 | R | . | B |\n| 1 | G | R | Y |\n| 2 | B | Y | R |",
            both,
        ),
        (",,,,\n,,0,1,2\n,0,R,.,B\n,1,G,R,Y\n,2,B,Y,R", both),
        ("0,1,2\nR,.,B\nG,R,Y\nB,Y,R", top),
        ("012\nR.B\nGRY\nBYR", top),
        ("A,B,C\n1,0,3\n2,1,4\n3,4,1", top),
        ("col_a col_b col_c\nR . B\nG R Y\nB Y R", top),
        ("第1欄,第2欄,第3欄\nR,.,B\nG,R,Y\nB,Y,R", top),
        ("col0,col1,col2\n1,0,3\n2,1,4\n3,4,1", top),
        ("0,R,.,B\n1,G,R,Y\n2,B,Y,R", side),
    ] {
        let note = format!("Skipped the labels in the {place}.");
        assert_eq!((flat(&board(text)).as_str(), &notes(text)[0]), (CLEAN, &note), "{text:?}");
    }
    assert_eq!(flat(&board("A B C D\nR G B Y")), "RGBY");
    let drawn = board("    0  1\n 0  R  .\n   ------\n 1  G  B\n 2  B  G");
    assert_eq!((flat(&drawn).as_str(), drawn.visible_rows()), ("R./GB/BG", 2));
}

#[test]
fn what_could_be_either_stays_cells_with_a_note() {
    for (text, rows, note) in [
        ("0,1,2\n2,1,1\n1,2,2", ".RG/GRR/RGG", "Read the top row as cells"),
        ("A,B,C\nR,G,B", "YBC/RGB", "Read the top row as cells"),
        ("1,2\n2,1\n3,3", "RG/GR/BB", "Read the first column as cells"),
        ("0,,\n1,1,2\n2,2,1", ".../RRG/GGR", "Read the first column as cells"),
        ("RRxB\nGBRY", "RRPB/GBRY", "Read \"x\" as"),
        ("[[1,2],[0,1]]", "RG/.R", "Read 0 as empty"),
        (r#"["R","G","B"]"#, "R/G/B", "Read a flat list of 3"),
        ("紅青\n青紅", "RC/CR", "Read \"紅\" as \"R\", \"青\" as \"C\""),
    ] {
        assert_eq!(flat(&board(text)), rows, "{text:?}");
        assert!(notes(text)[0].starts_with(note), "{text:?}: {:?}", notes(text));
    }
}

#[test]
fn blank_fields_are_empty_cells() {
    assert_eq!(flat(&board(",,\n,R,\nG,B,")), ".../.R./GB.");
    assert_eq!(flat(&board("\t\t\n\tR\t\nG\tB\tY")), ".../.R./GBY");
    assert_eq!(flat(&board("R\t\n\tG")), "R./.G");
    assert_eq!(flat(&board("\"\"\nR")), "./R");
    assert_eq!(flat(&board("nan\n1.0\n2.0")), "./R/G");
    assert_eq!(flat(&board("R…\nGGBB")), "R.../GGBB");
    assert_eq!(notes(",,\nR,G,B"), ["Read 1 row of blank fields as empty cells."]);
}

#[test]
fn utf_16_reads_with_or_without_its_mark() {
    for text in ["\u{feff}紅.藍\r\nGRY\r\nBYR", "R.B\nGRY\nBYR"] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(unit).collect();
            assert_eq!(flat(&Board::read(bytes, None).unwrap().board), CLEAN);
        }
    }
    assert!(refusal("RGBRGB\nRG\0RGB\n").starts_with("Line 2, column 3: the text is not UTF-8"));
    assert!(refusal(b"RGB\n\xac\xf5GB").starts_with("Line 2, column 1: the text is not UTF-8"));
}

#[test]
fn a_first_line_with_no_cell_is_a_title_whatever_its_shape() {
    let letters = "R,,B\nG,R,Y\nB,Y,R";
    let names = "red,,blue\ngreen,red,yellow\nblue,yellow,red";
    for (title, rows) in [
        ("left,middle,right", letters),
        ("left,middle,right", "1,0,3\n2,1,4\n3,4,1"),
        ("Level,1", letters),
        ("level 1,,", names),
        ("Level 1,Easy,v2", names),
        ("left middle right", "red . blue\ngreen red yellow\nblue yellow red"),
        ("第一關", "紅.藍\n綠紅黃\n藍黃紅"),
        ("左,中,右", "紅,,藍\n綠,紅,黃\n藍,黃,紅"),
    ] {
        let text = format!("{title}\n{rows}");
        let note = format!("Skipped line 1, \"{title}\".");
        assert_eq!((flat(&board(&text)).as_str(), &notes(&text)[0]), (CLEAN, &note), "{text:?}");
    }
}

#[test]
fn labels_must_cover_every_column_that_holds_a_cell() {
    assert_eq!(flat(&board(",1,2,\n2,3,3,1\n3,1,2,2")), ".RG./GBBR/BRGG");
    assert_eq!(flat(&board(",1,2,\n1,3,3,\n2,1,2,")), "BB./RG.");
}

#[test]
fn a_row_is_never_taken_for_a_title() {
    for text in [
        "RG\nRGB\nRGB",
        "rg\nRGB\nRGB",
        "grow\nRGB\nRGB",
        "AXZQ\nRGB\nRGB",
        "R G\nR G B\nR G B",
        "紅綠\n紅綠藍\n紅綠藍",
    ] {
        assert!(matches!(text.parse::<Board>(), Err(Error::RaggedRow { row: 1, .. })), "{text:?}");
    }
    for text in [
        "R?B\nRGB",
        "red,pink\nred,blue",
        "紅黑灰\n紅綠藍",
        "R G pink\nR G B",
        "pink,pink,black\nR,G,B",
        "Pink Black\nRed Blue",
        "粉黑灰\n紅綠藍",
        "桃,茶,金\n赤,緑,青",
        "RGB:\nRGB",
    ] {
        assert!(matches!(text.parse::<Board>(), Err(Error::StraySign { line: 1, .. })), "{text:?}");
    }
    for text in ["Axz\nxax\nzza", "axz\nXAX\nZZA", "AXZ/XAX/ZZA"] {
        assert_eq!(flat(&board(text)), "RGB/GRG/BBR", "{text:?}");
    }
}

#[test]
fn bad_text_is_refused_with_its_place() {
    for (text, start) in [
        (" \n", "There is no board"),
        ("[]", "There is no board"),
        ("RGB\nRG\nRGB", "Line 2, column 3: row 2 has 2 cells, but the others have 3."),
        ("RGB/RGBY/RGB", "Line 1, column 8: row 2 has 4 cells"),
        ("紅綠藍\r\n紅？藍", "Line 2, column 2: \"?\" is not"),
        ("R\x1b[0m", "Line 1, column 2: \"U+001B\" is not"),
        ("ABCDEFGHI", "Line 1, column 9: \"I\" would be a ninth colour"),
        ("1 9\n1 2", "Line 1, column 3: \"9\" would be a ninth colour"),
        ("1 10\n1 10", "Line 1, column 3: \"10\" is not"),
        ("RG BY\nRG BY", "Line 1, column 1: \"RG\" is not"),
        ("[[1,2],[1,-2]]", "Line 1, column 11: \"-2\" is not"),
        ("[[1,2],[1,2", "Line 1, column 12: the text ends"),
        ("[[1]] [[2]]", "Line 1, column 7: this looks like a second board"),
        ("```\nRG\n```\n```\nBY\n```", "Line 4, column 1: this looks like a second board"),
        ("#board=RG\nRGB\nRGB", "Line 2, column 1: this looks like a second board"),
        ("https://example.org/", "The link"),
        ("  G B\nR   B\nR G  ", "Line 1, column 1: this space may be an empty cell"),
        (r#"["RG ", " BY"]"#, "Line 1, column 10: this space"),
        ("  0  1  2\n0\n1    P  Y", "Line 2, column 2: row 2 has 1 cell"),
        ("#board=&rule=star", "The link"),
        ("[[1,2],[2,1]]\npuyop.com/s/9i0", "Line 1, column 1: this looks like a second board"),
        (r#"{"cells":[[1]],"url":"puyop.com/s/9i0"}"#, "The JSON has no board under"),
        (r#"{"width":3,"rows":["RG","GB"]}"#, "Line 1, column 2: \"width\" is 3, but"),
        (r#"{"w":2,"h":3,"grid":[1,2,3,4]}"#, "Line 1, column 8: \"h\" is 3, but"),
        (r#"{"w":3,"grid":[1,2,3,4]}"#, "Line 1, column 23: row 2 has 1 cell"),
        ("array([[1, 2],\n ...,\n [2, 1]])", "Line 2, column 2: \"...\" is not"),
        ("[1 2; 3 4]", "Line 1, column 5: \";\" is not"),
        ("RGB\n---\nGBR", "Line 2, column 1: \"-\" is not"),
    ] {
        assert!(refusal(text).starts_with(start), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(
        (board(&"R".repeat(1024)).width(), board(&"R\n".repeat(1024)).height()),
        (1024, 1024)
    );
    assert!(refusal("R".repeat(1025)).starts_with("Line 1, column 1025: the board is larger"));
    assert!(refusal("R\n".repeat(1025)).starts_with("Line 1025, column 1: the board is larger"));
    assert!(refusal("[".repeat(100_000)).contains("before its brackets close"));
    assert_eq!(refusal(vec![b' '; Board::MAX_TEXT + 1]), "The text is longer than 16 MiB.");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn our_formats_round_trip(mut board in small_boards(), visible in 10..14u16, puyo: bool) {
        board.set_visible_rows(visible).unwrap();
        let rule = Some(if puyo { Rule::PUYO } else { Rule::BOTH });
        prop_assert_eq!(&Board::read(board.write(Format::Text, rule).unwrap(), rule).unwrap().board, &board);
        let linked = Board::read(board.write(Format::Link, rule).unwrap(), None).unwrap();
        prop_assert_eq!((linked.board, linked.rule), (board, rule));
    }

    #[test]
    fn any_labelled_table_reads_as_its_board(
        board in boards(1..14u16, 1..14u16),
        between in prop::sample::select(vec![",", ";", "\t", " | "]),
        corner in prop::sample::select(vec!["", "row"]),
    ) {
        let line = |first: String, rest: Vec<String>| [vec![first], rest].concat().join(between) + "\n";
        let mut text = line(corner.into(), (0..board.width()).map(|col| col.to_string()).collect());
        for (row, cells) in board.rows().iter().enumerate() {
            text += &line(row.to_string(), cells.chars().map(String::from).collect());
        }
        prop_assert_eq!(text.parse(), Ok(board));
    }

    #[test]
    fn any_separator_case_and_line_end_reads_the_same(
        board in boards(2..8u16, 1..8u16),
        between in prop::sample::select(vec!["", " ", "\t", ",", ", ", ";"]),
        end in prop::sample::select(vec!["\n", "\r\n", "\r", "/", "\n\n"]),
        title in prop::sample::select(vec!["", "A title:\n", "Level twelve\n"]),
        lower: bool,
    ) {
        let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(between);
        let rows = board.rows().iter().map(spaced).collect::<Vec<_>>().join(end);
        let text = format!("{title}{}", if lower { rows.to_lowercase() } else { rows });
        prop_assert_eq!(text.parse(), Ok(board.clone()));
        prop_assert_eq!(format!("{:?}", board.rows()).parse(), Ok(board));
    }
}
