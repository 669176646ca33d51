//! The questions that can be asked of a puzzle.

use std::ops::ControlFlow;

use fearless_simd::Level;

use crate::counting::{self, Count, Crew, Share};
use crate::host::{Host, Stopped};
use crate::kernel::{Board, Search};
use crate::{Puzzle, jump, listing, order};

/// Which way a list runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the first solution to the last.
    Forward,
    /// From the last solution to the first.
    Backward,
}

impl Direction {
    /// Going backward is going forward with every digit d read as 10 - d.
    fn board(self, puzzle: &Puzzle) -> Board {
        match self {
            Self::Forward => Board::new(puzzle),
            Self::Backward => Board::new(puzzle).mirrored(),
        }
    }

    fn digits(self, grid: &[u8]) -> Vec<u8> {
        match self {
            Self::Forward => grid.to_vec(),
            Self::Backward => grid.iter().map(|&digit| 10u8.saturating_sub(digit)).collect(),
        }
    }
}

/// Answers questions about one puzzle's solutions, in lexicographic order.
///
/// It keeps no state between questions: a solution is its own cursor. `Ok(None)` is a proof that
/// there is no such solution, and `Err(Stopped)` is no answer at all.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) host: &'a dyn Host,
    pub(crate) level: Level,
}

impl<'a> Solver<'a> {
    /// A solver that runs on the calling thread and never stops early.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, host: &(), level: Level::new() }
    }

    /// Reports to `host`, which can stop the work and lend it threads.
    pub fn hosted(self, host: &'a dyn Host) -> Self {
        Self { host, ..self }
    }

    fn search(&self) -> Search<'a> {
        Search::new(self.level, self.host)
    }

    fn board(&self) -> Board {
        Board::new(self.puzzle)
    }

    /// The lowest solution.
    pub fn first(&self) -> Result<Option<Vec<u8>>, Stopped> {
        self.end(Direction::Forward)
    }

    /// The highest solution.
    pub fn last(&self) -> Result<Option<Vec<u8>>, Stopped> {
        self.end(Direction::Backward)
    }

    /// The lowest solution above `grid`, which need not be a solution itself.
    pub fn next(&self, grid: &[u8]) -> Result<Option<Vec<u8>>, Stopped> {
        self.step(Direction::Forward, grid)
    }

    /// The highest solution below `grid`, which need not be a solution itself.
    pub fn previous(&self, grid: &[u8]) -> Result<Option<Vec<u8>>, Stopped> {
        self.step(Direction::Backward, grid)
    }

    fn end(&self, direction: Direction) -> Result<Option<Vec<u8>>, Stopped> {
        let found = order::first(&mut self.search(), direction.board(self.puzzle))?;
        Ok(found.map(|grid| direction.digits(&grid)))
    }

    fn step(&self, direction: Direction, grid: &[u8]) -> Result<Option<Vec<u8>>, Stopped> {
        let (board, grid) = (direction.board(self.puzzle), direction.digits(grid));
        let found = order::first_after(&mut self.search(), board, &grid)?;
        Ok(found.map(|grid| direction.digits(&grid)))
    }

    /// Visits the solutions in order until `visit` breaks, in memory that does not grow.
    /// The list starts at `from` where that is a solution, and otherwise just beyond it.
    pub fn list(
        &self,
        direction: Direction,
        from: Option<&[u8]>,
        mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let start = match from {
            None => None,
            Some(grid) if self.puzzle.is_solution(grid) => Some(grid.to_vec()),
            Some(grid) => match self.step(direction, grid)? {
                None => return Ok(()),
                beyond => beyond,
            },
        };
        let start = start.and_then(|solution| direction.digits(&solution).try_into().ok());
        listing::list(&mut self.search(), direction.board(self.puzzle), start, &mut |solutions| {
            solutions.iter().try_for_each(|solution| match direction {
                Direction::Forward => visit(solution),
                Direction::Backward => visit(&solution.map(|digit| 10 - digit)),
            })
        })
    }

    /// The exact number of solutions. With few givens this can take a few seconds.
    pub fn count(&self) -> Result<u128, Stopped> {
        self.count_share(0, 1)
    }

    /// The exact number of solutions where it is below `limit`, and otherwise `AtLeast(limit)`.
    pub fn count_up_to(&self, limit: u128) -> Result<Count, Stopped> {
        counting::count_up_to(&mut self.search(), self.board(), limit)
    }

    /// What a few milliseconds can tell: the exact count or a lower bound.
    pub fn quick_count(&self) -> Count {
        let count = counting::quick_count(&mut self.hosted(&()).search(), self.board());
        count.unwrap_or(Count::AtLeast(0))
    }

    /// Whether [`Solver::count`] would take more than about 50 ms on one core.
    pub fn count_is_long(&self) -> bool {
        counting::count_is_long(&mut self.hosted(&()).search(), self.board()).unwrap_or(true)
    }

    /// One part of the count, for workers that share no memory: the parts `0..shares` add up to it.
    pub fn count_share(&self, share: usize, shares: usize) -> Result<u128, Stopped> {
        counting::count(&mut self.search(), self.crew(share, shares), self.board())
    }

    /// One part of what [`Host::tally_elsewhere`] asks for about this puzzle: the parts `0..shares`
    /// add up to it, entry by entry. The entries mean nothing outside this version of the library.
    pub fn tally_share(&self, share: usize, shares: usize) -> Result<Vec<u128>, Stopped> {
        counting::tally_share(self.crew(share, shares), self.board())
    }

    fn crew(&self, index: usize, of: usize) -> Crew<'a> {
        Crew { share: Share { index, of }, ..Crew::of(&self.search()) }
    }

    /// A sampled estimate of the count, in a few milliseconds. The same seed gives the same figure.
    pub fn estimate(&self, seed: u64) -> f64 {
        crate::estimate::estimate(&mut self.hosted(&()).search(), self.board(), seed)
    }

    /// The solution at a position, counted from 1. `None` for 0 or past the end.
    pub fn solution_at(&self, position: u128) -> Result<Option<Vec<u8>>, Stopped> {
        let Some(before) = position.checked_sub(1) else { return Ok(None) };
        Ok(jump::solution_after(&mut self.search(), self.board(), before)?.map(Vec::from))
    }

    /// The position of a solution, counted from 1. `None` where `grid` is not a solution.
    pub fn position_of(&self, grid: &[u8]) -> Result<Option<u128>, Stopped> {
        match grid.try_into() {
            Ok(solution) if self.puzzle.is_solution(grid) => {
                Ok(Some(jump::solutions_before(&mut self.search(), self.board(), solution)? + 1))
            }
            _ => Ok(None),
        }
    }
}
