//! Puzzles with a chosen number of solutions, and the test cases made of them.

use std::collections::BTreeSet;

use lexidoku_core::Layout;
use lexidoku_logic::Difficulty;
use lexidoku_logic::generate::{
    GenerateError, Generator, Request, SLOW_PLACEMENTS, Symmetry, test_cases,
};

use crate::oracle::solutions;
use crate::samples::{generated, request};

#[test]
fn the_count_is_in_the_range_and_no_givens_clash() {
    let kinds = [(9, "plain"), (6, "plain"), (6, "jigsaw"), (9, "diagonal")];
    for ((size, kind), symmetry) in
        kinds.into_iter().zip([Symmetry::None, Symmetry::HalfTurn].into_iter().cycle())
    {
        for wanted in [0..=0, 2..=2, 7..=7, 0..=3, 50..=200] {
            let mut request = request(size, kind);
            (request.solutions, request.symmetry) = (wanted.clone(), symmetry);
            for one in generated(&request, 2) {
                let all = solutions(&one.puzzle, 200).unwrap();
                assert!(wanted.contains(&(all.len() as u128)), "{kind} {wanted:?}: {}", all.len());
                assert_eq!(one.solution, all.first().cloned().unwrap_or_default());
                assert!(one.puzzle.clashes().is_empty());
                let is_given = || one.puzzle.givens().iter().map(|&given| given != 0);
                assert!(symmetry == Symmetry::None || is_given().eq(is_given().rev()));
            }
        }
    }
}

#[test]
fn an_exact_count_is_met_and_a_wide_range_is_spread() {
    let counts = |wanted, puzzles| -> BTreeSet<usize> {
        let mut request = Request::new(Layout::new(9));
        request.solutions = wanted;
        let made = generated(&request, puzzles).into_iter();
        made.map(|one| solutions(&one.puzzle, 1000).unwrap().len()).collect()
    };
    assert_eq!(counts(333..=333, 2), BTreeSet::from([333]));
    let spread = counts(2..=1000, 12);
    assert!(spread.first() < Some(&30) && spread.last() > Some(&200), "{spread:?}");
}

#[test]
fn what_cannot_be_met_is_refused() {
    let error = |wanted, difficulty| {
        let mut request = Request::new(Layout::new(4));
        (request.solutions, request.difficulty) = (wanted, difficulty);
        Generator::new(request).and_then(|generator| generator.puzzle(0, &())).unwrap_err()
    };
    assert_eq!(error(289..=300, None), GenerateError::CountNotFound);
    assert_eq!(error(50_000..=50_000, None), GenerateError::CountOutOfReach);
    assert_eq!(error(2..=2, Some(Difficulty::Easy)), GenerateError::DifficultyOfSeveral);
}

/// The placements of the textbook solver, which scans the grid for each, up to `SLOW_PLACEMENTS`.
fn is_stopped(grid: &mut [u8], placements: &mut u64) -> bool {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return true };
    let (row, column) = (cell / 9, cell % 9);
    let mut is_taken = [false; 10];
    for at in 0..9 {
        let in_box = (row / 3 * 3 + at / 3) * 9 + column / 3 * 3 + at % 3;
        for peer in [row * 9 + at, at * 9 + column, in_box] {
            is_taken[usize::from(grid[peer])] = true;
        }
    }
    for digit in (1..=9).filter(|&digit| !is_taken[usize::from(digit)]) {
        (grid[cell], *placements) = (digit, *placements + 1);
        if *placements == SLOW_PLACEMENTS || is_stopped(grid, placements) {
            return true;
        }
    }
    grid[cell] = 0;
    false
}

#[test]
fn each_test_case_is_of_its_kind() {
    let cases = test_cases(7, &()).unwrap();
    assert_eq!(cases.len(), 10);
    for (kind, puzzle) in cases {
        let count = solutions(&puzzle, 5000).unwrap().len();
        let wanted = match kind {
            "none" => 0..=0,
            "few" => 2..=12,
            "many" => 500..=5000,
            _ => 1..=1,
        };
        assert!(wanted.contains(&count), "{kind}: {count}");
        if kind == "slow" {
            let mut placements = 0;
            is_stopped(&mut puzzle.givens().to_vec(), &mut placements);
            assert_eq!(placements, SLOW_PLACEMENTS);
        }
    }
}
