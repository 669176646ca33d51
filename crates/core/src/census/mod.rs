//! Whole families of grids: how many members each has, and the puzzle whose solutions they are.

mod covers;
mod essential;
mod latin;
mod moves;

use crate::{Blocks, Host, Layout, Puzzle, PuzzleError, Solver, Stopped};

const SUDOKU_SIZES: [usize; 3] = [4, 6, 9];

/// A kind of complete grid, to count or browse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Sudoku grids, with the squarest boxes.
    Sudoku,
    /// Latin squares.
    LatinSquares,
    /// Latin squares whose first row and first column are in order.
    ReducedLatinSquares,
}

/// Why a family was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The size is not that of a sudoku grid that can be counted.
    #[error("size {0} is out of reach: the census counts sudoku grids of sizes 4, 6 and 9")]
    SudokuSize(usize),
    /// The order is not that of a Latin square that can be counted.
    #[error("size {0} is out of reach: the census counts Latin squares of orders 1 to 9")]
    LatinOrder(usize),
    /// The host stopped the count.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Family {
    /// The puzzle whose solutions are the family's members of this size.
    pub fn puzzle(self, size: usize) -> Result<Puzzle, PuzzleError> {
        let mut layout = Layout::new(size);
        if self != Self::Sudoku {
            layout.blocks = Blocks::None;
        }
        let empty = Puzzle::empty(layout)?;
        if self != Self::ReducedLatinSquares {
            return Ok(empty);
        }
        let on_edge = |cell: usize| {
            if cell < size || cell.is_multiple_of(size) { cell / size + cell % size + 1 } else { 0 }
        };
        empty.with_givens(&(0..size * size).map(|cell| on_edge(cell) as u8).collect::<Vec<_>>())
    }

    /// The number of its members: Latin squares up to order 9, and sudoku grids of sizes 4, 6 and 9.
    ///
    /// ```
    /// # use lexidoku_core::Family;
    /// assert_eq!(Family::ReducedLatinSquares.count(7, &()), Ok(16_942_080));
    /// ```
    pub fn count(self, size: usize, host: &dyn Host) -> Result<u128, CensusError> {
        if self == Self::Sudoku {
            return Ok(Solver::new(&empty_sudoku(size)?).hosted(host).count()?);
        }
        if !(1..=latin::LARGEST).contains(&size) {
            return Err(CensusError::LatinOrder(size));
        }
        let with_first_row_in_order = latin::factorisations(size, host)?;
        Ok(match self {
            Self::ReducedLatinSquares => with_first_row_in_order / factorial(size - 1),
            _ => with_first_row_in_order * factorial(size),
        })
    }
}

/// The number of sudoku grids of size 4, 6 or 9, where two count as one if renaming the digits and
/// moving rows and columns, in a way that keeps the boxes, turns one into the other.
pub fn count_essentially_different(size: usize, host: &dyn Host) -> Result<u128, CensusError> {
    Ok(essential::count(&empty_sudoku(size)?, host)?)
}

fn empty_sudoku(size: usize) -> Result<Puzzle, CensusError> {
    let puzzle = SUDOKU_SIZES.contains(&size).then(|| Family::Sudoku.puzzle(size).ok());
    puzzle.flatten().ok_or(CensusError::SudokuSize(size))
}

fn factorial(number: usize) -> u128 {
    (1..=number as u128).product()
}
