//! What is wrong where there is no solution.

use lexidoku_core::{Rule, Solver};
use lexidoku_logic::{Slip, likeliest_typo};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::Puzzle;

/// Why there is no solution.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Conflict {
    /// A minimal set of givens, or of cells with pencil marks, that cannot stand together.
    /// It is empty where the rules alone have no solution.
    pub cells: Vec<usize>,
    /// The cages that take part, as indices into the rules' `cages`.
    pub cages: Vec<usize>,
    /// The other rules that take part, as indices into the rules' `rules`.
    pub rules: Vec<usize>,
    /// Each given whose removal, with any marks in its cell, makes the puzzle solvable.
    pub fixes: Vec<usize>,
    /// A short reason, where there is one.
    pub reason: Option<String>,
    /// The likeliest typo, where one correction gives the puzzle a solution.
    pub typo: Option<Typo>,
}

/// A given that is probably wrong.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Typo {
    /// Its cell.
    pub cell: usize,
    /// The neighbouring cell that it should change places with, if that is the correction.
    pub other: Option<usize>,
    /// All the givens, as corrected.
    pub givens: Vec<u8>,
    /// Whether they have exactly one solution.
    pub is_unique: bool,
}

impl From<lexidoku_logic::Typo> for Typo {
    fn from(
        lexidoku_logic::Typo { cell, slip, givens, is_unique, .. }: lexidoku_logic::Typo,
    ) -> Self {
        let other = if let Slip::Misplaced(other) = slip { Some(other) } else { None };
        Self { cell, other, givens, is_unique }
    }
}

/// Why the puzzle has no solution; nothing where it has one.
#[wasm_bindgen(js_name = whyNone)]
pub fn why_none(puzzle: Ts<Puzzle>) -> Result<Option<Ts<Conflict>>, JsError> {
    let stated = puzzle.to_rust()?;
    let puzzle = stated.to_core()?;
    let Some(why) = Solver::new(&puzzle).why_none()? else { return Ok(None) };
    // By value, since the core lists houses and cages first wherever they were stated.
    let is_at_fault = |rule: &Rule| why.rules().iter().any(|&index| &puzzle.rules()[index] == rule);
    let rules = stated.rules.iter().flat_map(|stated| stated.rules.iter().enumerate());
    let cages = stated.rules.as_ref().map_or(0, |stated| stated.cages.len());
    let conflict = Conflict {
        cells: why.cells().into(),
        cages: why.cages().iter().copied().filter(|&cage| cage < cages).collect(),
        rules: rules.filter(|(_, rule)| is_at_fault(rule)).map(|(index, _)| index).collect(),
        fixes: why.fixes().into(),
        reason: why.reason().map(Into::into),
        typo: likeliest_typo(&puzzle, &why, &())?.map(Into::into),
    };
    Ok(Some(conflict.into_ts()?))
}
