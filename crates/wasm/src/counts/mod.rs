//! Counts, and the jumps and ranks that rest on them.

pub mod host;
pub mod list;

use js_sys::Function;
use lexidoku_core::{Count, Stopped};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::host::{Reporter, Tally, TallyTable};
use crate::puzzle::{Puzzle, Solution, Solver, check_share, receive, solver};

/// What can be told of the number of solutions without a long count.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Extent {
    /// The count was short, and is done.
    Exact {
        /// The number of solutions.
        count: u128,
    },
    /// The count would be long.
    Long {
        /// There are no fewer solutions than this.
        bound: u128,
        /// A sampled estimate: 0 where no sample reached a solution, and infinite past 10^308.
        estimate: f64,
    },
}

/// Counts where that is short work, and otherwise estimates.
#[wasm_bindgen]
pub fn extent(puzzle: Ts<Puzzle>) -> Result<Ts<Extent>, JsError> {
    let puzzle = receive(&puzzle)?;
    let solver = solver(&puzzle);
    let extent = match solver.quick_count() {
        Count::Exact(count) => Extent::Exact { count },
        Count::AtLeast(bound) if !puzzle.is_classic() || solver.count_is_long() => {
            Extent::Long { bound, estimate: solver.estimate(0) }
        }
        Count::AtLeast(_) => Extent::Exact { count: solver.count()? },
    };
    Ok(extent.into_ts()?)
}

/// One part of a count: the parts `0..shares` add up to it.
#[wasm_bindgen(js_name = countShare)]
pub fn count_share(
    puzzle: Ts<Puzzle>,
    share: usize,
    shares: usize,
    #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")] report: &Function,
) -> Result<u128, JsError> {
    check_share(share, shares)?;
    Ok(solver(&receive(&puzzle)?).hosted(&Reporter(report)).count_share(share, shares)?)
}

/// One part of a tally that [`Located::NeedsTally`] asked for.
#[wasm_bindgen(js_name = tallyShare)]
pub fn tally_share(
    puzzle: Ts<Puzzle>,
    share: usize,
    shares: usize,
    #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")] report: &Function,
) -> Result<Ts<Tally>, JsError> {
    check_share(share, shares)?;
    let puzzle = receive(&puzzle)?;
    let entries = solver(&puzzle).hosted(&Reporter(report)).tally_share(share, shares)?;
    Ok(Tally { puzzle: (&puzzle).into(), entries }.into_ts()?)
}

/// The outcome of a jump or a rank.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Located {
    /// The solution and its position.
    Found {
        /// The solution.
        solution: Solution,
        /// Its position, from 1.
        position: u128,
    },
    /// The list has no such position or grid.
    Absent,
    /// Tally this puzzle, add it to the known tallies and ask again.
    NeedsTally {
        /// The puzzle to tally.
        puzzle: Puzzle,
    },
}

/// The solution at a position, counted from 1. Long tallies are taken from `known`.
#[wasm_bindgen(js_name = solutionAt)]
pub fn solution_at(
    puzzle: Ts<Puzzle>,
    position: u128,
    known: Vec<Ts<Tally>>,
    #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")] report: &Function,
) -> Result<Ts<Located>, JsError> {
    locate(&puzzle, TallyTable::new(&known, report)?, |solver| {
        Ok(solver.solution_at(position)?.map(|grid| (grid, position)))
    })
}

/// The position of a solution. Long tallies are taken from `known`.
#[wasm_bindgen(js_name = positionOf)]
pub fn position_of(
    puzzle: Ts<Puzzle>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] grid: &[u8],
    known: Vec<Ts<Tally>>,
    #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")] report: &Function,
) -> Result<Ts<Located>, JsError> {
    locate(&puzzle, TallyTable::new(&known, report)?, |solver| {
        Ok(solver.position_of(grid)?.map(|at| (grid.to_vec(), at)))
    })
}

fn locate(
    puzzle: &Ts<Puzzle>,
    table: TallyTable,
    find: impl FnOnce(&Solver) -> Result<Option<(Vec<u8>, u128)>, Stopped>,
) -> Result<Ts<Located>, JsError> {
    let puzzle = receive(puzzle)?;
    let solver = solver(&puzzle);
    let located = match find(&solver.hosted(&table)) {
        Ok(Some((digits, position))) => {
            Located::Found { solution: Solution::new(&solver, digits)?, position }
        }
        Ok(None) => Located::Absent,
        Err(Stopped) => Located::NeedsTally { puzzle: table.into_lacking()? },
    };
    Ok(located.into_ts()?)
}
