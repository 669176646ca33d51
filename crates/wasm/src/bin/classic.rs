//! A classic puzzle's first solution and steps: all that the page loads at first.

use lexidoku_wasm as _;

fn main() {}
