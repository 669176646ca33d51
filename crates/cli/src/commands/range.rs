//! The part of a puzzle's list that `solve` prints, and the way to its start.

use std::ops::ControlFlow;

use lexidoku_core::{Direction, Host, Puzzle, Solver, Stopped};

pub struct Range {
    pub from: u128,
    pub limit: u128,
    pub direction: Direction,
}

impl Range {
    /// Visits at least one solution, or returns `false` where the list ends before the range.
    pub fn visit(
        &self,
        puzzle: &Puzzle,
        host: &dyn Host,
        mut visit: impl FnMut(&[u8]),
    ) -> Result<bool, Stopped> {
        let solver = Solver::new(puzzle).hosted(host);
        let start = match self.from {
            1 => None,
            _ => match solver.solution_from(self.direction, self.from)? {
                None => return Ok(false),
                found => found,
            },
        };
        // One solution costs less than setting up a list.
        if let (1, Some(only)) = (self.limit, &start) {
            visit(only);
            return Ok(true);
        }
        let mut left = self.limit;
        solver.list(self.direction, start.as_deref(), |solution| {
            visit(solution);
            left -= 1;
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(left < self.limit)
    }
}
