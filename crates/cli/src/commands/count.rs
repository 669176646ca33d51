//! `lexidoku count`.

use lexidoku_core::{Count, Solutions, Solver, Stopped, survey};

use super::remark_on_clashes;
use crate::args;
use crate::session::Session;

pub fn count(session: &Session, args: &args::Count) {
    let limit = args.limit.unwrap_or(u128::MAX);
    args.puzzles.answer(session, |chunk, sink| {
        let surveyed = survey(&chunk.puzzles, session)?;
        chunk.each(sink, |index, puzzle, sink| {
            let count = match surveyed[index] {
                Solutions::None => {
                    remark_on_clashes(puzzle, sink);
                    0
                }
                Solutions::Unique(_) => 1,
                Solutions::Several if limit <= 2 => 2,
                Solutions::Several => {
                    sink.before_slow_work()?;
                    count_within(Solver::new(puzzle).hosted(session), args.limit)?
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
