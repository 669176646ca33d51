//! Sudoku solutions in lexicographic order: step through them, list them, count them exactly, and
//! jump to any position.
//!
//! ```
//! use lexidoku_core::{Puzzle, Solver};
//!
//! let empty = Puzzle::classic(&[0; 81])?;
//! let solver = Solver::new(&empty);
//! let first = solver.first()?.expect("the empty grid has solutions");
//! assert_eq!(first[..9], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
//! assert_eq!(solver.next(&first)?, solver.solution_at(2)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod census;
mod classic;
mod compiled;
pub mod constraints;
pub mod digits;
pub mod drawing;
mod engine;
mod estimate;
mod general;
mod geometry;
mod host;
mod layout;
mod order;
mod puzzle;
pub mod rules;
mod schema;
mod solver;
#[cfg(test)]
mod tests;
mod why;

pub use answers::{Count, Solutions};
pub use census::{CensusError, Family, count_essentially_different};
pub use constraints::{Constraint, House, HouseKind, Relation};
use fearless_simd::Level;
pub use geometry::{Geometry, LayoutError, Place, short_name};
pub use host::{Host, Progress, Stopped, WorkBudget, check_in};
pub use layout::{Blocks, Layout};
pub use order::Direction;
pub use puzzle::{Clash, Puzzle, PuzzleError};
pub use rules::{Cage, Rule};
pub use schema::LayoutSchema;
pub use solver::{Solver, first_of_each, survey};
pub use why::{Conflict, Finding};

/// The vector instructions in use on this machine, such as "avx2", "neon" or "simd128".
pub fn back_end() -> &'static str {
    match Level::new() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "avx512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "sse2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "simd128",
        _ => "scalar",
    }
}
