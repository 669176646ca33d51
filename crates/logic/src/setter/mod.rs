//! Help for a setter: which clues are possible, which make a grid unique, and which are spare.

mod minimise;
mod tally;
mod unique;

use lexidoku_core::{Puzzle, Stopped};

pub use self::minimise::{Minimised, SpareRules, minimise};
pub use self::tally::{Stage, Tally};
pub use self::unique::make_unique;

/// Why [`make_unique`] or [`minimise`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetterError {
    /// The host stopped the work.
    #[error("{}", Stopped)]
    Stopped,
    /// There is no solution to keep.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The grid to keep does not solve the puzzle.
    #[error("the grid to keep is not a solution of the puzzle")]
    NotASolution,
}

impl From<Stopped> for SetterError {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// The puzzle with one cell's given changed, where 0 clears it.
fn with_given(puzzle: &Puzzle, cell: usize, digit: u8) -> Puzzle {
    let mut givens = puzzle.givens().to_vec();
    givens[cell] = digit;
    puzzle.with_givens(&givens).expect("a digit of this puzzle, in one of its cells")
}

fn blank_cells(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    (0..puzzle.givens().len()).filter(|&cell| puzzle.has_cell(cell) && puzzle.givens()[cell] == 0)
}
