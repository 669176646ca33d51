//! Row-major backtracking, which shares nothing with the solver and finds solutions in order.

use crate::Puzzle;

/// The first `limit` solutions.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    let (mut grid, mut found) = (puzzle.givens().to_vec(), Vec::new());
    if (0..81).all(|cell| grid[cell] == 0 || fits(&grid, cell, grid[cell])) {
        fill(puzzle, &mut grid, limit, &mut found);
    }
    found
}

fn fill(puzzle: &Puzzle, grid: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else {
        return found.push(grid.to_vec());
    };
    for digit in 1..=9 {
        let marked = puzzle.candidates().is_none_or(|marks| marks[cell] >> (digit - 1) & 1 == 1);
        if found.len() < limit && marked && fits(grid, cell, digit) {
            grid[cell] = digit;
            fill(puzzle, grid, limit, found);
            grid[cell] = 0;
        }
    }
}

fn fits(grid: &[u8], cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    (0..9).all(|step| {
        let in_box = (row / 3 * 3 + step / 3) * 9 + column / 3 * 3 + step % 3;
        [row * 9 + step, step * 9 + column, in_box]
            .iter()
            .all(|&other| other == cell || grid[other] != digit)
    })
}
