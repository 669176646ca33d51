//! Whole families of grids, each as the puzzle whose solutions they are.

use crate::{Blocks, Layout, Puzzle, PuzzleError};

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

impl Family {
    /// The puzzle whose solutions are the family's members of this size.
    ///
    /// Up to order 7 for Latin squares, and for sudoku of
    /// sizes 4, 6 and 9, counting it takes a second or less.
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
}
