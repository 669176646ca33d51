//! What people ask for after the first answer.

mod census;
mod export;
mod generate;
mod hint;
mod list;
mod setter;
mod why;

pub use census::*;
pub use export::*;
pub use generate::*;
pub use hint::*;
pub use list::*;
pub use setter::*;
pub use why::*;
