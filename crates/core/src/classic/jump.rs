//! Solution N, and the position of a solution: one walk down the grid, a few cells at a time.

use std::ops::ControlFlow;

use crate::classic::counting::{self, ParallelCount, Tallies};
use crate::classic::kernel::{Board, Grid, Search};
use crate::classic::listing;
use crate::digits::bits;
use crate::engine::{Candidates, Engine};
use crate::host::Stopped;

/// Listing this many solutions is quicker than one more step of the walk.
const NEAR: u128 = 2048;

/// The solutions that have these digits, counted from 0, in the cells from `start` on.
struct Branch {
    start: usize,
    digits: Vec<usize>,
    solutions: u128,
}

struct Walk<'s, 'a> {
    search: &'s mut Search<'a>,
    board: Board,
    tallies: Tallies,
    depth: i32,
    /// The solutions of the board, as the last step counted them.
    solutions: Option<u128>,
}

impl<'s, 'a> Walk<'s, 'a> {
    fn new(search: &'s mut Search<'a>, board: Board) -> Self {
        Self { search, board, tallies: Tallies::default(), depth: 0, solutions: None }
    }

    /// The ways on from here that have solutions, in order. Empty where there is no choice left.
    fn branches(&mut self) -> Result<Vec<Branch>, Stopped> {
        let branches = self.count_branches()?;
        let total = branches.iter().map(|branch| branch.solutions).sum();
        debug_assert!(branches.is_empty() || self.solutions.is_none_or(|known| known == total));
        Ok(branches)
    }

    fn count_branches(&mut self) -> Result<Vec<Branch>, Stopped> {
        let Some(board) = self.search.settle(self.board)? else { return Ok(Vec::new()) };
        let grid = board.grid();
        let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return Ok(Vec::new()) };
        // The first step takes most of the time, and each later one less.
        let done = |depth| 1.0 - 0.25f64.powi(depth);
        let parallel =
            ParallelCount::of(self.search).within(done(self.depth), done(self.depth + 1));

        if self.search.marked_cell(&board)?.is_none() {
            let Some(solution) = self.search.find(board)? else { return Ok(Vec::new()) };
            let choices = self.tallies.next(parallel, &grid, &solution.grid())?;
            let branch = |(digits, solutions): ([usize; 3], u128)| Branch {
                start: choices.start,
                digits: digits.into(),
                solutions,
            };
            return Ok(choices.minirows.into_iter().map(branch).collect());
        }
        let branch = |digit: usize| {
            let solutions = counting::count(
                self.search,
                ParallelCount { span: None, ..parallel },
                board.keeping(cell, 1 << digit),
            )?;
            Ok(Branch { start: cell, digits: vec![digit], solutions })
        };
        bits(board.candidates(cell)).map(branch).collect()
    }

    fn enter(&mut self, branch: &Branch) {
        for (cell, digit) in (branch.start..).zip(&branch.digits) {
            self.board = self.board.keeping(cell, 1 << digit);
        }
        self.depth += 1;
        self.solutions = Some(branch.solutions);
    }
}

/// The solution that has `before` solutions before it.
pub(crate) fn solution_after(
    search: &mut Search,
    board: Board,
    mut before: u128,
) -> Result<Option<Grid>, Stopped> {
    let mut walk = Walk::new(search, board);
    while before >= NEAR {
        let holds_it = |branch: &Branch| {
            let rest = before.checked_sub(branch.solutions);
            before = rest.unwrap_or(before);
            rest.is_none()
        };
        let Some(branch) = walk.branches()?.into_iter().find(holds_it) else { return Ok(None) };
        walk.enter(&branch);
    }
    let mut found = None;
    listing::list(walk.search, walk.board, None, &mut |solutions| {
        found = solutions.get(before as usize).copied();
        before = before.saturating_sub(solutions.len() as u128);
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(found)
}

/// The number of solutions before this one.
pub(crate) fn solutions_before(
    search: &mut Search,
    board: Board,
    solution: &Grid,
) -> Result<u128, Stopped> {
    if let Some(before) = listed_before(search, board, solution)? {
        return Ok(before);
    }
    let mut walk = Walk::new(search, board);
    let mut before = 0;
    loop {
        let is_ours = |branch: &Branch| {
            (branch.start..)
                .zip(&branch.digits)
                .all(|(cell, digit)| usize::from(solution[cell]) == digit + 1)
        };
        let branches = walk.branches()?;
        let Some(ours) = branches.iter().position(is_ours) else { return Ok(before) };
        before += branches[..ours].iter().map(|branch| branch.solutions).sum::<u128>();
        walk.enter(&branches[ours]);
        if branches[ours].solutions <= NEAR
            && let Some(rest) = listed_before(walk.search, walk.board, solution)?
        {
            return Ok(before + rest);
        }
    }
}

/// The same by listing, where the solution is near the start.
fn listed_before(
    search: &mut Search,
    board: Board,
    solution: &Grid,
) -> Result<Option<u128>, Stopped> {
    let (mut passed, mut found) = (0, None);
    listing::list(search, board, None, &mut |solutions| {
        found = solutions.binary_search(solution).ok().map(|place| passed + place as u128);
        passed += solutions.len() as u128;
        if found.is_some() || passed > NEAR {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    Ok(found)
}
