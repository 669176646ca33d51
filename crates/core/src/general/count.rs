//! Counts by search. Digits that have the same places are interchangeable, so one of them is
//! searched for all.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::parallel::{ParallelCount, Uncounted};
use super::{Board, Search};
use crate::Count;
use crate::digits::bits;
use crate::engine::{Candidates, Engine};
use crate::host::{Share, Stopped};

/// A long count is cut into about this many parts, for threads, workers and the progress bar.
const PARTS: usize = 512;
/// Cutting costs a hard puzzle what its search would learn, so fewer solutions than this are not cut.
const UNCUT: u64 = 1000;

/// A board whose solutions each stand for `weight` of them.
#[derive(Clone)]
pub(super) struct Part {
    board: Board,
    weight: u128,
    /// Its share of the tree, for the progress bar.
    fraction: f64,
}

impl Part {
    pub fn weighted(board: Board, weight: u128) -> Self {
        Self { board, weight, fraction: 1.0 }
    }
}

impl From<Board> for Part {
    fn from(board: Board) -> Self {
        Self::weighted(board, 1)
    }
}

/// The open cell to split on while some digits are interchangeable.
fn symmetric_cell(search: &Search, board: &Board) -> Option<usize> {
    let set = board.symmetry(search.model)?;
    let cells = (0..board.cells()).filter(|&cell| board.digits[cell] & set != 0);
    cells.min_by_key(|&cell| (board.digits[cell] & !set).count_ones())
}

/// The parts under each digit of a cell, but for interchangeable ones and contradictions.
fn split(search: &mut Search, part: &Part, cell: usize) -> Result<Vec<Part>, Stopped> {
    let mut parts = Vec::new();
    for digit in bits(part.board.digits[cell]) {
        let set = part.board.interchangeable(search.model, digit);
        if set.trailing_zeros() as usize == digit
            && let Some(board) = search.settle(part.board.keeping(cell, 1 << digit))?
        {
            parts.push(Part {
                board,
                weight: part.weight.saturating_mul(set.count_ones().into()),
                fraction: 0.0,
            });
        }
    }
    let fraction = part.fraction / parts.len() as f64;
    parts.iter_mut().for_each(|part| part.fraction = fraction);
    Ok(parts)
}

/// Counts until `limit` is reached or `visits` solutions have been seen.
fn count_within(
    search: &mut Search,
    mut parts: Vec<Part>,
    limit: u128,
    mut visits: u64,
) -> Result<Count, Stopped> {
    search.progress.at_least = 0;
    while let Some(part) = parts.pop() {
        let Some(board) = search.settle(part.board)? else { continue };
        let part = Part { board, ..part };
        if let Some(cell) = symmetric_cell(search, &part.board) {
            parts.extend(split(search, &part, cell)?.into_iter().rev());
            continue;
        }
        let outcome = search.each_with_progress(part.board, |_, progress| {
            progress.at_least = progress.at_least.saturating_add(part.weight);
            visits -= 1;
            if progress.at_least < limit && visits > 0 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        if outcome.is_break() {
            return Ok(Count::AtLeast(search.progress.at_least.min(limit)));
        }
    }
    Ok(Count::Exact(search.progress.at_least))
}

pub(super) fn count_up_to(
    search: &mut Search,
    parts: Vec<Part>,
    limit: u128,
) -> Result<Count, Stopped> {
    match (limit, &parts[..]) {
        (0, _) => Ok(Count::AtLeast(0)),
        (1, [only]) => {
            Ok(search.find(only.board.clone())?.map_or(Count::Exact(0), |_| Count::AtLeast(1)))
        }
        _ => count_within(search, parts, limit, u64::MAX),
    }
}

/// One share of the exact count.
pub(super) fn count(search: &mut Search, parts: Vec<Part>, share: Share) -> Result<u128, Stopped> {
    let (model, host) = (search.model, search.host);
    // Every share finds these solutions, so only the first may report them.
    let unreported = Uncounted(host);
    let mut first_look = Search::new(model, if share.includes(0) { host } else { &unreported });
    if let Count::Exact(count) = count_within(&mut first_look, parts.clone(), u128::MAX, UNCUT)? {
        return Ok(if share.includes(0) { count } else { 0 });
    }
    let parts = cut(search, parts, share)?;
    let whole: f64 = parts.iter().map(|part| part.fraction).sum();
    ParallelCount::sum(host, &parts, |part, parallel| {
        let (Count::Exact(count) | Count::AtLeast(count)) = count_within(
            &mut Search::new(model, parallel),
            vec![part.clone()],
            u128::MAX,
            u64::MAX,
        )?;
        Ok((count, part.fraction / whole))
    })
}

/// This share's smaller parts. A search without a history cuts alike in every worker.
fn cut(search: &mut Search, parts: Vec<Part>, share: Share) -> Result<Vec<Part>, Stopped> {
    let (mut open, mut solved) = (VecDeque::new(), Vec::new());
    for part in parts {
        open.extend(search.settle(part.board)?.map(|board| Part { board, ..part }));
    }
    while open.len() + solved.len() < PARTS
        && let Some(part) = open.pop_front()
    {
        match symmetric_cell(search, &part.board).or_else(|| search.best_cell(&part.board)) {
            Some(cell) => open.extend(split(search, &part, cell)?),
            None => solved.push(part),
        }
    }
    let all = solved.into_iter().chain(open).enumerate();
    Ok(all.filter(|&(task, _)| share.includes(task)).map(|(_, part)| part).collect())
}
