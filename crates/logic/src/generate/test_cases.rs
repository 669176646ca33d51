//! Classic puzzles for testing a program that lists solutions.

use std::ops::RangeInclusive;

use lexidoku_core::{Host, Layout, Progress, Puzzle, check_in};

use super::{GenerateError, Generated, Generator, Request};

/// A slow case takes at least this many placements before plain backtracking has a solution.
pub const SLOW_PLACEMENTS: u64 = 3_000_000;

const CASES_A_KIND: u64 = 2;
const KINDS: [(&str, RangeInclusive<u128>); 4] =
    [("none", 0..=0), ("one", 1..=1), ("few", 2..=12), ("many", 500..=5000)];

/// Some puzzles of each kind, with the kind's name: `none`, `one`, `few`, `many` and `slow`.
pub fn test_cases(
    seed: u64,
    host: &dyn Host,
) -> Result<Vec<(&'static str, Puzzle)>, GenerateError> {
    let request = Request { seed, ..Request::new(Layout::new(9)) };
    let mut indices = 0..;
    let mut cases = Vec::new();
    for (name, solutions) in KINDS {
        let generator = Generator::new(Request { solutions, ..request.clone() })?;
        for index in indices.by_ref().take(CASES_A_KIND as usize) {
            cases.push((name, generator.puzzle(index, host)?.puzzle));
        }
    }
    let (generator, total) = (Generator::new(request)?, cases.len() + CASES_A_KIND as usize);
    for index in indices {
        check_in(host, Progress::default())?;
        let givens = against_backtracking(&generator.puzzle(index, host)?);
        if is_slow(&givens) {
            cases.push(("slow", Puzzle::classic(&givens)?));
        }
        if cases.len() == total {
            break;
        }
    }
    Ok(cases)
}

/// The same puzzle with its emptiest rows first, so that a wrong guess shows late, and its digits
/// renamed so that the right guess is the last to be tried.
fn against_backtracking(Generated { puzzle, solution }: &Generated) -> Vec<u8> {
    let givens = puzzle.givens();
    let count = |cells: &[u8]| cells.iter().filter(|&&given| given != 0).count();
    let mut rows: Vec<usize> = (0..9).collect();
    rows.sort_by_key(|row| {
        (count(&givens[row / 3 * 27..][..27]), row / 3, count(&givens[row * 9..][..9]))
    });
    let mut first_row: Vec<usize> = (rows[0] * 9..).take(9).collect();
    first_row.sort_by_key(|&cell| givens[cell] != 0);
    let mut names = [0; 10];
    for (name, cell) in (1..=9).rev().zip(first_row) {
        names[usize::from(solution[cell])] = name;
    }
    let cells = rows.iter().flat_map(|row| &givens[row * 9..][..9]);
    cells.map(|&given| names[usize::from(given)]).collect()
}

fn is_slow(givens: &[u8]) -> bool {
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut used = [0; 27];
    for (cell, &given) in givens.iter().enumerate() {
        houses(cell).into_iter().for_each(|house| used[house] |= 1 << given);
    }
    let blanks: Vec<_> = (0..81).filter(|&cell| givens[cell] == 0).map(houses).collect();
    let mut placements = 0;
    backtrack(&blanks, &mut used, &mut placements);
    placements >= SLOW_PLACEMENTS
}

/// Tries the digits in order, cell after cell. True at a solution, or once it is known to be slow.
fn backtrack(blanks: &[[usize; 3]], used: &mut [u32; 27], placements: &mut u64) -> bool {
    let Some((houses, rest)) = blanks.split_first() else { return true };
    let taken = houses.iter().fold(0, |taken, &house| taken | used[house]);
    (1..=9).map(|digit| 1 << digit).filter(|bit| taken & bit == 0).any(|bit| {
        *placements += 1;
        houses.iter().for_each(|&house| used[house] ^= bit);
        let is_over = *placements >= SLOW_PLACEMENTS || backtrack(rest, used, placements);
        houses.iter().for_each(|&house| used[house] ^= bit);
        is_over
    })
}
