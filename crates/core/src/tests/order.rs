//! Every back end gives the oracle's solutions, in its order.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::{back_ends, oracle, samples, solvers};
use crate::solver::survey_at;
use crate::{Count, Direction, Puzzle, Solutions, Solver};

pub fn listed(
    solver: Solver,
    direction: Direction,
    from: Option<&[u8]>,
    limit: usize,
) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let collect = |solution: &[u8]| {
        found.push(solution.to_vec());
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    solver.list(direction, from, collect).unwrap();
    found
}

#[test]
fn every_question_agrees_with_the_oracle() {
    let rng = &mut Rng::with_seed(1);
    let mut sizes = Vec::new();
    for _ in 0..150 {
        let puzzle = samples::listable(rng);
        let expected = oracle::solutions(&puzzle, usize::MAX);
        sizes.push(expected.len());
        for solver in solvers(&puzzle) {
            assert_eq!(solver.first(), Ok(expected.first().cloned()), "{puzzle:?}");
            assert_eq!(solver.last(), Ok(expected.last().cloned()), "{puzzle:?}");
            assert_eq!(solver.count(), Ok(expected.len() as u128), "{puzzle:?}");
            assert_eq!(solver.solution_at(0), Ok(None));
            assert_eq!(solver.solution_at(expected.len() as u128 + 1), Ok(None));
            assert_eq!(solver.solution_at(u128::MAX), Ok(None));
            assert!(listed(solver, Direction::Forward, None, usize::MAX) == expected, "{puzzle:?}");
            let backward = listed(solver, Direction::Backward, None, usize::MAX);
            assert!(backward.iter().eq(expected.iter().rev()), "{puzzle:?}");
            if !expected.is_empty() {
                check_around(solver, &expected, rng.usize(..expected.len()));
                check_around(solver, &expected, expected.len() - 1);
            }
        }
    }
    for range in [0..1, 1..2, 2..256, 256..2048, 2048..usize::MAX] {
        assert!(sizes.iter().any(|size| range.contains(size)), "no sample of size {range:?}");
    }
}

fn check_around(solver: Solver, expected: &[Vec<u8>], place: usize) {
    let (here, position) = (&expected[place], place as u128 + 1);
    assert_eq!(solver.next(here), Ok(expected.get(place + 1).cloned()));
    assert_eq!(solver.previous(here), Ok(expected[..place].last().cloned()));
    assert_eq!(solver.solution_at(position), Ok(Some(here.clone())));
    assert_eq!(solver.position_of(here), Ok(Some(position)));
    assert_eq!(solver.count_up_to(position), Ok(Count::AtLeast(position)));
    let total = expected.len() as u128;
    assert_eq!(solver.count_up_to(total + 1), Ok(Count::Exact(total)));
    assert!(listed(solver, Direction::Forward, Some(here), usize::MAX) == expected[place..]);
    let backward = listed(solver, Direction::Backward, Some(here), usize::MAX);
    assert!(backward.iter().eq(expected[..=place].iter().rev()));
}

#[test]
fn a_grid_that_is_no_solution_still_has_a_place_in_the_order() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..100 {
        let puzzle = samples::scattered(rng, 29);
        let (solver, all) = (Solver::new(&puzzle), oracle::solutions(&puzzle, usize::MAX));
        let mut grid = all[rng.usize(..all.len())].clone();
        let cell = rng.usize(..81);
        grid[cell] = [0, 10, 255, grid[cell] % 9 + 1][rng.usize(..4)];
        let above: Vec<_> = all.iter().filter(|&solution| *solution > grid).cloned().collect();
        assert_eq!(solver.next(&grid), Ok(above.first().cloned()));
        assert_eq!(
            solver.previous(&grid),
            Ok(all.iter().rfind(|&solution| *solution < grid).cloned())
        );
        assert_eq!(listed(solver, Direction::Forward, Some(&grid), usize::MAX), above);
        assert_eq!(solver.position_of(&grid), Ok(None));
    }
}

#[test]
fn long_lists_of_sparse_grids_agree_with_stepping_and_counting() {
    let rng = &mut Rng::with_seed(3);
    for givens in [0, 3, 8, 12, 15, 18, 20] {
        let puzzle = samples::scattered(rng, givens);
        let puzzle =
            if givens % 4 == 0 { samples::with_marks(rng, puzzle, givens / 4) } else { puzzle };
        let solver = Solver::new(&puzzle);
        let list = listed(solver, Direction::Forward, None, 150_000);
        assert!(list.is_sorted_by(|a, b| a < b), "{puzzle:?}");
        for place in (0..list.len() - 1).step_by(97) {
            assert!(puzzle.is_solution(&list[place]));
            assert_eq!(solver.next(&list[place]).unwrap().as_ref(), Some(&list[place + 1]));
            assert_eq!(solver.previous(&list[place + 1]).unwrap().as_ref(), Some(&list[place]));
        }
        // Every solution between the first and the last is there, so the list has no gap.
        let (start, last) = (&list[0], &list[list.len() - 1]);
        let shared = start.iter().zip(last).take_while(|(a, b)| a == b).count();
        let givens: Vec<u8> = [&start[..shared], &puzzle.givens()[shared..]].concat();
        let part = puzzle.with_givens(&givens).unwrap();
        assert_eq!(Solver::new(&part).position_of(last), Ok(Some(list.len() as u128)));
    }
}

#[test]
fn lists_under_a_loose_top_band_are_whole_and_in_order() {
    let grids = [
        (
            "7................82........9.568.3.2..7...........3.54....25..6..4.7.2.......98..",
            32_534,
        ),
        (
            ".....2..6.....4..2.........6..4.82......2..13..8......1..2...4..7...5.8...6...5.1",
            40_126,
        ),
    ];
    for (grid, count) in grids {
        let givens = Vec::from_iter(grid.bytes().map(|cell| cell.saturating_sub(b'0')));
        let puzzle = Puzzle::classic(&givens).unwrap();
        let solver = Solver::new(&puzzle);
        let list = listed(solver, Direction::Forward, None, usize::MAX);
        assert_eq!(list.len(), count);
        assert!(
            list.is_sorted_by(|a, b| a < b) && list.iter().all(|grid| puzzle.is_solution(grid))
        );
        let mut backward = listed(solver, Direction::Backward, Some(&list[20_000]), usize::MAX);
        backward.reverse();
        assert!(backward == list[..=20_000]);
    }
}

#[test]
fn a_survey_agrees_with_the_oracle_in_every_lane() {
    let rng = &mut Rng::with_seed(4);
    let mut puzzles: Vec<Puzzle> = (0..900).map(|_| samples::listable(rng)).collect();
    puzzles.extend((0..40).map(|typos| {
        (0..typos)
            .fold(samples::scattered(rng, 81 - typos), |puzzle, _| samples::with_typo(rng, &puzzle))
    }));
    let verdict = |puzzle: &Puzzle| match &oracle::solutions(puzzle, 2)[..] {
        [] => Solutions::None,
        [only] => Solutions::Unique(only.clone()),
        _ => Solutions::Several,
    };
    let expected: Vec<Solutions> = puzzles.iter().map(verdict).collect();
    for level in back_ends() {
        for length in [0, 1, 20, 300, puzzles.len()] {
            assert!(
                survey_at(level, &puzzles[..length], &()).unwrap() == expected[..length],
                "{level:?}"
            );
        }
    }
}

/// Minimal puzzles need guesses, and each without one of its givens has several solutions.
#[test]
fn a_survey_backtracks_and_shares_branches_without_losing_any() {
    let rng = &mut Rng::with_seed(5);
    let (mut puzzles, mut expected) = (Vec::new(), Vec::new());
    for _ in 0..60 {
        let mut puzzle = samples::scattered(rng, 81);
        let solution = puzzle.givens().to_vec();
        for cell in 0..81 {
            let fewer = samples::with_given(&puzzle, cell * 32 % 81, 0);
            if Solver::new(&fewer).count_up_to(2) == Ok(Count::Exact(1)) {
                puzzle = fewer;
            } else {
                puzzles.push(fewer);
                expected.push(Solutions::Several);
            }
        }
        let blank = puzzle.givens().iter().position(|&digit| digit == 0).unwrap();
        puzzles.push(samples::with_given(&puzzle, blank, solution[blank] % 9 + 1));
        puzzles.push(puzzle);
        expected.extend([Solutions::None, Solutions::Unique(solution)]);
    }
    for level in back_ends() {
        for (puzzles, expected) in puzzles.chunks(400).zip(expected.chunks(400)) {
            assert!(survey_at(level, puzzles, &()).unwrap() == expected, "{level:?}");
        }
    }
}

#[test]
fn the_first_of_each_is_the_oracles_end() {
    let rng = &mut Rng::with_seed(7);
    let mixed: Vec<Puzzle> = (0..200).map(|_| samples::listable(rng)).collect();
    // These are not surveyed first, since the first few have several solutions.
    let loose = (0..200).map(|number| {
        let puzzle = samples::scattered(rng, if number < 10 { 27 } else { 36 });
        if number % 50 == 49 { samples::with_typo(rng, &puzzle) } else { puzzle }
    });
    for puzzles in [mixed, loose.collect()] {
        let all: Vec<_> = puzzles.iter().map(|it| oracle::solutions(it, usize::MAX)).collect();
        let ends = |direction| crate::first_of_each(&puzzles, direction, &()).unwrap();
        assert!(
            ends(Direction::Forward).iter().map(Option::as_ref).eq(all.iter().map(|it| it.first()))
        );
        assert!(
            ends(Direction::Backward).iter().map(Option::as_ref).eq(all.iter().map(|it| it.last()))
        );
    }
}
