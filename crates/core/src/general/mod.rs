//! The engine for every other layout: constraint propagation over houses, constraints and what they imply.

mod board;
mod counting;
mod found;
mod implied;
mod lanes;
mod list;
mod model;
mod propagate;
mod search;
mod sums;
mod weights;

use std::ops::ControlFlow;

use board::Board;
use counting::Counting;
use model::Model;
use search::Search;

use crate::answers::{Answers, Solutions, Visitor};
use crate::host::{Host, Share, Stopped, WorkBudget};
use crate::{Count, Direction, Puzzle, estimate, order};

/// The check-ins that work of a few milliseconds may reach.
const BRIEF: u64 = 8;

#[derive(Clone, Copy)]
pub(crate) struct General<'a> {
    pub puzzle: &'a Puzzle,
    pub host: &'a dyn Host,
}

impl<'a> General<'a> {
    fn start(&self, direction: Direction) -> (Search<'a>, Board) {
        let compiled = self.puzzle.compiled();
        let model = compiled.derived.get_or_init(|| Box::new(Model::new(compiled)));
        let model = model.downcast_ref().expect("only this engine derives anything");
        let mut search = Search::new(model, self.host);
        search.direction = direction;
        (search, Board::new(model, self.puzzle))
    }

    /// What one share of the solutions comes to.
    pub fn solutions(&self, share: Share) -> Result<Solutions, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        let found = search.few_in_share(board, 1, share)?;
        let written = |digits: &Vec<u8>| search.model.written(digits);
        Ok(Solutions::of(found.map(|all| all.iter().map(written).collect())))
    }
}

impl Answers for General<'_> {
    fn first(
        &self,
        direction: Direction,
        beyond: Option<&[u8]>,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (mut search, board) = self.start(direction);
        let model = search.model;
        let beyond = beyond.map(|grid| model.read(grid));
        let found = order::first_beyond(&mut search, board, direction, beyond.as_deref())?;
        Ok(found.map(|digits| model.written(&digits)))
    }

    fn end(&self, direction: Direction) -> Result<Option<(Vec<u8>, bool)>, Stopped> {
        // On a hard grid each question is a whole search, and this one mostly answers them all.
        Ok(match self.solutions(Share::WHOLE)? {
            Solutions::None => None,
            Solutions::Unique(only) => Some((only, true)),
            Solutions::Several => self.first(direction, None)?.map(|first| (first, false)),
        })
    }

    fn list(
        &self,
        direction: Direction,
        from: Option<Vec<u8>>,
        visit: Visitor,
    ) -> Result<(), Stopped> {
        let (mut search, board) = self.start(direction);
        let model = search.model;
        let mut write = |digits: &[u8]| -> ControlFlow<()> { visit(&model.written(digits)) };
        list::list(&mut search, board, from.map(|from| model.read(&from)), &mut write)
    }

    fn count(&self, share: Share) -> Result<u128, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        match Counting::new(search.model).count(&mut search, board, u128::MAX, share)? {
            Count::Exact(count) => Ok(count),
            // A count that leaves the range of its type is no count.
            Count::AtLeast(_) => Err(Stopped),
        }
    }

    fn count_up_to(&self, limit: u128) -> Result<Count, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        Counting::new(search.model).count(&mut search, board, limit, Share::WHOLE)
    }

    fn quick_count(&self) -> Count {
        let budget = WorkBudget::new(BRIEF);
        let (mut search, board) = General { host: &budget, ..*self }.start(Direction::Forward);
        Counting::new(search.model).quick_count(&mut search, board)
    }

    fn count_is_long(&self) -> bool {
        matches!(self.quick_count(), Count::AtLeast(_))
    }

    fn estimate(&self, seed: u64) -> f64 {
        let (mut search, board) = General { host: &(), ..*self }.start(Direction::Forward);
        estimate::estimate(&mut search, board, seed)
    }

    fn solution_after(
        &self,
        direction: Direction,
        before: u128,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (mut search, board) = self.start(direction);
        Ok(list::solution_after(&mut search, board, before)?
            .map(|digits| search.model.written(&digits)))
    }

    fn solutions_before(&self, solution: &[u8]) -> Result<u128, Stopped> {
        let (mut search, board) = self.start(Direction::Backward);
        let solution = search.model.read(solution);
        list::solutions_after(&mut search, board, &solution)
    }
}

/// Each of the costlier methods by itself, which small puzzles would never reach.
#[cfg(test)]
impl General<'_> {
    /// `None` where the lanes cannot take the rules.
    pub fn list_in_lanes(&self, share: Share) -> Option<Vec<Vec<u8>>> {
        let ((mut search, board), mut found) =
            (self.start(Direction::Forward), found::Found::keeping(u128::MAX));
        if let Some(board) = crate::engine::Engine::settle(&mut search, board).unwrap() {
            search.gather_in_lanes(&board, share, &mut found).unwrap().then_some(())?;
        }
        Some(found.solutions?.iter().map(|digits| search.model.written(digits)).collect())
    }

    pub fn count_without_listing(&self) -> u128 {
        let (mut search, board) = self.start(Direction::Forward);
        let board = crate::engine::Engine::settle(&mut search, board).unwrap();
        board.map_or(0, |board| Counting::new(search.model).without_listing(&mut search, board))
    }
}
