//! Few clues that leave one chosen solution.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use lexidoku_core::{Count, Direction, Host, Progress, Puzzle, Solver, Stopped, check_in};

use super::{SetterError, blank_cells, with_given};
use crate::budget::{count_within, is_proved_unique};

/// Up to this many solutions are listed, and the clues chosen with all of them in view.
const LISTED: u128 = 4096;
/// The check-ins for one trial. A large grid gets a spare clue sooner than an endless search.
const TRIAL: u64 = 64;

/// The cells, in ascending order, whose digits from `solution` leave it the only one.
///
/// They are few, but not always the fewest. Where the puzzle has at most 4,096 solutions that are
/// quick to list and two clues are enough, no more are used than needed.
pub fn make_unique(
    puzzle: &Puzzle,
    solution: &[u8],
    host: &dyn Host,
) -> Result<Vec<usize>, SetterError> {
    if !puzzle.is_solution(solution) {
        return Err(SetterError::NotASolution);
    }
    if is_proved_unique(puzzle, u64::MAX, host)? {
        return Ok(Vec::new());
    }
    let (mut narrowed, mut added) = (puzzle.clone(), Vec::new());
    while !matches!(count_within(&narrowed, LISTED + 1, TRIAL, host)?, Some(Count::Exact(_))) {
        check_in(host, Progress::default())?;
        let cell = loosest_cell(&narrowed);
        narrowed = with_given(&narrowed, cell, solution[cell]);
        added.push(cell);
    }
    let guessed = added.clone();
    for cell in Rivals::list(&narrowed, solution, host)?.fewest_clues() {
        narrowed = with_given(&narrowed, cell, solution[cell]);
        added.push(cell);
    }
    if !guessed.is_empty() {
        // One clue is seldom enough here, but the candidate counts would show any that is.
        for cell in blank_cells(puzzle) {
            check_in(host, Progress::default())?;
            if is_proved_unique(&with_given(puzzle, cell, solution[cell]), 1, host)? {
                return Ok(vec![cell]);
            }
        }
    }
    Ok(without_spares(narrowed, added, host)?)
}

/// Drops the added clues that later ones have made needless.
fn without_spares(
    mut unique: Puzzle,
    added: Vec<usize>,
    host: &dyn Host,
) -> Result<Vec<usize>, Stopped> {
    let mut needed = Vec::new();
    for cell in added {
        check_in(host, Progress::default())?;
        let without = with_given(&unique, cell, 0);
        if is_proved_unique(&without, TRIAL, host)? {
            unique = without;
        } else {
            needed.push(cell);
        }
    }
    needed.sort_unstable();
    Ok(needed)
}

/// The blank cell that the givens say least about.
fn loosest_cell(puzzle: &Puzzle) -> usize {
    let givens = puzzle.givens();
    let mut seen = vec![0u32; givens.len()];
    for house in puzzle.houses() {
        let digits = house.cells().iter().fold(0, |digits, &cell| digits | 1 << givens[cell]) >> 1;
        house.cells().iter().for_each(|&cell| seen[cell] |= digits);
    }
    let open = |cell: usize| {
        let every_digit = (1 << puzzle.size()) - 1;
        puzzle.candidates().map_or(every_digit, |masks| masks[cell]) & !seen[cell]
    };
    let loosest = blank_cells(puzzle).min_by_key(|&cell| Reverse(open(cell).count_ones()));
    loosest.expect("a full grid is quick to count")
}

/// A set of the listed solutions, one bit each.
type Set = Vec<u64>;

/// For each blank cell, the other solutions that a clue there would leave standing.
struct Rivals {
    all: Set,
    spared_by: Vec<(usize, Set)>,
}

impl Rivals {
    fn list(puzzle: &Puzzle, solution: &[u8], host: &dyn Host) -> Result<Self, Stopped> {
        let mut all = vec![0; (LISTED as usize).div_ceil(64)];
        let mut spared_by: Vec<_> = blank_cells(puzzle).map(|cell| (cell, all.clone())).collect();
        let mut listed = 0;
        Solver::new(puzzle).hosted(host).list(Direction::Forward, None, |rival| {
            if rival != solution {
                let (word, bit) = (listed / 64, listed % 64);
                all[word] |= 1 << bit;
                for (cell, spared) in &mut spared_by {
                    spared[word] |= u64::from(rival[*cell] == solution[*cell]) << bit;
                }
                listed += 1;
            }
            ControlFlow::Continue(())
        })?;
        spared_by.retain(|(_, spared)| *spared != all);
        Ok(Self { all, spared_by })
    }

    /// The best of the greedy choices, one from each first clue.
    fn fewest_clues(&self) -> Vec<usize> {
        let choices = self.spared_by.iter().map(|first| self.greedy_from(first));
        choices.min_by_key(Vec::len).unwrap_or_default()
    }

    fn greedy_from<'a>(&'a self, mut clue: &'a (usize, Set)) -> Vec<usize> {
        let (mut left, mut cells) = (self.all.clone(), Vec::new());
        loop {
            cells.push(clue.0);
            left.iter_mut().zip(&clue.1).for_each(|(left, spared)| *left &= spared);
            if left.iter().all(|&word| word == 0) {
                return cells;
            }
            let standing = |(_, spared): &&(usize, Set)| -> u32 {
                left.iter().zip(spared).map(|(left, spared)| (left & spared).count_ones()).sum()
            };
            clue = self.spared_by.iter().min_by_key(standing).expect("a rival differs somewhere");
        }
    }
}
