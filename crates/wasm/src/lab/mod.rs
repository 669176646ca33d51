//! The backtracking lab, whose page is their only user.
//!
//! Cells, squares and vertices count from 0. Lists of pairs cross flat, as do edges.

#[cfg(feature = "lab")]
mod data;
#[cfg(feature = "lab-readers")]
mod files;
#[cfg(feature = "lab")]
mod instance;
mod maze;
#[cfg(feature = "lab")]
mod run;
#[cfg(feature = "lab")]
mod switches;
#[cfg(feature = "lab")]
mod watch;
