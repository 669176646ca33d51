//! Backtracking over boards, in whatever order is fastest.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch};

use super::board::{Board, ONLY, PEERS, members};
use super::matching::every_house_fits;
use super::propagate::propagate;
use super::weights::ConflictWeights;
use crate::engine::{Candidates, Engine};
use crate::host::{Host, Progress, Stopped, check_in};

const STEPS_PER_CHECK_IN: u64 = 2048;
/// Dead ends in a row after which plain backtracking is taken to be lost.
const DEAD_END_LIMIT: u32 = 256;
const DEAD_ENDS_BEFORE_FIRST_RESTART: u32 = 24;

/// The state that searches of one puzzle share.
pub(crate) struct Search<'a> {
    pub level: Level,
    pub host: &'a dyn Host,
    /// What the host is told at each check-in.
    pub progress: Progress,
    /// The puzzle has pencil marks.
    is_marked: bool,
    steps: u64,
    weights: Option<Box<ConflictWeights>>,
}

impl<'a> Search<'a> {
    pub fn new(level: Level, host: &'a dyn Host, is_marked: bool) -> Self {
        Self { level, host, progress: Progress::default(), is_marked, steps: 0, weights: None }
    }

    /// Breaks with the answer, unless it meets more than `allowance` dead ends first.
    fn attempt(
        &mut self,
        mut board: Board,
        mut allowance: u32,
        mut weights: Option<&mut ConflictWeights>,
    ) -> Result<ControlFlow<Option<Board>>, Stopped> {
        let mut pending = Vec::with_capacity(32);
        loop {
            let choice = weights
                .as_ref()
                .and_then(|weights| dispatch!(self.level, _ => weights.choose(&board)));
            let pair = match choice {
                Some(choice) => Some(branches_on(&board, choice.cell, choice.digit)),
                None => self.best_cell(&board).map(|cell| branches(&board, cell)),
            };
            let Some(pair) = pair else { return Ok(ControlFlow::Break(Some(board))) };
            pending.extend(pair.map(|branch| (branch, choice)));
            board = loop {
                let Some((branch, choice)) = pending.pop() else {
                    return Ok(ControlFlow::Break(None));
                };
                if allowance == 0 {
                    return Ok(ControlFlow::Continue(()));
                }
                if let Some(settled) = self.settle(branch)?
                    && (weights.is_none() || every_house_fits(&settled))
                {
                    break settled;
                }
                if let (Some(weights), Some(choice)) = (&mut weights, choice) {
                    weights.add(choice);
                }
                allowance -= 1;
            };
        }
    }

    /// A cell of a settled board that lacks a candidate which its solved cells would leave it.
    pub fn marked_cell(&mut self, board: &Board) -> Result<Option<usize>, Stopped> {
        let plain = self.settle(board.without_marks())?.unwrap_or(*board);
        let marked = plain.places.iter().zip(board.places).fold(0, |cells, (a, b)| cells | a ^ b);
        Ok(members(marked).min_by_key(|&cell| board.candidates(cell).count_ones()))
    }

    /// Visits every solution, in no particular order, until the visitor breaks.
    pub fn each(
        &mut self,
        board: Board,
        mut visit: impl FnMut(&Board) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stopped> {
        let mut pending = Vec::with_capacity(32);
        pending.push(board);
        let mut dead_ends = 0;
        while let Some(branch) = pending.pop() {
            let Some(board) = self.settle(branch)? else {
                dead_ends += 1;
                if dead_ends == DEAD_END_LIMIT {
                    self.drop_unsolvable(&mut pending)?;
                    dead_ends = 0;
                }
                continue;
            };
            if let Some(cell) = self.best_cell(&board) {
                pending.extend(branches(&board, cell));
            } else if visit(&board).is_break() {
                return Ok(ControlFlow::Break(()));
            } else {
                dead_ends = 0;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Pops branches until the next one is known to hold a solution.
    fn drop_unsolvable(&mut self, pending: &mut Vec<Board>) -> Result<(), Stopped> {
        while let Some(&branch) = pending.last()
            && self.find(branch)?.is_none()
        {
            pending.pop();
        }
        Ok(())
    }
}

impl Engine for Search<'_> {
    type Board = Board;

    fn settle(&mut self, mut board: Board) -> Result<Option<Board>, Stopped> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CHECK_IN) {
            check_in(self.host, self.progress)?;
        }
        Ok(dispatch!(self.level, simd => propagate(simd, &mut board, self.is_marked))
            .then_some(board))
    }

    /// A sparse grid can hide a small contradiction under a vast number of irrelevant choices.
    /// Restarting with the choices that failed most brings it to the top of the tree.
    fn find(&mut self, board: Board) -> Result<Option<Board>, Stopped> {
        let Some(root) = self.settle(board)? else { return Ok(None) };
        let mut allowance = DEAD_ENDS_BEFORE_FIRST_RESTART;
        if let ControlFlow::Break(answer) = self.attempt(root, allowance, None)? {
            return Ok(answer);
        }
        if !every_house_fits(&root) {
            return Ok(None);
        }
        let mut weights = self.weights.take().unwrap_or_else(|| Box::new(ConflictWeights::new()));
        loop {
            weights.fade();
            if let ControlFlow::Break(answer) = self.attempt(root, allowance, Some(&mut weights))? {
                self.weights = Some(weights);
                return Ok(answer);
            }
            allowance = allowance.saturating_add(allowance / 2);
        }
    }

    fn few_solutions(&mut self, board: Board, few: usize) -> Result<Option<Vec<Vec<u8>>>, Stopped> {
        let mut found = Vec::new();
        let outcome = self.each(board, |&solution| {
            found.push(solution);
            if found.len() <= few { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(outcome.is_continue().then(|| {
            let mut solutions: Vec<_> = found.iter().map(Candidates::digits).collect();
            solutions.sort_unstable();
            solutions
        }))
    }

    fn best_cell(&self, board: &Board) -> Option<usize> {
        dispatch!(self.level, _ => busiest_cell(board))
    }

    fn work(&self) -> u64 {
        self.steps
    }
}

/// The two branches on a cell's lowest candidate.
fn branches(board: &Board, cell: usize) -> [Board; 2] {
    branches_on(board, cell, board.candidates(cell).trailing_zeros() as usize)
}

/// The board without a candidate, and with it alone in its cell: a stack takes the latter first.
fn branches_on(board: &Board, cell: usize, digit: usize) -> [Board; 2] {
    let mut without = *board;
    without.places[digit] &= !ONLY[cell];
    [without, board.keeping(cell, 1 << digit)]
}

/// Of the cells with the fewest candidates, the one with the most open peers.
#[inline(always)]
fn busiest_cell(board: &Board) -> Option<usize> {
    let [_, open, over_two, over_three] = board.with_more_than();
    let fewest = [open & !over_two, open & !over_three, open].into_iter().find(|&set| set != 0)?;
    let mut best = 0;
    for cell in members(fewest) {
        best = best.max(((PEERS[cell] & open).count_ones() as usize) << 8 | cell);
    }
    Some(best & 0xff)
}
