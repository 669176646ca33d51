//! A puzzle and a solution as JavaScript holds them.

use std::cell::RefCell;

use lexidoku_core::{Layout, LayoutSchema, PuzzleError, Stopped};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// Tested before any use of rules, so that the compiler leaves their code out of a classic module.
pub(crate) const CLASSIC_ONLY: bool = !cfg!(feature = "variants");

pub(crate) type Solver<'a> = lexidoku_core::Solver<'a, CLASSIC_ONLY>;

pub(crate) fn solver(puzzle: &lexidoku_core::Puzzle) -> Solver<'_> {
    #[cfg(feature = "variants")]
    return Solver::new(puzzle);
    #[cfg(not(feature = "variants"))]
    Solver::classic_only(puzzle).expect("no rules come into this module")
}

/// A puzzle of any kind.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Puzzle {
    /// A digit a cell, with 0 for a blank, and for a gap between overlapping grids.
    pub givens: Vec<u8>,
    /// The digits that each blank cell may take, as masks where bit 0 stands for 1.
    #[tsify(optional)]
    pub candidates: Option<Vec<u32>>,
    /// Left out for a classic sudoku.
    #[serde(default, skip_serializing_if = "is_classic", with = "crate::rules")]
    #[tsify(optional, type = "Rules")]
    pub rules: Option<LayoutSchema>,
}

fn is_classic(rules: &Option<LayoutSchema>) -> bool {
    CLASSIC_ONLY || rules.is_none()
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
            Some(rules) if !CLASSIC_ONLY => {
                blank(rules.clone().into())?.with_givens(&self.givens)?
            }
            _ => lexidoku_core::Puzzle::classic(&self.givens)?,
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
            rules: (!CLASSIC_ONLY && !puzzle.is_classic()).then(|| puzzle.layout().clone().into()),
        }
    }
}

/// Checks a puzzle that came from JavaScript.
pub fn receive(puzzle: &Ts<Puzzle>) -> Result<lexidoku_core::Puzzle, JsError> {
    puzzle.to_rust()?.to_core()
}

/// Checks that a share of some work is one of `0..shares`.
pub fn check_share(share: usize, shares: usize) -> Result<(), JsError> {
    (share < shares).then_some(()).ok_or_else(|| JsError::new("there is no such share"))
}

/// A solution, and whether the list ends there.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// A digit a cell.
    pub digits: Vec<u8>,
    /// No solution comes before it.
    pub is_first: bool,
    /// No solution comes after it.
    pub is_last: bool,
}

impl Solution {
    /// Looks on both sides of a solution.
    pub(crate) fn new(solver: &Solver, digits: Vec<u8>) -> Result<Self, Stopped> {
        let is_first = solver.previous(&digits)?.is_none();
        let is_last = solver.next(&digits)?.is_none();
        Ok(Self { digits, is_first, is_last })
    }
}
