//! The bindings that a first solution needs: stepping, links and writing one grid. The page loads
//! these first, so they are a module of their own; lexidoku-wasm has them and all the rest.
//!
//! Counts and positions cross as BigInt. Cells are indices in reading order from 0.
#![cfg(target_arch = "wasm32")]

mod input;
mod link;
mod patience;
mod puzzle;
pub mod rules;
mod step;
pub mod symbols;
mod write;

pub use input::*;
pub use link::*;
pub use patience::Patience;
pub use puzzle::{Puzzle, receive};
pub use rules::{RulesFault, rules_fault};
pub use step::*;
pub use symbols::Symbols;
use wasm_bindgen::prelude::*;
pub use write::*;

/// Sends a panic's message to the console, where it would otherwise read "unreachable".
#[wasm_bindgen(start, private)]
pub fn start() {
    console_error_panic_hook::set_once();
}

/// The vector instructions that this build runs on.
#[wasm_bindgen(js_name = backEnd)]
pub fn back_end() -> String {
    lexidoku_core::back_end().into()
}
