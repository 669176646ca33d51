//! The givens that a puzzle can do without.

use lexidoku_core::{Count, Host, Progress, Puzzle, Solver, Stopped, check_in};

use super::{SetterError, with_given};

/// What [`minimise`] finds. Cells are ascending indices in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimised {
    /// The givens that the others imply. Any one can go, but perhaps not two.
    pub redundant: Vec<usize>,
    /// Those of them that can go together.
    pub removed: Vec<usize>,
    /// The puzzle without those: it has the same solutions, and needs every given.
    pub puzzle: Puzzle,
}

/// Finds the redundant givens, and a minimal puzzle with the same solutions, one or many.
pub fn minimise(puzzle: &Puzzle, host: &dyn Host) -> Result<Minimised, SetterError> {
    if !is_solvable(puzzle, host)? {
        return Err(SetterError::NoSolution);
    }
    let givens = puzzle.givens();
    let cells: Vec<_> = (0..givens.len()).filter(|&cell| givens[cell] != 0).collect();
    let mut redundant = Vec::new();
    for (done, &cell) in cells.iter().enumerate() {
        check_in(host, Progress::at(0.5 * done as f64 / cells.len() as f64))?;
        if is_implied(puzzle, cell, host)? {
            redundant.push(cell);
        }
    }
    // A given that is needed stays needed as others go, so one pass is enough.
    let (mut minimal, mut removed) = (puzzle.clone(), Vec::new());
    let order = spread_out(&redundant);
    for (done, &cell) in order.iter().enumerate() {
        check_in(host, Progress::at(0.5 + 0.5 * done as f64 / order.len() as f64))?;
        if is_implied(&minimal, cell, host)? {
            minimal = with_given(&minimal, cell, 0);
            removed.push(cell);
        }
    }
    removed.sort_unstable();
    Ok(Minimised { redundant, removed, puzzle: minimal })
}

/// A fixed order that jumps about. Reading order would strip the top rows and crowd the bottom ones.
fn spread_out(cells: &[usize]) -> Vec<usize> {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    let mut order = cells.to_vec();
    order.sort_by_key(|&cell| (cell as u32).wrapping_mul(GOLDEN_RATIO));
    order
}

/// Whether the other givens leave no solution with another digit in this cell.
fn is_implied(puzzle: &Puzzle, cell: usize, host: &dyn Host) -> Result<bool, Stopped> {
    let every_digit = || vec![(1 << puzzle.size()) - 1; puzzle.givens().len()];
    let mut masks = puzzle.candidates().map_or_else(every_digit, <[u32]>::to_vec);
    let given = 1 << (puzzle.givens()[cell] - 1);
    // This given overrides its cell's pencil marks, so its solutions would go with it.
    if masks[cell] & given == 0 {
        return Ok(false);
    }
    masks[cell] &= !given;
    let otherwise = with_given(puzzle, cell, 0).with_candidates(&masks).expect("its own masks");
    Ok(!is_solvable(&otherwise, host)?)
}

fn is_solvable(puzzle: &Puzzle, host: &dyn Host) -> Result<bool, Stopped> {
    Ok(Solver::new(puzzle).hosted(host).count_up_to(1)? != Count::Exact(0))
}
