//! What turns bytes into text, and so carries the tables of the encodings.

mod blob;
mod check;
mod read;

pub use check::*;
pub use read::*;
