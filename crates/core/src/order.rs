//! Lexicographic order from one question: has this board a solution?
//!
//! Filling the cells in order finds the first solution first, but can wander for ever in a subtree
//! that has none. So it gets a few dead ends only; past that, no digit is chosen without a solution
//! in hand that shows it to be possible.

use std::ops::ControlFlow;

use crate::digits::{bit, highest};
use crate::engine::{Candidates, Engine};
use crate::host::Stopped;

const DEAD_ENDS_IN_A_DIVE: u32 = 12;

/// Which way a list runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the first solution to the last.
    Forward,
    /// From the last solution to the first.
    Backward,
}

impl Direction {
    /// The other way.
    #[must_use]
    pub fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }

    /// The digit of a set that comes first, as a set.
    #[inline]
    pub(crate) fn first_of(self, digits: u32) -> u32 {
        match self {
            Self::Forward => digits & digits.wrapping_neg(),
            Self::Backward => bit(highest(digits)),
        }
    }

    /// The digits that come after this one, which may be 0 or past the last, as a set.
    #[inline]
    fn after(self, digit: u8) -> u32 {
        let up_to = (1 << digit.min(31)) - 1;
        if self == Self::Forward { !up_to } else { up_to >> 1 }
    }
}

fn next_open_cell(board: &impl Candidates, from: usize) -> Option<usize> {
    (from..board.cells()).find(|&cell| !board.candidates(cell).is_power_of_two())
}

/// The first solution in a direction, or the first beyond a grid, which need not be a solution.
pub(crate) fn first_beyond<E: Engine>(
    engine: &mut E,
    board: E::Board,
    direction: Direction,
    beyond: Option<&[u8]>,
) -> Result<Option<Vec<u8>>, Stopped> {
    let Some(grid) = beyond else { return first(engine, board, direction) };
    for branch in branches_after(engine, board, direction, grid)?.into_iter().rev() {
        if let Some(solution) = first(engine, branch, direction)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// The first solution in a direction.
pub(crate) fn first<E: Engine>(
    engine: &mut E,
    board: E::Board,
    direction: Direction,
) -> Result<Option<Vec<u8>>, Stopped> {
    let Some(mut board) = engine.settle(board)? else { return Ok(None) };
    let mut witness: Option<Vec<u8>> = None;
    let (mut cell, mut next_dive) = (0, 0);
    while let Some(open) = next_open_cell(&board, cell) {
        cell = open;
        let digit = direction.first_of(board.candidates(cell));
        let attempt = board.keeping(cell, digit);
        let mut possible =
            witness.as_ref().is_some_and(|witness| 1 << (witness[cell] - 1) == digit);
        if !possible && cell >= next_dive {
            match dive(engine, board.clone(), direction, cell)? {
                ControlFlow::Break(answer) => return Ok(answer),
                // Another dive would follow the same path, until well along it.
                ControlFlow::Continue(reached) => next_dive = (cell + 1).midpoint(reached + 1),
            }
        }
        if witness.is_none() {
            let Some(solution) = engine.find(board.clone())? else { return Ok(None) };
            witness = Some(solution.digits());
            continue;
        }
        if !possible && let Some(earlier) = engine.find(attempt.clone())? {
            witness = Some(earlier.digits());
            possible = true;
        }
        let narrowed = if possible { attempt } else { board.keeping(cell, !digit) };
        board = engine.settle(narrowed)?.expect("the witness solves it");
    }
    Ok(Some(board.digits()))
}

/// Plain backtracking in order. Breaks with the answer, or gives up at some cell.
fn dive<E: Engine>(
    engine: &mut E,
    mut board: E::Board,
    direction: Direction,
    mut cell: usize,
) -> Result<ControlFlow<Option<Vec<u8>>, usize>, Stopped> {
    let (mut pending, mut dead_ends) = (Vec::new(), 0);
    while let Some(open) = next_open_cell(&board, cell) {
        let digit = direction.first_of(board.candidates(open));
        pending.extend([(board.keeping(open, !digit), open), (board.keeping(open, digit), open)]);
        (board, cell) = loop {
            let Some((branch, cell)) = pending.pop() else { return Ok(ControlFlow::Break(None)) };
            if let Some(settled) = engine.settle(branch)? {
                break (settled, cell);
            }
            dead_ends += 1;
            if dead_ends == DEAD_ENDS_IN_A_DIVE {
                return Ok(ControlFlow::Continue(cell));
            }
        };
    }
    Ok(ControlFlow::Break(Some(board.digits())))
}

/// For each cell, the board that follows `prefix` up to that cell and comes after it there.
pub(crate) fn branches_after<E: Engine>(
    engine: &mut E,
    board: E::Board,
    direction: Direction,
    prefix: &[u8],
) -> Result<Vec<E::Board>, Stopped> {
    let (mut branches, cells) = (Vec::new(), board.cells());
    let mut followed = engine.settle(board)?;
    for (cell, &digit) in prefix.iter().enumerate().take(cells) {
        let Some(board) = &followed else { break };
        let candidates = board.candidates(cell);
        let later = candidates & direction.after(digit);
        if later != 0 {
            branches.push(board.keeping(cell, later));
        }
        let same = candidates & !later & !direction.reversed().after(digit);
        if same != candidates {
            followed = engine.settle(board.keeping(cell, same))?;
        }
    }
    Ok(branches)
}
