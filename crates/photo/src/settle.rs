//! Lets the rules choose among the likely readings of doubtful cells.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use lexidoku_core::{Direction, Puzzle, Solver};

/// A cost is the logarithm of how much less likely a reading is than the best, in hundredths.
const MOST_FOR_A_CELL: u32 = 600;
const MOST_IN_ALL: u32 = 1200;
const MOST_READINGS: usize = 2000;

pub(crate) fn has_one_solution(givens: &[u8; 81]) -> bool {
    let puzzle = Puzzle::classic(givens).expect("81 digits or blanks");
    let solver = Solver::classic_only(&puzzle).expect("it is classic");
    matches!(solver.end(Direction::Forward), Ok(Some((_, true))))
}

/// The cells whose digit comes twice in a row, column or box.
pub(crate) fn clashing_cells(givens: &[u8; 81]) -> Vec<usize> {
    let puzzle = Puzzle::classic(givens).expect("81 digits or blanks");
    let clashes = puzzle.clashes();
    (0..81).filter(|cell| clashes.iter().any(|clash| clash.cells.contains(cell))).collect()
}

/// The likeliest givens that have one solution and differ from these only in the `doubtful` cells,
/// each of which comes with the chance of a blank and of each digit.
pub(crate) fn settle(givens: &[u8; 81], doubtful: &[(usize, [f32; 10])]) -> Option<[u8; 81]> {
    let mut changes = Vec::new();
    for &(cell, chances) in doubtful {
        let best = chances[usize::from(givens[cell])];
        for (digit, chance) in (0..).zip(chances).filter(|&(digit, _)| digit != givens[cell]) {
            changes.push(((100.0 * (best / chance).ln()) as u32, cell, digit));
        }
    }
    changes.retain(|&(cost, ..)| cost < MOST_FOR_A_CELL);
    // Each reading is extended only by later changes, so none is met twice.
    let mut readings = BinaryHeap::from([(Reverse(0), 0, *givens)]);
    for _ in 0..MOST_READINGS {
        let (Reverse(so_far), next, reading) = readings.pop()?;
        if has_one_solution(&reading) {
            return Some(reading);
        }
        for (number, &(cost, cell, digit)) in changes.iter().enumerate().skip(next) {
            if so_far + cost < MOST_IN_ALL && reading[cell] == givens[cell] {
                let mut changed = reading;
                changed[cell] = digit;
                readings.push((Reverse(so_far + cost), number + 1, changed));
            }
        }
    }
    None
}
