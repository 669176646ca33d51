//! Files that are easy to misread, and the options that settle a reading.

use std::fs;
use std::path::Path;

use crate::run::{MANY, UNIQUE, feed, lexidoku, run, run_with_file};
use crate::samples::every_kind;

/// The files that are refused, and words of the cause. The rest must give their right answer.
const REFUSED: [(&str, &str); 7] = [
    ("excel-mangled.csv", "a spreadsheet has turned the puzzle into a number"),
    ("short-link.txt", "the link does not hold its puzzle"),
    ("solo-killer.txt", "a killer game ID from Solo"),
    ("triples.txt", "a list of row, column and value"),
    ("fpuz-cage-may-repeat.json", "Digits may repeat within a cage"),
    ("fpuz-shading-only.json", "the shading"),
    ("title-rule.txt", "\"Sudoku X\", which names a variant"),
];

#[test]
fn each_file_gives_its_answer_or_its_cause() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/puzzle-files");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), fs::read_dir(&folder).unwrap().count());
    for row in table.lines().skip(1) {
        let [file, command, answer, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row} should have four columns");
        };
        let outcome = feed(lexidoku(command).arg(folder.join(file)), "");
        if let Some((_, cause)) = REFUSED.iter().find(|(name, _)| *name == file) {
            outcome.assert_refused(cause);
            continue;
        }
        let status = if answer.contains("bad") { 2 } else { 0 };
        let printed = outcome.out.lines().collect::<Vec<_>>().join(" ");
        assert_eq!((printed.as_str(), outcome.status), (answer, status), "{file}: {}", outcome.err);
    }
}

#[test]
fn unread_rules_stop_every_command_unless_they_cannot_matter() {
    let several = format!("Sudoku X\n{MANY}\n");
    for command in ["solve", "count", "convert", "why", "explain", "rate"] {
        run(command, &several).assert_refused("--ignore-unread");
    }
    run_with_file("verify", &several, "-1\n").assert_refused("--ignore-unread");
    for (command, text, count) in [
        ("count --ignore-unread", several, "2770\n"),
        ("count", format!("{UNIQUE}\nRules: both diagonals too"), "1\n"),
    ] {
        let outcome = run(command, &text);
        assert_eq!((outcome.status, outcome.out.as_str()), (0, count));
        assert!(outcome.err.contains("not read as a rule"), "{}", outcome.err);
    }
}

#[test]
fn the_time_limit_holds_while_a_doubt_is_settled() {
    let text = format!("Windoku\n{}", format!("{}\n", ". ".repeat(25)).repeat(25));
    for outcome in
        [run("count --time-limit 0", &text), run_with_file("verify --time-limit 0", &text, "")]
    {
        assert_eq!((outcome.status, outcome.out.as_str()), (3, ""), "{}", outcome.err);
    }
}

#[test]
fn boxes_in_doubt_name_their_option() {
    let text = format!("{:.<36}", "1.......1");
    run("count", &text).assert_refused("pass --box 2x3 or --box 3x2");
    assert_eq!(run("count --box 2x3", &text).out, "0\n");
    // Of the 28,200,960 grids, a sixth start with 1, and of those a quarter repeat it there.
    assert_eq!(run("count --box 3x2", &text).answer(), format!("{}\n", 28_200_960 / 6 / 4));
}

#[test]
fn convert_keeps_everything_by_default() {
    let marked = format!(".2.....8.{}\n", "123456789".repeat(80));
    let texts = every_kind().into_iter().map(|sample| sample.text() + "\n");
    let all: String = texts.chain([marked, format!("\n{MANY}\n")]).collect();
    let converted = run("convert", &all);
    assert_eq!(converted.status, 0, "{}", converted.err);
    assert_eq!(
        run("convert --format json", &converted.out).out,
        run("convert --format json", &all).out
    );
    assert!(converted.out.ends_with(&run("convert --format grid", MANY).answer()));

    let killer = r#"{"name":"Café \"7\"","size":4,"cages":[{"sum":3,"cells":[[0,0],[0,1]]}]}"#;
    let file: serde_json::Value = serde_json::from_str(&run("convert", killer).answer()).unwrap();
    assert_eq!((&file["name"], &file["cages"][0]["sum"]), (&"Café \"7\"".into(), &3.into()));
}
