//! What each command prints.

use crate::run::*;

const UNIQUE_AS_GRID: &str = "\
8 1 2 | 7 5 3 | 6 4 9
9 4 3 | 6 8 2 | 1 7 5
6 7 5 | 4 9 1 | 2 8 3
---------------------
1 5 4 | 2 3 7 | 8 9 6
3 6 9 | 8 4 5 | 7 2 1
2 8 7 | 1 6 9 | 5 3 4
---------------------
5 2 1 | 9 7 4 | 3 6 8
4 3 8 | 5 2 6 | 9 1 7
7 9 6 | 3 1 8 | 4 5 2

";
const ALL_GRIDS: &str = "6670903752021072936960";
const LAST_GRID: &str =
    "987654321654321987321987654896745213745213896213896745579468132468132579132579468";

#[test]
fn solve_is_the_default_and_prints_the_judges_format() {
    for args in ["", "solve", "solve -", "-", "--format grid", "--threads 1 solve"] {
        assert_eq!(run(args, UNIQUE).answer(), UNIQUE_AS_GRID);
    }
    assert_eq!(run("", &UNIQUE_AS_GRID.replace('7', "0")).answer(), UNIQUE_AS_GRID);
    assert_eq!(run("", UNSOLVABLE).answer(), "-1\n");
}

#[test]
fn a_json_solution_is_an_array_of_rows() {
    let rows: Vec<Vec<u8>> = serde_json::from_str(&run("--format json", UNIQUE).answer()).unwrap();
    let digits: String = rows.concat().iter().map(u8::to_string).collect();
    assert_eq!((rows.len(), digits.as_str()), (9, UNIQUE_SOLUTION));
}

#[test]
fn ranges_are_slices_of_the_whole_list_in_either_direction() {
    let all = run("--format line", MANY).answer();
    let mut all: Vec<&str> = all.lines().collect();
    assert_eq!((all.len(), all[1612]), (2770, MANY_AT_1613));
    assert!(all.is_sorted_by(|a, b| a < b));
    for direction in ["", "--reverse"] {
        for (from, limit) in [(1, 0), (1, 1), (1, 9999), (2, 1), (1613, 3), (2769, 5), (2770, 1)] {
            let args = format!("--format line --from {from} --limit {limit} {direction}");
            assert_eq!(run(&args, MANY).answer(), lines(all[from - 1..].iter().take(limit)));
        }
        all.reverse();
    }
}

#[test]
fn a_jump_lands_where_listing_does() {
    for direction in ["", "--reverse"] {
        let listed = run(&format!("--format line --limit 20,001 {direction}"), EMPTY).answer();
        let jumped = run(&format!("--format line --from 2e4 --limit 2 {direction}"), EMPTY);
        assert_eq!(jumped.answer(), lines(listed.lines().skip(19_999)));
    }
}

#[test]
fn positions_above_64_bits_are_exact() {
    assert_eq!(run("count", EMPTY).answer(), lines([ALL_GRIDS]));
    assert_eq!(
        run(&format!("--format line --from {ALL_GRIDS}"), EMPTY).answer(),
        lines([LAST_GRID])
    );
    let position = (1u128 << 64) + 1;
    let solution = run(&format!("--from {position} --limit 1"), EMPTY).answer();
    assert_eq!(run_with_file("rank", EMPTY, &solution).answer(), format!("{position}\n"));
}

#[test]
fn a_bad_position_gets_the_valid_range() {
    for from in ["0", "2771", "1e30", "1e99", "-3", "1.5", "soon"] {
        for direction in ["", "--reverse"] {
            run(&format!("--from {from} {direction}"), MANY).assert_refused("from 1 to 2,770");
        }
    }
    run("--from 0", &lines([MANY, UNIQUE])).assert_refused("from 1 to the number of solutions");

    let batch = run("--from 1613 --limit 1 --format line", &lines([UNIQUE, UNSOLVABLE, MANY]));
    assert_eq!((batch.status, batch.out), (2, lines(["-1", MANY_AT_1613])));
    assert!(batch.err.contains("line 1: --from 1613"), "{}", batch.err);
}

#[test]
fn count_is_exact_or_the_limit() {
    let input = lines([UNIQUE, UNSOLVABLE, MANY]);
    assert_eq!(run("count", &input).answer(), "1\n0\n2770\n");
    for limit in [0, 1, 2, 3, 2770, 2771] {
        let expected = lines([1, 0, 2770].map(|count: u32| count.min(limit).to_string()));
        assert_eq!(run(&format!("count --limit {limit}"), &input).answer(), expected);
    }
}

#[test]
fn clashing_givens_are_named_and_have_no_solution() {
    for (command, answer) in [("solve", "-1\n"), ("count", "0\n")] {
        let outcome = run(command, CLASHING);
        assert_eq!((outcome.status, outcome.out.as_str()), (0, answer));
        assert!(outcome.err.contains("row 1, column 1 and at row 1, column 8"), "{}", outcome.err);
    }
}

#[test]
fn rank_gives_each_position_or_the_reason_for_none() {
    assert_eq!(run_with_file("rank", MANY, MANY_AT_1613).answer(), "1613\n");
    let three = run("--from 500 --limit 3", MANY).answer();
    assert_eq!(run_with_file("rank", MANY, &three).answer(), "500\n501\n502\n");

    run_with_file("rank", MANY, MANY).assert_refused("row 1, column 2 is blank");
    run_with_file("rank", MANY, LAST_GRID).assert_refused("is 9, but the puzzle gives 8");
    run_with_file("rank", EMPTY, &"1".repeat(81)).assert_refused("row 1 has more than one 1");
    run_with_file("rank", &lines([MANY, UNIQUE]), LAST_GRID).assert_refused("a second puzzle");
    run("rank - -", MANY).assert_refused("only one of the two");
}

#[test]
fn convert_round_trips_through_every_format() {
    let input = lines([UNIQUE, CLASHING, EMPTY]);
    for format in ["grid", "line", "json"] {
        let converted = run(&format!("convert --format {format}"), &input).answer();
        assert_eq!(run("convert --format line", &converted).answer(), input);
    }
}

#[test]
fn why_names_the_conflict_and_the_fixes() {
    let reports = run("why --format json", &lines([CLASHING, UNIQUE])).answer();
    let expected = [
        r#"{"conflict":[[1,1],[1,8]],"fixes":[[1,1],[1,8]],"reason":"row 1 has more than one 5"}"#,
        r#"{"conflict":[],"fixes":[]}"#,
    ];
    assert_eq!(reports, lines(expected));

    let text = run("why", UNSOLVABLE).answer();
    assert!(text.contains("row 1 has no place for an 8") && text.contains("8 at row 3, column 7"));
    assert_eq!(run("why", UNIQUE).answer(), "The puzzle at line 1 has a solution.\n");
}

#[test]
fn verify_accepts_the_list_and_finds_a_gap_in_it() {
    let all = run("solve", MANY).answer();
    assert!(run_with_file("verify", MANY, &all).answer().contains("2,770"));
    assert!(run_with_file("verify", UNSOLVABLE, "-1\n").answer().starts_with("right"));

    let grid_bytes = UNIQUE_AS_GRID.len();
    let gap = run_with_file("verify", MANY, &[&all[..grid_bytes], &all[2 * grid_bytes..]].concat());
    assert_eq!(gap.status, 1);
    assert!(gap.out.starts_with("line 13: missing"), "{}", gap.out);
}

#[test]
fn bad_usage_and_bad_files_name_their_cause() {
    run("count --limit many", "").assert_refused("whole number");
    run("count --threads 0", "").assert_refused("--threads");
    run("count --time-limit -1", "").assert_refused("seconds");
    run("--format xml", "").assert_refused("grid, line, json");
    run("count no-such-file.txt", "").assert_refused("cannot read no-such-file.txt");
    run("count .", "").assert_refused("cannot read .");
    run("count", "").assert_refused("empty");
    run("solve", &UNIQUE[1..]).assert_refused("80 cells");
}
