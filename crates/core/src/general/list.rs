//! Lists, jumps and ranks by search. Each works outward from a solution: the branches that follow
//! it are small at first, and a small branch is searched out of order.

use std::ops::ControlFlow;

use super::counting::Counting;
use super::{Board, Search};
use crate::engine::Engine;
use crate::host::{Share, Stopped};
use crate::{Count, Direction, order};

/// A branch with up to this many solutions is searched and sorted.
const FEW: usize = 256;

/// The first solution of a branch, after which the rest of it is pending.
fn open(
    search: &mut Search,
    branch: Board,
    pending: &mut Vec<Board>,
) -> Result<Option<Vec<u8>>, Stopped> {
    let first = order::first(search, branch.clone(), search.direction)?;
    if let Some(first) = &first {
        pending.extend(order::branches_after(search, branch, search.direction, first)?);
    }
    Ok(first)
}

/// Visits the solutions in order, from the first or from the solution `from`, until the visitor breaks.
pub(crate) fn list(
    search: &mut Search,
    board: Board,
    from: Option<Vec<u8>>,
    visit: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let (direction, mut pending) = (search.direction, Vec::new());
    let first = match from {
        None => open(search, board, &mut pending)?,
        Some(from) => {
            pending = order::branches_after(search, board, direction, &from)?;
            Some(from)
        }
    };
    if first.is_none_or(|first| visit(&first).is_break()) {
        return Ok(());
    }
    while let Some(branch) = pending.pop() {
        let solutions = match search.few_solutions(branch.clone(), FEW)? {
            Some(all) if direction == Direction::Forward => all,
            Some(all) => all.into_iter().rev().collect(),
            None => open(search, branch, &mut pending)?.into_iter().collect(),
        };
        if solutions.iter().try_for_each(|solution| visit(solution)).is_break() {
            break;
        }
    }
    Ok(())
}

/// The solution that has `before` solutions before it, found from the nearer end.
pub(crate) fn solution_after(
    search: &mut Search,
    board: Board,
    mut before: u128,
) -> Result<Option<Vec<u8>>, Stopped> {
    let counting = Counting::new(search.model);
    let twice = before.saturating_mul(2).saturating_add(1);
    if let Count::Exact(total) = counting.count(search, board.clone(), twice, Share::WHOLE)? {
        let Some(after) = total.checked_sub(before + 1) else { return Ok(None) };
        (search.direction, before) = (search.direction.reversed(), after);
    }
    let (mut pending, mut passed) = (Vec::new(), 0);
    let mut latest = open(search, board, &mut pending)?;
    while passed < before {
        let Some(branch) = pending.pop() else { return Ok(None) };
        search.progress.fraction = Some(passed as f64 / before as f64);
        match counting.count(search, branch.clone(), before - passed, Share::WHOLE)? {
            Count::Exact(count) => passed += count,
            Count::AtLeast(_) => {
                latest = open(search, branch, &mut pending)?;
                passed += 1;
            }
        }
    }
    Ok(latest)
}

/// The number of solutions after this one.
pub(crate) fn solutions_after(
    search: &mut Search,
    board: Board,
    solution: &[u8],
) -> Result<u128, Stopped> {
    let (counting, mut after) = (Counting::new(search.model), 0u128);
    for branch in
        order::branches_after(search, board, search.direction, solution)?.into_iter().rev()
    {
        // A rank past the range of the type cannot be told, any more than one that takes for ever.
        let Count::Exact(count) =
            counting.count(search, branch, u128::MAX - after, Share::WHOLE)?
        else {
            return Err(Stopped);
        };
        after += count;
    }
    Ok(after)
}
