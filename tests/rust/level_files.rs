//! Reading a level's file: what is refused, what is warned of, and what reads as the clean form.

use gemfall::Level;

const LAYOUT: &str = r#""layout": ["?????", "??#??", "_????", "R?*?@"]"#;

fn with(more: &str) -> Result<Level, String> {
    Level::parse(format!("{{ {LAYOUT}, {more} }}")).map_err(|error| error.to_string())
}

#[test]
fn a_refusal_names_the_key_and_the_cell() {
    let layer = |key, rows: &str| format!(r#""{key}": ["{}"]"#, rows.replace('/', r#"", ""#));
    let special = |cell, kind| format!(r#""specials": [{{ "cell": {cell}, "kind": "{kind}" }}]"#);
    let goal = |goal| format!(r#""goals": [{goal}]"#);
    #[rustfmt::skip]
    let cases = [
        (r#""colours": "RGB""#.into(), r#""colours": there is no such key"#),
        (r#""moves": 1, "moves": 2"#.into(), r#""moves": it is given twice"#),
        (r#""moves": 2.5"#.into(), r#""moves": it must be a whole number from 1 to 1000000, not 2.5"#),
        (r#""moves": "20""#.into(), r#"not "20""#),
        (r#""moves": 1,"#.into(), "not strict JSON: trailing comma at line 1"),
        ("\n  // Short\n\"moves\": 1".into(), "not strict JSON: a comment at line 2 column 3"),
        (r#""version": 3, "new": 1"#.into(), "version 3 needs a newer Gemfall"),
        (r#""rule": "puyo""#.into(), r#""rule": a level cannot be played under puyo"#),
        (r#""rule": "star+line""#.into(), "under star+line"),
        (r#""rule": "cross+cross:3""#.into(), "under cross+cross:3"),
        (r#""rule": "hex""#.into(), r#""rule": it must be a rule"#),
        (r#""colors": "RGR""#.into(), r#""colors.R": it is given twice"#),
        (r#""colors": "RGX""#.into(), r#""colors": "X" is none of"#),
        (r#""colors": { "R": -1 }"#.into(), r#""colors.R": it must be 0, or a weight"#),
        (r#""colors": { "R": 0 }"#.into(), "at least one colour"),
        (r#""colors": "R""#.into(), r#""colors": with so few colours"#),
        (r#""gravity": "up""#.into(), r#""gravity": it must be "slide" or "down", not "up""#),
        (r#""refill": "no""#.into(), r#""refill": it must be true or false"#),
        (layer("jelly", "...../....."), r#""jelly": it has 2 rows, but the layout has 4"#),
        (layer("ice", "...../...../..../....."), r#""ice": row 2, counted from 0, has 4 cells"#),
        (layer("jelly", "...../..1../...../....."), r##""jelly", cell [1, 2]: this cannot be put on "#""##),
        (layer("ice", "...../...../...../..1.."), r#""ice", cell [3, 2]: this cannot be put on "*""#),
        (layer("crates", "...../...../...../1...."), r#""crates", cell [3, 0]: this cannot be put on "R""#),
        (layer("crates", "x..../...../...../....."), r#""crates", cell [0, 0]: "x" is none of"#),
        (special("[4, 0]", "row"), r#""specials[0]", cell [4, 0]: this cell is off"#),
        (special("[2, 0]", "row"), r#""specials[0]", cell [2, 0]: this cannot be put on "_""#),
        (special("[0]", "row"), r#""specials[0].cell": it must be [row, column]"#),
        (special("[0, 0]", "prism"), r#""specials[0].kind": it must be row"#),
        (special("[0, 0]", "row") + "," + &layer("crates", "1..../...../...../....."), r#"on "=""#),
        (goal(r#"{ "kind": "ice" }"#), r#""goals[0]": the level has no ice"#),
        (goal(r#"{ "kind": "score" }"#), r#""goals[0].count": it is missing"#),
        (goal(r#"{ "kind": "score", "count": 1, "color": "R" }"#), r#""goals[0].color": there is no such key"#),
        (goal(r#"{ "kind": "collect", "color": "W", "count": 1 }"#), "1 of W, but the level holds at most 0"),
    ];
    for (more, told) in cases {
        let refusal = with(&more).unwrap_err();
        assert!(refusal.contains(told), "{more}: {refusal}");
    }
}

#[test]
fn a_refusal_of_a_mechanic_names_the_key_and_the_cell() {
    const NUT: &str = r#""kinds": { "a": { "name": "nut" } }"#;
    #[rustfmt::skip]
    let cases = [
        (r#""version": 1, "bonus": 5"#, r#""bonus": it needs version 2"#),
        (r#""kinds": { "r": { "name": "x" } }"#, r#""kinds.r": "r" is none of a d e"#),
        (r#""kinds": { "a": { "name": "x", "hitBy": ["fire"] } }"#, r#""kinds.a.hitBy[0]": it must be "match" or"#),
        (r#""kinds": { "a": {} }"#, r#""kinds.a.name": it is missing"#),
        (r#""exits": [[1, 2]]"#, r##""exits[0]", cell [1, 2]: this cannot be put on "#""##),
        (r#""entries": [[0, 0], [9, 0]]"#, r#""entries[1]", cell [9, 0]: this cell is off"#),
        (r#""portals": [{ "from": [3, 1], "to": [0, 1] }]"#, r#""portals[0]", cell [3, 1]: what falls into"#),
        (r#""portals": [{ "from": [3, 1], "to": [0, 3] }, { "from": [3, 3], "to": [0, 1] }]"#, "come back to it"),
        (r#""portals": [{ "from": [3, 1], "to": [0, 3] }, { "from": [3, 1], "to": [0, 4] }]"#, r#""portals[1].from", cell [3, 1]: it is given twice"#),
        (r#""portals": [{ "from": [3, 1], "to": [0, 3] }], "entries": [[0, 3]]"#, r#""entries[0]", cell [0, 3]: a portal leads here"#),
        (r#""belts": [[[0, 0]]]"#, r#""belts[0]": it must have from 2"#),
        (r#""belts": [[[0, 0], [0, 1]], [[0, 2], [0, 1]]]"#, r#""belts[1][1]", cell [0, 1]: it is given twice"#),
        (r#""belts": [[[0, 0], [0, 1]]], "ice": ["1....", ".....", ".....", "....."]"#, "or start with ice"),
        (r#""fuses": [{ "cell": [3, 2], "moves": 3 }]"#, r#""fuses[0]", cell [3, 2]: this cannot be put on "*""#),
        (r#""sources": [{ "gives": "fuse" }]"#, r#""sources[0].moves": it is missing"#),
        (r#""sources": [{ "gives": "bomb", "columns": [5] }]"#, r#""sources[0].columns[0]": it must be a whole number from 0 to 4"#),
        (r#""sources": [{ "gives": "bomb" }], "refill": false"#, r#""sources[0]": a source needs refill"#),
        (r#"NUT, "sources": [{ "gives": "a" }]"#, r#""sources[0].gives": it must be the sign of a kind that falls"#),
        (r#"NUT, "goals": [{ "kind": "blocks", "name": "nut" }]"#, r#""goals[0]": the level has no blocks of that name"#),
        (r#"NUT, "goals": [{ "kind": "blocks", "name": "nut", "count": 1 }]"#, "holds and gives at most 0"),
        (r#"NUT, "goals": [{ "kind": "blocks", "name": "Nut" }]"#, r#""goals[0].name": it must be the name of"#),
        (r#""stars": [1, 2, 2]"#, r#""stars": it must be three scores"#),
    ];
    for (more, told) in cases {
        let refusal = with(&more.replace("NUT", NUT)).unwrap_err();
        assert!(refusal.contains(told), "{more}: {refusal}");
    }
}

#[test]
fn words_and_empty_keys_change_neither_the_version_nor_a_save() {
    let [plain, worded] = [r#""moves": 9"#, r#""moves": 9, "version": 2, "name": "\"Mine\"", "hint": "Go", "$schema": "x", "exits": [], "bonus": 0"#]
        .map(|more| with(more).unwrap());
    assert!(
        worded
            .to_json()
            .starts_with(r#"{"$schema":"x","version":1,"name":"\"Mine\"","hint":"Go","rule""#)
    );
    assert_eq!(worded.start(1).save(), plain.start(1).save());
    assert!(with(r#""bonus": 1"#).unwrap().to_json().starts_with(r#"{"version":2,"#));
}

#[test]
fn a_mechanic_that_can_do_nothing_is_warned_of() {
    let warnings = |traits: &str, more: &str| -> Vec<String> {
        let file = format!(
            r#"{{ "layout": ["a????", "?????", "?????"], "kinds": {{ "a": {{ "name": "nut", {traits} }} }},
                 "goals": [{{ "kind": "blocks", "name": "nut" }}], {more} }}"#
        );
        Level::parse(file).unwrap().warnings().iter().map(ToString::to_string).collect()
    };
    let (leaves, far) = (r#""falls": true, "exits": true"#, r#""exits": [[2, 3]]"#);
    assert_eq!(
        warnings(leaves, far),
        ["A block that leaves by an exit can reach none from [0, 0]."]
    );
    for way in
        [r#""portals": [{ "from": [2, 0], "to": [0, 3] }]"#, r#""belts": [[[2, 0], [2, 3]]]"#]
    {
        assert!(warnings(leaves, &format!("{far}, {way}")).is_empty(), "{way}");
    }
    assert!(warnings(&format!(r#"{leaves}, "swaps": true"#), far).is_empty());
    assert!(warnings(r#""spreads": true, "exits": true"#, far).is_empty());
    let carried = r#"{ "layout": ["????_#", "????_?", "????_?"], "belts": [[[0, 0], [1, 5]]], "goals": [{ "kind": "score", "count": 9 }] }"#;
    let twin = r#"{ "layout": ["m????"], "kinds": { "m": { "name": "m" }, "n": { "name": "m", "spreads": true } }, "goals": [{ "kind": "score", "count": 9 }] }"#;
    assert!([carried, twin].iter().all(|file| Level::parse(file).unwrap().warnings().is_empty()));
    let stuck = warnings(r#""hitBy": []"#, &format!(r#"{far}, "bonus": 1"#));
    assert!(stuck[0].starts_with("Nothing can remove the blocks of goals[0]"));
    assert_eq!(
        stuck[1..],
        ["\"exits\" has no effect in this level.", "\"bonus\" has no effect in this level."]
    );
}

#[test]
fn a_layout_that_cannot_be_played_is_refused_with_the_reason() {
    let wide = format!(r#"["{}"]"#, "?".repeat(33));
    for (layout, told) in [
        (r#"["????", "?RRR"]"#, r#""layout", cell [1, 1]: the given gems already match"#),
        (r#"["??", "??"]"#, "no deal was found that has a legal swap under line"),
        (
            r#"["????", "?.??"], "version": 1"#,
            "cell [1, 1]: a cell can start empty only if refill is false",
        ),
        (r#"["????", "?💎??"]"#, r#"cell [1, 1]: "💎" is none of"#),
        (r#""????""#, r#""layout": it must be a list"#),
        (r#"[]"#, "from 1 to 32 entries, not 0"),
        (&wide, r#""layout[0]": it must have from 1 to 32 entries, not 33"#),
        ("null", r#""layout": it is missing"#),
    ] {
        let refusal = Level::parse(format!(r#"{{ "layout": {layout} }}"#)).unwrap_err().to_string();
        assert!(refusal.contains(told), "{layout}: {refusal}");
    }
    assert!(Level::parse("[".repeat(100_000)).is_err());
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = with(r#""colors": "RGB""#).unwrap().to_json();
    let typed = format!(
        "\u{feff}{{\r\n\u{a0} \"colors\": {{\"b\": 1.0, \"G\": 1, \"r\": 1}},\r\n\"moves\": null, {LAYOUT} }}\r\n"
    );
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let link =
        format!("https://example.org/#level={}&v=2", clean.replace('"', "%22").replace('#', "%23"));
    let fenced = format!("Try this:\n```json\n{clean}\n```\n");
    for bytes in [typed.into_bytes(), utf16, fenced.into_bytes(), link.clone().into_bytes()] {
        assert_eq!(Level::parse(bytes).unwrap().to_json(), clean);
    }
    assert_eq!(Level::parse(link + "&rule=cross").unwrap().rule().to_string(), "cross");
}

#[test]
fn a_link_to_the_course_is_refused_as_such() {
    for name in ["3", "vault"] {
        let refusal = Level::parse(format!("https://example.org/#level={name}&v=2")).unwrap_err();
        assert!(refusal.to_string().contains(&format!("only names \"{name}\"")), "{refusal}");
    }
}

#[test]
fn what_looks_unmeant_is_warned_of() {
    let warnings = |file: &str| -> Vec<String> {
        Level::parse(file).unwrap().warnings().iter().map(ToString::to_string).collect()
    };
    let goals = r#""goals": [{ "kind": "collect", "color": "R", "count": 11 }]"#;
    let roofed = format!(r#"{{ "layout": ["?###?", "?????", "?????"], {goals}"#);
    assert!(warnings(&format!("{roofed} }}"))[0].starts_with("No new gem can reach [1, 2]. "));
    assert!(warnings(&format!(r#"{roofed}, "gravity": "down" }}"#)).is_empty());
    let airy =
        warnings(&format!(r#"{{ "layout": ["?????", "??.??"], "refill": false, {goals} }}"#));
    assert!(airy[0].starts_with("Nothing holds up [0, 2]") && airy[1].contains("at most 9"));
    let far = r#"{ "layout": ["????"], "refill": false, "jelly": ["9999"], "goals": [{ "kind": "jelly" }] }"#;
    assert_eq!(warnings(far), ["With no refill, 4 gems look too few for goals[0]."]);
    assert_eq!(
        warnings(r#"{ "layout": ["????"] }"#),
        ["The level has no goals, so it cannot be won."]
    );
}
