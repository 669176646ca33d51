//! Tells of many puzzles at once whether each has no solution, one, or several.

// Loops over cells index several arrays alike, and must stay simple enough to unroll.
#![expect(clippy::needless_range_loop)]

mod boards;
mod choose;
mod lanes;

use fearless_simd::{Level, dispatch};

use crate::answers::Solutions;
use crate::host::{Host, Stopped};
use crate::order::Direction;
use crate::puzzle::Puzzle;

/// Fewer puzzles than this are done sooner one at a time.
const SMALLEST_BATCH: usize = 16;

/// What the lanes have learnt about one puzzle.
struct Record {
    found: Solutions,
    guesses: u32,
    /// Left to the single-board search.
    abandoned: bool,
    /// Nothing more is wanted of it.
    is_answered: bool,
}

impl Record {
    fn is_closed(&self) -> bool {
        self.abandoned || self.is_answered
    }
}

/// What a search of the `wanted` classic puzzles at once tells of each. It leaves out the others,
/// and those that are better searched alone. In an `order`, it ends at the first solution, and gives
/// that as if it were the only one.
pub(crate) fn search_together<W: Fn(usize) -> bool>(
    level: Level,
    puzzles: &[Puzzle],
    wanted: W,
    order: Option<Direction>,
    host: &dyn Host,
) -> Result<impl Iterator<Item = Option<Solutions>> + use<W>, Stopped> {
    let record = |(index, puzzle): (usize, &Puzzle)| Record {
        found: Solutions::None,
        guesses: 0,
        abandoned: !wanted(index) || !puzzle.is_classic_without_marks(),
        is_answered: false,
    };
    let mut records: Vec<Record> = puzzles.iter().enumerate().map(record).collect();
    let in_lanes = records.iter().filter(|record| !record.abandoned).count() >= SMALLEST_BATCH;
    if in_lanes {
        dispatch!(level, simd => lanes::search(simd, puzzles, &mut records, order, host))?;
    }
    Ok(records.into_iter().map(move |it| (in_lanes && !it.abandoned).then_some(it.found)))
}
