//! Exact counts: by search where solutions are few, and otherwise by bands and stacks.
//! docs/counting.md explains the method and its terms.

mod bands;
mod direct;
mod lower;
mod minirows;
mod parallel;
mod plan;
mod table;
mod top;

use std::ops::ControlFlow;

pub(crate) use bands::Tallies;
use bands::{BRIEF, LONG, Plan};
pub(crate) use parallel::ParallelCount;

use crate::Count;
use crate::classic::kernel::{Board, Search};
use crate::digits::bits;
use crate::engine::{Candidates, Engine};
use crate::host::{Share, Stopped};

/// Searching for this many solutions costs as much as the set-up of a band count.
const FEW: u128 = 256;
/// Cycles for the search to find one solution.
const SEARCH_COST: f64 = 2500.0;

/// The way to count a board.
enum Method {
    Known(u128),
    Bands(Plan),
    /// Bands know nothing of pencil marks, so a cell that they restrict is tried digit by digit.
    Branch(Board, usize),
}

impl<'a> ParallelCount<'a> {
    /// A whole count on behalf of a search.
    pub fn of(search: &Search<'a>) -> Self {
        let (level, host) = (search.level, search.host);
        Self { level, host, share: Share::WHOLE, spread: false, span: Some((0.0, 1.0)), counted: 0 }
    }
}

fn method(search: &mut Search, board: Board) -> Result<Method, Stopped> {
    if let Count::Exact(count) = by_search(search, board, FEW)? {
        return Ok(Method::Known(count));
    }
    let Some(board) = search.settle(board)? else { return Ok(Method::Known(0)) };
    Ok(match search.marked_cell(&board)? {
        Some(cell) => Method::Branch(board, cell),
        None => Method::Bands(Plan::to_count(board.grid())),
    })
}

fn by_search(search: &mut Search, board: Board, limit: u128) -> Result<Count, Stopped> {
    let mut count = 0;
    if limit > 0 {
        let _ = search.each(board, |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
    }
    Ok(if count < limit { Count::Exact(count) } else { Count::AtLeast(limit) })
}

/// One share of the exact count.
pub(crate) fn count(
    search: &mut Search,
    parallel: ParallelCount,
    board: Board,
) -> Result<u128, Stopped> {
    search.progress.at_least = parallel.counted;
    match method(search, board)? {
        Method::Known(count) => Ok(if parallel.share.includes(0) { count } else { 0 }),
        Method::Bands(plan) => Ok(plan.run(parallel)?.total()),
        Method::Branch(board, cell) => {
            let digits = board.candidates(cell);
            let part = |done: usize| done as f64 / f64::from(digits.count_ones());
            let mut total = 0;
            for (done, digit) in bits(digits).enumerate() {
                let parallel = ParallelCount {
                    counted: parallel.counted + total,
                    ..parallel.within(part(done), part(done + 1))
                };
                search.progress.fraction = parallel.span.map(|(start, _)| start);
                total += count(search, parallel, board.keeping(cell, 1 << digit))?;
            }
            Ok(total)
        }
    }
}

pub(crate) fn count_up_to(
    search: &mut Search,
    board: Board,
    limit: u128,
) -> Result<Count, Stopped> {
    let searching = limit as f64 * SEARCH_COST;
    if limit == 1 {
        return Ok(search.find(board)?.map_or(Count::Exact(0), |_| Count::AtLeast(1)));
    }
    if limit <= 2 * FEW {
        return by_search(search, board, limit);
    }
    let exact = match method(search, board)? {
        Method::Known(count) => count,
        Method::Bands(plan) if plan.cost > BRIEF && lower_bound(search, board)? >= limit => limit,
        Method::Bands(plan) if plan.cost < searching => {
            plan.run(ParallelCount::of(search))?.total()
        }
        Method::Branch(..) if searching > 100.0 * LONG => {
            count(search, ParallelCount::of(search), board)?
        }
        _ => return by_search(search, board, limit),
    };
    Ok(if exact < limit { Count::Exact(exact) } else { Count::AtLeast(limit) })
}

/// One share of the tally that a walk offers to the host.
pub(crate) fn tally_share(parallel: ParallelCount, board: Board) -> Result<Vec<u128>, Stopped> {
    Ok(Plan::to_tally(board.grid()).run(parallel)?.into_entries())
}

/// What a few milliseconds can tell.
pub(crate) fn quick_count(search: &mut Search, board: Board) -> Result<Count, Stopped> {
    Ok(match method(search, board)? {
        Method::Known(count) => Count::Exact(count),
        Method::Bands(plan) if plan.cost <= BRIEF => {
            Count::Exact(plan.run(ParallelCount::of(search))?.total())
        }
        Method::Bands(_) => Count::AtLeast(lower_bound(search, board)?.max(FEW)),
        Method::Branch(..) => by_search(search, board, (BRIEF / SEARCH_COST) as u128)?,
    })
}

pub(crate) fn count_is_long(search: &mut Search, board: Board) -> Result<bool, Stopped> {
    Ok(match method(search, board)? {
        Method::Known(_) => false,
        Method::Bands(plan) => plan.cost > LONG,
        Method::Branch(..) => matches!(quick_count(search, board)?, Count::AtLeast(_)),
    })
}

/// The solutions that share one solution's top band, which are quick to count. No pencil marks.
fn lower_bound(search: &mut Search, board: Board) -> Result<u128, Stopped> {
    let Some(solution) = search.find(board)? else { return Ok(0) };
    let mut grid = search.settle(board)?.unwrap_or(board).grid();
    grid[..27].copy_from_slice(&solution.grid()[..27]);
    Ok(Plan::to_count(grid).run(ParallelCount { span: None, ..ParallelCount::of(search) })?.total())
}
