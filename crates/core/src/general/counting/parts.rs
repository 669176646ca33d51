//! Cuts a count into parts. Digits that have the same places are interchangeable, so one of them is
//! searched for all.

use std::collections::VecDeque;

use crate::digits::bits;
use crate::engine::{Candidates, Engine};
use crate::general::{Board, Search};
use crate::host::{Share, Stopped};

/// A long count is cut into about this many parts, for threads, workers and the progress bar.
const PARTS: usize = 512;

/// A settled board whose solutions each stand for `weight` of them.
#[derive(Clone)]
pub(super) struct Part {
    pub board: Board,
    pub weight: u128,
    /// Its share of the tree, for the progress bar.
    pub fraction: f64,
}

impl Part {
    pub fn whole(board: Board) -> Self {
        Self { board, weight: 1, fraction: 1.0 }
    }

    /// The open cell to split on while some digits are interchangeable.
    pub fn symmetric_cell(&self, search: &Search) -> Option<usize> {
        let (board, set) = (&self.board, self.board.symmetry(search.model)?);
        let cells = (0..board.cells()).filter(|&cell| board.digits[cell] & set != 0);
        cells.min_by_key(|&cell| (board.digits[cell] & !set).count_ones())
    }

    /// The parts under each digit of a cell, but for interchangeable ones and contradictions.
    pub fn split(&self, search: &mut Search, cell: usize) -> Result<Vec<Self>, Stopped> {
        let mut parts = Vec::new();
        for digit in bits(self.board.digits[cell]) {
            let set = self.board.interchangeable(search.model, digit);
            if set.trailing_zeros() as usize == digit
                && let Some(board) = search.settle(self.board.keeping(cell, 1 << digit))?
            {
                let weight = self.weight.saturating_mul(set.count_ones().into());
                parts.push(Self { board, weight, fraction: 0.0 });
            }
        }
        let fraction = self.fraction / parts.len() as f64;
        parts.iter_mut().for_each(|part| part.fraction = fraction);
        Ok(parts)
    }

    /// One share of its smaller parts, split on the cells that `choose` names. Every worker cuts
    /// alike, given a search without a history.
    pub fn cut(
        self,
        search: &mut Search,
        share: Share,
        choose: impl Fn(&Board) -> Option<usize>,
    ) -> Result<Vec<Self>, Stopped> {
        let (mut open, mut solved) = (VecDeque::from([self]), Vec::new());
        while open.len() + solved.len() < PARTS
            && let Some(part) = open.pop_front()
        {
            match choose(&part.board) {
                Some(cell) => open.extend(part.split(search, cell)?),
                None => solved.push(part),
            }
        }
        let all = solved.into_iter().chain(open).enumerate();
        Ok(all.filter(|&(task, _)| share.includes(task)).map(|(_, part)| part).collect())
    }
}
