//! Hints and mistakes, from where a player stands.

use fastrand::Rng;
use lexidoku_core::digits::bit;
use lexidoku_core::{Host, Layout, Progress, Puzzle, Stopped};

use super::samples::{KINDS, classic, sample};
use crate::{Ending, Hint, Rating, explain, fill_marks, hint, mistakes, rate};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// r1c1 and r2c3 are both 1 or both 3, and r1c3 and r2c1 take the other digit.
fn two_solutions() -> Puzzle {
    let givens = [0, 2, 0, 4, 0, 4, 0, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    Puzzle::empty(Layout::new(4)).unwrap().with_givens(&givens).unwrap()
}

fn texts(puzzle: &Puzzle, entries: &[u8], marks: &[u32]) -> Vec<String> {
    let found = mistakes(puzzle, entries, marks, &()).unwrap().unwrap();
    found.into_iter().map(|mistake| mistake.text).collect()
}

/// Some entries and some marks, all true to `solution` but for about `errors` in 256.
fn position(solution: &[u8], size: usize, errors: u8, rng: &mut Rng) -> (Vec<u8>, Vec<u32>) {
    let cell = |&right: &u8| {
        let digit = if rng.u8(..) < errors || right == 0 { rng.u8(1..=size as u8) } else { right };
        match rng.u8(..8) {
            0 => (digit, rng.u32(..1 << size)),
            1 | 2 => (0, rng.u32(..1 << size) | bit(digit)),
            _ => (0, 0),
        }
    };
    solution.iter().map(cell).unzip()
}

fn agrees(puzzle: &Puzzle, solution: &[u8], entries: &[u8], marks: &[u32], cell: usize) -> bool {
    match (entries[cell], marks[cell]) {
        _ if puzzle.givens()[cell] != 0 || !puzzle.has_cell(cell) => true,
        (0, marks) => marks == 0 || marks & bit(solution[cell]) != 0,
        (entry, _) => entry == solution[cell],
    }
}

#[test]
fn taking_hints_leads_to_the_end_and_loses_no_solution() {
    for (kind, seed) in KINDS.into_iter().flat_map(|(kind, _)| (0..4).map(move |seed| (kind, seed)))
    {
        let (puzzle, mut solutions) = sample(kind, seed);
        let last = solutions.last().unwrap();
        let (mut entries, mut marks) = position(last, puzzle.size(), 0, &mut Rng::with_seed(seed));
        let fits = |solution: &Vec<u8>, entries: &[u8], marks: &[u32]| {
            (0..solution.len()).all(|cell| agrees(&puzzle, solution, entries, marks, cell))
        };
        solutions.retain(|solution| fits(solution, &entries, &marks));
        let mut taken = Vec::new();
        let end = loop {
            match hint(&puzzle, &entries, &marks, &()).unwrap() {
                Hint::Step(step) => {
                    assert!(!taken.contains(&step), "{step:?} came twice");
                    step.apply(&puzzle, &mut entries, &mut marks);
                    assert!(solutions.iter().all(|it| fits(it, &entries, &marks)), "{step:?}");
                    taken.push(step);
                }
                other => break other,
            }
        };
        let ending = if solutions.len() == 1 { Ending::Solved } else { Ending::SeveralSolutions };
        assert_eq!(end, Hint::End(ending), "{kind:?} {seed}");
    }
}

#[test]
fn a_mistake_is_what_no_solution_agrees_with() {
    let mut texts = Vec::new();
    for (kind, seed) in KINDS.into_iter().flat_map(|(kind, _)| (0..6).map(move |seed| (kind, seed)))
    {
        let ((puzzle, solutions), rng) = (sample(kind, seed), &mut Rng::with_seed(seed));
        for errors in [0, 0, 0, 10, 40] {
            let pick = |cell: usize| solutions[rng.u32(..solutions.len() as u32) as usize][cell];
            let blend: Vec<u8> = (0..puzzle.givens().len()).map(pick).collect();
            let (entries, marks) = position(&blend, puzzle.size(), errors, rng);
            let possible = |cells: &[usize]| {
                let fits = |it: &Vec<u8>| {
                    cells.iter().all(|&cell| agrees(&puzzle, it, &entries, &marks, cell))
                };
                solutions.iter().any(fits)
            };
            let found = mistakes(&puzzle, &entries, &marks, &()).unwrap().unwrap();
            let cells: Vec<usize> = (0..blend.len()).collect();
            assert_eq!(found.is_empty(), possible(&cells));
            let blamed = |&cell: &usize| found.iter().any(|mistake| mistake.cells == [cell]);
            assert!(cells.iter().all(|cell| blamed(cell) != possible(&[*cell])));
            for mistake in &found {
                assert!(!possible(&mistake.cells), "{mistake:?}");
                let without =
                    |index| [&mistake.cells[..index], &mistake.cells[index + 1..]].concat();
                assert!(
                    (0..mistake.cells.len()).all(|index| possible(&without(index))),
                    "{mistake:?}"
                );
                texts.push(mistake.text.clone());
            }
            if let Some(first) = found.into_iter().next() {
                assert_eq!(hint(&puzzle, &entries, &marks, &()), Ok(Hint::Mistake(first)));
            }
        }
    }
    for kind in ["is wrong", "leave out", "No solution agrees with"] {
        assert!(texts.iter().any(|text| text.contains(kind)), "{kind}");
    }
}

#[test]
fn mistakes_are_named_without_the_answer() {
    assert_eq!(
        texts(&classic(EASY), &[0, 0, 0, 2, 0, 5, 200], &[0, 0, 0b11]),
        [
            "The 2 in row 1, column 4 is wrong.",
            "The 5 in row 1, column 6 is wrong: row 1 has another in row 1, column 1.",
            "The 200 in row 1, column 7 is wrong.",
            "The pencil marks in row 1, column 3 leave out the digit that belongs there.",
        ]
    );
    assert!(texts(&two_solutions(), &[3], &[]).is_empty());
    assert_eq!(
        texts(&two_solutions(), &[3, 0, 0, 0, 0, 0, 1], &[]),
        [
            "No solution agrees with both the 3 in r1c1 and the 1 in r2c3, though each is possible alone."
        ]
    );
}

#[test]
fn says_when_there_is_nothing_to_do() {
    let end = |puzzle: &Puzzle| (hint(puzzle, &[], &[], &()).unwrap(), rate(puzzle, &()).unwrap());
    let several = (Hint::End(Ending::SeveralSolutions), Rating::SeveralSolutions);
    assert_eq!(end(&two_solutions()), several);
    assert_eq!(end(&classic(&".".repeat(81))), several);
    assert_eq!(end(&Puzzle::empty(Layout::new(16)).unwrap()), several);
    for broken in
        [EASY.replacen('.', "5", 1), EASY.replacen('.', "1", 1)].map(|line| classic(&line))
    {
        assert_eq!(end(&broken), (Hint::End(Ending::NoSolution), Rating::NoSolution));
        assert_eq!(mistakes(&broken, &[], &[], &()), Ok(None));
        assert_eq!(explain(&broken, &()).unwrap().ending, Ending::NoSolution);
    }
    let full = Puzzle::empty(Layout::new(1)).unwrap().with_givens(&[1]).unwrap();
    assert_eq!(end(&full), (Hint::End(Ending::Solved), Rating::AlreadySolved));
}

#[test]
fn marks_are_filled_from_givens_and_entries() {
    assert_eq!(fill_marks(&two_solutions(), &[])[..8], [5, 0, 5, 0, 5, 0, 5, 0]);
    assert_eq!(fill_marks(&two_solutions(), &[3])[..8], [0, 0, 1, 0, 1, 0, 5, 0]);
}

#[test]
fn a_stop_is_no_answer() {
    struct Stop;
    impl Host for Stop {
        fn proceed(&self, _: Progress) -> bool {
            false
        }
    }
    let empty = classic(&".".repeat(81));
    assert_eq!(hint(&empty, &[], &[], &Stop), Err(Stopped));
    assert_eq!(explain(&classic(EASY), &Stop), Err(Stopped));
}
