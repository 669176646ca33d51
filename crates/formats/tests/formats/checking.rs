//! The output checker, on each kind of fault.

use std::io::BufReader;

use lexidoku_core::{Host, Progress};
use lexidoku_formats::{CheckError, Fault, FaultKind, Verdict, check_output};

use crate::writing::judges_text;
use crate::{SOLUTION, digits, puzzle};

/// A puzzle and its solutions in order, found by trying every pair of digits in its blanks.
fn several() -> (String, Vec<String>) {
    let cells = SOLUTION.replace(['1', '3'], ".");
    let mut solutions = vec![cells.clone()];
    while solutions[0].contains('.') {
        let filled =
            solutions.iter().flat_map(|grid| ["1", "3"].map(|digit| grid.replacen('.', digit, 1)));
        solutions = filled.filter(|grid| puzzle(grid).clashes().is_empty()).collect();
    }
    assert!(solutions.len() >= 4);
    (cells, solutions)
}

fn output(solutions: &[String], order: impl IntoIterator<Item = usize>) -> String {
    order.into_iter().map(|index| judges_text(&solutions[index])).collect()
}

/// The verdict, which must not depend on how the output arrives.
fn verdict(cells: &str, output: &str) -> Verdict {
    let check = |chunk| {
        check_output(&puzzle(cells), BufReader::with_capacity(chunk, output.as_bytes()), &())
    };
    let verdict = check(1 << 16).unwrap();
    assert_eq!(check(5).unwrap(), verdict);
    verdict
}

#[track_caller]
fn assert_fault(cells: &str, output: &str, kind: FaultKind, line: usize) -> Fault {
    let Verdict::Wrong(fault) = verdict(cells, output) else { panic!("accepted:\n{output}") };
    assert_eq!((fault.kind, fault.line), (kind, line as u64), "{fault}");
    fault
}

#[test]
fn the_right_list_is_right() {
    let (cells, solutions) = several();
    let all = output(&solutions, 0..solutions.len());
    assert_eq!(verdict(&cells, &all), Verdict::Right(solutions.len() as u64));
}

#[test]
fn faults_of_the_list() {
    let (cells, solutions) = several();
    let count = solutions.len();
    let fault = |order: &[usize], kind, line| {
        assert_fault(&cells, &output(&solutions, order.to_vec()), kind, line)
    };
    let second = Some(digits(&solutions[1]));
    assert_eq!(fault(&[0, 0, 1], FaultKind::Duplicate, 13).expected, second);
    assert_eq!(fault(&[0, 2, 3], FaultKind::Missing, 13).expected, second);
    assert_eq!(fault(&[0], FaultKind::Missing, 13).expected, second);
    fault(&[], FaultKind::Missing, 1);
    let late = fault(&[0, 2, 3, 1], FaultKind::OutOfOrder, 13).to_string();
    assert!(late.contains("line 37") && late.ends_with(judges_text(&solutions[1]).trim_end()));
    let extra: Vec<usize> = (0..count).chain([0]).collect();
    assert_eq!(fault(&extra, FaultKind::Duplicate, count * 12 + 1).expected, None);
}

#[test]
fn faults_of_a_grid() {
    let (cells, solutions) = several();
    let first = &solutions[0];
    let changed = judges_text(&format!("{}8", &first[..80]));
    assert!(
        assert_fault(&cells, &changed, FaultKind::ChangedGiven, 11)
            .cause
            .contains("row 9, column 9")
    );
    let clash = judges_text(&first.replacen('1', "3", 1));
    assert!(
        assert_fault(&cells, &clash, FaultKind::Invalid, 1)
            .cause
            .contains("row 1 has more than one 3")
    );
    assert_fault(&cells, &judges_text(&cells), FaultKind::Invalid, 1);
    assert_fault(&cells, &judges_text(first)[..110], FaultKind::Invalid, 1);
    assert_fault(&cells, &format!("{}Solution 2:\n", judges_text(first)), FaultKind::Invalid, 13);
}

#[test]
fn minus_one() {
    let (cells, solutions) = several();
    let all = output(&solutions, 0..solutions.len());
    assert_fault(&cells, "-1\n", FaultKind::WrongNone, 1);
    assert_fault(&cells, &format!("{all}-1\n"), FaultKind::WrongNone, solutions.len() * 12 + 1);

    let none = cells.replacen('.', "5", 1);
    assert_eq!(verdict(&none, "-1\n"), Verdict::Right(0));
    assert_fault(&none, "", FaultKind::Missing, 1);
    assert_fault(&none, "-1", FaultKind::WhiteSpace, 1);
    assert_fault(&none, "-1\n\n", FaultKind::WhiteSpace, 2);
    assert_fault(&none, "-1\n-1\n", FaultKind::Duplicate, 2);
    assert!(assert_fault(&none, &all, FaultKind::ChangedGiven, 1).cause.contains("expected -1"));
}

#[test]
fn white_space_and_layout_count_only_in_a_right_list() {
    let (cells, solutions) = several();
    let (all, lines) = (output(&solutions, 0..solutions.len()), solutions.len() * 12);
    for (text, kind, line, cause) in [
        (all.replace('\n', "\r\n"), FaultKind::WhiteSpace, 1, "carriage return"),
        (all.replace('\n', " \n"), FaultKind::WhiteSpace, 1, "end of the line"),
        (all.replace("\n\n", "\n"), FaultKind::WhiteSpace, 12, "an empty line must follow"),
        (all[..all.len() - 1].to_owned(), FaultKind::WhiteSpace, lines, "the last one too"),
        (format!("{all}\n"), FaultKind::WhiteSpace, lines + 1, "an extra empty line"),
        (format!("\n{all}"), FaultKind::WhiteSpace, 1, "an extra empty line"),
        (all.replace(" | ", "|"), FaultKind::WhiteSpace, 1, "should be"),
        (all.replace("-\n", "\n"), FaultKind::Layout, 4, "layout"),
        (all.replace("---------------------\n", ""), FaultKind::Layout, 4, "layout"),
        (solutions.join("\n"), FaultKind::Layout, 1, "each is on one line"),
    ] {
        let fault = assert_fault(&cells, &text, kind, line);
        assert!(fault.cause.contains(cause), "{fault}");
    }
    assert_fault(&cells, &solutions[1..].join("\n"), FaultKind::Missing, 1);
    assert_fault(&cells, &all[..243].replace('\n', "\r\n"), FaultKind::Missing, 13);
}

#[test]
fn stopped_work_is_no_verdict() {
    struct Impatient;
    impl Host for Impatient {
        fn proceed(&self, _: Progress) -> bool {
            false
        }
    }
    // The first solution never comes, so the search for it goes on until the host stops it.
    let (cells, solutions) = several();
    let text = judges_text(&solutions[1]).repeat(2000);
    let outcome = check_output(&puzzle(&cells), text.as_bytes(), &Impatient);
    assert!(matches!(outcome, Err(CheckError::Stopped(_))), "{outcome:?}");
}
