//! Backtracking over boards, in whatever order is fastest.

use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch};

use super::board::{Board, Cells, ONLY, PEERS, members};
use super::propagate::propagate;
use crate::host::{Host, Progress, Stopped, check_in};

const STEPS_PER_CHECK_IN: u64 = 2048;
/// Dead ends in a row after which plain backtracking is taken to be lost.
const PATIENCE: u32 = 256;
const DEAD_ENDS_BEFORE_FIRST_RESTART: u32 = 24;

/// The state that searches of one puzzle share.
pub(crate) struct Search<'a> {
    pub level: Level,
    pub host: &'a dyn Host,
    /// What the host is told at each check-in.
    pub progress: Progress,
    /// Propagations so far: a measure of work that is the same on every machine.
    pub steps: u64,
    /// How often a choice in each cell has failed at once.
    blame: [u32; 81],
}

impl<'a> Search<'a> {
    pub fn new(level: Level, host: &'a dyn Host) -> Self {
        Self { level, host, progress: Progress::default(), steps: 0, blame: [0; 81] }
    }

    /// The board after propagation, or `None` on a contradiction.
    pub fn settle(&mut self, mut board: Board) -> Result<Option<Board>, Stopped> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_CHECK_IN) {
            check_in(self.host, self.progress)?;
        }
        Ok(dispatch!(self.level, simd => propagate(simd, &mut board)).then_some(board))
    }

    /// Some solution, favouring low digits.
    ///
    /// A sparse grid can hide a small contradiction under a vast number of irrelevant choices.
    /// Restarting with the cells that failed most brings it to the top of the tree.
    pub fn find(&mut self, board: Board) -> Result<Option<Board>, Stopped> {
        self.blame = self.blame.map(|blame| blame / 2);
        let Some(root) = self.settle(board)? else { return Ok(None) };
        let mut allowance = DEAD_ENDS_BEFORE_FIRST_RESTART;
        loop {
            if let ControlFlow::Break(answer) = self.attempt(root, allowance)? {
                return Ok(answer);
            }
            allowance = allowance.saturating_add(allowance / 2);
        }
    }

    /// Breaks with the answer, unless it meets more than `allowance` dead ends first.
    fn attempt(
        &mut self,
        mut board: Board,
        mut allowance: u32,
    ) -> Result<ControlFlow<Option<Board>>, Stopped> {
        let mut pending = Vec::with_capacity(32);
        while let Some(cell) = self.most_blamed_cell(&board) {
            pending.extend(branches(&board, cell).map(|branch| (branch, cell)));
            board = loop {
                let Some((branch, cell)) = pending.pop() else {
                    return Ok(ControlFlow::Break(None));
                };
                if allowance == 0 {
                    return Ok(ControlFlow::Continue(()));
                }
                if let Some(settled) = self.settle(branch)? {
                    break settled;
                }
                self.blame[cell] = self.blame[cell].saturating_add(1);
                allowance -= 1;
            };
        }
        Ok(ControlFlow::Break(Some(board)))
    }

    /// The open cell with the most blame for each of its candidates.
    fn most_blamed_cell(&self, board: &Board) -> Option<usize> {
        let tiers: [Cells; 7] = board.with_more_than();
        let mut best = (0.0, None);
        for tier in 1..tiers.len() {
            let cells = tiers[tier] & !tiers.get(tier + 1).unwrap_or(&0);
            let share = 1.0 / tier as f32;
            for cell in members(cells) {
                let score = (self.blame[cell] as f32 + 1.0) * share;
                if score > best.0 {
                    best = (score, Some(cell));
                }
            }
        }
        best.1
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
                if dead_ends == PATIENCE {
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

    /// A good cell to branch on, or `None` where a settled board is solved.
    pub fn best_cell(&self, board: &Board) -> Option<usize> {
        dispatch!(self.level, _ => busiest_cell(board))
    }

    /// A cell of a settled board that lacks a candidate which its solved cells would leave it.
    pub fn marked_cell(&mut self, board: &Board) -> Result<Option<usize>, Stopped> {
        let plain = self.settle(board.without_marks())?.unwrap_or(*board);
        let marked = plain.places.iter().zip(board.places).fold(0, |cells, (a, b)| cells | a ^ b);
        Ok(members(marked).min_by_key(|&cell| board.candidates(cell).count_ones()))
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

/// The board without a cell's lowest candidate, and with it alone: a stack takes the latter first.
fn branches(board: &Board, cell: usize) -> [Board; 2] {
    let lowest = board.candidates(cell).trailing_zeros() as usize;
    let mut without = *board;
    without.places[lowest] &= !ONLY[cell];
    [without, board.keeping(cell, 1 << lowest)]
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
