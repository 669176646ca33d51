//! Sudoku solutions in lexicographic order.

mod puzzle;
mod rules;

pub use puzzle::{Clash, Puzzle, PuzzleError};
pub use rules::{House, HouseKind};
