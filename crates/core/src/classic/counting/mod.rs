//! Exact counts: by search where solutions are few, and otherwise by bands and stacks.
//! docs/internals/counting.md explains the method and its terms.

mod bands;
mod direct;
mod lower;
mod marks;
mod minirows;
#[cfg(target_arch = "x86_64")]
mod narrow;
mod parallel;
mod plan;
mod table;
mod top;

use std::ops::ControlFlow;

pub(crate) use bands::Tallies;
use bands::{BRIEF, LONG, Plan};
use marks::PlainGrids;
pub(crate) use parallel::ParallelCount;

use crate::Count;
use crate::classic::kernel::{Board, Search};
use crate::engine::Engine;
use crate::host::{Share, Stopped};

/// Searching for this many solutions costs as much as the set-up of a band count.
const FEW: u128 = 256;
/// Cycles for the search to find one solution.
const SEARCH_COST: f64 = 2500.0;

/// The way to count a board.
enum Method {
    Known(u128),
    Bands(Plan),
    /// Pencil marks rule out more than the givens do.
    Marked,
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
        Some(_) => Method::Marked,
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
        Method::Marked => count_marked(search, parallel, board),
    }
}

fn count_marked(
    search: &mut Search,
    mut parallel: ParallelCount,
    board: Board,
) -> Result<u128, Stopped> {
    let (mut plain, before) = (PlainGrids::new(board), parallel.counted);
    while !plain.is_empty() {
        let grids = plain.take(search)?;
        if !plain.is_empty() {
            parallel.span = None;
        }
        let part = |done: usize| done as f64 / grids.len() as f64;
        for (done, (grid, copies)) in grids.iter().enumerate() {
            let own = parallel.within(part(done), part(done + 1));
            search.progress.fraction = own.span.map(|(start, _)| start);
            parallel.counted += copies * count(search, own, Board::of(grid))?;
        }
    }
    Ok(parallel.counted - before)
}

/// Whether the pencil marks come to few enough grids without any.
pub(crate) fn has_few_marks(search: &mut Search, board: Board) -> Result<bool, Stopped> {
    let mut plain = PlainGrids::new(board);
    plain.take(search).map(|_| plain.is_empty())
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
        Method::Marked if searching > 100.0 * LONG => {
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
        Method::Marked => by_search(search, board, (BRIEF / SEARCH_COST) as u128)?,
    })
}

pub(crate) fn count_is_long(search: &mut Search, board: Board) -> Result<bool, Stopped> {
    Ok(match method(search, board)? {
        Method::Known(_) => false,
        Method::Bands(plan) => plan.cost > LONG,
        Method::Marked => matches!(quick_count(search, board)?, Count::AtLeast(_)),
    })
}

/// The solutions that share one solution's top band, which are quick to count. No pencil marks.
fn lower_bound(search: &mut Search, board: Board) -> Result<u128, Stopped> {
    let Some(solution) = search.find(board)? else { return Ok(0) };
    let mut grid = search.settle(board)?.unwrap_or(board).grid();
    grid[..27].copy_from_slice(&solution.grid()[..27]);
    Ok(Plan::to_count(grid).run(ParallelCount { span: None, ..ParallelCount::of(search) })?.total())
}
