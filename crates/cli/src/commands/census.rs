//! `lexidoku census`.

use lexidoku_core::{Blocks, Family, Puzzle, Solver};
use lexidoku_formats::{Format, group_digits, write_puzzle};

use crate::args::Census;
use crate::session::Session;

/// Up to this order, a count takes a second or less.
const LARGEST_LATIN: usize = 7;
const COUNTABLE_SUDOKU: [usize; 3] = [4, 6, 9];

pub fn census(session: &Session, args: &Census) {
    let family = match args {
        Census { reduced: true, .. } => Family::ReducedLatinSquares,
        Census { latin: true, .. } => Family::LatinSquares,
        _ => Family::Sudoku,
    };
    let puzzle = family.puzzle(args.size).unwrap_or_else(|error| session.fail(error));
    if let Some(cause) = refusal(family, &puzzle, !args.puzzle) {
        session.fail(cause);
    }
    let mut text = Vec::new();
    if args.puzzle {
        write_puzzle(Format::Json, &puzzle, &mut text).inspect(|note| session.tell(note));
    } else {
        let count = session.check_in().and_then(|()| Solver::new(&puzzle).hosted(session).count());
        text = format!("{}\n", count.unwrap_or_else(|_| session.time_out("census"))).into();
    }
    session.print(&text);
}

/// Why there is no such family or, where it is `to_count`, why it cannot be counted.
fn refusal(family: Family, puzzle: &Puzzle, to_count: bool) -> Option<String> {
    let size = puzzle.size();
    let reach = match family {
        Family::Sudoku if puzzle.layout().blocks == Blocks::None => {
            let is = if size == 1 { "too small" } else { "prime" };
            return Some(format!(
                "there is no {size}x{size} sudoku: {size} is {is}, so no boxes fit; \
                 --latin leaves them out"
            ));
        }
        _ if !to_count => return None,
        Family::Sudoku if COUNTABLE_SUDOKU.contains(&size) => return None,
        Family::Sudoku => "sudoku grids of sizes 4, 6 and 9".into(),
        _ if size <= LARGEST_LATIN => return None,
        _ => format!("Latin squares up to order {LARGEST_LATIN}"),
    };
    let published = published(family, size).map_or(String::new(), |(count, source)| {
        format!(". The published figure, not computed here, is {} ({source})", group_digits(count))
    });
    Some(format!("size {size} would take too long: census computes {reach}{published}"))
}

fn published(family: Family, size: usize) -> Option<(u128, &'static str)> {
    match (family, size) {
        (Family::LatinSquares, 9) => Some((5524751496156892842531225600, "OEIS A002860")),
        (Family::ReducedLatinSquares, 9) => Some((377597570964258816, "OEIS A000315")),
        _ => None,
    }
}
