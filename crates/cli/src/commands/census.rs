//! `lexidoku census`.

use lexidoku_core::{Blocks, CensusError, Family, count_essentially_different};
use lexidoku_formats::{Format, write_puzzle};

use crate::args::Census;
use crate::session::Session;

pub fn census(session: &Session, args: &Census) {
    let size = args.size;
    let family = match args {
        Census { reduced: true, .. } => Family::ReducedLatinSquares,
        Census { latin: true, .. } => Family::LatinSquares,
        _ => Family::Sudoku,
    };
    let puzzle = family.puzzle(size).unwrap_or_else(|error| session.fail(error));
    if family == Family::Sudoku && puzzle.layout().blocks == Blocks::None {
        let is = if size == 1 { "too small" } else { "prime" };
        session.fail(format_args!(
            "there is no {size}x{size} sudoku: {size} is {is}, so no boxes fit; --latin leaves them out"
        ));
    }
    if args.puzzle {
        let mut text = Vec::new();
        write_puzzle(Format::Json, &puzzle, &mut text).inspect(|note| session.tell(note));
        return session.print(&text);
    }
    let count = || match args.essential {
        true => count_essentially_different(size, session),
        false => family.count(size, session),
    };
    match session.check_in().map_err(CensusError::from).and_then(|()| count()) {
        Ok(count) => session.print(format!("{count}\n").as_bytes()),
        Err(CensusError::Stopped(_)) => session.time_out("census"),
        Err(error) => session.fail(error),
    }
}
