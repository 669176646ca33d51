//! A classic puzzle's counts and jumps.

use lexidoku_wasm as _;

fn main() {}
