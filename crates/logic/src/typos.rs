//! The slip of the hand that most likely left a puzzle without a solution.

use std::cmp::Reverse;

use lexidoku_core::{Conflict, Count, Host, Puzzle, Stopped};

use crate::budget::count_within;
use crate::{Difficulty, rate};

/// The check-ins for trying one correction. One that takes longer is passed over.
const TRIAL_ALLOWANCE: u64 = 20;
/// Digits that are misread for each other.
const LOOKALIKES: [[u8; 2]; 8] = [[1, 7], [2, 7], [3, 8], [3, 5], [5, 6], [6, 8], [6, 9], [4, 9]];

/// What went wrong at a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It should be this digit.
    Digit(u8),
    /// The cell should be blank.
    Stray,
    /// It should change places with this neighbouring cell, which may be blank.
    Misplaced(usize),
}

/// A correction after which the puzzle is proved to have a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Typo {
    /// The given at fault.
    pub cell: usize,
    /// What is wrong with it.
    pub slip: Slip,
    /// The givens as corrected.
    pub givens: Vec<u8>,
    /// Whether they have exactly one solution.
    pub is_unique: bool,
}

/// The likeliest typo, by preference one whose correction leaves exactly one solution. Failing
/// that, no digit is better than another, so it is the last given whose removal helps: a typo
/// tends to show soon after it is typed.
pub fn likeliest_typo(
    puzzle: &Puzzle,
    conflict: &Conflict,
    host: &dyn Host,
) -> Result<Option<Typo>, Stopped> {
    let mut unique = Vec::new();
    for (cell, slip) in slips(puzzle, conflict) {
        let givens = corrected(puzzle, cell, slip);
        let mended = with_givens(puzzle, &givens);
        if mended.clashes().is_empty()
            && count_within(&mended, 2, TRIAL_ALLOWANCE, host)? == Some(Count::Exact(1))
        {
            let likelihood = likelihood(&mended, puzzle.givens()[cell], slip, host)?;
            unique.push((likelihood, Typo { cell, slip, givens, is_unique: true }));
        }
    }
    if let Some((_, typo)) = unique.into_iter().min_by_key(|(likelihood, _)| Reverse(*likelihood)) {
        return Ok(Some(typo));
    }
    // Pencil marks under a given may be at fault with it, and then its removal alone is no cure.
    for &cell in conflict.fixes().iter().rev() {
        let givens = corrected(puzzle, cell, Slip::Stray);
        let count = count_within(&with_givens(puzzle, &givens), 1, TRIAL_ALLOWANCE, host)?;
        if count.is_some_and(|count| count != Count::Exact(0)) {
            return Ok(Some(Typo { cell, slip: Slip::Stray, givens, is_unique: false }));
        }
    }
    Ok(None)
}

/// A correction must break the conflict, so it touches one of its cells.
fn slips(puzzle: &Puzzle, conflict: &Conflict) -> Vec<(usize, Slip)> {
    let givens = puzzle.givens();
    let mut slips = Vec::new();
    for &cell in conflict.fixes() {
        let others = (1..=puzzle.size() as u8).filter(|&digit| digit != givens[cell]);
        slips.extend(others.map(Slip::Digit).chain([Slip::Stray]).map(|slip| (cell, slip)));
    }
    for &cell in conflict.cells().iter().filter(|&&cell| givens[cell] != 0) {
        let steps = [[0, -1], [0, 1], [-1, 0], [1, 0]];
        let neighbours = steps.into_iter().filter_map(|step| puzzle.geometry().step(cell, step));
        slips.extend(neighbours.map(|other| (cell, Slip::Misplaced(other))));
    }
    slips
}

fn corrected(puzzle: &Puzzle, cell: usize, slip: Slip) -> Vec<u8> {
    let mut givens = puzzle.givens().to_vec();
    match slip {
        Slip::Digit(digit) => givens[cell] = digit,
        Slip::Stray => givens[cell] = 0,
        Slip::Misplaced(other) => givens.swap(cell, other),
    }
    givens
}

fn with_givens(puzzle: &Puzzle, givens: &[u8]) -> Puzzle {
    puzzle.with_givens(givens).expect("its own digits, in its own cells")
}

/// Points for how common the slip is, and for how much the result looks like a printed puzzle.
fn likelihood(mended: &Puzzle, typed: u8, slip: Slip, host: &dyn Host) -> Result<u8, Stopped> {
    let of_slip = match slip {
        Slip::Digit(digit) => {
            let pair = [digit.min(typed), digit.max(typed)];
            let is_near = [1, 3].contains(&digit.abs_diff(typed)) || LOOKALIKES.contains(&pair);
            if is_near { 3 } else { 2 }
        }
        Slip::Misplaced(_) => 2,
        Slip::Stray => 0,
    };
    let is_given = || mended.givens().iter().map(|&given| given != 0);
    let is_symmetric = is_given().eq(is_given().rev());
    // Rating any other kind may take seconds.
    let is_gentle = mended.is_classic()
        && rate(mended, host)?
            .hardest()
            .is_none_or(|hardest| hardest.difficulty() <= Difficulty::Medium);
    Ok(of_slip + 6 * u8::from(is_symmetric) + u8::from(is_gentle))
}
