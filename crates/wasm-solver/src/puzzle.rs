//! The puzzle as JavaScript holds it.

use std::cell::RefCell;

use lexidoku_core::{Layout, LayoutSchema, PuzzleError};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// A puzzle of any kind.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Puzzle {
    /// A digit a cell, with 0 for a blank, and for a gap between overlapping grids.
    pub givens: Vec<u8>,
    /// The digits that each blank cell may take, as masks where bit 0 stands for 1.
    #[tsify(optional)]
    pub candidates: Option<Vec<u32>>,
    /// Left out for a classic sudoku.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "crate::rules")]
    #[tsify(optional, type = "Rules")]
    pub rules: Option<LayoutSchema>,
}

/// A puzzle without givens. The latest is kept, and with it all that the solver derived from its
/// rules, since one call after another brings the same.
pub(crate) fn blank(layout: Layout) -> Result<lexidoku_core::Puzzle, PuzzleError> {
    thread_local!(static LATEST: RefCell<Option<lexidoku_core::Puzzle>> = const { RefCell::new(None) });
    let kept = LATEST.take().filter(|puzzle| *puzzle.layout() == layout);
    let puzzle = kept.map_or_else(|| lexidoku_core::Puzzle::empty(layout), Ok)?;
    LATEST.set(Some(puzzle.clone()));
    Ok(puzzle)
}

impl Puzzle {
    /// The puzzle as the core holds it, checked.
    pub fn to_core(&self) -> Result<lexidoku_core::Puzzle, JsError> {
        let puzzle = match &self.rules {
            Some(rules) => blank(rules.clone().into())?.with_givens(&self.givens)?,
            None => lexidoku_core::Puzzle::classic(&self.givens)?,
        };
        Ok(match &self.candidates {
            Some(masks) => puzzle.with_candidates(masks)?,
            None => puzzle,
        })
    }
}

impl From<&lexidoku_core::Puzzle> for Puzzle {
    fn from(puzzle: &lexidoku_core::Puzzle) -> Self {
        Self {
            givens: puzzle.givens().into(),
            candidates: puzzle.candidates().map(Into::into),
            rules: (!puzzle.is_classic()).then(|| puzzle.layout().clone().into()),
        }
    }
}

/// Checks a puzzle that came from JavaScript.
pub fn receive(puzzle: &Ts<Puzzle>) -> Result<lexidoku_core::Puzzle, JsError> {
    puzzle.to_rust()?.to_core()
}
