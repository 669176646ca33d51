//! Streams solutions in lexicographic order, in bounded memory.
//!
//! The grid is cut, cell by cell in order, into parts that are small enough to produce out of order
//! and sort: by search where solutions are scarce, and band by band where they are plentiful.

mod batch;
mod filling;
mod rows;
mod sink;
mod turn;

use std::ops::ControlFlow;

use batch::{Batch, LowerBands};
use fearless_simd::dispatch;
use sink::{Halt, SolutionSink, Visitor};
use turn::Turn;

use crate::answers::Count;
use crate::classic::counting::quick_count;
use crate::classic::kernel::{Board, Grid, Search};
use crate::digits::bits;
use crate::engine::{Candidates, Engine};
use crate::host::{Progress, Stopped, check_in};

/// The range of [`Lister::few`].
const FEW: (usize, usize) = (48, 8192);
/// The range of the fillings held at once. It grows with the list, so that a short one starts soon.
const ROOM: (usize, usize) = (1 << 14, 1 << 17);
/// The search finds a solution in the time that a batch tries this many choices of columns.
const CHOICES_PER_SEARCH: usize = 300;
/// Taking up a top band, or a batch, costs as much as trying this many choices.
const CHOICES_PER_TOP: usize = 20;
const CHOICES_PER_BATCH: usize = 20_000;
const TOPS_PER_CHECK_IN: usize = 256;

/// Hands the solutions from `from` on to `visit`, some at a time, until it breaks.
pub(crate) fn list(
    search: &mut Search,
    board: Board,
    from: Option<Grid>,
    visit: Visitor,
) -> Result<(), Stopped> {
    let Some(board) = search.settle(board)? else { return Ok(()) };
    let marks =
        search.marked_cell(&board)?.map(|_| std::array::from_fn(|cell| board.candidates(cell)));
    let sink = SolutionSink::new(search.host, visit, from, marks);
    list_into(search, board, sink, true)
}

fn list_into(
    search: &mut Search,
    board: Board,
    sink: SolutionSink,
    may_turn: bool,
) -> Result<(), Stopped> {
    let lower = LowerBands::default();
    match (Lister { search, sink, lower, spare: None, few: FEW.0, may_turn }).list(board) {
        Ok(()) | Err(Halt::Enough) => Ok(()),
        Err(Halt::Stopped) => Err(Stopped),
    }
}

struct Lister<'a, 'h, 's> {
    search: &'a mut Search<'h>,
    sink: SolutionSink<'s>,
    lower: LowerBands,
    spare: Option<Box<Batch>>,
    /// A part with up to this many solutions is searched. It grows while batches yield little.
    few: usize,
    may_turn: bool,
}

impl Lister<'_, '_, '_> {
    fn list(&mut self, board: Board) -> Result<(), Halt> {
        let Some(board) = self.search.settle(board)? else { return Ok(()) };
        if let Some(solutions) = self.search.few_solutions(board, self.few)? {
            return self.sink.deliver(solutions.concat().as_chunks_mut().0);
        }
        let grid = board.grid();
        if let Some(mut solutions) = self.turned(&grid)? {
            return self.sink.deliver(&mut solutions);
        }
        match Batch::new(self.search.level, &grid, self.room(), &mut self.spare) {
            Some(batch) => self.list_batch(board, batch),
            None => self.cut(board),
        }
    }

    /// The part's solutions in order, where they are best found with another band on top.
    fn turned(&mut self, grid: &Grid) -> Result<Option<Vec<Grid>>, Stopped> {
        let Some(turn) = self.may_turn.then(|| Turn::for_part(grid)).flatten() else {
            return Ok(None);
        };
        let board = Board::of(&turn.apply(grid));
        if !matches!(quick_count(self.search, board)?, Count::Exact(count) if count <= turn::MOST) {
            return Ok(None);
        }
        let (back, mut found) = (turn.inverse(), Vec::new());
        let mut keep = |solutions: &[Grid]| {
            found.extend(solutions.iter().map(|solution| back.apply(solution)));
            ControlFlow::Continue(())
        };
        let sink = SolutionSink::new(self.search.host, &mut keep, None, None);
        list_into(self.search, board, sink, false)?;
        Ok(Some(turn::sorted(&found)))
    }

    fn room(&self) -> usize {
        self.sink.delivered.clamp(ROOM.0 as u64, ROOM.1 as u64) as usize
    }

    /// Lists the part under each digit of the first open cell.
    fn cut(&mut self, board: Board) -> Result<(), Halt> {
        let mut grid = board.grid();
        let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return self.list(board) };
        for digit in bits(board.candidates(cell)) {
            grid[cell] = digit as u8 + 1;
            if !self.sink.skips(&grid[..=cell]) {
                self.list(board.keeping(cell, 1 << digit))?;
            }
        }
        Ok(())
    }

    fn list_batch(&mut self, board: Board, mut batch: Box<Batch>) -> Result<(), Halt> {
        let (tops, delivered_before) = (batch.tops(), self.sink.delivered);
        let mut grid = [0; 81];
        for (done, top) in (1usize..).zip(&tops) {
            if done.is_multiple_of(TOPS_PER_CHECK_IN) {
                check_in(self.search.host, Progress::default())?;
            }
            dispatch!(batch.level, simd => filling::unpack(simd, top, &mut grid[..27]));
            if self.sink.skips(&grid[..27]) {
                continue;
            }
            if batch.gather(filling::tag(*top), self.room(), &mut self.lower) {
                dispatch!(batch.level, simd => self.sink.deliver_bands(simd, grid, &self.lower))?;
            } else {
                let under_top =
                    (0..27).fold(board, |board, cell| board.keeping(cell, 1 << (grid[cell] - 1)));
                if let Some(board) = self.search.settle(under_top)? {
                    self.cut(board)?;
                }
            }
        }
        let work = batch.tried + tops.len() * CHOICES_PER_TOP + CHOICES_PER_BATCH;
        let paid = self.sink.delivered - delivered_before > (work / CHOICES_PER_SEARCH) as u64;
        self.few = if paid { self.few / 2 } else { self.few * 2 }.clamp(FEW.0, FEW.1);
        self.spare = Some(batch);
        Ok(())
    }
}
