//! Whole families of grids: how many there are, and their first members.

use lexidoku_core::Solver;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A kind of complete grid.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Family {
    /// Sudoku grids, with the squarest boxes.
    Sudoku,
    /// Latin squares.
    Latin,
    /// Latin squares whose first row and first column are in order.
    Reduced,
}

/// A family's members of one size.
#[derive(Debug, Serialize, Tsify)]
pub struct Census {
    /// How many there are.
    pub count: u128,
    /// The link, without its `#`, to the puzzle whose solutions they are.
    pub link: String,
    /// The first few, in order.
    pub members: Vec<Vec<u8>>,
}

/// Counts a family's members of one size, and lists the first `listed` of them.
#[wasm_bindgen]
pub fn census(family: Ts<Family>, size: usize, listed: usize) -> Result<Ts<Census>, JsError> {
    let family = match family.to_rust()? {
        Family::Sudoku => lexidoku_core::Family::Sudoku,
        Family::Latin => lexidoku_core::Family::LatinSquares,
        Family::Reduced => lexidoku_core::Family::ReducedLatinSquares,
    };
    let puzzle = family.puzzle(size)?;
    let solver = Solver::new(&puzzle);
    let mut members = Vec::new();
    while members.len() < listed {
        let member =
            members.last().map_or_else(|| solver.first(), |last: &Vec<u8>| solver.next(last))?;
        let Some(member) = member else { break };
        members.push(member);
    }
    let link = lexidoku_formats::write_link(&puzzle);
    Ok(Census { count: solver.count()?, link, members }.into_ts()?)
}
