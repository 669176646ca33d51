//! All that concerns a sudoku, the readers included: the package for other programs.

use lexidoku_wasm as _;

fn main() {}
