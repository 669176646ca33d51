//! The 9x9 kernel for one puzzle at a time: a board of bit sets, propagation and search.

mod board;
mod matching;
mod propagate;
mod search;
mod triads;
mod weights;

pub(crate) use board::{Board, EVERY_DIGIT, Grid};
pub(crate) use search::Search;
