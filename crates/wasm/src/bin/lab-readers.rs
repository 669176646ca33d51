//! The lab's readers of files.

use lexidoku_wasm as _;

fn main() {}
