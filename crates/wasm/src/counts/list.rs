//! Solutions in bulk, as digits.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use js_sys::Date;
use lexidoku_core::{Direction, Host, Progress};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, receive, solver};

/// A solution that has been found waits no longer than this for others.
const WAIT_MS: f64 = 50.0;

/// Ends a slow listing early, once it has something to show.
struct Impatient {
    deadline: f64,
    has_solution: AtomicBool,
}

impl Host for Impatient {
    fn proceed(&self, _: Progress) -> bool {
        !self.has_solution.load(Relaxed) || Date::now() < self.deadline
    }
}

/// The digits of the solutions that follow the solution `from`, end to end: at most `most` of them,
/// and none only where the list ends there.
#[wasm_bindgen(js_name = listBeyond)]
pub fn list_beyond(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] from: &[u8],
    is_reversed: bool,
    most: usize,
) -> Result<Vec<u8>, JsError> {
    let puzzle = receive(&puzzle)?;
    let from = puzzle.with_givens(from)?;
    let direction = if is_reversed { Direction::Backward } else { Direction::Forward };
    let host = Impatient { deadline: Date::now() + WAIT_MS, has_solution: false.into() };
    let mut digits = Vec::new();
    let listed = solver(&puzzle).hosted(&host).list(direction, Some(from.givens()), |solution| {
        if solution != from.givens() {
            digits.extend_from_slice(solution);
            host.has_solution.store(true, Relaxed);
        }
        match digits.len() / solution.len() < most.max(1) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    // Stopped or not, what was visited is the start of the list.
    if digits.is_empty() {
        listed?;
    }
    Ok(digits)
}
