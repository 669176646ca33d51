//! The puzzle as JavaScript holds it.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// A classic sudoku.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Puzzle {
    /// A digit a cell, with 0 for a blank.
    pub givens: Vec<u8>,
    /// The digits that each blank cell may take, as masks where bit 0 stands for 1.
    #[tsify(optional)]
    pub candidates: Option<Vec<u32>>,
}

impl Puzzle {
    pub(crate) fn to_core(&self) -> Result<lexidoku_core::Puzzle, JsError> {
        let puzzle = lexidoku_core::Puzzle::classic(&self.givens)?;
        Ok(match &self.candidates {
            Some(masks) => puzzle.with_candidates(masks)?,
            None => puzzle,
        })
    }
}

impl From<&lexidoku_core::Puzzle> for Puzzle {
    fn from(puzzle: &lexidoku_core::Puzzle) -> Self {
        Self { givens: puzzle.givens().into(), candidates: puzzle.candidates().map(Into::into) }
    }
}

/// Checks a puzzle that came from JavaScript.
pub(crate) fn receive(puzzle: &Ts<Puzzle>) -> Result<lexidoku_core::Puzzle, JsError> {
    puzzle.to_rust()?.to_core()
}
