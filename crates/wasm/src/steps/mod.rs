//! What the page's own thread calls: steps, positions, and writing one grid.

mod input;
mod step;
pub(crate) mod symbols;
mod write;

pub use input::*;
pub use step::*;
pub use symbols::Symbols;
pub use write::*;
