//! Counts exact covers, trying only one of the pieces that a symmetry turns into each other.

use super::moves::{Cells, Move};
use crate::host::{Host, Progress, Stopped, check_in};

/// A branch with fewer pieces than this ends too soon to check in.
const LONG_LIST: usize = 200;

/// Some cells, and the number of ways to fill just those.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub cells: Cells,
    pub ways: u64,
}

/// The ways to fill `open` with pieces that lie within it. They are sorted by their cells, and each of
/// the symmetries turns every piece into one with as many ways.
pub(super) fn count_covers(
    open: Cells,
    pieces: &[Piece],
    symmetries: &[Move],
    host: &dyn Host,
) -> Result<u64, Stopped> {
    if open == 0 {
        return Ok(1);
    }
    if pieces.iter().fold(0, |cells, piece| cells | piece.cells) != open {
        return Ok(0);
    }
    if pieces.len() >= LONG_LIST {
        check_in(host, Progress::default())?;
    }
    // Just one piece of a cover has the highest open cell, and those that have it come last.
    let cell = 1 << open.ilog2();
    let (others, choices) = pieces.split_at(pieces.partition_point(|piece| piece.cells < cell));
    let mut is_counted = vec![false; choices.len()];
    let (mut total, mut rest, mut remaining_symmetries) = (0, Vec::new(), Vec::new());
    for (index, piece) in choices.iter().enumerate() {
        if std::mem::replace(&mut is_counted[index], true) {
            continue;
        }
        let mut alike = 1;
        remaining_symmetries.clear();
        for symmetry in symmetries {
            let image = symmetry.apply(piece.cells);
            if image == piece.cells {
                remaining_symmetries.push(*symmetry);
            } else if let Ok(other) = choices.binary_search_by_key(&image, |piece| piece.cells) {
                alike += u64::from(!std::mem::replace(&mut is_counted[other], true));
            }
        }
        rest.clear();
        rest.extend(others.iter().filter(|other| other.cells & piece.cells == 0));
        let symmetries = if rest.len() >= LONG_LIST { &remaining_symmetries[..] } else { &[] };
        total += alike * piece.ways * count_covers(open ^ piece.cells, &rest, symmetries, host)?;
    }
    Ok(total)
}
