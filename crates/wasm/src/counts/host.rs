//! The page as the solver's host. It stops work by ending the worker, so only progress goes back.

use std::sync::OnceLock;

use js_sys::Function;
use lexidoku_core::{Host, Stopped};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

use crate::puzzle::Puzzle;

/// How far a count has come.
#[derive(Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The part done, from 0 to 1, where it is known.
    pub fraction: Option<f64>,
    /// The solutions counted so far.
    pub at_least: u128,
}

/// Hands progress to a JavaScript function.
pub(crate) struct Reporter<'a>(pub &'a Function);

impl Host for Reporter<'_> {
    fn proceed(&self, progress: lexidoku_core::Progress) -> bool {
        let progress = Progress { fraction: progress.fraction, at_least: progress.at_least };
        progress.into_ts().is_ok_and(|value| self.0.call1(&JsValue::NULL, &value.into()).is_ok())
    }
}

/// The long sums that a jump or a rank needs of a puzzle, or one worker's share of them.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Tally {
    /// What was tallied.
    pub puzzle: Puzzle,
    /// The sums. Shares add up entry by entry; the entries mean nothing to the page.
    pub entries: Vec<u128>,
}

/// Answers long tallies from a table, and stops the work at the first that it lacks.
pub(crate) struct TallyTable<'a> {
    reporter: Reporter<'a>,
    known: Vec<(lexidoku_core::Puzzle, Vec<u128>)>,
    lacking: OnceLock<Puzzle>,
}

impl<'a> TallyTable<'a> {
    pub fn new(known: &[Ts<Tally>], report: &'a Function) -> Result<Self, JsError> {
        let convert = |row: &Ts<Tally>| -> Result<_, JsError> {
            let row = row.to_rust()?;
            Ok((row.puzzle.to_core()?, row.entries))
        };
        let known = known.iter().map(convert).collect::<Result<_, _>>()?;
        Ok(Self { reporter: Reporter(report), known, lacking: OnceLock::new() })
    }

    /// The puzzle whose tally stopped the work.
    pub fn into_lacking(self) -> Result<Puzzle, Stopped> {
        self.lacking.into_inner().ok_or(Stopped)
    }
}

impl Host for TallyTable<'_> {
    fn proceed(&self, progress: lexidoku_core::Progress) -> bool {
        self.reporter.proceed(progress)
    }

    fn tally_elsewhere(
        &self,
        puzzle: &lexidoku_core::Puzzle,
    ) -> Option<Result<Vec<u128>, Stopped>> {
        let row = self.known.iter().find(|(known, _)| known == puzzle);
        if row.is_none() {
            self.lacking.get_or_init(|| puzzle.into());
        }
        Some(row.map(|(_, entries)| entries.clone()).ok_or(Stopped))
    }
}
