//! Backtracking on one board at a time, which branches where failures have been and restarts when
//! it is lost. A search that proves long is handed to the lanes.

use super::board::Board;
use super::found::Found;
use super::lanes::LaneSearch;
use super::model::{Model, Propagator};
use super::propagate::{Effort, Outcome, Propagation, Queues};
use super::weights::ConflictWeights;
use crate::digits::bit;
use crate::engine::{Candidates, Engine};
use crate::host::{Host, Progress, Share, Stopped, check_in};
use crate::order::Direction;

/// Rules applied, in the time of one propagation of a classic board.
const RULES_PER_STEP: u64 = 8;
const RULES_PER_CHECK_IN: u64 = 16_384;
/// The dead ends before the first restart. Each later run gets half as many again.
const FIRST_DEAD_END_LIMIT: u64 = 32;
/// A search for every solution restarts only at first, this often and after so many dead ends, so
/// that its top choices are informed ones.
const WARM_UPS: usize = 2;
const WARM_UP_DEAD_ENDS: u64 = 120;
/// What a sum costs the lanes, to wire and in their first rounds.
const DEAD_ENDS_PER_SUM: u64 = 16;
/// So many solutions take about as long as one dead end.
const SOLUTIONS_PER_DEAD_END: u64 = 4;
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
    /// The rules have proved too large for the lanes.
    is_unwirable: bool,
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
    /// The dead ends after which it is given up, before it has met a solution and after.
    dead_end_limits: [u64; 2],
    /// Interchangeable digits are tried once for all, which finds a solution but not every one.
    skips_symmetric: bool,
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
            is_unwirable: false,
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

    /// A settled copy of a board, with one digit in a cell, by the stated rules alone.
    pub fn assuming(
        &mut self,
        board: &Board,
        cell: usize,
        digit: u32,
    ) -> Result<Option<Board>, Stopped> {
        let mut with = self.copy(board);
        with.keep(cell, digit);
        if self.propagate(&mut with, Effort::Stated)?.is_ok() {
            return Ok(Some(with));
        }
        self.recycle(with);
        Ok(None)
    }

    fn copy(&mut self, board: &Board) -> Board {
        let mut copy = self.spare.pop().unwrap_or_else(|| board.clone());
        copy.copy_from(board);
        copy
    }

    /// Keeps a board's memory for another.
    pub fn recycle(&mut self, board: Board) {
        if self.spare.len() < SPARE_BOARDS {
            self.spare.push(board);
        }
    }

    /// Adds solutions to `found`, and tells whether it finished or filled that.
    fn descend(
        &mut self,
        board: Board,
        attempt: Attempt,
        found: &mut Found,
    ) -> Result<bool, Stopped> {
        let (mut pending, mut dead_ends) = (vec![Branch { board, cell: None }], 0);
        while let Some(Branch { mut board, cell }) = pending.pop().filter(|_| !found.is_full()) {
            let spent = dead_ends + found.count as u64 / SOLUTIONS_PER_DEAD_END;
            if spent > attempt.dead_end_limits[usize::from(found.count > 0)] {
                return Ok(false);
            }
            if let Err(failure) = self.propagate(&mut board, Effort::Thrifty)? {
                self.weights.learn(self.model, failure, cell);
                dead_ends += 1;
            } else if let Some((cell, digit)) = self.choose(&board) {
                let mut with = self.copy(&board);
                with.keep(cell, digit);
                let tried = if attempt.skips_symmetric {
                    board.interchangeable(self.model, digit.trailing_zeros() as usize)
                } else {
                    digit
                };
                board.keep(cell, !tried);
                pending.extend([board, with].map(|board| Branch { board, cell: Some(cell) }));
                continue;
            } else {
                found.add(|| board.digits());
                self.progress = found.raise(self.progress);
            }
            self.recycle(board);
        }
        Ok(true)
    }

    /// Adds one share of a board's solutions to `found`, in no particular order, until that is full.
    pub fn gather(&mut self, board: Board, share: Share, found: &mut Found) -> Result<(), Stopped> {
        let Some(board) = self.settle(board)? else { return Ok(()) };
        // Only the search for one solution skips the orders of interchangeable digits.
        if board.symmetry(self.model).is_some() && self.find(board.clone())?.is_none() {
            return Ok(());
        }
        let patience = self.patience(&board);
        let warm_ups = [[WARM_UP_DEAD_ENDS, patience]; WARM_UPS];
        for dead_end_limits in warm_ups.into_iter().chain([[patience; 2]]) {
            let (attempt, mut own) =
                (Attempt { dead_end_limits, skips_symmetric: false }, found.more());
            if self.descend(board.clone(), attempt, &mut own)? {
                found.absorb(if share.includes(0) { own } else { found.more() });
                return Ok(());
            }
            if own.count > 0 {
                break;
            }
        }
        if !self.gather_in_lanes(&board, share, found)? && share.includes(0) {
            let attempt = Attempt { dead_end_limits: [u64::MAX; 2], skips_symmetric: false };
            self.descend(board, attempt, found)?;
        }
        Ok(())
    }

    /// The dead ends that take about as long as the least that the lanes take.
    fn patience(&self, board: &Board) -> u64 {
        let candidates: u32 = board.digits.iter().map(|digits| digits.count_ones()).sum();
        let is_sum = |propagator: &&Propagator| matches!(propagator, Propagator::Sum(_));
        let sums = self.model.propagators.iter().filter(is_sum).count();
        u64::from(candidates) / 2 + DEAD_ENDS_PER_SUM * sums as u64
    }

    /// [`Search::gather`] for a settled board. `false` where the lanes cannot take the rules.
    pub fn gather_in_lanes(
        &mut self,
        board: &Board,
        share: Share,
        found: &mut Found,
    ) -> Result<bool, Stopped> {
        check_in(self.host, self.progress)?;
        let lanes = (!self.is_unwirable).then(|| LaneSearch::new(self.model, board)).flatten();
        let Some(lanes) = lanes else {
            self.is_unwirable = true;
            return Ok(false);
        };
        let outcome = lanes.run(self.host, self.progress, share, found);
        self.progress = found.raise(self.progress);
        outcome.map(|()| true)
    }

    /// One share of the solutions, ascending, unless it has more than `few`.
    pub fn few_in_share(
        &mut self,
        board: Board,
        few: usize,
        share: Share,
    ) -> Result<Option<Vec<Vec<u8>>>, Stopped> {
        let mut found = Found::keeping(few as u128 + 1);
        self.gather(board, share, &mut found)?;
        let mut solutions = found.solutions.filter(|all| all.len() <= few);
        solutions.iter_mut().for_each(|all| all.sort_unstable());
        Ok(solutions)
    }
}

impl Engine for Search<'_> {
    type Board = Board;

    fn settle(&mut self, mut board: Board) -> Result<Option<Board>, Stopped> {
        let holds = !self.model.is_impossible && self.propagate(&mut board, Effort::Full)?.is_ok();
        Ok(holds.then_some(board))
    }

    fn find(&mut self, board: Board) -> Result<Option<Board>, Stopped> {
        let (mut root, mut limit, mut spent) = (board, FIRST_DEAD_END_LIMIT, 0);
        // Each round settles anew, since failures wake the costlier rules.
        while let Some(mut board) = self.settle(root)? {
            let (mut found, skips_symmetric) =
                (Found::keeping(1), board.symmetry(self.model).is_some());
            let attempt = Attempt { dead_end_limits: [limit; 2], skips_symmetric };
            let is_long = spent > self.patience(&board) && !skips_symmetric;
            if is_long && self.gather_in_lanes(&board, Share::WHOLE, &mut found)?
                || self.descend(board.clone(), attempt, &mut found)?
            {
                let Some(digits) = found.solutions.into_iter().flatten().next() else { break };
                for (cell, digit) in digits.into_iter().map(bit).enumerate() {
                    board.strike(cell, !digit);
                    self.favourites[cell] = digit;
                }
                return Ok(Some(board));
            }
            (root, spent, limit) =
                (board.with_all_queued(), spent + limit, limit.saturating_add(limit / 2));
        }
        Ok(None)
    }

    fn few_solutions(&mut self, board: Board, few: usize) -> Result<Option<Vec<Vec<u8>>>, Stopped> {
        self.few_in_share(board, few, Share::WHOLE)
    }

    fn best_cell(&self, board: &Board) -> Option<usize> {
        self.weights.best_cell(board)
    }

    fn work(&self) -> u64 {
        self.queues.work / RULES_PER_STEP
    }
}
