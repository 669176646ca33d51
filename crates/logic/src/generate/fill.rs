//! Random full grids. Each is searched afresh, never made by relabelling another.

use lexidoku_core::{Count, Host, Progress, Solver, Stopped, check_in};

use super::GenerateError;
use super::blank::{BlankBoard, digits_of};
use super::random::Random;
use crate::budget::count_within;

/// The dead ends after which a search starts again.
const MOST_DEAD_ENDS: usize = 200;
/// The fresh starts before the solver takes over.
const STARTS: usize = 200;
/// The check-ins for the solver's first solution, and for each digit that it tries after that.
const FIRST_ALLOWANCE: u64 = 20_000;
const DIGIT_ALLOWANCE: u64 = 200;

pub fn fill(
    board: &BlankBoard,
    random: &mut Random,
    host: &dyn Host,
) -> Result<Vec<u8>, GenerateError> {
    if board.empty.constraints().is_empty() {
        for _ in 0..STARTS {
            if let Some(grid) = try_fill(board, board.empty.givens(), random) {
                return Ok(grid);
            }
            check_in(host, Progress::default())?;
        }
    }
    fill_by_solver(board, random, host)
}

/// One short search with random digits, for a layout that has only houses.
pub fn try_fill(board: &BlankBoard, givens: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let mut marks = board.after_singles(givens).ok()?;
    let cells = marks.len();
    // The boards before each choice, end to end, and what was chosen.
    let (mut saved, mut choices) = (Vec::with_capacity(cells * cells / 2), Vec::new());
    let (mut solved, mut dead_ends) = (Vec::new(), 0);
    while let Some(cell) = tightest_cell(&marks, random.below(cells)) {
        let digit = random.bit_of(marks[cell]);
        saved.extend_from_slice(&marks);
        choices.push((cell, digit));
        marks[cell] = digit;
        solved.push(cell);
        while board.propagate(&mut marks, &mut solved).is_err() {
            dead_ends += 1;
            let (cell, digit) = choices.pop().filter(|_| dead_ends < MOST_DEAD_ENDS)?;
            marks.copy_from_slice(&saved[choices.len() * cells..]);
            saved.truncate(choices.len() * cells);
            marks[cell] &= !digit;
            solved.clear();
            solved.extend(marks[cell].is_power_of_two().then_some(cell));
        }
    }
    Some(digits_of(&marks))
}

/// An open cell with the fewest digits. Ties go to the first from `start`, so no corner is favoured.
fn tightest_cell(marks: &[u32], start: usize) -> Option<usize> {
    let (mut best, mut fewest) = (None, u32::MAX);
    for cell in (start..marks.len()).chain(0..start) {
        // Solved cells wrap around to the largest numbers.
        let spare = marks[cell].count_ones().max(1).wrapping_sub(2);
        if spare < fewest {
            (best, fewest) = (Some(cell), spare);
            if spare == 0 {
                break;
            }
        }
    }
    best
}

/// Gives random digits that the solver shows to be possible, until one solution is left.
fn fill_by_solver(
    board: &BlankBoard,
    random: &mut Random,
    host: &dyn Host,
) -> Result<Vec<u8>, GenerateError> {
    let mut givens = board.empty.givens().to_vec();
    let mut count = match count_within(&board.empty, 2, FIRST_ALLOWANCE, host)? {
        None => return Err(GenerateError::NoGridFound),
        Some(Count::Exact(0)) => return Err(GenerateError::NoGrid),
        Some(count) => count,
    };
    for cell in random.order(givens.len()) {
        if count != Count::Exact(1) && board.empty.has_cell(cell) {
            count = give_a_digit(board, &mut givens, cell, random, host)?.unwrap_or(count);
        }
    }
    let puzzle = board.puzzle(&givens);
    Ok(Solver::new(&puzzle).hosted(host).first()?.expect("each digit was shown to be possible"))
}

/// Returns the solutions that are left, or leaves the cell blank where no digit is soon shown to fit.
fn give_a_digit(
    board: &BlankBoard,
    givens: &mut [u8],
    cell: usize,
    random: &mut Random,
    host: &dyn Host,
) -> Result<Option<Count>, Stopped> {
    check_in(host, Progress::default())?;
    for digit in random.order(board.empty.size()) {
        givens[cell] = digit as u8 + 1;
        let count = count_within(&board.puzzle(givens), 2, DIGIT_ALLOWANCE, host)?;
        if count.is_some_and(|count| count != Count::Exact(0)) {
            return Ok(count);
        }
    }
    givens[cell] = 0;
    Ok(None)
}
