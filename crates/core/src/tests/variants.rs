//! The general engine against the oracle, the 9x9 kernel and published counts.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::layouts::{Oracle, any_kind};
use super::samples;
use crate::host::WorkBudget;
use crate::{
    Blocks, Cage, Count, Direction, Family, Layout, Puzzle, Solutions, Solver, Stopped, survey,
};

fn listed(solver: Solver, direction: Direction, from: Option<&[u8]>) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let keep = |grid: &[u8]| {
        found.push(grid.to_vec());
        ControlFlow::Continue(())
    };
    solver.list(direction, from, keep).unwrap();
    found
}

fn assert_answers(solver: Solver, all: &[Vec<u8>], rng: &mut Rng) {
    let (puzzle, total) = (solver.puzzle, all.len() as u128);
    assert_eq!(listed(solver, Direction::Forward, None), all, "{puzzle:?}");
    assert!(listed(solver, Direction::Backward, None).iter().eq(all.iter().rev()), "{puzzle:?}");
    assert_eq!(solver.first().unwrap().as_ref(), all.first(), "{puzzle:?}");
    assert_eq!(solver.last().unwrap().as_ref(), all.last(), "{puzzle:?}");
    assert_eq!(solver.count(), Ok(total), "{puzzle:?}");
    assert_eq!((0..3).map(|share| solver.count_share(share, 3).unwrap()).sum::<u128>(), total);
    assert_eq!(solver.count_up_to(total + 1), Ok(Count::Exact(total)));
    assert_eq!(solver.count_up_to(total), Ok(Count::AtLeast(total)));
    assert_eq!(solver.solution_at(total + 1), Ok(None));
    for _ in 0..all.len().min(3) {
        let index = rng.usize(..all.len());
        let grid = &all[index];
        assert!(puzzle.is_solution(grid));
        assert_eq!(solver.next(grid).unwrap().as_ref(), all.get(index + 1));
        assert_eq!(solver.previous(grid).unwrap().as_ref(), all[..index].last());
        assert_eq!(solver.solution_at(index as u128 + 1).unwrap().as_ref(), Some(grid));
        assert_eq!(solver.position_of(grid), Ok(Some(index as u128 + 1)));
        assert_eq!(listed(solver, Direction::Forward, Some(grid)), all[index..]);

        let mut near = grid.clone();
        let cell = rng.usize(..near.len());
        if puzzle.has_cell(cell) {
            near[cell] = rng.u8(0..=puzzle.size() as u8 + 1);
        }
        assert_eq!(solver.next(&near).unwrap().as_ref(), all.iter().find(|grid| **grid > near));
        assert_eq!(
            solver.previous(&near).unwrap().as_ref(),
            all.iter().rfind(|grid| **grid < near)
        );
    }
}

#[test]
fn every_kind_agrees_with_the_oracle() {
    let (rng, mut seen) = (&mut Rng::with_seed(21), [0; 4]);
    for _ in 0..900 {
        let puzzle = any_kind(rng);
        let Some(all) = Oracle::new(&puzzle).solutions(3000) else { continue };
        assert_answers(Solver::new(&puzzle), &all, rng);
        let verdict = match &all[..] {
            [] => Solutions::None,
            [only] => Solutions::Unique(only.clone()),
            _ => Solutions::Several,
        };
        assert_eq!(survey(&[puzzle], &()), Ok(vec![verdict]));
        seen[[1, 2, 1000].partition_point(|&least| least <= all.len())] += 1;
    }
    assert!(seen.iter().all(|&puzzles| puzzles >= 5), "none, one, some, many: {seen:?}");
}

#[test]
fn the_general_engine_agrees_with_the_kernel() {
    let rng = &mut Rng::with_seed(22);
    for _ in 0..40 {
        let puzzle = samples::listable(rng);
        let kernel = Solver::new(&puzzle);
        if kernel.count().unwrap() < 20_000 {
            let all = listed(kernel, Direction::Forward, None);
            assert_answers(Solver { kernel: None, ..kernel }, &all, rng);
        }
    }
    for givens in 0..24 {
        let puzzle = samples::scattered(rng, givens);
        let puzzle = samples::with_typo(rng, &puzzle);
        let ends = |solver: Solver| (solver.first(), solver.last(), solver.solution_at(300));
        assert_eq!(
            ends(Solver { kernel: None, ..Solver::new(&puzzle) }),
            ends(Solver::new(&puzzle))
        );
    }
}

/// Windows imply five more houses and large cages imply sums, which small grids hardly show.
#[test]
fn implied_rules_lose_no_solution_of_a_9x9() {
    let rng = &mut Rng::with_seed(23);
    let mut layout = Layout::new(9);
    let window =
        |[top, left]: [usize; 2]| (0..9).map(|step| [top + step / 3, left + step % 3]).collect();
    layout.houses = [[1, 1], [1, 5], [5, 1], [5, 5]].map(window).into();
    let windoku = Puzzle::empty(layout.clone()).unwrap();
    for round in 0..30 {
        let seed = samples::with_given(&windoku, rng.usize(..81), rng.u8(1..=9));
        let full = Solver::new(&seed).solution_at(rng.u128(1..500)).unwrap().unwrap();
        let cage = |start: usize| Cage {
            sum: full[start..start + 3].iter().copied().map(u32::from).sum(),
            cells: (start..start + 3).map(|cell| [cell / 9, cell % 9]).collect(),
        };
        layout.cages =
            (0..27).filter(|_| round % 2 == 0 && rng.bool()).map(|run| cage(run * 3)).collect();
        let givens: Vec<u8> =
            full.iter().map(|&digit| digit * u8::from(rng.f32() < 0.36)).collect();
        let classic = Puzzle::classic(&givens).unwrap();
        let puzzle = Puzzle::empty(layout.clone()).unwrap().with_givens(&givens).unwrap();
        if Solver::new(&classic).count().unwrap() < 50_000 {
            let mut all = listed(Solver::new(&classic), Direction::Forward, None);
            all.retain(|grid| puzzle.is_solution(grid));
            assert!(all.contains(&full));
            assert_answers(Solver::new(&puzzle), &all, rng);
        }
    }
}

#[test]
fn a_conflict_of_any_kind_is_minimal() {
    let (rng, mut with_cages) = (&mut Rng::with_seed(24), 0);
    for _ in 0..900 {
        let puzzle = any_kind(rng);
        let Some(conflict) = Solver::new(&puzzle).why_none().unwrap() else { continue };
        let solvable = |cells: &[usize], cages: &[usize]| {
            let mut layout = puzzle.layout().clone();
            layout.cages = cages.iter().map(|&cage| layout.cages[cage].clone()).collect();
            let mask = |cell| {
                if cells.contains(&cell) { puzzle.allowed(cell) } else { puzzle.every_digit() }
            };
            let masks: Vec<u32> = (0..puzzle.givens().len()).map(mask).collect();
            let part = Puzzle::empty(layout).unwrap().with_candidates(&masks).unwrap();
            Solver::new(&part).first().unwrap().is_some_and(|grid| part.is_solution(&grid))
        };
        let without = |all: &[usize], index| [&all[..index], &all[index + 1..]].concat();
        let (cells, cages) = (conflict.cells(), conflict.cages());
        assert!(!solvable(cells, cages), "{puzzle:?}");
        assert!((0..cells.len()).all(|index| solvable(&without(cells, index), cages)));
        assert!((0..cages.len()).all(|index| solvable(cells, &without(cages, index))));
        with_cages += usize::from(!cages.is_empty());
    }
    assert!(with_cages >= 10, "{with_cages}");
}

#[test]
fn faulty_rules_are_explained() {
    let reason = |layout: Layout| {
        let puzzle = Puzzle::empty(layout).unwrap();
        Solver::new(&puzzle).why_none().unwrap().unwrap().reason().unwrap().to_owned()
    };
    let caged = |sums: &[u32]| {
        let mut layout = Layout::new(4);
        let pair = |(pair, &sum): (usize, _)| Cage {
            sum,
            cells: vec![[pair / 2, pair % 2 * 2], [pair / 2, pair % 2 * 2 + 1]],
        };
        layout.cages = sums.iter().enumerate().map(pair).collect();
        layout
    };
    assert_eq!(
        reason(caged(&[3, 8])),
        "the cage at row 1, column 3 cannot add up to 8: the most is 7"
    );
    assert_eq!(
        reason(caged(&[2])),
        "the cage at row 1, column 1 cannot add up to 2: the least is 3"
    );
    assert_eq!(
        reason(caged(&[u32::MAX])),
        "the cage at row 1, column 1 cannot add up to 4294967295: the most is 7"
    );
    assert_eq!(
        reason(caged(&[3, 7, 7, 3, 4, 6, 6, 5])),
        "the cages add up to 41, but a full grid adds up to 40"
    );
    let mut diagonal = Layout::new(3);
    (diagonal.blocks, diagonal.diagonals) = (Blocks::None, true);
    assert_eq!(reason(diagonal), "these rules have no solution, even without givens");
}

/// OEIS A002860, A000315, A107739 and A291187.
#[test]
fn families_have_their_published_counts() {
    let count = |family: Family, size| Solver::new(&family.puzzle(size).unwrap()).count().unwrap();
    let all = [1, 2, 12, 576, 161_280, 812_851_200, 61_479_419_904_000];
    let reduced = [1, 1, 1, 4, 56, 9408, 16_942_080];
    for size in 1..=7 {
        assert_eq!(count(Family::LatinSquares, size), all[size - 1]);
        assert_eq!(count(Family::ReducedLatinSquares, size), reduced[size - 1]);
    }
    assert_eq!([4, 6].map(|size| count(Family::Sudoku, size)), [288, 28_200_960]);
}

/// Without matching, these take from seconds to hours; the allowance is about a second.
#[test]
fn empty_grids_of_every_size_have_ends() {
    for size in 4..=Layout::MAX_SIZE {
        for family in [Family::Sudoku, Family::LatinSquares] {
            let (puzzle, host) = (family.puzzle(size).unwrap(), WorkBudget::new(1000));
            let solver = Solver::new(&puzzle).hosted(&host);
            let (first, last) = (solver.first().unwrap().unwrap(), solver.last().unwrap().unwrap());
            assert!(puzzle.is_solution(&first) && first[..size].is_sorted());
            assert_eq!(last, first.iter().map(|digit| size as u8 + 1 - digit).collect::<Vec<_>>());
            assert_eq!(solver.previous(&first), Ok(None));
        }
    }
}

#[test]
fn a_census_that_is_stopped_midway_gives_no_figure() {
    let stopped = Err(crate::CensusError::Stopped(Stopped));
    assert_eq!(Family::LatinSquares.count(8, &WorkBudget::new(20)), stopped);
    assert_eq!(crate::count_essentially_different(9, &WorkBudget::new(300)), stopped);
}

#[test]
fn endless_questions_stop_without_an_answer() {
    let puzzle = Family::Sudoku.puzzle(16).unwrap();
    let (last, host) = (Solver::new(&puzzle).last().unwrap().unwrap(), WorkBudget::new(20));
    let solver = Solver::new(&puzzle).hosted(&host);
    assert_eq!(solver.count(), Err(Stopped));
    assert_eq!(solver.solution_at(1 << 100), Err(Stopped));
    assert_eq!(solver.position_of(&last), Err(Stopped));
    assert_eq!(solver.list(Direction::Forward, None, |_| ControlFlow::Continue(())), Err(Stopped));
    assert!(matches!(solver.quick_count(), Count::AtLeast(1..)));
    // The published estimate is 5.96e98.
    assert!((1e92..1e104).contains(&solver.estimate(0)), "{:e}", solver.estimate(0));
}
