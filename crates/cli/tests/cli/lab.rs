//! `lexidoku lab`.

use serde_json::{Value, from_value, json};

use crate::run::{
    MANY, Outcome, UNIQUE, UNIQUE_SOLUTION, UNSOLVABLE, file_of, finish, lexidoku, run,
};

const PENTAGON: &str = "c a ring\r\np edge 5 5\r\ne 1 2\r\ne 2 3\r\ne 3 4\r\ne 4 5\r\ne 5 1\r\n";
const MAZE: &str = "S..\n.#.\n.#E\n...\n";
const ENROLMENTS: &str = "student,exam\nAda,Maths\nAda,=Art\nBo,Maths\nBo,Latin\n";

fn json_of(args: &str, input: &str) -> Value {
    let outcome = run(&format!("lab {args} --format json"), input);
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    serde_json::from_str(&outcome.out).unwrap()
}

/// The JSON of a run that the time limit stopped.
fn stopped(outcome: Outcome) -> Value {
    assert!(outcome.status == 3 && outcome.err.contains("time limit"), "{}", outcome.err);
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!(report["status"], "stopped");
    report
}

#[test]
fn colour_finds_the_fewest_or_k_or_none() {
    let fewest = json_of("colour", PENTAGON);
    assert_eq!(
        [&fewest["status"], &fewest["colours"], &fewest["lower_bound"]],
        [&json!("optimal"), &json!(3), &json!(3)]
    );
    let colouring: Vec<u32> = from_value(fewest["colouring"].clone()).unwrap();
    assert!((0..5).all(|at| colouring[at] != colouring[(at + 1) % 5] && colouring[at] <= 3));
    assert_eq!(json_of("colour --colours 4000000000", PENTAGON)["status"], "found");
    assert_eq!(json_of("colour --colours 2", PENTAGON)["status"], "none");
    assert_eq!(run("lab colour --colours 4 --count", PENTAGON).answer(), "240\n");
    assert_eq!(run("lab colour --all --format json", PENTAGON).answer().lines().count(), 30);
    assert_eq!(
        run("lab colour --plain", "Kent,Essex\nEssex,Suffolk\n").answer(),
        "A colouring with 2 colours, proved the fewest.\nColour 1: Kent, Suffolk\nColour 2: Essex\n"
    );
}

#[test]
fn a_stopped_colouring_has_the_best_so_far_and_its_bound() {
    let is_edge = |[a, b]: &[usize; 2]| (a * a * 31 + b * b * 17 + a * b * 7) % 101 < 50;
    let edges: Vec<_> =
        (1..=200).flat_map(|a| (1..a).map(move |b| [a, b])).filter(is_edge).collect();
    let text: String = edges.iter().map(|[a, b]| format!("{a} {b}\n")).collect();
    let report = stopped(run("lab colour --time-limit 0 --format json", &text));
    let colouring: Vec<u64> = from_value(report["colouring"].clone()).unwrap();
    assert!(edges.iter().all(|[a, b]| colouring[a - 1] != colouring[b - 1]));
    assert_eq!(colouring.iter().copied().max(), report["colours"].as_u64());
    assert!(report["lower_bound"].as_u64().unwrap() < report["colours"].as_u64().unwrap());
}

#[test]
fn a_timetable_is_written_three_ways() {
    let text = run("lab timetable", ENROLMENTS).out;
    assert!(
        text.starts_with("A timetable with 2 slots, proved")
            && text.contains(": Maths (2 students)\n")
    );
    let mut slots: Vec<Vec<String>> =
        from_value(json_of("timetable", ENROLMENTS)["timetable"].clone()).unwrap();
    slots.sort();
    assert_eq!(slots, [&["=Art", "Latin"][..], &["Maths"]]);
    assert!(run("lab timetable --format csv", ENROLMENTS).out.contains("'=Art"));
    assert_eq!(
        run("lab timetable --slots 1", ENROLMENTS).out,
        "No timetable with 1 slot: it takes at least 2 slots.\n"
    );
}

#[test]
fn names_are_read_in_the_encodings_of_spreadsheets() {
    let text = "student,exam\nAda,Français\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, text.chars().map(|letter| letter as u8).collect::<Vec<_>>()] {
        let file = file_of("");
        std::fs::write(&file, bytes).unwrap();
        let child = lexidoku("lab timetable").arg(file.path()).spawn().unwrap();
        assert!(finish(child).out.contains("Slot 1: Français"));
    }
}

#[test]
fn hamilton_finds_and_counts() {
    assert_eq!(
        json_of("hamilton --cycle", PENTAGON),
        json!({"status": "found", "path": [1, 2, 3, 4, 5]})
    );
    assert_eq!(run("lab hamilton --count", PENTAGON).answer(), "10\n");
    assert_eq!(run("lab hamilton --all", PENTAGON).answer().lines().count(), 10);
    assert_eq!(run("lab hamilton --cycle --count", PENTAGON).answer(), "1\n");
    assert_eq!(json_of("hamilton --cycle", "1 2\n2 3\n")["status"], "none");
    let clique = "DIMENSION : 4\nEDGE_DATA_SECTION\n1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n-1\n";
    let fixed = format!("{clique}FIXED_EDGES :\n1 3\n1 4\n-1\nEOF\n");
    assert_eq!(
        run("lab hamilton --cycle --all", &fixed).answer(),
        "A Hamiltonian cycle: 1 3 2 4\n"
    );
    let looped = run("lab hamilton", "1 2\n2 2\n");
    assert!(looped.status == 0 && looped.err.contains("line 2: a self-loop"));
}

#[test]
fn knight_tours_start_where_they_are_told() {
    let mut path: Vec<[i32; 2]> =
        from_value(json_of("knight --board 6x8 --start g2 --closed", "")["path"].clone()).unwrap();
    assert_eq!(path[0], [2, 7]);
    let is_move = |[a, b]: [[i32; 2]; 2]| ((a[0] - b[0]) * (a[1] - b[1])).abs() == 2;
    assert!((0..48).all(|at| is_move([path[at], path[(at + 1) % 48]])));
    path.sort();
    assert!(path.into_iter().eq((1..=6).flat_map(|row| (1..=8).map(move |column| [row, column]))));
    assert_eq!(
        run("lab knight --board 3x4 --start a1 --plain", "").answer(),
        "A knight's tour of the 3x4 board from a1:\n 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n"
    );
    let none = json_of("knight --board 4x900 --closed", "");
    assert!(none["status"] == "none" && none["reason"].as_str().unwrap().contains("Schwenk"));
}

#[test]
fn counts_are_the_same_on_any_threads() {
    for options in ["--threads 1", "--threads 3", "--threads 2 --symmetry off"] {
        assert_eq!(
            run(&format!("lab knight --board 5x5 --count {options}"), "").answer(),
            "1728\n"
        );
    }
    assert_eq!(run("lab knight --board 5x5 --start a1 --count", "").answer(), "304\n");
    assert_eq!(run("lab maze --count --threads 3", &"11111\n".repeat(5)).answer(), "8512\n");
    assert_eq!(run("lab sudoku --count --threads 3", MANY).answer(), "2770\n");
}

#[test]
fn what_is_stopped_is_neither_none_nor_a_count() {
    let search = run("lab knight --board 20x20 --plain --time-limit 0 --format json", "");
    assert_eq!(stopped(search)["path"], json!([]));
    let count = run("lab knight --board 8x8 --count --time-limit 0", "");
    assert!((count.status, count.out.as_str()) == (3, "") && count.err.contains("at least"));
    assert_eq!(run("lab knight --board 8x8 --all --time-limit 0", "").status, 3);
    let open = format!("{}\n", ".".repeat(30)).repeat(30);
    let report = stopped(run("lab maze --shortest --plain --time-limit 0 --format json", &open));
    assert!((1..58).contains(&report["lower_bound"].as_u64().unwrap()));
}

#[test]
fn maze_paths_are_drawn_and_listed() {
    let drawn = run("lab maze --shortest", MAZE).answer();
    assert_eq!(drawn, "A shortest path of 4 moves:\nS>v\n.#v\n.#E\n...\n");
    let path = json!([[1, 1], [1, 2], [1, 3], [2, 3], [3, 3]]);
    assert_eq!(json_of("maze --shortest", MAZE), json!({"status": "optimal", "path": path}));
    assert_eq!(json_of("maze --moves right-down", MAZE), json!({"status": "found", "path": path}));
    assert_eq!(run("lab maze --count", MAZE).answer(), "2\n");
    assert_eq!(run("lab maze --count --moves right-down", &"1 1 1\n".repeat(3)).answer(), "6\n");
    assert_eq!(
        run("lab maze", "10\n01\n").answer(),
        "No path: walls cut the exit off from the start.\n"
    );
    let maze = run("lab new-maze --size 20x31 --seed 3", "").answer();
    assert_eq!((maze.len(), run("lab maze --count", &maze).answer()), (20 * 32, "1\n".into()));
}

#[test]
fn sudoku_shows_what_a_switch_saves() {
    let rows: Vec<Vec<u8>> = from_value(json_of("sudoku", UNIQUE)["solution"].clone()).unwrap();
    assert_eq!(
        rows.concat(),
        UNIQUE_SOLUTION.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()
    );
    assert_eq!(json_of("sudoku", UNSOLVABLE)["status"], "none");
    let nodes = |switches: &str| {
        let outcome = run(&format!("lab sudoku --stats {switches}"), UNIQUE);
        assert_eq!(outcome.out, run("solve", UNIQUE).answer());
        let (nodes, _) = outcome.err.strip_prefix("lexidoku: nodes ")?.split_once(';')?;
        nodes.replace(',', "").parse::<u64>().ok()
    };
    assert!(nodes("--plain --propagation naked-singles").unwrap() < nodes("--plain").unwrap());
}

#[test]
fn bad_input_and_usage_are_refused() {
    let open = format!("{}\n", ".".repeat(100)).repeat(100);
    for (args, input, cause) in [
        ("colour", "p edge 2 1\n\ne 1 3\n", "standard input: line 3: vertex"),
        ("colour", "p edge 100001 0\n", "100,000"),
        ("colour no-such-file", "", "cannot read no-such-file"),
        ("hamilton", "", "no graph"),
        ("maze", "..\n.\n", "line 2"),
        ("maze --restarts on", MAZE, "does not apply"),
        ("maze --count --shortest --restarts on", MAZE, "does not apply"),
        ("maze --count --shortest", &open, "past 2^128"),
        ("knight --board 1001x5", "", "1,000"),
        ("knight --board 8x8 --start i1", "", "off the board"),
        ("knight --board 8x8 --count --all", "", "cannot be used with"),
    ] {
        run(&format!("lab {args}"), input).assert_refused(cause);
    }
}
