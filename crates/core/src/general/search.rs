//! Backtracking that branches where failures have been, and restarts when it is lost.

use std::ops::ControlFlow;

use super::board::Board;
use super::model::Model;
use super::propagate::{Effort, Outcome, Propagation, Queues};
use super::weights::ConflictWeights;
use crate::engine::Engine;
use crate::host::{Host, Progress, Stopped, check_in};
use crate::order::Direction;

/// Rules applied, in the time of one propagation of a classic board.
const RULES_PER_STEP: u64 = 8;
const RULES_PER_CHECK_IN: u64 = 16_384;
/// The dead ends before the first restart. Each later run gets half as many again.
const FIRST_DEAD_END_LIMIT: u64 = 32;
/// A search for every solution restarts only at first, this often and after so many dead ends, so
/// that its top choices are informed ones.
const WARM_UPS: u32 = 4;
const WARM_UP_DEAD_ENDS: u64 = 120;
const SPARE_BOARDS: usize = 64;

pub(crate) struct Search<'a> {
    pub model: &'a Model,
    pub host: &'a dyn Host,
    /// What the host is told at each check-in.
    pub progress: Progress,
    /// The way that the list runs. Its early digits are tried first, which gives useful witnesses.
    pub direction: Direction,
    queues: Queues,
    next_check_in: u64,
    weights: ConflictWeights,
    warm_ups: u32,
    /// The digits of the last solution, which are tried first.
    favourites: Vec<u32>,
    spare: Vec<Board>,
}

/// A board that is still to be searched, and the cell whose choice made it.
struct Branch {
    board: Board,
    cell: Option<usize>,
}

#[derive(Clone, Copy)]
struct Attempt {
    /// The dead ends after which it is given up, unless it has met a solution.
    dead_end_limit: u64,
    /// Interchangeable digits are tried once for all, which finds a solution but not every one.
    skips_symmetric: bool,
}

enum Ending {
    Exhausted,
    Broken,
    Lost,
}

impl<'a> Search<'a> {
    pub fn new(model: &'a Model, host: &'a dyn Host) -> Self {
        Self {
            model,
            host,
            progress: Progress::default(),
            direction: Direction::Forward,
            queues: Queues::new(model),
            next_check_in: RULES_PER_CHECK_IN,
            weights: ConflictWeights::new(model),
            warm_ups: 0,
            favourites: vec![0; model.cells.len()],
            spare: Vec::new(),
        }
    }

    fn propagate(&mut self, board: &mut Board, effort: Effort) -> Result<Outcome, Stopped> {
        self.queues.work += 1 + board.digits.len() as u64 / 32;
        if self.queues.work >= self.next_check_in {
            self.next_check_in = self.queues.work + RULES_PER_CHECK_IN;
            check_in(self.host, self.progress)?;
        }
        Ok(Propagation { model: self.model, board, queues: &mut self.queues, effort }.run())
    }

    /// The cell and the digit to try in it.
    fn choose(&self, board: &Board) -> Option<(usize, u32)> {
        let (cell, digits) = self.weights.best_choice(self.model, board)?;
        let favoured = digits & self.favourites[cell];
        Some((cell, if favoured != 0 { favoured } else { self.direction.first_of(digits) }))
    }

    fn descend(
        &mut self,
        board: Board,
        mut attempt: Attempt,
        mut visit: impl FnMut(&Board, &mut Progress) -> ControlFlow<()>,
    ) -> Result<Ending, Stopped> {
        let (mut pending, mut dead_ends) = (vec![Branch { board, cell: None }], 0);
        while let Some(Branch { mut board, cell }) = pending.pop() {
            if dead_ends > attempt.dead_end_limit {
                return Ok(Ending::Lost);
            }
            if let Err(failure) = self.propagate(&mut board, Effort::Thrifty)? {
                self.weights.learn(self.model, failure, cell);
                dead_ends += 1;
            } else if let Some((cell, digit)) = self.choose(&board) {
                let mut with = self.spare.pop().unwrap_or_else(|| board.clone());
                with.copy_from(&board);
                with.keep(cell, digit);
                let tried = if attempt.skips_symmetric {
                    board.interchangeable(self.model, digit.trailing_zeros() as usize)
                } else {
                    digit
                };
                board.keep(cell, !tried);
                pending.extend([board, with].map(|board| Branch { board, cell: Some(cell) }));
                continue;
            } else if visit(&board, &mut self.progress).is_break() {
                return Ok(Ending::Broken);
            } else {
                attempt.dead_end_limit = u64::MAX;
            }
            if self.spare.len() < SPARE_BOARDS {
                self.spare.push(board);
            }
        }
        Ok(Ending::Exhausted)
    }

    /// Like [`Engine::each`], for a visitor that counts.
    pub fn each_with_progress(
        &mut self,
        board: Board,
        mut visit: impl FnMut(&Board, &mut Progress) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stopped> {
        let Some(board) = self.settle(board)? else { return Ok(ControlFlow::Continue(())) };
        // Only the search for one solution skips the orders of interchangeable digits.
        if board.symmetry(self.model).is_some() && self.find(board.clone())?.is_none() {
            return Ok(ControlFlow::Continue(()));
        }
        loop {
            let dead_end_limit =
                if self.warm_ups < WARM_UPS { WARM_UP_DEAD_ENDS } else { u64::MAX };
            let attempt = Attempt { dead_end_limit, skips_symmetric: false };
            match self.descend(board.clone(), attempt, &mut visit)? {
                Ending::Broken => return Ok(ControlFlow::Break(())),
                Ending::Exhausted => return Ok(ControlFlow::Continue(())),
                Ending::Lost => self.warm_ups += 1,
            }
        }
    }
}

impl Engine for Search<'_> {
    type Board = Board;

    fn settle(&mut self, mut board: Board) -> Result<Option<Board>, Stopped> {
        let holds = !self.model.is_impossible && self.propagate(&mut board, Effort::Full)?.is_ok();
        Ok(holds.then_some(board))
    }

    fn find(&mut self, board: Board) -> Result<Option<Board>, Stopped> {
        let (mut root, mut dead_end_limit) = (board, FIRST_DEAD_END_LIMIT);
        // Each round settles anew, since failures wake the costlier rules.
        while let Some(board) = self.settle(root)? {
            let attempt =
                Attempt { dead_end_limit, skips_symmetric: board.symmetry(self.model).is_some() };
            let mut found = None;
            let ending = self.descend(board.clone(), attempt, |solution, _| {
                found = Some(solution.clone());
                ControlFlow::Break(())
            })?;
            if let Some(solution) = &found {
                self.favourites.copy_from_slice(&solution.digits);
            }
            if !matches!(ending, Ending::Lost) {
                return Ok(found);
            }
            (root, dead_end_limit) =
                (board.with_all_queued(), dead_end_limit.saturating_add(dead_end_limit / 2));
        }
        Ok(None)
    }

    fn each(
        &mut self,
        board: Board,
        mut visit: impl FnMut(&Board) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stopped> {
        self.each_with_progress(board, |solution, _| visit(solution))
    }

    fn best_cell(&self, board: &Board) -> Option<usize> {
        self.weights.best_cell(board)
    }

    fn work(&self) -> u64 {
        self.queues.work / RULES_PER_STEP
    }
}
