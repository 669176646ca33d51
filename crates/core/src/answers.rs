//! The questions behind [`crate::Solver`], which classic puzzles and all others answer in their own ways.

use std::ops::ControlFlow;

use crate::host::{Share, Stopped};
use crate::order::Direction;

/// A number of solutions, and whether that is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// There are exactly this many.
    Exact(u128),
    /// There are this many, and perhaps more.
    AtLeast(u128),
}

/// Whether a puzzle has no solution, one or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It has none.
    None,
    /// It has exactly this one.
    Unique(Vec<u8>),
    /// It has two or more.
    Several,
}

impl Solutions {
    /// From all the solutions, where there is at most one.
    pub(crate) fn of(all: Option<Vec<Vec<u8>>>) -> Self {
        all.map_or(Self::Several, |mut all| all.pop().map_or(Self::None, Self::Unique))
    }
}

/// Takes one or more solutions, end to end.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

pub(crate) trait Answers {
    /// The first solution in a direction, or the first beyond a grid.
    fn first(
        &self,
        direction: Direction,
        beyond: Option<&[u8]>,
    ) -> Result<Option<Vec<u8>>, Stopped>;

    /// The first solution in a direction, and whether it is the only one.
    fn end(&self, direction: Direction) -> Result<Option<(Vec<u8>, bool)>, Stopped>;

    /// Lists from the start, or from a solution on.
    fn list(
        &self,
        direction: Direction,
        from: Option<Vec<u8>>,
        visit: Visitor,
    ) -> Result<(), Stopped>;

    fn count(&self, share: Share) -> Result<u128, Stopped>;

    fn count_up_to(&self, limit: u128) -> Result<Count, Stopped>;

    fn quick_count(&self) -> Count;

    fn count_is_long(&self) -> bool;

    fn estimate(&self, seed: u64) -> f64;

    /// The solution that has `before` solutions before it, in a direction.
    fn solution_after(
        &self,
        direction: Direction,
        before: u128,
    ) -> Result<Option<Vec<u8>>, Stopped>;

    fn solutions_before(&self, solution: &[u8]) -> Result<u128, Stopped>;
}
