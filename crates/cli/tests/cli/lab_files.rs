//! How `lexidoku lab` reads files: the samples in tests/lab-files, its questions and its limits.

use std::io::Write;

use serde_json::{Value, json};

use crate::run::{Outcome, file_of, finish, lexidoku, run};

fn run_sample(args: &str, file: &str) -> Outcome {
    let path = format!("{}/tests/lab-files/{file}", env!("CARGO_MANIFEST_DIR"));
    finish(lexidoku(&format!("lab {args} --format json")).arg(path).spawn().unwrap())
}

#[test]
fn samples_get_their_right_answers() {
    // The value of a key, or the length of its list.
    for (file, args, key, right) in [
        ("colour-adjacency-list.txt", "colour", "colours", 3),
        ("colour-brackets.txt", "colour", "colours", 3),
        ("colour-hyphens.txt", "colour", "colours", 3),
        ("colour-matrix.txt", "colour", "colours", 3),
        ("colour-setting-line.txt", "colour", "colouring", 3),
        ("geometric.col", "colour", "colours", 2),
        ("display.hcp", "hamilton --cycle", "path", 3),
        ("graph-ids.txt", "hamilton", "path", 3),
        ("hamilton-count-line.txt", "hamilton --cycle", "path", 5),
        ("hamilton-header.csv", "hamilton --cycle", "path", 4),
        ("maze-ones-are-walls.txt", "maze --shortest --wall 1", "path", 9),
        ("maze-size-line.txt", "maze --shortest", "path", 17),
        ("maze-spaces.txt", "maze --shortest", "path", 9),
        ("timetable-accents.csv", "timetable", "slots", 3),
        ("timetable-elective.csv", "timetable", "slots", 3),
        ("timetable-exam-exam2.csv", "timetable", "slots", 2),
        ("timetable-list-in-cell.csv", "timetable", "slots", 3),
        ("timetable-row-id.csv", "timetable", "slots", 3),
        ("timetable-spaces.txt", "timetable", "slots", 2),
        ("timetable-subject-paper.csv", "timetable", "slots", 2),
        ("timetable-wide.csv", "timetable", "slots", 3),
    ] {
        let outcome = run_sample(args, file);
        assert_eq!(outcome.status, 0, "{file}: {}", outcome.err);
        let value = &serde_json::from_str::<Value>(&outcome.out).unwrap()[key];
        let found = value.as_array().map_or(value.clone(), |list| json!(list.len()));
        assert_eq!(found, json!(right), "{file}: {}", outcome.out);
    }
}

#[test]
fn a_timetable_says_what_it_read() {
    let summary = "3 students from column 2 \"name\", and 3 exams from column 3 \"exam\"; not read: column 1 \"id\"\n";
    assert!(run_sample("timetable", "timetable-row-id.csv").err.ends_with(summary));
    let by_id = run_sample("timetable --students ID", "timetable-row-id.csv");
    assert!(
        by_id.err.contains("6 students from column 1") && by_id.err.contains("no student has two")
    );
    run_sample("timetable --exams 4", "timetable-row-id.csv").assert_refused("no column \"4\"");
}

#[test]
fn a_refusal_lists_flags_that_each_give_an_answer() {
    run_sample("maze", "maze-ones-are-walls.txt")
        .assert_refused("1 may be the wall; pass one of\n  --wall 1");
    for (command, input) in [
        ("colour", "1 2 3\n2 3 4\n3 4 1\n"),
        ("colour", "3 2\n1 2\n1 3\n"),
        ("hamilton", "1 2\n2 4\n"),
        ("hamilton", "a -> b\nc -> b\n"),
        ("maze", "01\n00\n"),
        ("timetable", "Ann,Art,Latin\nBo,Latin,Music\n"),
        ("timetable", "student,exam\nAnn,Art\nANN,Latin\n"),
        ("timetable", "student,exam\nAnn,\"Art, Latin\"\n"),
    ] {
        let refusal = run(&format!("lab {command}"), input);
        refusal.assert_refused("pass");
        let flags = refusal.err.lines().skip(1).map(|line| line.trim().split("  ").next().unwrap());
        let answers: Vec<_> =
            flags.map(|flags| run(&format!("lab {command} {flags}"), input)).collect();
        assert!(
            !answers.is_empty() && answers.iter().all(|answer| answer.status == 0),
            "{}",
            refusal.err
        );
    }
}

#[test]
fn the_time_limit_holds_on_a_stalled_pipe() {
    let start = |command: &str| {
        let mut child =
            lexidoku(&format!("lab {command} --time-limit 0.1 --format json")).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        pipe.write_all(b"1 2").unwrap();
        (child, pipe)
    };
    for (child, _open_pipe) in ["colour", "timetable", "hamilton", "maze", "sudoku"].map(start) {
        let outcome = finish(child);
        assert_eq!((outcome.status, outcome.out.as_str()), (3, "{\"status\":\"stopped\"}\n"));
    }
}

#[test]
fn the_time_limit_holds_while_a_large_file_is_read() {
    let outcome = run("lab hamilton --time-limit 0", &"1 2\n".repeat(2_000_000));
    assert_eq!((outcome.status, outcome.out.as_str()), (3, "Stopped before the search began.\n"));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = file_of("");
    file.as_file().set_len(200_000_001).unwrap();
    finish(lexidoku("lab colour").arg(file.path()).spawn().unwrap()).assert_refused("200 MB");
}
