//! Hints, the setter's tools and the generator.

use fastrand::Rng;
use lexidoku_core::{Count, Puzzle};
use lexidoku_logic::generate::{GenerateError, Generator, Request};
use lexidoku_logic::setter::{SetterError, Stage, Tally, make_unique, minimise};
use lexidoku_logic::{Difficulty, Ending, Hint, explain, fill_marks, hint, rate};

use crate::cases::{Case, random_grid};
use crate::oracle::masks;

pub fn check(case: &Case, random: &mut Rng) {
    check_walkthrough(case);
    check_hint(case, random);
    check_candidate_counts(case);
    check_make_unique(case, random);
    if case.board.is_small() {
        check_minimise(case);
        check_generation(case, random);
    }
}

/// Every step holds in every solution, and the steps leave only what some solution has.
fn check_walkthrough(Case { puzzle, solutions, board, .. }: &Case) {
    let explanation = explain(puzzle, &()).unwrap();
    let endings = [Ending::NoSolution, Ending::Solved, Ending::SeveralSolutions];
    assert_eq!(explanation.ending, endings[solutions.len().min(2)]);
    let (mut entries, mut marks) = (puzzle.givens().to_vec(), fill_marks(puzzle, &[]));
    for step in &explanation.steps {
        for solution in solutions {
            assert!(step.place.iter().all(|it| solution[it.cell] == it.digit), "{step:?}");
            assert!(step.remove.iter().all(|it| solution[it.cell] != it.digit), "{step:?}");
        }
        step.apply(puzzle, &mut entries, &mut marks);
    }
    for cell in board.cells().into_iter().filter(|&cell| entries[cell] == 0) {
        let possible = solutions.iter().fold(0, |set, solution| set | 1 << (solution[cell] - 1));
        assert!(solutions.is_empty() || marks[cell] == possible, "cell {cell}");
    }
}

/// With two random entries, there is a mistake just where no solution has both.
fn check_hint(Case { puzzle, solutions, board, .. }: &Case, random: &mut Rng) {
    let (guesses, mut entries) = (random_grid(board, random), vec![0; puzzle.givens().len()]);
    let blank = board.cells().into_iter().filter(|&cell| puzzle.givens()[cell] == 0);
    let cells = random.choose_multiple(blank, 2);
    cells.iter().for_each(|&cell| entries[cell] = guesses[cell]);
    let agrees = |grid: &&Vec<u8>| cells.iter().all(|&cell| grid[cell] == entries[cell]);
    let left: Vec<_> = solutions.iter().filter(agrees).collect();
    match hint(puzzle, &entries, &[], &()).unwrap() {
        Hint::Mistake(_) => assert!(left.is_empty() && !solutions.is_empty(), "{entries:?}"),
        Hint::End(Ending::NoSolution) => assert!(solutions.is_empty()),
        Hint::End(Ending::Solved) => assert_eq!(left.len(), 1, "{entries:?}"),
        Hint::End(Ending::SeveralSolutions) => assert!(left.len() > 1, "{entries:?}"),
        Hint::Step(step) => {
            let holds = |grid: &&Vec<u8>| {
                step.place.iter().all(|it| grid[it.cell] == it.digit)
                    && step.remove.iter().all(|it| grid[it.cell] != it.digit)
            };
            assert!(!left.is_empty() && left.iter().all(holds), "{entries:?} {step:?}");
        }
    }
}

pub fn check_candidate_counts(Case { puzzle, solutions, board, .. }: &Case) {
    let mut tally = Tally::new(puzzle);
    while tally.stage() != Stage::Done {
        tally.advance(&()).unwrap();
    }
    for cell in board.cells() {
        for digit in 1..=puzzle.size() as u8 {
            let count = solutions.iter().filter(|solution| solution[cell] == digit).count();
            assert_eq!(tally.count(cell, digit), Count::Exact(count as u128), "{digit} in {cell}");
        }
    }
}

fn check_make_unique(Case { puzzle, solutions, .. }: &Case, random: &mut Rng) {
    let Some(kept) = random.choice(solutions) else { return };
    let clues = make_unique(puzzle, kept, &()).unwrap();
    let agrees = |grid: &&Vec<u8>| clues.iter().all(|&cell| grid[cell] == kept[cell]);
    assert_eq!(Vec::from_iter(solutions.iter().filter(agrees)), [kept]);
}

fn check_minimise(case: &Case) {
    let found = minimise(&case.puzzle, &());
    if case.solutions.is_empty() {
        return assert_eq!(found, Err(SetterError::NoSolution));
    }
    let spare_givens = |puzzle: &Puzzle| -> Vec<usize> {
        let is_spare = |&cell: &usize| {
            let mut givens = puzzle.givens().to_vec();
            std::mem::take(&mut givens[cell]) != 0
                && case.solutions_of(&puzzle.with_givens(&givens).unwrap()) == case.solutions
        };
        case.board.cells().into_iter().filter(is_spare).collect()
    };
    let found = found.unwrap();
    assert_eq!(found.redundant, spare_givens(&case.puzzle));
    assert_eq!(case.solutions_of(&found.puzzle), case.solutions);
    assert_eq!(spare_givens(&found.puzzle), [0; 0]);
    let Some(spare) = found.rules else { return assert!(case.solutions.len() > 1000) };
    let (puzzle, rules) = (&case.puzzle, case.puzzle.rules());
    let is_spare = |&index: &usize| {
        let rest = [&rules[..index], &rules[index + 1..]].concat();
        let among = Puzzle::empty(puzzle.layout().with_rules(rest.clone())).unwrap();
        rules[index].is_clue()
            && case.board.solutions(&masks(puzzle), &rest, &among) == case.solutions
    };
    assert_eq!(spare.redundant, Vec::from_iter((0..rules.len()).filter(is_spare)));
}

fn check_generation(case: &Case, random: &mut Rng) {
    let mut request = Request::new(case.puzzle.layout().clone());
    (request.seed, request.difficulty) =
        (random.u64(..), random.bool().then_some(Difficulty::Easy));
    match Generator::new(request.clone()).unwrap().puzzle(0, &()) {
        Ok(made) => {
            assert_eq!(made.puzzle.layout(), case.puzzle.layout());
            assert_eq!(case.solutions_of(&made.puzzle), [made.solution]);
            let rated = rate(&made.puzzle, &()).unwrap().hardest().map(|it| it.difficulty());
            assert!(request.difficulty.is_none() || rated == request.difficulty, "{rated:?}");
        }
        Err(error) => {
            assert_eq!(error, GenerateError::NoGrid);
            let blank = Puzzle::empty(request.layout).unwrap();
            assert!(case.solutions_of(&blank).is_empty());
        }
    }
}
