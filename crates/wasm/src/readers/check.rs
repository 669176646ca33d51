//! Checking a program's output.

use js_sys::Function;
use lexidoku_formats::{CheckError, Verdict};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::puzzle::{Puzzle, receive};
use crate::steps::symbols::{self, Symbols};

/// What the check found.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Checked {
    /// Whether the output is right, wrong, or could not be read.
    pub outcome: Outcome,
    /// The finding in words. With a fault, the expected grid follows on further lines.
    pub message: String,
}

/// The three ends of a check.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// The output is right to the byte.
    Right,
    /// The output has a fault.
    Wrong,
    /// There is no verdict.
    Unread,
}

/// Streams `output` against the puzzle's solutions in the judge's format. For workers only.
#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(
    puzzle: Ts<Puzzle>,
    output: &Blob,
    #[wasm_bindgen(unchecked_param_type = "(fraction: number) => void")] report: &Function,
    symbols: Option<Ts<Symbols>>,
) -> Result<Ts<Checked>, JsError> {
    let output = super::blob::stream(output, |fraction| {
        // Progress is a courtesy: the check goes on without it.
        let _ = report.call1(&JsValue::NULL, &fraction.into());
    });
    let (puzzle, symbols) = (receive(&puzzle)?, symbols::receive(symbols)?);
    let (outcome, message) = match lexidoku_formats::check_output_in(&puzzle, symbols, output, &())
    {
        Ok(right @ Verdict::Right(_)) => (Outcome::Right, right.to_string()),
        Ok(wrong) => (Outcome::Wrong, wrong.to_string()),
        Err(CheckError::Io(error)) => (Outcome::Unread, error.to_string()),
        Err(error) => return Err(error.into()),
    };
    Ok(Checked { outcome, message }.into_ts()?)
}
