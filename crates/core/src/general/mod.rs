//! The engine for every other layout: constraint propagation over houses, constraints and what they imply.

mod board;
mod count;
mod implied;
mod latin;
mod list;
mod model;
mod parallel;
mod propagate;
mod search;
mod sums;
mod weights;

use std::ops::ControlFlow;

use board::Board;
use count::Part;
use model::Model;
use search::Search;

use crate::answers::{Answers, Solutions, Visitor};
use crate::engine::Engine;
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

    pub fn solutions(&self) -> Result<Solutions, Stopped> {
        let (mut search, board) = self.start(Direction::Forward);
        let found = search.few_solutions(board, 1)?;
        let written = |digits: &Vec<u8>| search.model.written(digits);
        Ok(Solutions::of(found.map(|all| all.iter().map(written).collect())))
    }

    fn start_counting(&self) -> (Search<'a>, Vec<Part>) {
        let (search, board) = self.start(Direction::Forward);
        let parts = latin::parts(search.model, self.puzzle).unwrap_or_else(|| vec![board.into()]);
        (search, parts)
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
        Ok(match self.solutions()? {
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
        let (mut search, parts) = self.start_counting();
        count::count(&mut search, parts, share)
    }

    fn count_up_to(&self, limit: u128) -> Result<Count, Stopped> {
        let (mut search, parts) = self.start_counting();
        count::count_up_to(&mut search, parts, limit)
    }

    fn quick_count(&self) -> Count {
        let budget = WorkBudget::new(BRIEF);
        let (mut search, parts) = General { host: &budget, ..*self }.start_counting();
        count::count_up_to(&mut search, parts, u128::MAX)
            .unwrap_or(Count::AtLeast(search.progress.at_least))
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
