//! A count that does not list: components multiply, and each is looked up before it is searched.

use fearless_simd::Level;

use super::components::{Component, Ties, cells_of};
use super::memo::Memo;
use super::parts::Part;
use crate::classic::Classic;
use crate::digits::bits;
use crate::general::{Board, Search};
use crate::host::{Stopped, Within};
use crate::{Count, Puzzle};

/// A component of fewer cells is counted sooner than it is looked up.
const FEWEST_REMEMBERED: usize = 7;
/// The classic engine counts a component from so many cells.
const FEWEST_FOR_BANDS: usize = 48;
/// Listing finds about this many solutions in the time of one board here.
const SOLUTIONS_PER_BOARD: u128 = 2;

enum Halt {
    Stopped,
    /// Listing would be faster.
    Unprofitable,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

pub(super) struct Counter<'a, 'b> {
    ties: &'a Ties<'a>,
    memo: &'a Memo,
    search: &'a mut Search<'b>,
    /// What each solution of the part stands for.
    weight: u128,
    boards: u64,
    /// The boards that it may take beyond what listing would.
    allowance: u64,
    /// The part's solutions so far.
    certain: u128,
    /// The same, if the components that have not been reached yet have a solution.
    likely: u128,
}

/// What a solution of a component stands for in [`Counter::likely`], and whether it is certain.
#[derive(Clone, Copy)]
struct Scale(u128, bool);

impl<'a, 'b> Counter<'a, 'b> {
    /// A part's count times its weight, or some count from `limit` up. `None` where it falls behind
    /// listing by more than `allowance` boards.
    pub fn count(
        ties: &'a Ties,
        memo: &'a Memo,
        search: &'a mut Search<'b>,
        Part { board, weight, .. }: &Part,
        limit: u128,
        allowance: u64,
    ) -> Result<Option<u128>, Stopped> {
        let mut every_cell = vec![0; board.digits.len().div_ceil(64)];
        (0..board.digits.len()).for_each(|cell| every_cell[cell / 64] |= 1 << (cell % 64));
        let mut counter = Self {
            ties,
            memo,
            search,
            weight: *weight,
            boards: 0,
            allowance,
            certain: 0,
            likely: 0,
        };
        match counter.product(board, &every_cell, limit.div_ceil(*weight), Scale(1, true)) {
            Ok(count) => Ok(Some(count.saturating_mul(*weight))),
            Err(Halt::Unprofitable) => Ok(None),
            Err(Halt::Stopped) => Err(Stopped),
        }
    }

    /// Notes solutions that have been counted, and passes their number on.
    fn credit(&mut self, count: u128, Scale(each, is_certain): Scale) -> u128 {
        self.likely = self.likely.saturating_add(count.saturating_mul(each));
        if is_certain {
            self.certain = self.certain.saturating_add(count.saturating_mul(each));
            let at_least = &mut self.search.progress.at_least;
            *at_least = self.certain.saturating_mul(self.weight).max(*at_least);
        }
        count
    }

    /// The ways to fill some cells of a settled board, or some number from `limit` up.
    fn product(
        &mut self,
        board: &Board,
        cells: &[u64],
        limit: u128,
        scale: Scale,
    ) -> Result<u128, Halt> {
        let (components, mut product) = (self.ties.components(board, cells), 1u128);
        for (number, component) in (1..).zip(&components) {
            let own = Scale(scale.0.saturating_mul(product), scale.1 && number == components.len());
            let count = self.component(board, component, limit.div_ceil(product), own)?;
            product = product.saturating_mul(count);
            if product == 0 {
                break;
            }
        }
        Ok(if components.is_empty() { self.credit(1, scale) } else { product })
    }

    fn component(
        &mut self,
        board: &Board,
        component: &Component,
        limit: u128,
        scale: Scale,
    ) -> Result<u128, Halt> {
        if component.length < FEWEST_REMEMBERED {
            return self.branches(board, component, limit, scale);
        }
        let (key, before) = (self.ties.key(board, component), self.boards);
        match self.memo.get(&key) {
            Some(Count::Exact(count)) => return Ok(self.credit(count, scale)),
            Some(Count::AtLeast(count)) if count >= limit => return Ok(self.credit(count, scale)),
            _ => {}
        }
        let (count, effort) = match self.by_bands(board, component, limit)? {
            Some(Count::Exact(count) | Count::AtLeast(count)) => (self.credit(count, scale), 1000),
            None => (self.branches(board, component, limit, scale)?, self.boards - before),
        };
        let known = if count < limit { Count::Exact(count) } else { Count::AtLeast(count) };
        self.memo.insert(key, known, effort);
        Ok(count)
    }

    fn branches(
        &mut self,
        board: &Board,
        component: &Component,
        limit: u128,
        scale: Scale,
    ) -> Result<u128, Halt> {
        let cell = self.ties.next_cell(cells_of(&component.cells)).expect("it has a cell");
        let (mut total, mut untried) = (0u128, board.digits[cell]);
        while let Some(digit) = bits(untried).next().filter(|_| total < limit) {
            self.boards += 1;
            if u128::from(self.boards.saturating_sub(self.allowance))
                > self.likely / SOLUTIONS_PER_BOARD
            {
                return Err(Halt::Unprofitable);
            }
            let set = self.ties.interchangeable(board, component, digit);
            untried &= !set;
            let Some(next) = self.search.assuming(board, cell, 1 << digit)? else { continue };
            let copies = u128::from(set.count_ones());
            let own = Scale(scale.0.saturating_mul(copies), scale.1);
            let count =
                self.product(&next, &component.cells, (limit - total).div_ceil(copies), own)?;
            total = total.saturating_add(count.saturating_mul(copies));
            self.search.recycle(next);
        }
        Ok(total)
    }

    /// The classic engine's count, where a component is all that is open in a plain 9x9 grid.
    fn by_bands(
        &self,
        board: &Board,
        component: &Component,
        limit: u128,
    ) -> Result<Option<Count>, Stopped> {
        if !component.is_plain || component.length < FEWEST_FOR_BANDS {
            return Ok(None);
        }
        let (model, has) =
            (self.search.model, |cell: usize| component.cells[cell / 64] >> (cell % 64) & 1 == 1);
        for grid in &model.classic_grids {
            let open = (0..81).filter(|&own| !board.digits[grid[own]].is_power_of_two());
            let share_a_house = |one: usize, other: usize| {
                one / 9 == other / 9
                    || one % 9 == other % 9
                    || (one / 27, one % 9 / 3) == (other / 27, other % 9 / 3)
            };
            let is_classic = |one: usize| {
                let differs = |&other: &usize| model.peers.sees(grid[one], grid[other]);
                has(grid[one])
                    && open.clone().filter(differs).all(|other| share_a_house(one, other))
            };
            if open.clone().count() == component.length && open.clone().all(is_classic) {
                let masks: Vec<u32> = grid.iter().map(|&cell| board.digits[cell]).collect();
                let puzzle = Puzzle::classic(&[0; 81]).and_then(|it| it.with_candidates(&masks));
                let puzzle = &puzzle.expect("81 sets of nine digits");
                let host = &Within(self.search.host, self.search.progress);
                return Classic { puzzle, host, level: Level::new() }.count_unmarked(limit);
            }
        }
        Ok(None)
    }
}
