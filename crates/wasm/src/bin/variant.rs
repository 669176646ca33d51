//! First solutions, steps and links under any rules.

use lexidoku_wasm as _;

fn main() {}
