//! Random puzzles of the kinds that take different paths through the solver.

use fastrand::Rng;

use super::oracle;
use crate::Puzzle;

pub fn full_grid(rng: &mut Rng) -> Vec<u8> {
    let mut grid = vec![0; 81];
    for corner in [0, 30, 60] {
        let mut digits: Vec<u8> = (1..=9).collect();
        rng.shuffle(&mut digits);
        (0..9).for_each(|step| grid[corner + step / 3 * 9 + step % 3] = digits[step]);
    }
    oracle::solutions(&Puzzle::classic(&grid).unwrap(), 1).remove(0)
}

/// Some cells of a full grid, from among those that `eligible` lets through.
pub fn givens_among(rng: &mut Rng, count: usize, eligible: impl Fn(usize, u8) -> bool) -> Puzzle {
    let full = full_grid(rng);
    let mut cells: Vec<usize> = (0..81).filter(|&cell| eligible(cell, full[cell])).collect();
    rng.shuffle(&mut cells);
    let mut grid = [0; 81];
    cells.iter().take(count).for_each(|&cell| grid[cell] = full[cell]);
    Puzzle::classic(&grid).unwrap()
}

pub fn scattered(rng: &mut Rng, count: usize) -> Puzzle {
    givens_among(rng, count, |_, _| true)
}

/// A puzzle whose solutions the oracle can list: none, one, or up to many thousands.
pub fn listable(rng: &mut Rng) -> Puzzle {
    let (gap, count) = (rng.usize(..3), rng.usize(25..40));
    let puzzle = match rng.u8(..6) {
        0 => givens_among(rng, count + 12, |cell, _| cell / 27 != gap),
        1 => givens_among(rng, count + 12, |cell, _| cell % 9 / 3 != gap),
        2 => givens_among(rng, count + 5, |_, digit| digit > 3),
        _ => scattered(rng, count),
    };
    match rng.u8(..6) {
        0 => with_typo(rng, &puzzle),
        1 => with_marks(rng, puzzle, 6),
        _ => puzzle,
    }
}

pub fn with_typo(rng: &mut Rng, puzzle: &Puzzle) -> Puzzle {
    with_given(puzzle, rng.usize(..81), rng.u8(1..=9))
}

pub fn with_given(puzzle: &Puzzle, cell: usize, digit: u8) -> Puzzle {
    let mut givens = puzzle.givens().to_vec();
    givens[cell] = digit;
    puzzle.with_givens(&givens).unwrap()
}

pub fn with_marks(rng: &mut Rng, puzzle: Puzzle, cells: usize) -> Puzzle {
    let mut marks = [0o777; 81];
    for _ in 0..cells {
        marks[rng.usize(..81)] = rng.u32(..512) | rng.u32(..512);
    }
    puzzle.with_candidates(&marks).unwrap()
}
