//! The setter's view: each candidate's solutions, making unique, minimising and rating.

use js_sys::Function;
use lexidoku_core::Count;
use lexidoku_logic::{rate, setter};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::counts::host::Reporter;
use crate::puzzle::{Puzzle, receive};

/// A digit that a cell has in some solution.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CandidateCount {
    /// The digit.
    pub digit: u8,
    /// The solutions that have it there.
    pub count: u128,
    /// Otherwise `count` is only a lower bound.
    pub is_exact: bool,
}

/// How far the work on the candidates has come.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CandidateStage {
    /// Finding which have no solution, one, or more.
    Sifting,
    /// Counting those that have more.
    Counting,
    /// Every count is exact.
    Done,
}

/// What is known of the candidates so far.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct CandidateCounts {
    /// The work under way.
    pub stage: CandidateStage,
    /// The part of that stage that is done, from 0 to 1.
    pub fraction: f64,
    /// Each cell's candidates, once all are known. Givens and gaps have none.
    pub cells: Vec<Option<Vec<CandidateCount>>>,
}

/// Counts the solutions of every candidate, a piece of work at a time.
#[wasm_bindgen]
pub struct CandidateCounter {
    puzzle: lexidoku_core::Puzzle,
    tally: setter::Tally,
}

#[wasm_bindgen]
impl CandidateCounter {
    /// Does no work yet.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<Puzzle>) -> Result<Self, JsError> {
        let puzzle = receive(&puzzle)?;
        Ok(Self { tally: setter::Tally::new(&puzzle), puzzle })
    }

    /// Does one piece, on `first_cell` where there is a choice. Tells whether the stage goes on:
    /// the end of one is worth showing, since the next piece may be long.
    pub fn advance(
        &mut self,
        first_cell: usize,
        #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")] report: &Function,
    ) -> Result<bool, JsError> {
        let stage = self.tally.stage();
        self.tally.prefer(first_cell);
        self.tally.advance(&Reporter(report))?;
        Ok(stage == self.tally.stage() && stage != setter::Stage::Done)
    }

    /// What the pieces so far have shown.
    pub fn counts(&self) -> Result<Ts<CandidateCounts>, JsError> {
        let stage = match self.tally.stage() {
            setter::Stage::Sifting => CandidateStage::Sifting,
            setter::Stage::Counting => CandidateStage::Counting,
            setter::Stage::Done => CandidateStage::Done,
        };
        let cells = (0..self.puzzle.givens().len()).map(|cell| self.candidates(cell)).collect();
        Ok(CandidateCounts { stage, fraction: self.tally.fraction(), cells }.into_ts()?)
    }

    fn candidates(&self, cell: usize) -> Option<Vec<CandidateCount>> {
        let mut found = Vec::new();
        if !self.puzzle.has_cell(cell) || self.puzzle.givens()[cell] != 0 {
            return Some(found);
        }
        for digit in 1..=self.puzzle.size() as u8 {
            match self.tally.count(cell, digit) {
                Count::AtLeast(0) => return None,
                Count::Exact(0) => {}
                Count::Exact(count) => found.push(CandidateCount { digit, count, is_exact: true }),
                Count::AtLeast(count) => {
                    found.push(CandidateCount { digit, count, is_exact: false });
                }
            }
        }
        Some(found)
    }
}

/// A few cells which, given their digits in `solution`, leave no other solution.
#[wasm_bindgen(js_name = makeUnique)]
pub fn make_unique(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] solution: &[u8],
) -> Result<Vec<usize>, JsError> {
    Ok(setter::make_unique(&receive(&puzzle)?, solution, &())?)
}

/// The givens and clues that a puzzle can do without.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Spare {
    /// The cells whose given could go, each by itself.
    pub redundant: Vec<usize>,
    /// Some of those that can go together, and leave none redundant.
    pub removed: Vec<usize>,
    /// The givens without them.
    pub givens: Vec<u8>,
    /// The same for the clues among its rules, which are not tried past 1,000 solutions.
    pub rules: Option<SpareRules>,
}

/// Indices into a puzzle's extra houses, cages and other rules, taken as one list.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct SpareRules {
    /// The clues that could go, each by itself.
    pub redundant: Vec<usize>,
    /// Some of those that can go together, and with the removed givens.
    pub removed: Vec<usize>,
}

/// Finds the givens and clues whose removal would add no solution.
#[wasm_bindgen]
pub fn minimise(puzzle: Ts<Puzzle>) -> Result<Ts<Spare>, JsError> {
    let found = setter::minimise(&receive(&puzzle)?, &())?;
    let givens = found.puzzle.givens().into();
    let rules = found.rules.map(|it| SpareRules { redundant: it.redundant, removed: it.removed });
    Ok(Spare { redundant: found.redundant, removed: found.removed, givens, rules }.into_ts()?)
}

/// How hard a puzzle is.
#[derive(Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Rated {
    /// Its place on the scale.
    pub difficulty: String,
    /// The hardest technique that it needs.
    pub hardest: String,
}

pub(crate) fn rated(puzzle: &lexidoku_core::Puzzle) -> Result<Option<Rated>, JsError> {
    Ok(rate(puzzle, &())?.hardest().map(|hardest| Rated {
        difficulty: hardest.difficulty().name().into(),
        hardest: hardest.name().into(),
    }))
}

/// The rating of a puzzle that has one solution and a blank cell.
#[wasm_bindgen]
pub fn rating(puzzle: Ts<Puzzle>) -> Result<Option<Ts<Rated>>, JsError> {
    Ok(rated(&receive(&puzzle)?)?.map(|rated| rated.into_ts()).transpose()?)
}
