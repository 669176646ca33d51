//! Tests of the real binary.

mod census;
mod commands;
mod help;
mod lab;
mod lab_files;
mod logic;
mod pictures;
mod reading;
mod run;
mod samples;
mod streams;
mod variants;
