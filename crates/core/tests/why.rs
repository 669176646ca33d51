//! Conflicts are minimal, fixes are complete, and reasons name the fault.

use fastrand::Rng;
use lexidoku_core::{Conflict, Puzzle, Solver};

const EVERY_DIGIT: u32 = 0x1ff;
const FULL: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const NORVIG_IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// A puzzle from the start of its line; the rest is blank.
fn puzzle(line: &str) -> Puzzle {
    let cells: Vec<u8> = format!("{line:.<81}").bytes().map(|c| c.saturating_sub(b'0')).collect();
    Puzzle::classic(&cells).unwrap()
}

fn conflict(puzzle: &Puzzle) -> Conflict {
    Solver::new(puzzle).why_none().unwrap().expect("the puzzle is unsolvable")
}

/// Whether a solution, checked against the rules, exists with only the chosen cells restricted.
fn solvable(puzzle: &Puzzle, keep: impl Fn(usize) -> bool) -> bool {
    let givens: Vec<u8> = (0..81).map(|cell| puzzle.givens()[cell] * keep(cell) as u8).collect();
    let mask = |cell| puzzle.candidates().filter(|_| keep(cell)).map_or(EVERY_DIGIT, |m| m[cell]);
    let masks: Vec<u32> = (0..81).map(mask).collect();
    let part = Puzzle::classic(&givens).unwrap().with_candidates(&masks).unwrap();
    let found = Solver::new(&part).first().unwrap();
    found.inspect(|grid| assert!(part.is_solution(grid))).is_some()
}

/// Holds the answer to its definition, and returns it.
fn checked(puzzle: &Puzzle) -> Option<Conflict> {
    let found = Solver::new(puzzle).why_none().unwrap();
    assert_eq!(found.is_none(), solvable(puzzle, |_| true), "{puzzle:?}");
    let cells = found.as_ref()?.cells();
    assert!(cells.is_sorted());
    assert!(!solvable(puzzle, |cell| cells.contains(&cell)), "no conflict: {puzzle:?}");
    for &dropped in cells {
        let rest = |cell| cell != dropped && cells.contains(&cell);
        assert!(solvable(puzzle, rest), "{dropped} is not needed: {puzzle:?}");
    }
    let is_fix = |&fix: &usize| puzzle.givens()[fix] != 0 && solvable(puzzle, |cell| cell != fix);
    assert_eq!(found.as_ref()?.fixes(), (0..81).filter(is_fix).collect::<Vec<_>>(), "{puzzle:?}");
    found
}

/// Some cells of a full grid, and then some digits that clash with none of them.
fn mistyped(rng: &mut Rng, typos: usize) -> Puzzle {
    let full = puzzle(FULL);
    let percent = rng.u8(15..50);
    let mut givens: Vec<u8> = full
        .givens()
        .iter()
        .map(|&digit| if rng.u8(..100) < percent { digit } else { 0 })
        .collect();
    for _ in 0..typos {
        givens = loop {
            let mut changed = givens.clone();
            changed[rng.usize(..81)] = rng.u8(1..=9);
            if Puzzle::classic(&changed).unwrap().clashes().is_empty() {
                break changed;
            }
        };
    }
    Puzzle::classic(&givens).unwrap()
}

#[test]
fn mistyped_puzzles_get_minimal_conflicts_and_every_fix() {
    let mut rng = Rng::with_seed(1);
    let found: Vec<_> = (0..400).filter_map(|n| checked(&mistyped(&mut rng, 1 + n % 5))).collect();
    assert!(found.iter().filter(|conflict| conflict.reason().is_some()).count() > 20);
    assert!(found.iter().filter(|conflict| conflict.reason().is_none()).count() > 20);
    assert!(found.iter().any(|conflict| conflict.fixes().is_empty()));
}

#[test]
fn pencil_marks_join_a_conflict_only_where_the_givens_have_a_solution() {
    let mut rng = Rng::with_seed(2);
    let mut blamed_on_marks = 0;
    for round in 0..200 {
        let plain = mistyped(&mut rng, round % 3);
        let mask = |_| if rng.u8(..6) == 0 { rng.u32(..=EVERY_DIGIT) } else { EVERY_DIGIT };
        let marked = plain.clone().with_candidates(&(0..81).map(mask).collect::<Vec<_>>()).unwrap();
        let Some(conflict) = checked(&marked) else { continue };
        let has_marks = conflict.cells().iter().any(|&cell| plain.givens()[cell] == 0);
        assert_eq!(has_marks, solvable(&plain, |_| true));
        assert_eq!(has_marks, conflict.reason().is_some_and(|text| text.contains("pencil marks")));
        blamed_on_marks += usize::from(has_marks);
    }
    assert!(blamed_on_marks > 20);
}

#[test]
fn plain_faults_get_a_sentence() {
    let cases = [
        ("5..5..5", 2, "row 1 has more than one 5"),
        (".1234.....56......7........8........9", 9, "no digit fits row 1, column 1"),
        ("123.........8...........8", 5, "row 1 has no place for an 8"),
        ("12..........34..........34", 6, "row 1 has only one place for 3 and 4"),
        (NORVIG_IMPOSSIBLE, 9, "column 5 has only 2 places for 1, 5 and 6"),
    ];
    for (line, cells, reason) in cases {
        let conflict = checked(&puzzle(line)).unwrap();
        assert_eq!((conflict.cells().len(), conflict.reason()), (cells, Some(reason)));
    }
}

#[test]
fn marks_alone_can_conflict() {
    let mut masks = [EVERY_DIGIT; 81];
    for cell in [0, 4, 8] {
        masks[cell] = 0b11;
    }
    let conflict = conflict(&puzzle("").with_candidates(&masks).unwrap());
    assert_eq!(conflict.cells(), [0, 4, 8]);
    assert_eq!(conflict.fixes(), []);
    let reason = "with these pencil marks, row 1 has 3 cells that can only be 1 or 2";
    assert_eq!(conflict.reason(), Some(reason));
}

#[test]
fn the_findings_are_the_conflict_in_order() {
    use lexidoku_core::Finding;

    // The first has a reason in a sentence, and the second needs a search.
    for line in [
        "123.........8...........8........................................................",
        "82.........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ] {
        let givens: Vec<u8> = line.bytes().map(|it| it.saturating_sub(b'0')).collect();
        let (puzzle, mut told) = (Puzzle::classic(&givens).unwrap(), Vec::new());
        let mut tell = |finding: Finding| told.push(format!("{finding:?}"));
        let conflict = Solver::new(&puzzle).why_none_as_found(&mut tell).unwrap().unwrap();
        let expected = [Finding::NoSolution, Finding::Reason(conflict.reason())]
            .into_iter()
            .chain(conflict.cells().iter().copied().map(Finding::Cell))
            .chain(conflict.fixes().iter().copied().map(Finding::Fix));
        assert_eq!(told, expected.map(|finding| format!("{finding:?}")).collect::<Vec<_>>());
        assert_eq!(conflict.reason().is_some(), line.starts_with("123"));
    }
}
