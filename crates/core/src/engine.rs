//! What ordering, listing and estimating need from an engine: the 9x9 kernel, or the general one.

use crate::host::Stopped;

/// What each cell can still hold. A set of digits has bit 0 for the digit 1.
pub(crate) trait Candidates: Clone {
    fn cells(&self) -> usize;

    fn candidates(&self, cell: usize) -> u32;

    /// This board with no other candidates than `digits` in a cell, before any propagation.
    fn keeping(&self, cell: usize, digits: u32) -> Self;

    /// The cells that have one candidate, with 0 for the others.
    fn digits(&self) -> Vec<u8>;
}

pub(crate) trait Engine {
    type Board: Candidates;

    /// The board after propagation, or `None` on a contradiction.
    fn settle(&mut self, board: Self::Board) -> Result<Option<Self::Board>, Stopped>;

    /// Some solution.
    fn find(&mut self, board: Self::Board) -> Result<Option<Self::Board>, Stopped>;

    /// A good cell to branch on, or `None` where a settled board is solved.
    fn best_cell(&self, board: &Self::Board) -> Option<usize>;

    /// The work so far, in propagations of a classic board or their like: the same on every machine.
    fn work(&self) -> u64;

    /// Every solution, ascending, unless there are more than `few`.
    fn few_solutions(
        &mut self,
        board: Self::Board,
        few: usize,
    ) -> Result<Option<Vec<Vec<u8>>>, Stopped>;
}
