//! Text out: solutions in the judge's format or as lines.

use std::ops::ControlFlow;

use js_sys::Uint8Array;
use lexidoku_core::{Direction, Solver};
use lexidoku_formats::{NO_SOLUTION, SolutionWriter};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, receive};

/// A way to write solutions.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// The judge's format: ruled grids, each followed by an empty line.
    Grid,
    /// 81 characters a line.
    Line,
}

fn writer(format: &Ts<Format>) -> Result<SolutionWriter, JsError> {
    Ok(SolutionWriter::new(match format.to_rust()? {
        Format::Grid => lexidoku_formats::Format::Grid,
        Format::Line => lexidoku_formats::Format::Line,
    }))
}

/// The exact size of each solution's text.
#[wasm_bindgen(js_name = bytesPerSolution)]
pub fn bytes_per_solution(format: Ts<Format>) -> Result<usize, JsError> {
    Ok(writer(&format)?.bytes_per_solution())
}

/// One solution's text; without a grid, the text that says there is none.
#[wasm_bindgen(js_name = solutionText)]
pub fn solution_text(
    #[wasm_bindgen(unchecked_param_type = "number[] | undefined")] grid: Option<Vec<u8>>,
    format: Ts<Format>,
) -> Result<String, JsError> {
    let Some(grid) = grid else { return Ok(NO_SOLUTION.into()) };
    let mut text = Vec::new();
    writer(&format)?.write(lexidoku_core::Puzzle::classic(&grid)?.givens(), &mut text);
    Ok(String::from_utf8(text)?)
}

/// A run of solutions as text.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Batch {
    /// Their text.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    pub text: Uint8Array,
    /// How many there are.
    pub count: usize,
    /// The solution after them, where the list goes on.
    pub next: Option<Vec<u8>>,
}

/// Writes at most `limit` solutions in order, starting with the solution `from`.
#[wasm_bindgen(js_name = writeBatch)]
pub fn write_batch(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] from: &[u8],
    limit: usize,
    format: Ts<Format>,
) -> Result<Ts<Batch>, JsError> {
    let (puzzle, mut writer) = (receive(&puzzle)?, writer(&format)?);
    let (mut text, mut count, mut next) = (Vec::new(), 0, None);
    let from = puzzle.with_givens(from)?;
    Solver::new(&puzzle).list(Direction::Forward, Some(from.givens()), |solution| {
        if count == limit {
            next = Some(solution.to_vec());
            return ControlFlow::Break(());
        }
        writer.write(solution, &mut text);
        count += 1;
        ControlFlow::Continue(())
    })?;
    Ok(Batch { text: text.as_slice().into(), count, next }.into_ts()?)
}
