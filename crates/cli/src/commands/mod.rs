//! A module for each command, and the words that they share.

mod census;
mod completions;
mod convert;
mod count;
mod explain;
mod generate;
mod lab;
mod range;
mod rank;
mod rate;
mod solve;
mod verify;
mod why;

use lexidoku_core::{Clash, Puzzle, Stopped};

pub use self::census::census;
pub use self::completions::completions;
pub use self::convert::convert;
pub use self::count::count;
pub use self::explain::explain;
pub use self::generate::generate;
pub use self::lab::lab;
pub use self::rank::rank;
pub use self::rate::rate;
pub use self::solve::solve;
pub use self::verify::verify;
pub use self::why::why;
use crate::args::Puzzles;
use crate::batch::{self, Chunk};
use crate::input::Input;
use crate::output::Sink;
use crate::session::Session;

impl Puzzles {
    fn answer(
        &self,
        session: &Session,
        answer: impl Fn(&Chunk, &mut Sink) -> Result<(), Stopped> + Sync,
    ) {
        let input = Input::open(session, &self.file);
        batch::run(session, input, self.placeholder.as_deref(), answer);
    }
}

/// A cell's row and column, from 1.
fn coordinates(puzzle: &Puzzle, cell: usize) -> [usize; 2] {
    puzzle.geometry().place(cell).map(|line| line + 1)
}

/// "row 3, column 4".
fn cell_name(puzzle: &Puzzle, cell: usize) -> String {
    puzzle.geometry().name(cell)
}

fn describe_clash(puzzle: &Puzzle, clash: &Clash) -> String {
    let cells: Vec<_> = clash.cells.iter().map(|&cell| cell_name(puzzle, cell)).collect();
    format!("{} has more than one {}: at {}", clash.house, clash.digit, cells.join(" and at "))
}

fn remark_on_clashes(puzzle: &Puzzle, sink: &mut Sink) {
    for clash in puzzle.clashes() {
        sink.remark(format_args!("givens clash: {}", describe_clash(puzzle, &clash)));
    }
}
