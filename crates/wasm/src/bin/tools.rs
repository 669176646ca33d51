//! Counts under any rules, why there is no solution, hints, setting and downloads.

use lexidoku_wasm as _;

fn main() {}
