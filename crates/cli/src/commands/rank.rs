//! `lexidoku rank`.

use lexidoku_core::{Puzzle, Stopped};
use lexidoku_formats::read_grids_of;

use super::{cell_name, describe_clash};
use crate::args::Rank;
use crate::batch;
use crate::input::{Input, puzzle_and_input};
use crate::output::{Output, Sink};
use crate::reading::advice;
use crate::session::Session;
use crate::watch::ask;

pub fn rank(session: &Session, args: &Rank) {
    let (puzzle, solutions) = puzzle_and_input(session, &args.file, &args.solution_file);
    if !puzzle.is_classic() {
        return rank_in_variant(session, &puzzle, solutions);
    }
    batch::run(session, solutions, None, |chunk, sink| {
        chunk.each(sink, |grid, sink| print_position(session, &puzzle, grid.givens(), sink))
    });
}

fn rank_in_variant(session: &Session, puzzle: &Puzzle, solutions: Input) {
    let name = solutions.name.clone();
    let (output, mut chunks) = (Output::new(session, &name, None), 0);
    let read = read_grids_of(puzzle, session.symbols, solutions, |lines_before, grid| {
        let mut sink = output.sink(chunks);
        chunks += 1;
        sink.line = lines_before + grid.as_ref().err().and_then(|error| error.line()).unwrap_or(1);
        let outcome = match grid {
            Ok(grid) => print_position(session, puzzle, &grid, &mut sink),
            Err(error) => {
                sink.refuse(format_args!("{}{}", error.cause(), advice(&error)));
                Ok(())
            }
        };
        let outcome = outcome.or_else(|Stopped| sink.explain_stop());
        sink.end(outcome);
    });
    read.unwrap_or_else(|error| session.fail(format_args!("cannot read {name}: {error}")));
}

fn print_position(
    session: &Session,
    puzzle: &Puzzle,
    grid: &[u8],
    sink: &mut Sink,
) -> Result<(), Stopped> {
    match ask(session, puzzle, sink, |solver| solver.position_of(grid))? {
        Some(position) => sink.write_number(position),
        None => sink.refuse(format_args!("not a solution: {}", fault(puzzle, grid))),
    }
    Ok(())
}

/// Why `grid` is no solution of `puzzle`.
fn fault(puzzle: &Puzzle, grid: &[u8]) -> String {
    let filled = match puzzle.with_givens(grid) {
        Ok(filled) => filled,
        Err(error) => return error.to_string(),
    };
    for (cell, (&given, &digit)) in puzzle.givens().iter().zip(grid).enumerate() {
        if digit == 0 && puzzle.has_cell(cell) {
            return format!("{} is blank", cell_name(puzzle, cell));
        }
        if given != 0 && given != digit {
            return format!("{} is {digit}, but the puzzle gives {given}", cell_name(puzzle, cell));
        }
    }
    let breach = || {
        let broken = puzzle.constraints().iter().find(|constraint| !constraint.holds(grid))?;
        Some(format!("{broken} {}", broken.breach(puzzle.geometry(), grid)))
    };
    let clash = filled.clashes().first().map(|clash| describe_clash(puzzle, clash));
    let broken_rule = clash.or_else(breach);
    broken_rule.unwrap_or_else(|| "the puzzle's pencil marks rule it out".into())
}
