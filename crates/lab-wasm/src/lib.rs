//! Bindings for the backtracking lab's page, which is their only user.
//!
//! Cells, squares and vertices count from 0. Lists of pairs cross flat, as do edges.
#![cfg(target_arch = "wasm32")]

mod files;
mod instance;
mod read;
mod run;
mod switches;
mod watch;

use wasm_bindgen::prelude::*;

/// Sends a panic's message to the console, where it would otherwise read "unreachable".
#[wasm_bindgen(start, private)]
pub fn start() {
    console_error_panic_hook::set_once();
}
