//! Moving through the solutions.

use lexidoku_core::{Direction, Host, Solutions, Solver, Stopped, WorkBudget};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{CLASSIC_ONLY, Puzzle, Solution, check_share, receive, solver};

/// Where to go in the list.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    /// To the lowest solution.
    First,
    /// To the solution before a grid.
    Previous,
    /// To the solution after a grid.
    Next,
    /// To the highest solution.
    Last,
}

/// The solution that a move leads to, if any. Only `previous` and `next` read `from`.
#[wasm_bindgen]
pub fn step(
    puzzle: Ts<Puzzle>,
    to: Ts<Move>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] from: &[u8],
) -> Result<Option<Ts<Solution>>, JsError> {
    take_step(&puzzle, &to, from, &())??.map(|solution| Ok(solution.into_ts()?)).transpose()
}

/// The end of a step that gives up rather than hold up its thread.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Stepped {
    /// What [`step`] returns.
    #[tsify(optional)]
    pub solution: Option<Solution>,
}

/// Like `step`, but returns nothing where that would take more than a few milliseconds.
#[wasm_bindgen(js_name = briefStep)]
pub fn brief_step(
    puzzle: Ts<Puzzle>,
    to: Ts<Move>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] from: &[u8],
) -> Result<Option<Ts<Stepped>>, JsError> {
    let finished = take_step(&puzzle, &to, from, &WorkBudget::new(0))?.ok();
    finished.map(|solution| Ok(Stepped { solution }.into_ts()?)).transpose()
}

fn take_step(
    puzzle: &Ts<Puzzle>,
    to: &Ts<Move>,
    from: &[u8],
    host: &dyn Host,
) -> Result<Result<Option<Solution>, Stopped>, JsError> {
    let puzzle = receive(puzzle)?;
    let solver = solver(&puzzle).hosted(host);
    let end = |direction| {
        let is_forward = direction == Direction::Forward;
        Ok(solver.end(direction)?.map(|(digits, is_only)| Solution {
            digits,
            is_first: is_forward || is_only,
            is_last: !is_forward || is_only,
        }))
    };
    let found = match to.to_rust()? {
        Move::First => return Ok(end(Direction::Forward)),
        Move::Last => return Ok(end(Direction::Backward)),
        Move::Previous => solver.previous(puzzle.with_givens(from)?.givens()),
        Move::Next => solver.next(puzzle.with_givens(from)?.givens()),
    };
    Ok(found.and_then(|found| found.map(|digits| Solution::new(&solver, digits)).transpose()))
}

/// What one part of a puzzle's solutions comes to.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Surveyed {
    /// It has none.
    None,
    /// It has just one.
    Unique {
        /// Its digits.
        digits: Vec<u8>,
    },
    /// It has more.
    Several,
}

/// One worker's part of the search of a hard puzzle: each solution is in one of `0..shares`.
#[wasm_bindgen(js_name = surveyShare)]
pub fn survey_share(
    puzzle: Ts<Puzzle>,
    share: usize,
    shares: usize,
) -> Result<Ts<Surveyed>, JsError> {
    // The classic module shares nothing out, and so links no general engine.
    check_share(share, if CLASSIC_ONLY { 0 } else { shares })?;
    let surveyed = match Solver::new(&receive(&puzzle)?).survey_share(share, shares)? {
        Solutions::None => Surveyed::None,
        Solutions::Unique(digits) => Surveyed::Unique { digits },
        Solutions::Several => Surveyed::Several,
    };
    Ok(surveyed.into_ts()?)
}

/// Whether `grid` is one of the puzzle's solutions.
#[wasm_bindgen(js_name = isSolution)]
pub fn is_solution(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] grid: &[u8],
) -> Result<bool, JsError> {
    Ok(receive(&puzzle)?.is_solution(grid))
}

/// The cells whose givens break a rule outright, once for each rule broken.
#[wasm_bindgen(js_name = clashingCells)]
pub fn clashing_cells(puzzle: Ts<Puzzle>) -> Result<Vec<usize>, JsError> {
    Ok(receive(&puzzle)?.clashes().into_iter().flat_map(|clash| clash.cells).collect())
}
