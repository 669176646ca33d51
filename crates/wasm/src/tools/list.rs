//! Solutions in bulk, as text.

use std::ops::ControlFlow;

use js_sys::Uint8Array;
use lexidoku_core::{Direction, Solver};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, receive};
use crate::steps::{Format, Symbols, writer};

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
    symbols: Option<Ts<Symbols>>,
) -> Result<Ts<Batch>, JsError> {
    let puzzle = receive(&puzzle)?;
    let mut writer = writer(&format, &puzzle, symbols)?;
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
