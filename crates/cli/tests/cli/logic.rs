//! `explain`, `rate` and `generate`.

use serde_json::{Value, from_value};

use crate::run::*;

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The cell and the digit of each `[row, column, digit]` under this key of any step.
fn candidates(report: &Value, key: &str) -> Vec<(usize, u8)> {
    let lists = report["steps"].as_array().unwrap().iter().map(|step| step[key].clone());
    let triples = lists.flat_map(|list| serde_json::from_value::<Vec<[usize; 3]>>(list).unwrap());
    triples.map(|[row, column, digit]| (row * 9 + column - 10, b'0' + digit as u8)).collect()
}

#[test]
fn explained_steps_lead_to_the_solution() {
    let puzzles = run("generate --count 3 --seed 1 --difficulty hard", "").answer();
    let solutions = run("solve --format line", &puzzles).answer();
    let reports = json_lines(&run("explain --format json", &puzzles).answer());
    assert_eq!(reports.len(), 3);
    for ((puzzle, solution), report) in puzzles.lines().zip(solutions.lines()).zip(reports) {
        let mut grid = puzzle.as_bytes().to_vec();
        for (cell, digit) in candidates(&report, "place") {
            assert_eq!(std::mem::replace(&mut grid[cell], digit), b'.');
        }
        assert_eq!(grid, solution.as_bytes());
        let removed = candidates(&report, "remove");
        assert!(!removed.is_empty() && removed.iter().all(|&(cell, digit)| grid[cell] != digit));
        assert_eq!(
            (&report["solved_by_logic"], &report["ending"]),
            (&true.into(), &"solved".into())
        );
        assert!(
            report["steps"][0]["technique"].is_string() && report["steps"][0]["text"].is_string()
        );
    }
}

#[test]
fn explain_says_how_it_ends() {
    let nearly = UNIQUE_SOLUTION.replacen('8', ".", 1);
    let text = run("explain", &lines([&nearly, UNSOLVABLE])).answer();
    let text: Vec<_> = text.lines().collect();
    assert_eq!(text[0], "The puzzle at line 1:");
    assert!(text[1].starts_with("  1. [hidden single] ") && text[1].contains("row 1, column 1"));
    let ends =
        ["The puzzle is solved.", "", "The puzzle at line 2:", "The puzzle has no solution.", ""];
    assert_eq!(text[2..], ends);

    let reports = json_lines(&run("explain --format json", &lines([MANY, UNSOLVABLE])).answer());
    assert_eq!(
        [&reports[0]["ending"], &reports[1]["ending"]],
        ["several solutions", "no solution"]
    );
    assert!(reports.iter().all(|report| report["solved_by_logic"] == false));
}

#[test]
fn rate_gives_a_line_a_puzzle() {
    let nearly = UNIQUE_SOLUTION.replacen('8', ".", 1);
    let input = lines([&nearly, MANY, CLASHING, &MANY[1..], UNIQUE_SOLUTION, UNIQUE]);
    let outcome = run("rate --placeholder bad", &input);
    let ratings: Vec<_> = outcome.out.lines().collect();
    let expected =
        ["easy: hidden single", "several solutions", "no solution", "bad", "already solved"];
    assert_eq!((outcome.status, &ratings[..5]), (2, &expected[..]));
    assert!(ratings[5].starts_with("expert: "));
    assert!(outcome.err.contains("line 3: givens clash"), "{}", outcome.err);
}

#[test]
fn generated_puzzles_read_back_with_their_rules_and_difficulty() {
    let kinds =
        ["", "--format grid", "--size 16", "--size 6 --jigsaw", "--diagonals --symmetry full"];
    for kind in kinds {
        let puzzles = run(&format!("generate --count 2 --seed 5 --difficulty medium {kind}"), "");
        let ratings = run("rate", &puzzles.answer()).answer();
        let levels: Vec<_> = ratings.lines().flat_map(|line| line.split(':').next()).collect();
        assert_eq!(levels, ["medium"; 2], "{kind}");
    }
    assert_eq!(run("count", &run("generate --size 3 --seed 1", "").answer()).answer(), "1\n");
}

#[test]
fn invented_clues_make_a_unique_puzzle_with_few_givens() {
    let kinds = [
        ("killer", "\"cages\""),
        ("thermometer", "\"thermometer\""),
        ("arrow", "\"arrow\""),
        ("whisper", "\"whisper\""),
        ("kropki", "\"difference\""),
        ("anti-knight,anti-king", "\"anti-king\""),
    ];
    for (kind, key) in kinds {
        let puzzle =
            run(&format!("generate --seed 1 --difficulty medium --with {kind}"), "").answer();
        assert!(puzzle.contains(key), "{puzzle}");
        assert_eq!(run("count", &puzzle).answer(), "1\n");
        assert!(run("rate", &puzzle).answer().starts_with("medium: "), "{puzzle}");
        let givens: Vec<Vec<u8>> = from_value(json_lines(&puzzle)[0]["givens"].take()).unwrap();
        // No classic puzzle does with fewer than 17.
        assert!(givens.concat().iter().filter(|&&given| given > 0).count() < 17, "{puzzle}");
    }
    let mix = run("generate --seed 1 --difficulty hard --with killer,arrow,whisper,kropki", "");
    assert!(run("rate", &mix.answer()).answer().starts_with("hard: "));
    run("generate --with snake", "").assert_refused("thermometer");
}

#[test]
fn neither_threads_nor_the_count_change_a_puzzle() {
    for (kind, count) in [("", 600), ("--size 6 --difficulty medium", 9)] {
        let with =
            |options: String| run(&format!("generate --seed 3 {kind} {options}"), "").answer();
        let all = with(format!("--count {count} --threads 1"));
        assert_eq!(all.lines().count(), count);
        assert_eq!(with(format!("--count {count} --threads 5")), all);
        assert_eq!(with("--count 2".into()), lines(all.lines().take(2)));
        assert_eq!(with("--count 0".into()), "");
    }
}

#[test]
fn a_fresh_seed_is_told_and_can_be_used_again() {
    let (first, second) = (run("generate", ""), run("generate", ""));
    assert_eq!((first.status, first.out.len()), (0, 82));
    assert_ne!(first.out, second.out);
    let seed = first.err.split(' ').skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert_eq!(run(&format!("generate --seed {seed}"), "").answer(), first.out);
}

#[test]
fn a_layout_comes_from_a_file_and_lost_rules_are_told_once() {
    let jigsaw = run("generate --size 6 --jigsaw --seed 1", "").answer();
    let again = json_lines(&run("generate --layout - --seed 2", &jigsaw).answer());
    let jigsaw = json_lines(&jigsaw);
    assert!(jigsaw[0]["regions"].is_array());
    assert_eq!(again[0]["regions"], jigsaw[0]["regions"]);
    assert_ne!(again[0]["givens"], jigsaw[0]["givens"]);

    let bare = run("generate --diagonals --format line --count 3 --seed 1", "");
    assert_eq!((bare.out.len(), bare.err.matches("the diagonals").count()), (3 * 82, 1));
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    let refused =
        |options: &str, cause| run(&format!("generate {options}"), "").assert_refused(cause);
    refused("--size 4 --difficulty expert --count 5", "puzzle 1: found no expert puzzle");
    refused("--size 3 --diagonals", "no full grid keeps these rules");
    refused("--size 26", "26");
    refused("--size 0", "0");
    refused("--difficulty fiendish", "easy, medium, hard, expert");
    refused("--symmetry round", "half-turn");
    refused("--seed -1", "--seed");
    refused("--count many", "expected a whole number");
}

#[test]
fn a_time_limit_leaves_the_start_of_the_series() {
    let stopped = run("generate --seed 1 --size 6 --count 1e30 --time-limit 0.2", "");
    let made = stopped.out.lines().count();
    assert_eq!(stopped.status, 3);
    assert!(stopped.err.contains(&format!("puzzle {}: stopped", made + 1)), "{}", stopped.err);
    assert_eq!(
        run(&format!("generate --seed 1 --size 6 --count {made}"), "").answer(),
        stopped.out
    );
    for command in ["explain", "rate"] {
        let stopped = run(&format!("{command} --time-limit 0"), UNIQUE);
        assert_eq!((stopped.status, stopped.out.as_str()), (3, ""));
    }
}

#[test]
fn explain_warns_that_its_values_are_not_the_symbols() {
    let outcome = run("explain --symbols a-p", "ABC.\nCDAB\nBADC\nDCBA\n");
    assert!(outcome.out.contains("so row 1, column 4 is 4."), "{}", outcome.out);
    assert!(outcome.err.contains("values as numbers from 1"), "{}", outcome.err);
}

#[test]
fn generate_takes_a_number_of_solutions() {
    let counts = |solutions: &str| {
        let puzzles = run(&format!("generate --count 3 --seed 1 --solutions {solutions}"), "");
        // `answer` also holds that no clash is told of.
        run("count", &puzzles.answer()).answer()
    };
    assert_eq!(counts("0"), "0\n0\n0\n");
    assert_eq!(counts("17"), "17\n17\n17\n");
    assert!(counts("100-1e3").lines().all(|count| (100..=1000).contains(&count.parse().unwrap())));
    run("generate --solutions 5-2", "").assert_refused("rising range");
    run("generate --solutions 2 --difficulty easy", "").assert_refused("one solution");
}

/// The rest of this grid has so many solutions that showing that no other step holds takes long.
#[test]
fn explain_prints_each_step_as_it_has_it() {
    let mut givens = vec![vec![0; 25]; 25];
    givens[0] = (1..25).chain([0]).collect();
    let mut child = crate::run::lexidoku("explain").spawn().unwrap();
    let file = format!("{{\"size\":25,\"givens\":{givens:?}}}");
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), file.as_bytes()).unwrap();
    let output = std::io::BufReader::new(child.stdout.take().unwrap());
    let step = std::io::BufRead::lines(output).nth(1).unwrap().unwrap();
    let is_running = child.try_wait().unwrap().is_none();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(is_running && step.contains("row 1, column 25"), "{step}");
}
