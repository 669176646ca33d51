//! Sudoku as a person solves it: hints, walkthroughs and ratings, for every layout.
//!
//! Cells are indices in reading order from 0 and digits count from 1, as in [`lexidoku_core`].
//!
//! ```
//! use lexidoku_core::{Layout, Puzzle};
//! use lexidoku_logic::{Hint, hint};
//!
//! let givens = [1, 2, 3, 0, 0, 0, 0, 2, 0, 1, 0, 0, 4, 0, 0, 0];
//! let puzzle = Puzzle::empty(Layout::new(4))?.with_givens(&givens)?;
//! let Hint::Step(step) = hint(&puzzle, &[], &[], &())? else { panic!("there is a step") };
//! assert_eq!(step.look, "Look at row 1.");
//! assert_eq!(step.text, "Row 1 has one empty cell and lacks only 4, so row 1, column 4 is 4.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod equations;
mod explain;
mod finding;
pub mod generate;
mod grid;
mod hint;
mod house_map;
mod mistakes;
mod rating;
pub mod setter;
mod solutions;
mod step;
mod subsets;
mod sums;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod typos;
mod words;

pub use explain::{Ending, Explanation, explain, explain_as_found};
pub use grid::Candidate;
pub use hint::{Hint, fill_marks, hint};
pub use mistakes::{Mistake, mistakes};
pub use rating::{Rating, rate};
pub use step::{Link, Role, Step};
pub use technique::{Difficulty, Technique};
pub use typos::{Slip, Typo, likeliest_typo};
