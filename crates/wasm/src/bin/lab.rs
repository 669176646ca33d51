//! The lab's searches.

use lexidoku_wasm as _;

fn main() {}
