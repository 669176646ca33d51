//! Accounts for the input that is no cell of a puzzle.
//!
//! Each such piece is used (a map of regions), known to be harmless (a date, the solution), or
//! unread. The readers attach the pieces to a draft as its extras, `records` attaches those on
//! other lines, and [`Judge`] decides whether the puzzle may be answered without the unread ones.

pub(super) mod beside;
mod judge;
pub(super) mod records;

pub(super) use self::judge::Judge;
