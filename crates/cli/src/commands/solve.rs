//! `lexidoku solve`.

use std::ops::ControlFlow;

use lexidoku_core::{Direction, Solutions, Solver, Stopped, survey};
use lexidoku_formats::{NO_SOLUTION, Reader, SolutionWriter, parse_position};

use super::remark_on_clashes;
use crate::args::Solve;
use crate::input::Input;
use crate::output::Sink;
use crate::session::Session;

/// Up to this position, listing gets there sooner than a jump, which may need long counts.
const FARTHEST_WALK: u128 = 10_000;

pub fn solve(session: &Session, args: &Solve) {
    let range = Range {
        from: parse_position(&args.from, None).unwrap_or_else(|_| refuse_from(session, args)),
        limit: args.limit.unwrap_or(u128::MAX),
        direction: if args.reverse { Direction::Backward } else { Direction::Forward },
    };
    args.puzzles.answer(session, |chunk, sink| {
        let surveyed = survey(&chunk.puzzles, session)?;
        let mut writer = SolutionWriter::new(args.format.into());
        chunk.each(sink, |index, puzzle, sink| {
            match &surveyed[index] {
                Solutions::None => {
                    remark_on_clashes(puzzle, sink);
                    sink.text().extend_from_slice(NO_SOLUTION.as_bytes());
                }
                _ if range.limit == 0 => {}
                Solutions::Unique(solution) if range.from == 1 => {
                    writer.write(solution, sink.text())
                }
                _ => {
                    sink.before_slow_work()?;
                    let solver = Solver::new(puzzle).hosted(session);
                    if !range.print(solver, &mut writer, sink)? {
                        sink.refuse(bad_position(&args.from, Some(solver.count()?)));
                    }
                }
            }
            Ok(())
        })
    });
}

/// The part of each list to print.
struct Range {
    from: u128,
    limit: u128,
    direction: Direction,
}

impl Range {
    /// Prints at least one solution, or returns `false` where the list ends before the range.
    fn print(
        &self,
        solver: Solver,
        writer: &mut SolutionWriter,
        sink: &mut Sink,
    ) -> Result<bool, Stopped> {
        let start = match self.from {
            1 => None,
            _ => match self.start(solver)? {
                None => return Ok(false),
                found => found,
            },
        };
        if self.limit == 1 {
            // One solution costs less than setting up a list.
            let only = match (start, self.direction) {
                (None, Direction::Forward) => solver.first()?,
                (None, Direction::Backward) => solver.last()?,
                (start, _) => start,
            };
            return Ok(only.map(|solution| writer.write(&solution, sink.text())).is_some());
        }
        let mut left = self.limit;
        solver.list(self.direction, start.as_deref(), |solution| {
            writer.write(solution, sink.text());
            left -= 1;
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(left < self.limit)
    }

    /// The solution at position `from`.
    fn start(&self, solver: Solver) -> Result<Option<Vec<u8>>, Stopped> {
        if self.from > FARTHEST_WALK {
            return solver.solution_at(match self.direction {
                Direction::Forward => self.from,
                Direction::Backward => (solver.count()? + 1).saturating_sub(self.from),
            });
        }
        let (mut position, mut found) = (0, None);
        solver.list(self.direction, None, |solution| {
            position += 1;
            found = (position == self.from).then(|| solution.to_vec());
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }
}

/// Ends the run over a `--from` that suits no puzzle, with the exact range where there is one puzzle.
fn refuse_from(session: &Session, args: &Solve) -> ! {
    let entries: Vec<_> = Reader::new(Input::open(session, &args.puzzles.file)).take(2).collect();
    let total = match &entries[..] {
        [Ok(only)] => Solver::new(&only.puzzle).hosted(session).count().ok(),
        _ => None,
    };
    session.fail(bad_position(&args.from, total))
}

fn bad_position(text: &str, total: Option<u128>) -> String {
    let error = parse_position(text, total).expect_err("the position is out of range");
    format!("--from {text}: {error}")
}
