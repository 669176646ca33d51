//! Tells of many puzzles at once whether each has no solution, one, or several.

// Loops over cells index several arrays alike, and must stay simple enough to unroll.
#![expect(clippy::needless_range_loop)]

mod boards;
mod choose;
mod lanes;

use fearless_simd::{Level, dispatch};

use crate::answers::Solutions;
use crate::host::{Host, Stopped};
use crate::puzzle::Puzzle;

/// Fewer puzzles than this are done sooner one at a time.
const SMALLEST_BATCH: usize = 16;

/// What the lanes have learnt about one puzzle.
struct Record {
    found: Solutions,
    guesses: u32,
    /// Left to the single-board search.
    abandoned: bool,
}

impl Record {
    fn is_closed(&self) -> bool {
        self.abandoned || matches!(self.found, Solutions::Several)
    }
}

/// What a search of all the classic puzzles at once tells of each. It leaves out the others, and
/// those that are better searched alone.
pub(crate) fn search_together(
    level: Level,
    puzzles: &[Puzzle],
    host: &dyn Host,
) -> Result<impl Iterator<Item = Option<Solutions>> + use<>, Stopped> {
    let in_lanes = puzzles.iter().filter(|puzzle| puzzle.is_classic()).count() >= SMALLEST_BATCH;
    let record = |puzzle: &Puzzle| Record {
        found: Solutions::None,
        guesses: 0,
        abandoned: !in_lanes || !puzzle.is_classic() || puzzle.candidates().is_some(),
    };
    let mut records: Vec<Record> = puzzles.iter().map(record).collect();
    if in_lanes {
        dispatch!(level, simd => lanes::search(simd, puzzles, &mut records, host))?;
    }
    Ok(records.into_iter().map(|record| (!record.abandoned).then_some(record.found)))
}
