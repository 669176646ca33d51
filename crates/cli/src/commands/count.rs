//! `lexidoku count`.

use lexidoku_core::{Count, Solutions, Solver, Stopped, survey};

use super::remark_on_clashes;
use crate::args;
use crate::session::Session;
use crate::watch::ask;

pub fn count(session: &Session, args: &args::Count) {
    let limit = args.limit.unwrap_or(u128::MAX);
    args.puzzles.answer(session, |chunk, sink| {
        chunk.each_surveyed(session, sink, survey, |puzzle, solutions, sink| {
            let count = match solutions {
                Solutions::None => {
                    remark_on_clashes(puzzle, sink);
                    0
                }
                Solutions::Unique(_) => 1,
                Solutions::Several if limit <= 2 => 2,
                Solutions::Several => {
                    ask(session, puzzle, sink, |solver| count_within(solver, args.limit))?
                }
            };
            sink.write_number(count.min(limit));
            Ok(())
        })
    });
}

fn count_within(solver: Solver, limit: Option<u128>) -> Result<u128, Stopped> {
    let Some(limit) = limit else { return solver.count() };
    let (Count::Exact(count) | Count::AtLeast(count)) = solver.count_up_to(limit)?;
    Ok(count)
}
