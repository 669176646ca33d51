//! The reader of pictures.

use lexidoku_wasm as _;

fn main() {}
