//! `lexidoku solve`.

use lexidoku_core::{Direction, Host, Puzzle, Solutions, Solver, Stopped, first_of_each, survey};
use lexidoku_formats::{NO_SOLUTION, SolutionWriter, parse_position};

use super::range::Range;
use super::remark_on_clashes;
use crate::args::Solve;
use crate::input::Input;
use crate::output::{Sink, TOO_MANY};
use crate::reading::reader;
use crate::session::Session;
use crate::watch::{Watch, ask};

pub fn solve(session: &Session, args: &Solve) {
    let range = Range {
        from: parse_position(&args.from, None).unwrap_or_else(|_| refuse_from(session, args)),
        limit: args.limit.unwrap_or(u128::MAX),
        direction: if args.reverse { Direction::Backward } else { Direction::Forward },
    };
    let writer_for =
        |puzzle: &Puzzle| SolutionWriter::for_puzzle(args.format.into(), puzzle, session.symbols);
    // Where only the first solution is printed, it may as well be the only one.
    let survey = |puzzles: &[Puzzle], host: &dyn Host| match (range.from, range.limit) {
        (1, 1) => {
            let firsts = first_of_each(puzzles, range.direction, host)?.into_iter();
            Ok(firsts.map(|first| first.map_or(Solutions::None, Solutions::Unique)).collect())
        }
        _ => survey(puzzles, host),
    };
    args.puzzles.answer(session, |chunk, sink| {
        let mut classic_writer = None;
        chunk.each_surveyed(session, sink, survey, |puzzle, solutions, sink| {
            let mut own_writer = None;
            let writer = if puzzle.is_classic() { &mut classic_writer } else { &mut own_writer };
            let writer = writer.get_or_insert_with(|| writer_for(puzzle));
            match solutions {
                Solutions::None => {
                    remark_on_clashes(puzzle, sink);
                    sink.text().extend_from_slice(NO_SOLUTION.as_bytes());
                }
                _ if range.limit == 0 => {}
                Solutions::Unique(solution) if range.from == 1 => {
                    writer.write(solution, sink.text())
                }
                _ => {
                    if !print_range(session, puzzle, &range, writer, sink)? {
                        let total = ask(session, puzzle, sink, |solver| solver.count())?;
                        sink.refuse(bad_position(&args.from, Some(total)));
                    }
                }
            }
            Ok(())
        })
    });
}

/// Prints at least one solution, or returns `false` where the list ends before the range.
fn print_range(
    session: &Session,
    puzzle: &Puzzle,
    range: &Range,
    writer: &mut SolutionWriter,
    sink: &mut Sink,
) -> Result<bool, Stopped> {
    sink.before_slow_work()?;
    if puzzle.is_classic_without_marks() {
        return range.visit(puzzle, session, |solution| writer.write(solution, sink.text()));
    }
    let watch = Watch::new(session, puzzle, sink);
    range.visit(puzzle, &watch, |solution| writer.write(solution, watch.sink().text()))
}

/// Ends the run over a `--from` that suits no puzzle, with the exact range where there is one puzzle
/// and its count is sure to end.
fn refuse_from(session: &Session, args: &Solve) -> ! {
    let input = Input::open(session, &args.puzzles.file);
    let puzzles: Vec<_> =
        reader(session, input).take(2).map(|entry| entry.map(|entry| entry.puzzle)).collect();
    let total = match &puzzles[..] {
        [Ok(only)] if only.is_classic_without_marks() || !Solver::new(only).count_is_long() => {
            Solver::new(only).hosted(session).count().ok()
        }
        _ => None,
    };
    // Such a position is past the end of any classic list, but a larger grid may have it.
    let overflows = parse_position(&args.from, None) == parse_position("1e39", None);
    if overflows && total.is_none() && puzzles.iter().flatten().any(|puzzle| !puzzle.is_classic()) {
        session.fail(format_args!("--from {}: {TOO_MANY}", args.from));
    }
    session.fail(bad_position(&args.from, total))
}

fn bad_position(text: &str, total: Option<u128>) -> String {
    let error = parse_position(text, total).expect_err("the position is out of range");
    format!("--from {text}: {error}")
}
