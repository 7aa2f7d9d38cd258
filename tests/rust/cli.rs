//! The command, run as a user runs it.

use serde_json::{Value, json};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

const BOARD: &str = "RGBYY/GRBYY/BPRGP";

fn start(arguments: &str, environment: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_gemfall"))
        .args(arguments.split(' '))
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .envs(environment.iter().map(|name| (name, "1")))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    finish(start(arguments, &[]), input)
}

fn answer(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{arguments} --json"), input).1).unwrap()
}

#[test]
fn each_verb_answers_in_json() {
    assert_eq!(answer("show -", "r,,b"), json!({ "rows": ["R.B"] }));
    assert_eq!(answer("matches -", BOARD), json!({ "matches": [[0, 0], [1, 1], [2, 2]] }));
    assert_eq!(answer("moves -", "RB/GR/RB"), json!({ "moves": [[[1, 0], [1, 1]]] }));
    assert_eq!(answer("explain --rule cross --cell 0,3 -", BOARD)["removable"], true);
    assert_eq!(answer("moves --best -", "RB/GR/RB")["hints"][0]["gems"], 3);
    assert_eq!(answer("stats --rule line --trials 21 --seed 1", "")["rules"][0]["trials"], 21);
    assert_eq!(answer("compare -", BOARD)["rules"][1]["gems"], 4);
    let resolved = answer("resolve -", "B../RRR");
    assert_eq!((&resolved["score"], &resolved["rows"]), (&json!(30), &json!(["...", "B.."])));
    assert_eq!(resolved["steps"][0]["falls"], json!([{ "from": [0, 0], "to": [1, 0] }]));
}

#[test]
fn a_link_brings_its_rule() {
    let link = "http://www.inosendo.com/puyo/rensim/??5000005565444455";
    assert_eq!(answer(&format!("resolve {link}"), "")["score"], 700);
    assert_eq!(answer(&format!("resolve --rule cross {link}"), "")["score"], 160);
    assert_eq!(run(&format!("convert --to inosendo {link}"), "").1.trim(), link);
}

#[test]
fn notes_and_errors_go_to_standard_error() {
    let (status, out, notes) = run("convert -", "Level one\nRGB");
    assert_eq!(
        (status, out.as_str(), notes.as_str()),
        (0, "RGB\n", "note: Skipped line 1, \"Level one\".\n")
    );
    for (arguments, cause) in [
        ("show -", "\"?\" is not a gem"),
        ("show no-such-file", "Could not read"),
        ("matches --rule plus -", "no rule \"plus\""),
        ("explain --cell -1,0 -", "ROW,COL"),
        ("new --colors 1", "Too few colours"),
        ("shuffle", "unrecognized subcommand"),
    ] {
        let (status, out, error) = run(arguments, "R?");
        assert!(status == 2 && out.is_empty() && error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured =
        |environment| finish(start("matches -", environment), BOARD).1.contains('\x1b');
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn a_large_board_is_summed_up() {
    let board = run("new --width 300 --height 300 --colors 4 --rule cross --seed 1", "").1;
    let summary = run("resolve -", &board).1;
    assert!(summary.contains("A 300×300 board, too large to draw") && summary.lines().count() < 50);
    let (_, out, note) = run("resolve --json -", &board);
    assert!(!out.contains("falls") && note.contains("--falls"));
}

#[test]
fn endless_input_is_refused() {
    let mut child = start("show -", &[]);
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'R'; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(2), &b"error: The text is longer than 16 MiB.\n"[..])
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start("new --width 1024 --height 200 --seed 1", &[]);
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(finish(child, ""), (0, String::new(), String::new()));
}

#[test]
fn completions_name_the_verbs() {
    assert!(
        ["bash", "zsh", "fish"]
            .iter()
            .all(|shell| run(&format!("completions {shell}"), "").1.contains("compare"))
    );
}

/// Each `$ [echo TEXT |] gemfall ARGUMENTS` in the docs prints the lines under it.
#[test]
fn the_docs_show_real_output() {
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../docs/command.md"),
        include_str!("../../docs/levels.md"),
        include_str!("../../docs/puzzles.md"),
    ];
    let examples: Vec<_> = pages.iter().flat_map(|page| page.split("\n$ ").skip(1)).collect();
    assert!(examples.len() > 4);
    for example in examples {
        let (line, shown) = example.split("```").next().unwrap().split_once('\n').unwrap();
        let (input, command) = line.split_once(" | ").unwrap_or(("", line));
        let arguments = command.trim_start_matches("gemfall ").replace('\'', "");
        let printed = run(&arguments, input.trim_start_matches("echo ")).1;
        let trimmed = |text: &str| {
            text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
        };
        assert_eq!(trimmed(&printed), trimmed(shown), "{line}");
    }
}

#[test]
fn a_usage_error_echoes_no_escape() {
    for arguments in
        ["show --rule \x1b]0;x\x07 -", "\x1b[2J", "show --\u{9b}2J", "new --seed \x1b[2J"]
    {
        let (status, _, message) = finish(start(arguments, &["CLICOLOR_FORCE"]), "");
        let is_echoed =
            ["\x1b]", "\x07", "\x1b[2J", "\u{9b}"].iter().any(|part| message.contains(part));
        assert_eq!((status, is_echoed), (2, false), "{message:?}");
    }
}

#[test]
fn a_drawn_board_reads_back() {
    for source in ["RGBYPOCW.@#R/GGBBYYPPOORR", "R", "puyonexus.com/chainsim/??(4,7,2)4475"] {
        let drawn = run("show -", source).1;
        assert_eq!(run("convert -", &drawn).1, run("convert -", source).1, "{drawn}");
    }
}

#[test]
fn a_level_is_checked_and_measured() {
    let file = r#"{ "layout": ["?###?", "?????", "?????"], "moves": 9, "goals": [{ "kind": "score", "count": 400 }] }"#;
    let (status, shown, told) = run("level check -", file);
    assert!(
        status == 0 && shown.contains("5×3 under line") && told.starts_with("warning: No new gem")
    );
    assert_eq!(answer("level check --rule cross -", file)["warnings"][0]["cells"], json!([[1, 2]]));
    let mut alone = json!(gemfall::Level::parse(file).unwrap().difficulty(30, 5));
    alone["movesForTarget"] = alone["movesNeeded"]["median"].clone();
    let shared = answer("level difficulty --games 30 --seed 5 --target 50% -", file);
    assert_eq!(shared, serde_json::from_str::<Value>(&alone.to_string()).unwrap());
    let (status, _, told) = run("level difficulty -", &file.replace("moves", "turns"));
    assert!(status == 2 && told.contains("\"turns\""));
}

#[test]
fn several_levels_get_a_row_each() {
    let (orchard, input) = ("examples/orchard/level.json", r#"{ "layout": ["????"], "moves": 1 }"#);
    let command = format!("level difficulty --games 2 --seed 1 --player strong {orchard} -");
    let (status, rows, told) = run(&command, input);
    assert!(
        status == 0 && rows.lines().nth(2).unwrap().ends_with(orchard) && rows.lines().count() == 4
    );
    assert!(told.starts_with("warning: \"-\": The level has no goals"));
    assert_eq!(answer(&command, input)[1]["file"], "-");
    assert!(run(&command, "{}").2.starts_with("error: \"-\": "));
}

#[test]
fn a_puzzle_is_generated_converted_and_solved() {
    let made = run("generate --goal chain,3 --moves 2 --seed 5 --json", "").1;
    let link = run("puzzle --to ips -", &made).1;
    assert_eq!(run(&format!("puzzle --json {}", link.trim()), "").1, made);
    let found = answer("solve --jobs 3 -", &link);
    assert_eq!(
        (&found["complete"], found["solutions"].as_array().unwrap().len()),
        (&json!(true), 1)
    );
    assert_eq!(answer("solve --work 1 -", &link)["stopped"], "work");
    assert!(run("solve --work 1 -", &link).1.contains("Gave up"));
    assert!(run("solve -", &made.replace("\"count\":3", "\"count\":9")).1.contains("No solution"));
    assert_eq!(run("solve -", "puyop.com/s/9_3C").0, 2);
}

#[test]
fn the_generator_says_what_it_made_of_a_goal() {
    let told = |goal: &str| run(&format!("generate --goal {goal} --moves 1 --seed 1"), "").2;
    assert!(told("clear,O").starts_with("note: The goal is of orange gems"));
    assert!(told("chain,R,2").starts_with("note: Left out the goal's color"));
    assert!(told("chain,19").contains("The goal may be too large"));
    assert_eq!(told("chain,2"), "");
}

#[test]
fn several_puzzles_get_a_row_each_and_a_refusal_stops_none() {
    let links = "#board=%25RR...&pairs=RR&goal=clear,nuisance\r\nnonsense\r\n\r\n#board=R.....&pairs=RG&goal=colorsAtOnce,35";
    let (status, out, error) = run("solve --lines -", links);
    let rows: Vec<Vec<_>> = out.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!((status, &error[..]), (2, "error: Refused 1 of 3 puzzles.\n"));
    assert_eq!(rows[0], ["-:1", "1 solution.", "0,right"]);
    assert!(rows[1][1].starts_with("Refused.") && rows[2][1].contains("cannot be met"));
    let (status, out, _) =
        run("solve --json --group #board=RR....&pairs=RR&goal=chain,1 -", &links[..44]);
    let rows: Vec<Value> = out.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    assert_eq!(
        (status, &rows[1]["source"], &rows[1]["groups"][0]["solutions"]),
        (0, &json!("-"), &json!([0]))
    );
    assert_eq!(
        run("solve --lines -", "# A remark\n").2,
        "error: There is no puzzle in the text.\n"
    );
    assert!(run("solve -", links).2.contains("add --lines"));
}

#[test]
fn pairs_are_found_for_a_field_or_a_puzzle() {
    let wanted = json!([{ "pairs": ["RR"], "solution": [[0, "right"]] }]);
    for field in ["%RR...", "#board=%25RR...&pairs=GG&goal=chain,9"] {
        assert_eq!(answer("pairs --moves 1 --goal clear,nuisance -", field)["found"], wanted);
    }
    assert_eq!(
        answer("pairs --moves 1 -", "#board=%25RR...&pairs=GG&goal=clear,nuisance")["found"],
        wanted
    );
}
