//! The core's questions: lists, steps, counts, jumps, ranks and why there is no solution.

use std::ops::ControlFlow;

use fastrand::Rng;
use lexidoku_core::{Count, Direction, Puzzle, Rule, Solver};

use crate::cases::{Case, random_grid};
use crate::oracle::masks;

pub fn check(case: &Case, random: &mut Rng) {
    let (solver, all) = (Solver::new(&case.puzzle), &case.solutions);
    let total = all.len() as u128;
    assert_eq!(solver.count(), Ok(total));
    assert_eq!((0..3).map(|share| solver.count_share(share, 3).unwrap()).sum::<u128>(), total);
    let up_to_two = if total < 2 { Count::Exact(total) } else { Count::AtLeast(2) };
    assert_eq!(solver.count_up_to(2), Ok(up_to_two));

    let reversed = all.iter().rev().cloned().collect();
    for (direction, expected) in [(Direction::Forward, all), (Direction::Backward, &reversed)] {
        let mut listed = Vec::new();
        let keep = |grid: &[u8]| {
            listed.push(grid.to_vec());
            ControlFlow::Continue(())
        };
        solver.list(direction, None, keep).unwrap();
        assert_eq!(&listed, expected, "{direction:?}");
        let end = expected.first().map(|first| (first.clone(), total == 1));
        assert_eq!(solver.end(direction), Ok(end));
        for index in [random.usize(..=all.len()), all.len().saturating_sub(1), all.len()] {
            let found = solver.solution_from(direction, index as u128 + 1).unwrap();
            assert_eq!(found.as_ref(), expected.get(index), "{direction:?} {index}");
        }
    }

    let index = random.usize(..=all.len());
    assert_eq!(solver.solution_at(index as u128 + 1).unwrap().as_ref(), all.get(index));
    let unruled = case.board.solutions(&masks(&case.puzzle), &[], &case.puzzle);
    let grids =
        [all.get(index).cloned(), random.choice(unruled), Some(random_grid(case.board, random))];
    for grid in grids.iter().flatten() {
        assert_eq!(solver.next(grid).unwrap().as_ref(), all.iter().find(|&it| it > grid));
        assert_eq!(solver.previous(grid).unwrap().as_ref(), all.iter().rfind(|&it| it < grid));
        let position = all.iter().position(|it| it == grid).map(|index| index as u128 + 1);
        assert_eq!(solver.position_of(grid), Ok(position));
    }
    check_conflict(case);
}

fn check_conflict(case: &Case) {
    let (puzzle, conflict) = (&case.puzzle, Solver::new(&case.puzzle).why_none().unwrap());
    assert_eq!(conflict.is_some(), case.solutions.is_empty());
    let Some(conflict) = conflict else { return };
    let clues = |cells: &[usize]| {
        let (mut free, all) = (masks(&case.board.blank), masks(puzzle));
        cells.iter().for_each(|&cell| free[cell] = all[cell]);
        free
    };
    let rules = |kept: &[usize]| -> Vec<Rule> {
        let all = puzzle.rules().iter().enumerate();
        all.filter(|(index, it)| !it.is_clue() || kept.contains(index))
            .map(|it| it.1.clone())
            .collect()
    };
    let (cells, blamed) = (conflict.cells(), conflict.rules());
    // The solver below is given only some of the rules, where these would ask more than they do.
    let gives_way = |rule: &Rule| {
        ["negative", "minimum", "maximum", "any-of"].iter().any(|it| rule.kind().starts_with(it))
    };
    if !case.board.is_small() && case.rules.len() > 1 && case.rules.iter().any(gives_way) {
        return;
    }
    assert!(!is_solvable(case, &clues(cells), &rules(blamed)), "{conflict:?}");
    for &cell in cells {
        assert!(is_solvable(case, &clues(&without(cells, cell)), &case.rules), "{conflict:?}");
    }
    for &rule in blamed {
        assert!(is_solvable(case, &clues(cells), &rules(&without(blamed, rule))), "{conflict:?}");
    }
    let every_cell = case.board.cells();
    let is_fix = |&cell: &usize| {
        let rest = clues(&without(&every_cell, cell));
        puzzle.givens()[cell] != 0 && !case.board.solutions(&rest, &case.rules, puzzle).is_empty()
    };
    assert_eq!(conflict.fixes(), Vec::from_iter(every_cell.iter().copied().filter(is_fix)));
}

/// On a board too large to try every grid, the solver offers one and brute force judges it. Only
/// there is a "no" the solver's word.
fn is_solvable(case: &Case, allowed: &[u32], rules: &[Rule]) -> bool {
    let board = case.board;
    if board.is_small() {
        return !board.solutions(allowed, rules, &case.puzzle).is_empty();
    }
    let empty = Puzzle::empty(board.blank.layout().with_rules(rules.to_vec())).unwrap();
    let offered = Solver::new(&empty.clone().with_candidates(allowed).unwrap()).first().unwrap();
    offered.is_some_and(|grid| {
        let only = masks(&empty.with_givens(&grid).unwrap());
        let both: Vec<u32> =
            only.iter().zip(allowed).map(|(only, allowed)| only & allowed).collect();
        assert_eq!(board.solutions(&both, rules, &case.puzzle), [grid]);
        true
    })
}

fn without(items: &[usize], dropped: usize) -> Vec<usize> {
    items.iter().copied().filter(|&item| item != dropped).collect()
}
