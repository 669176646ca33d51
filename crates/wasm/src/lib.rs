//! The bindings: convert, call, convert. The TypeScript types are generated from these.
//!
//! Counts and positions cross as BigInt. Cells are indices in reading order from 0.
#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

#[cfg(feature = "counts")]
pub mod counts;
#[cfg(any(feature = "lab", feature = "lab-readers"))]
mod lab;
#[cfg(feature = "photo")]
pub mod photo;
#[cfg(any(feature = "steps", feature = "counts"))]
pub mod puzzle;
#[cfg(feature = "readers")]
pub mod readers;
#[cfg(any(feature = "steps", feature = "counts"))]
pub mod rules;
#[cfg(feature = "steps")]
pub mod steps;
#[cfg(feature = "tools")]
pub mod tools;
#[cfg(feature = "variants")]
pub mod variants;
#[cfg(any(feature = "variants", feature = "lab"))]
pub mod views;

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
