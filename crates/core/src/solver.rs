//! The questions that can be asked of a puzzle.

use std::ops::ControlFlow;

use fearless_simd::Level;

use crate::answers::{Answers, Count, Solutions};
use crate::classic::{self, Classic};
use crate::general::General;
use crate::host::{Host, Share, Stopped};
use crate::order::Direction;
use crate::puzzle::Puzzle;

/// Up to this position, listing gets there sooner than a jump, which may need long counts.
const FARTHEST_WALK: u128 = 10_000;

/// So many puzzles show what sort a batch is of.
const SAMPLE: usize = 4;

/// Answers questions about one puzzle's solutions, in lexicographic order.
///
/// It keeps no state between questions: a solution is its own cursor. `Ok(None)` is a proof that
/// there is no such solution, and `Err(Stopped)` is no answer at all.
///
/// Every question about a classic grid of givens is answered within seconds. With many pencil marks
/// or other rules, a count or a jump may take for ever, and even one solution can be hard to find:
/// give them a [`Host`] that can stop them.
///
/// `CLASSIC_ONLY` is for [`Solver::classic_only`].
#[derive(Clone, Copy)]
pub struct Solver<'a, const CLASSIC_ONLY: bool = false> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) host: &'a dyn Host,
    /// The kernel's instruction set, or `None` for the general engine.
    pub(crate) kernel: Option<Level>,
}

/// Puts a question to the puzzle's engine. A trait object would link every answer into a program
/// that asks for one, and the page's first download is to stay small.
macro_rules! ask {
    ($solver:ident, $suits:ident, |$engine:ident| $question:expr) => {
        match $solver.classic().filter(|classic| CLASSIC_ONLY || classic.$suits()) {
            Some($engine) => $question,
            None if CLASSIC_ONLY => unreachable!("its puzzle is classic"),
            None => {
                let $engine = General { puzzle: $solver.puzzle, host: $solver.host };
                $question
            }
        }
    };
}

impl<'a> Solver<'a> {
    /// A solver that runs on the calling thread and never stops early.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, host: &(), kernel: puzzle.is_classic().then(Level::new) }
    }
}

impl Solver<'_> {
    /// Whether one part of the solutions has none, one or more, for workers that share no memory
    /// and a puzzle that is hard: each solution is in one of the parts `0..shares`.
    pub fn survey_share(&self, share: usize, shares: usize) -> Result<Solutions, Stopped> {
        let share = Share { index: share, of: shares };
        match self.classic().map(|classic| classic.solutions_unless_hard()).transpose()?.flatten() {
            Some(found) => Ok(if share.includes(0) { found } else { Solutions::None }),
            None => General { puzzle: self.puzzle, host: self.host }.solutions(share),
        }
    }
}

impl<'a> Solver<'a, true> {
    /// [`Solver::new`] for a program that is to stay small: it links no engine for other puzzles,
    /// and gives `None` for one.
    pub fn classic_only(puzzle: &'a Puzzle) -> Option<Self> {
        puzzle.is_classic().then(|| Self { puzzle, host: &(), kernel: Some(Level::new()) })
    }
}

impl<'a, const CLASSIC_ONLY: bool> Solver<'a, CLASSIC_ONLY> {
    /// Reports to `host`, which can stop the work and lend it threads.
    pub fn hosted(self, host: &'a dyn Host) -> Self {
        Self { host, ..self }
    }

    fn classic(&self) -> Option<Classic<'a>> {
        self.kernel.map(|level| Classic { puzzle: self.puzzle, host: self.host, level })
    }

    /// The lowest solution.
    pub fn first(&self) -> Result<Option<Vec<u8>>, Stopped> {
        ask!(self, searches_well, |engine| engine.first(Direction::Forward, None))
    }

    /// The highest solution.
    pub fn last(&self) -> Result<Option<Vec<u8>>, Stopped> {
        ask!(self, searches_well, |engine| engine.first(Direction::Backward, None))
    }

    /// The first solution in a direction, and whether it is the only one.
    pub fn end(&self, direction: Direction) -> Result<Option<(Vec<u8>, bool)>, Stopped> {
        ask!(self, searches_well, |engine| engine.end(direction))
    }

    /// The lowest solution above `grid`, which need not be a solution itself.
    pub fn next(&self, grid: &[u8]) -> Result<Option<Vec<u8>>, Stopped> {
        ask!(self, searches_well, |engine| engine.first(Direction::Forward, Some(grid)))
    }

    /// The highest solution below `grid`, which need not be a solution itself.
    pub fn previous(&self, grid: &[u8]) -> Result<Option<Vec<u8>>, Stopped> {
        ask!(self, searches_well, |engine| engine.first(Direction::Backward, Some(grid)))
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
            Some(grid) => {
                match ask!(self, searches_well, |engine| engine.first(direction, Some(grid)))? {
                    None => return Ok(()),
                    beyond => beyond,
                }
            }
        };
        let cells = self.puzzle.givens().len();
        ask!(self, counts_well, |engine| {
            engine
                .list(direction, start, &mut |run| run.chunks_exact(cells).try_for_each(&mut visit))
        })
    }

    /// The exact number of solutions.
    pub fn count(&self) -> Result<u128, Stopped> {
        self.count_share(0, 1)
    }

    /// The exact number of solutions where it is below `limit`, and otherwise `AtLeast(limit)`.
    pub fn count_up_to(&self, limit: u128) -> Result<Count, Stopped> {
        match limit <= FARTHEST_WALK {
            true => ask!(self, searches_well, |engine| engine.count_up_to(limit)),
            false => ask!(self, counts_well, |engine| engine.count_up_to(limit)),
        }
    }

    /// What a few milliseconds can tell: the exact count or a lower bound, which may be 0.
    pub fn quick_count(&self) -> Count {
        ask!(self, counts_well, |engine| engine.quick_count())
    }

    /// Whether [`Solver::count`] may take more than about 50 ms on one core.
    pub fn count_is_long(&self) -> bool {
        ask!(self, counts_well, |engine| engine.count_is_long())
    }

    /// One part of the count, for workers that share no memory: the parts `0..shares` add up to it.
    pub fn count_share(&self, share: usize, shares: usize) -> Result<u128, Stopped> {
        ask!(self, counts_well, |engine| engine.count(Share { index: share, of: shares }))
    }

    /// One part of what [`Host::tally_elsewhere`] asks for about this puzzle: the parts `0..shares`
    /// add up to it, entry by entry. The entries mean nothing outside this version of the library,
    /// and only classic puzzles have any.
    pub fn tally_share(&self, share: usize, shares: usize) -> Result<Vec<u128>, Stopped> {
        let share = Share { index: share, of: shares };
        self.classic().map_or(Ok(Vec::new()), |classic| classic.tally_share(share))
    }

    /// A sampled estimate of the count, in a few milliseconds. The same seed gives the same figure.
    /// It is 0 where no sample reached a solution, which proves nothing.
    pub fn estimate(&self, seed: u64) -> f64 {
        ask!(self, searches_well, |engine| engine.estimate(seed))
    }

    /// The solution at a position, counted from 1. `None` for 0 or past the end.
    pub fn solution_at(&self, position: u128) -> Result<Option<Vec<u8>>, Stopped> {
        let Some(before) = position.checked_sub(1) else { return Ok(None) };
        ask!(self, counts_well, |engine| engine.solution_after(Direction::Forward, before))
    }

    /// [`Solver::solution_at`] from either end. It needs no total, which may be out of reach.
    pub fn solution_from(
        &self,
        direction: Direction,
        position: u128,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let Some(mut before) = position.checked_sub(1) else { return Ok(None) };
        if position > FARTHEST_WALK {
            return ask!(self, counts_well, |engine| engine.solution_after(direction, before));
        }
        let mut found = None;
        self.list(direction, None, |solution| {
            if before == 0 {
                found = Some(solution.to_vec());
                return ControlFlow::Break(());
            }
            before -= 1;
            ControlFlow::Continue(())
        })?;
        Ok(found)
    }

    /// The position of a solution, counted from 1. `None` where `grid` is not a solution.
    pub fn position_of(&self, grid: &[u8]) -> Result<Option<u128>, Stopped> {
        if !self.puzzle.is_solution(grid) {
            return Ok(None);
        }
        Ok(Some(ask!(self, counts_well, |engine| engine.solutions_before(grid))? + 1))
    }
}

/// Tells of each puzzle whether it is unique. Pass thousands at a time for full speed.
pub fn survey(puzzles: &[Puzzle], host: &dyn Host) -> Result<Vec<Solutions>, Stopped> {
    survey_at(Level::new(), puzzles, host)
}

pub(crate) fn survey_at(
    level: Level,
    puzzles: &[Puzzle],
    host: &dyn Host,
) -> Result<Vec<Solutions>, Stopped> {
    let alone = |puzzle: &Puzzle| {
        Solver { puzzle, host, kernel: puzzle.is_classic().then_some(level) }.survey_share(0, 1)
    };
    let together = classic::search_together(level, puzzles, |_| true, None, host)?;
    together.zip(puzzles).map(|(found, puzzle)| found.map_or_else(|| alone(puzzle), Ok)).collect()
}

/// Each puzzle's first solution in a direction. Pass thousands at a time for full speed.
pub fn first_of_each(
    puzzles: &[Puzzle],
    direction: Direction,
    host: &dyn Host,
) -> Result<Vec<Option<Vec<u8>>>, Stopped> {
    // A search in order is far slower on a hard puzzle, and those have one solution. Where the first
    // few have more, the others likely do too, and are not asked.
    let is_loose = puzzles.len() > 16 * SAMPLE
        && puzzles.iter().all(Puzzle::is_classic_without_marks)
        && survey(&puzzles[..SAMPLE], host)?.iter().all(|found| *found == Solutions::Several);
    let surveyed =
        if is_loose { vec![Solutions::Several; puzzles.len()] } else { survey(puzzles, host)? };
    let has_several = |index: usize| surveyed[index] == Solutions::Several;
    let in_order =
        classic::search_together(Level::new(), puzzles, has_several, Some(direction), host)?;
    let in_order = Vec::from_iter(in_order);
    let first =
        |((puzzle, surveyed), in_order): ((_, _), Option<_>)| match in_order.unwrap_or(surveyed) {
            Solutions::None => Ok(None),
            Solutions::Unique(first) => Ok(Some(first)),
            Solutions::Several => {
                let solver = Solver::new(puzzle).hosted(host);
                if direction == Direction::Forward { solver.first() } else { solver.last() }
            }
        };
    puzzles.iter().zip(surveyed).zip(in_order).map(first).collect()
}
