//! The likeliest typo, on puzzles that are spoilt by a known one.

use lexidoku_core::{Layout, Puzzle, Solver};
use lexidoku_logic::generate::{Request, Symmetry};
use lexidoku_logic::{Difficulty, Slip, Typo, likeliest_typo};

use crate::oracle::solutions;
use crate::samples::generated;

/// Nothing where the puzzle has a solution.
fn typo_of(givens: &[u8]) -> Option<Typo> {
    let puzzle = Puzzle::classic(givens).unwrap();
    let conflict = Solver::new(&puzzle).why_none().unwrap()?;
    Some(likeliest_typo(&puzzle, &conflict, &()).unwrap().expect("one correction mends it"))
}

/// The share of the unsolvable puzzles for which the correction is the puzzle as it was printed.
fn share_found(spoil: impl Fn(&mut [u8], usize)) -> f64 {
    let mut request = Request::new(Layout::new(9));
    (request.symmetry, request.difficulty) = (Symmetry::HalfTurn, Some(Difficulty::Medium));
    let (mut spoilt, mut found) = (0, 0);
    for (index, one) in generated(&request, 100).iter().enumerate() {
        let mut givens = one.puzzle.givens().to_vec();
        let cell = (0..80).filter(|&cell| givens[cell] != 0 && cell % 9 < 8).cycle().nth(index * 7);
        spoil(&mut givens, cell.unwrap());
        let Some(typo) = typo_of(&givens) else { continue };
        let all = solutions(&Puzzle::classic(&typo.givens).unwrap(), 1);
        assert!(typo.is_unique && all.is_some_and(|all| all.len() == 1));
        spoilt += 1;
        found += u32::from(typo.givens == one.puzzle.givens());
    }
    f64::from(found) / f64::from(spoilt)
}

#[test]
fn most_wrong_digits_and_misplaced_ones_are_found() {
    assert!(share_found(|givens, cell| givens[cell] = givens[cell] % 9 + 1) > 0.8);
    assert!(share_found(|givens, cell| givens[cell] = (givens[cell] + 3) % 9 + 1) > 0.6);
    assert!(share_found(|givens, cell| givens.swap(cell, cell + 1)) > 0.8);
}

#[test]
fn in_a_half_typed_grid_it_is_the_later_of_two_that_clash() {
    let mut givens = [0; 81];
    (givens[1], givens[7]) = (5, 5);
    let typo = typo_of(&givens).unwrap();
    assert_eq!((typo.cell, typo.slip, typo.is_unique), (7, Slip::Stray, false));
}
