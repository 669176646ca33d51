//! Lexicographic order from one question: has this board a solution?
//!
//! No choice is ever made without a solution in hand that shows it to be possible.

use crate::host::Stopped;
use crate::kernel::{Board, Grid, Search};

/// The digits below this one, as a set.
fn below(digit: u8) -> u32 {
    ((1 << digit.min(10)) - 1) >> 1
}

/// The lowest solution.
pub(crate) fn first(search: &mut Search, board: Board) -> Result<Option<Grid>, Stopped> {
    let Some(witness) = search.find(board)? else { return Ok(None) };
    let mut witness = witness.grid();
    let mut board = board;
    for cell in 0..witness.len() {
        let mut candidates = board.candidates(cell);
        if candidates.is_power_of_two() {
            continue;
        }
        while candidates & below(witness[cell]) != 0 {
            let lowest = candidates & candidates.wrapping_neg();
            match search.find(board.keeping(cell, lowest))? {
                Some(lower) => witness = lower.grid(),
                None => candidates ^= lowest,
            }
        }
        let chosen = board.keeping(cell, 1 << (witness[cell] - 1));
        board = search.settle(chosen)?.expect("the witness solves it");
    }
    Ok(Some(witness))
}

/// The lowest solution whose first cells compare above `prefix`, which need not be part of one.
pub(crate) fn first_after(
    search: &mut Search,
    board: Board,
    prefix: &[u8],
) -> Result<Option<Grid>, Stopped> {
    for branch in branches_after(search, board, prefix)?.into_iter().rev() {
        if let Some(solution) = first(search, branch)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// For each cell, the board that follows `prefix` up to that cell and is higher there.
fn branches_after(search: &mut Search, board: Board, prefix: &[u8]) -> Result<Vec<Board>, Stopped> {
    let mut branches = Vec::new();
    let mut followed = search.settle(board)?;
    for (cell, &digit) in prefix.iter().enumerate().take(81) {
        let Some(board) = followed else { break };
        let candidates = board.candidates(cell);
        let higher = candidates & !below(digit.saturating_add(1));
        if higher != 0 {
            branches.push(board.keeping(cell, higher));
        }
        let same = candidates & !higher & !below(digit);
        if same != candidates {
            followed = search.settle(board.keeping(cell, same))?;
        }
    }
    Ok(branches)
}
