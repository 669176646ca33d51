//! Whole families of grids: how many there are, and their first members.

use js_sys::Function;
use lexidoku_core::{Host, Solver};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::counts::host::Reporter;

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
pub fn census(
    family: Ts<Family>,
    size: usize,
    listed: usize,
    #[wasm_bindgen(unchecked_optional_param_type = "(progress: Progress) => void")] report: Option<
        Function,
    >,
) -> Result<Ts<Census>, JsError> {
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
    let reporter = report.as_ref().map(Reporter);
    let host = reporter.as_ref().map_or(&() as &dyn Host, |reporter| reporter);
    Ok(Census { count: family.count(size, host)?, link, members }.into_ts()?)
}

/// The number of essentially different sudoku grids of size 4, 6 or 9.
#[wasm_bindgen(js_name = countEssentiallyDifferent)]
pub fn count_essentially_different(
    size: usize,
    #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")] report: &Function,
) -> Result<u128, JsError> {
    Ok(lexidoku_core::count_essentially_different(size, &Reporter(report))?)
}
