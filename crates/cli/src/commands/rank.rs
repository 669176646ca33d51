//! `lexidoku rank`.

use lexidoku_core::{Puzzle, Solver};

use super::{cell_name, describe_clash};
use crate::args::Rank;
use crate::session::Session;
use crate::{batch, input};

pub fn rank(session: &Session, args: &Rank) {
    let (puzzle, solutions) = input::puzzle_and_input(session, &args.file, &args.solution_file);
    batch::run(session, solutions, None, |chunk, sink| {
        chunk.each(sink, |_, grid, sink| {
            sink.before_slow_work()?;
            match Solver::new(&puzzle).hosted(session).position_of(grid.givens())? {
                Some(position) => sink.write_number(position),
                None => sink.refuse(format_args!("not a solution: {}", fault(&puzzle, grid))),
            }
            Ok(())
        })
    });
}

/// Why `grid` is no solution of `puzzle`.
fn fault(puzzle: &Puzzle, grid: &Puzzle) -> String {
    for (cell, (&given, &digit)) in puzzle.givens().iter().zip(grid.givens()).enumerate() {
        if digit == 0 {
            return format!("{} is blank", cell_name(puzzle, cell));
        }
        if given != 0 && given != digit {
            return format!("{} is {digit}, but the puzzle gives {given}", cell_name(puzzle, cell));
        }
    }
    match grid.clashes().first() {
        Some(clash) => describe_clash(grid, clash),
        None => "the puzzle's pencil marks rule it out".into(),
    }
}
