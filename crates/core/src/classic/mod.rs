//! The fast path that a classic 9x9 puzzle takes: the vector kernel, and bands and stacks.

mod batch;
mod counting;
mod jump;
mod kernel;
mod listing;
mod strips;

use fearless_simd::Level;

pub(crate) use self::batch::search_together;
use self::counting::ParallelCount;
use self::kernel::{Board, Grid, Search};
use crate::answers::{Answers, Count, Solutions, Visitor};
use crate::engine::Engine;
use crate::estimate;
use crate::host::{Host, Share, Stopped, WorkBudget};
use crate::order::{self, Direction};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub(crate) struct Classic<'a> {
    pub puzzle: &'a Puzzle,
    pub host: &'a dyn Host,
    pub level: Level,
}

fn to_grid(digits: &[u8]) -> Grid {
    std::array::from_fn(|cell| digits[cell])
}

/// A grid as the kernel sees it in a direction, and back. Classic rules treat all digits alike, so
/// the kernel goes backward by going forward with each digit d read as 10 - d.
fn oriented(direction: Direction, grid: &[u8]) -> Vec<u8> {
    match direction {
        Direction::Forward => grid.to_vec(),
        Direction::Backward => grid.iter().map(|&digit| 10u8.saturating_sub(digit)).collect(),
    }
}

impl<'a> Classic<'a> {
    /// `None` where pencil marks make the puzzle too hard for the kernel. Givens alone never do.
    pub fn solutions_unless_hard(&self) -> Result<Option<Solutions>, Stopped> {
        let budget = WorkBudget::within(self.host, 0);
        let host = if self.puzzle.candidates().is_some() { &budget } else { self.host };
        let (mut search, board) = Classic { host, ..*self }.start(Direction::Forward);
        match search.few_solutions(board, 1) {
            Err(Stopped) if budget.is_spent() => Ok(None),
            found => found.map(|all| Some(Solutions::of(all))),
        }
    }

    /// Whether this engine is the faster one to find solutions.
    pub fn searches_well(&self) -> bool {
        self.puzzle.candidates().is_none()
            || Self { host: &(), ..*self }.solutions_unless_hard() != Ok(None)
    }

    /// Whether this engine is the faster one to count them.
    pub fn counts_well(&self) -> bool {
        let has_few_marks = |(mut search, board)| counting::has_few_marks(&mut search, board);
        self.puzzle.candidates().is_none()
            || self.searches_well() && has_few_marks(self.start_unstoppable()) == Ok(true)
    }

    /// [`Answers::count_up_to`], unless pencil marks rule out more than the givens do.
    pub fn count_unmarked(&self, limit: u128) -> Result<Option<Count>, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        let Some(board) = search.settle(board)? else { return Ok(Some(Count::Exact(0))) };
        let is_plain = search.marked_cell(&board)?.is_none();
        is_plain.then(|| counting::count_up_to(&mut search, board, limit)).transpose()
    }

    fn start(&self, direction: Direction) -> (Search<'a>, Board) {
        let board = Board::new(self.puzzle);
        let board = if direction == Direction::Forward { board } else { board.mirrored() };
        (Search::new(self.level, self.host, self.puzzle.candidates().is_some()), board)
    }

    fn start_unstoppable(&self) -> (Search<'a>, Board) {
        Self { host: &(), ..*self }.start(Direction::Forward)
    }

    pub fn tally_share(&self, share: Share) -> Result<Vec<u128>, Stopped> {
        let (search, board) = self.start(Direction::Forward);
        counting::tally_share(ParallelCount { share, ..ParallelCount::of(&search) }, board)
    }
}

impl Answers for Classic<'_> {
    fn first(
        &self,
        direction: Direction,
        beyond: Option<&[u8]>,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (mut search, board) = self.start(direction);
        let beyond = beyond.map(|grid| oriented(direction, grid));
        let found = order::first_beyond(&mut search, board, Direction::Forward, beyond.as_deref())?;
        Ok(found.map(|digits| oriented(direction, &digits)))
    }

    fn end(&self, direction: Direction) -> Result<Option<(Vec<u8>, bool)>, Stopped> {
        let Some(first) = self.first(direction, None)? else { return Ok(None) };
        let is_only = self.first(direction, Some(&first))?.is_none();
        Ok(Some((first, is_only)))
    }

    fn list(
        &self,
        direction: Direction,
        from: Option<Vec<u8>>,
        visit: Visitor,
    ) -> Result<(), Stopped> {
        let (mut search, board) = self.start(direction);
        let from = from.map(|solution| to_grid(&oriented(direction, &solution)));
        listing::list(&mut search, board, from, &mut |solutions| match direction {
            Direction::Forward => visit(solutions.as_flattened()),
            Direction::Backward => visit(&oriented(direction, solutions.as_flattened())),
        })
    }

    fn count(&self, share: Share) -> Result<u128, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        let parallel = ParallelCount { share, ..ParallelCount::of(&search) };
        counting::count(&mut search, parallel, board)
    }

    fn count_up_to(&self, limit: u128) -> Result<Count, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        counting::count_up_to(&mut search, board, limit)
    }

    fn quick_count(&self) -> Count {
        let (mut search, board) = self.start_unstoppable();
        counting::quick_count(&mut search, board).unwrap_or(Count::AtLeast(0))
    }

    fn count_is_long(&self) -> bool {
        let (mut search, board) = self.start_unstoppable();
        counting::count_is_long(&mut search, board).unwrap_or(true)
    }

    fn estimate(&self, seed: u64) -> f64 {
        let (mut search, board) = self.start_unstoppable();
        estimate::estimate(&mut search, board, seed)
    }

    fn solution_after(
        &self,
        direction: Direction,
        before: u128,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (mut search, board) = self.start(direction);
        let found = jump::solution_after(&mut search, board, before)?;
        Ok(found.map(|digits| oriented(direction, &digits)))
    }

    fn solutions_before(&self, solution: &[u8]) -> Result<u128, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        jump::solutions_before(&mut search, board, &to_grid(solution))
    }
}
