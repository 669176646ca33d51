//! Bands know nothing of pencil marks, so a board that has some is a sum of grids that have none:
//! one for each way to fill the marked cells. Grids that differ only in the names of their digits
//! are counted once.

use std::collections::BTreeMap;

use crate::classic::kernel::{Board, Grid, Search};
use crate::digits::bits;
use crate::engine::{Candidates, Engine};
use crate::host::Stopped;

/// So many boards are tried before the grids so far are counted.
const BOARDS_AT_A_TIME: usize = 20_000;

pub(super) struct PlainGrids {
    pending: Vec<Board>,
}

impl PlainGrids {
    pub fn new(board: Board) -> Self {
        Self { pending: vec![board] }
    }

    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    /// Some more of them, each with the number that it stands for.
    pub fn take(&mut self, search: &mut Search) -> Result<BTreeMap<Grid, u128>, Stopped> {
        let mut grids = BTreeMap::new();
        for _ in 0..BOARDS_AT_A_TIME {
            let Some(board) = self.pending.pop() else { break };
            let Some(board) = search.settle(board)? else { continue };
            match search.marked_cell(&board)? {
                Some(cell) => {
                    let digits = bits(board.candidates(cell));
                    self.pending.extend(digits.map(|digit| board.keeping(cell, 1 << digit)));
                }
                None => *grids.entry(renamed(board.grid())).or_default() += 1,
            }
        }
        Ok(grids)
    }
}

/// The grid with its digits named in the order in which they first appear.
fn renamed(grid: Grid) -> Grid {
    let (mut names, mut used) = ([0; 10], 0);
    grid.map(|digit| {
        let name = &mut names[usize::from(digit)];
        if digit != 0 && *name == 0 {
            used += 1;
            *name = used;
        }
        *name
    })
}
