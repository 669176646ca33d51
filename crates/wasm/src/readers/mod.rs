//! What turns bytes into text, and so carries the tables of the encodings.

mod blob;
mod check;
mod read;
mod single;

pub use check::*;
pub use read::*;
pub use single::*;
