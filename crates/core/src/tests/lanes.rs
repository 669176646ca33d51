//! The search in lanes and the count by components, each by itself. Small puzzles never get that far
//! on their own.

use fastrand::Rng;

use super::layouts::{Oracle, any_kind};
use super::{Threads, oracle, samples};
use crate::general::General;
use crate::host::{Host, Share};
use crate::{Blocks, Layout, Puzzle, Rule, Solver};

/// Whether the lanes took the puzzle's rules.
fn assert_both_find(puzzle: &Puzzle, all: &[Vec<u8>]) -> bool {
    let general = General { puzzle, host: &() };
    assert_eq!(general.count_without_listing(), all.len() as u128, "{puzzle:?}");
    let found = |host: &dyn Host, shares: usize| {
        let share = |index| General { puzzle, host }.list_in_lanes(Share { index, of: shares });
        let mut found = (0..shares).map(share).collect::<Option<Vec<_>>>()?.concat();
        found.sort_unstable();
        Some(found)
    };
    let Some(alone) = found(&(), 1) else { return false };
    assert_eq!(alone, all, "{puzzle:?}");
    assert_eq!(found(&Threads, 1).unwrap(), all, "{puzzle:?}");
    assert_eq!(found(&(), 2).unwrap(), all, "{puzzle:?}");
    true
}

#[test]
fn every_layout_agrees_with_the_oracle() {
    let rng = &mut Rng::with_seed(31);
    for _ in 0..500 {
        let puzzle = any_kind(rng);
        if let Some(all) = Oracle::new(&puzzle).solutions(3000) {
            assert!(assert_both_find(&puzzle, &all), "{puzzle:?}");
        }
    }
}

/// The oracle is each rule's own check of a full grid, which knows nothing of constraints.
#[test]
fn every_rule_agrees_with_its_check() {
    let rng = &mut Rng::with_seed(32);
    let latin = Layout { blocks: Blocks::None, ..Layout::new(4) };
    let mut six = vec![0; 36];
    [(0, 1), (3, 2), (8, 3), (13, 4), (22, 5), (29, 6)].iter().for_each(|it| six[it.0] = it.1);
    for (layout, givens) in [(latin, vec![0; 16]), (Layout::new(6), six)] {
        let bare = Puzzle::empty(layout.clone()).unwrap().with_givens(&givens).unwrap();
        let grids = Oracle::new(&bare).solutions(5000).unwrap();
        for kind in 0..Rule::KINDS.len() {
            let mut wired = 0;
            for round in 0..8 {
                let kinds = [kind, rng.usize(..Rule::KINDS.len())];
                let example = |&kind: &usize| Rule::example(kind, bare.geometry(), rng.u64(..));
                let rules = kinds[..1 + round % 2].iter().map(example).collect();
                let Ok(ruled) = Puzzle::empty(Layout { rules, ..layout.clone() }) else { continue };
                let puzzle = ruled.with_givens(&givens).unwrap();
                let keeps =
                    |grid: &&Vec<u8>| puzzle.rules().iter().all(|it| puzzle.keeps_rule(it, grid));
                let all: Vec<_> = grids.iter().filter(keeps).cloned().collect();
                wired += usize::from(assert_both_find(&puzzle, &all));
            }
            assert!(wired > 0 || layout.size == 4, "kind {kind} is never wired");
        }
    }
}

#[test]
fn pencil_marks_on_a_9x9_agree_with_the_oracle() {
    let rng = &mut Rng::with_seed(33);
    for _ in 0..20 {
        let full = Solver::new(&samples::scattered(rng, 12)).first().unwrap().unwrap();
        let mark = |&digit: &u8| 1 << (digit - 1) | rng.u32(..512) & (rng.u32(..) | rng.u32(..));
        let marks: Vec<u32> = full.iter().map(mark).collect();
        let givens: Vec<u8> = (0..81).map(|cell| full[cell] * u8::from(cell % 7 == 0)).collect();
        let puzzle = Puzzle::classic(&givens).unwrap().with_candidates(&marks).unwrap();
        assert!(assert_both_find(&puzzle, &oracle::solutions(&puzzle, usize::MAX)));
    }
}

#[test]
fn grids_apart_multiply() {
    let apart = Layout { grids: vec![[0, 0], [0, 4], [4, 0], [4, 4]], ..Layout::new(4) };
    let puzzle = Puzzle::empty(apart).unwrap();
    let (solver, total) = (Solver::new(&puzzle), 288u128.pow(4));
    assert_eq!(solver.count(), Ok(total));
    assert_eq!(solver.solution_at(total), solver.last());
    assert_eq!(solver.solution_at(total + 1), Ok(None));
    let third = solver.solution_at(total / 3).unwrap().unwrap();
    assert_eq!(solver.position_of(&third), Ok(Some(total / 3)));
}

/// With the middle grid full, each corner is a classic puzzle of its own.
#[test]
fn the_corners_of_a_samurai_multiply() {
    let (rng, corners) = (&mut Rng::with_seed(34), [[0, 0], [0, 12], [12, 0], [12, 12]]);
    let grids = [&corners[..], &[[6, 6]]].concat();
    let empty = Puzzle::empty(Layout { grids, ..Layout::new(9) }).unwrap();
    let mut givens = Solver::new(&empty).first().unwrap().unwrap();
    for (cell, given) in givens.iter_mut().enumerate() {
        let is_middle = [cell / 21, cell % 21].iter().all(|line| (6..15).contains(line));
        *given *= u8::from(is_middle || rng.f32() < 0.17);
    }
    let count = |[top, left]: [usize; 2]| {
        let own: Vec<u8> =
            (0..81).map(|own| givens[(top + own / 9) * 21 + left + own % 9]).collect();
        Solver::new(&Puzzle::classic(&own).unwrap()).count().unwrap()
    };
    let product: u128 = corners.map(count).iter().product();
    assert!(product > 1 << 60, "{product}");
    assert_eq!(Solver::new(&empty.with_givens(&givens).unwrap()).count(), Ok(product));
}

#[test]
fn a_position_past_the_last_latin_square_is_refused() {
    let puzzle = crate::Family::LatinSquares.puzzle(7).unwrap();
    let (solver, total) = (Solver::new(&puzzle), 61_479_419_904_000);
    assert_eq!(solver.solution_at(total + 1), Ok(None));
    assert_eq!(solver.solution_at(total), solver.last());
    // Each first digit has a seventh of the squares.
    let second = solver.solution_at(total / 7 + 1).unwrap();
    assert_eq!(second, Solver::new(&samples::with_given(&puzzle, 0, 2)).first().unwrap());
}

/// Only a long search passes implied rules over, and a jigsaw has many.
#[test]
fn a_long_list_has_each_solution_once() {
    let rows = ["111222", "111222", "334444", "333344", "555566", "556666"];
    let ids = rows.map(|row| row.bytes().map(u32::from).collect()).into();
    let empty = Puzzle::empty(Layout { blocks: Blocks::Regions(ids), ..Layout::new(6) }).unwrap();
    let givens: Vec<u8> = (0..36).map(|cell| if cell < 3 { cell + 1 } else { 0 }).collect();
    let puzzle = empty.with_givens(&givens).unwrap();
    let general = General { puzzle: &puzzle, host: &() };
    let mut all = general.list_in_lanes(Share::WHOLE).unwrap();
    all.sort_unstable();
    assert!(all.len() > 10_000, "{}", all.len());
    assert!(all.iter().all(|grid| puzzle.is_solution(grid)) && all.is_sorted_by(|a, b| a < b));
    assert_eq!(all.len() as u128, general.count_without_listing());
}
