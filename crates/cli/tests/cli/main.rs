//! Tests of the real binary.

mod commands;
mod run;
mod streams;
