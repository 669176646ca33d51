//! Grids of a puzzle that is already known.

use std::io::{self, BufRead};

use lexidoku_core::{Blocks, Layout, Puzzle};

use super::Reader;
use crate::board::Board;
use crate::error::ReadError;
use crate::lines::{Line, Lines};
use crate::{MAX_TEXT_BYTES, Symbols, decode};

/// The cells of the one grid in `text`, which must have the shape of `puzzle`. It reads what
/// [`Reader`] does, and also the bare text of overlapping grids, which does not show its own shape.
///
/// The grid may have blanks, and may break the rules.
pub fn read_grid_of(
    puzzle: &Puzzle,
    symbols: Option<Symbols>,
    text: &[u8],
) -> Result<Vec<u8>, ReadError> {
    let bare = bare_grid(&Board::new(puzzle, symbols), &decode(text));
    // Zeros are blanks to a board, but may be values to the reader.
    let is_full = |grid: &Vec<u8>| (0..grid.len()).all(|at| grid[at] > 0 || !puzzle.has_cell(at));
    if bare.as_ref().is_ok_and(is_full) {
        return bare;
    }
    // Only the cells are wanted, so the puzzle's own rules settle any doubt.
    let mut reader = Reader::new(text).ignoring_unread();
    if let Blocks::Boxes { rows, columns } = Layout::new(puzzle.size()).blocks {
        reader = reader.with_boxes(rows, columns);
    }
    reader.parser.symbols = symbols;
    let is_one_grid = puzzle.layout().grids == [[0, 0]];
    let entry = match reader.next() {
        Some(Ok(entry)) => entry,
        Some(Err(error)) if is_one_grid && bare.is_err() => return Err(error),
        _ => return bare,
    };
    let (found, expected) = (entry.puzzle.layout().extent(), puzzle.layout().extent());
    if found != expected {
        let [found, expected] =
            [found, expected].map(|[rows, columns]| format!("{rows}x{columns}"));
        let cause = format!("the grid is {found}, but the puzzle is {expected}");
        return Err(ReadError::at(entry.line, cause));
    }
    match reader.next() {
        None => Ok(entry.puzzle.givens().to_vec()),
        Some(more) => Err(ReadError::at(more?.line, "a second grid, where one was expected")),
    }
}

/// Visits each grid of `puzzle`'s shape in `input`, with the number of lines before it. A grid is
/// one line, or runs to an empty line. An input without any text is one bad grid.
///
/// The text of an odd shape does not show where a grid ends, so [`Reader`] cannot part them.
pub fn read_grids_of(
    puzzle: &Puzzle,
    symbols: Option<Symbols>,
    input: impl BufRead,
    mut visit: impl FnMut(u64, Result<Vec<u8>, ReadError>),
) -> io::Result<()> {
    let read = |text: &str| read_grid_of(puzzle, symbols, text.as_bytes());
    let height = puzzle.layout().extent()[0] as u64;
    let mut lines = Lines::new(input);
    let (mut block, mut start, mut has_text) = (String::new(), 0, false);
    for before in 0.. {
        let line = match lines.next()? {
            Some(Line::Text(line)) => line,
            Some(Line::TooLong) => {
                return Err(io::Error::other("a line is over the limit of 1 MB"));
            }
            None => break,
        };
        let (whole, is_blank) = (read(line).ok(), line.trim_ascii().is_empty());
        has_text |= !is_blank;
        // Between grids that do not touch, a row of the board is blank too.
        let ends_block = is_blank && before - start >= height || block.len() > MAX_TEXT_BYTES;
        if !block.is_empty() && (ends_block || whole.is_some()) {
            visit(start, read(&std::mem::take(&mut block)));
        }
        match whole {
            Some(grid) => visit(before, Ok(grid)),
            None if !block.is_empty() => block += line,
            None if !is_blank => (block, start) = (line.to_owned(), before),
            None => {}
        }
    }
    if !block.is_empty() || !has_text {
        visit(start, read(&block));
    }
    Ok(())
}

fn bare_grid(board: &Board, text: &str) -> Result<Vec<u8>, ReadError> {
    let mut grid = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        if board.is_whole(&grid) && line.contains(char::is_alphanumeric) {
            return Err(ReadError::at(number, "more text after the grid"));
        }
        board.read_rows(line, &mut grid).map_err(|cause| ReadError::at(number, cause))?;
    }
    if !board.is_whole(&grid) {
        return Err(ReadError::whole(format!(
            "the grid ends after row {}",
            grid.len() / board.width()
        )));
    }
    Ok(grid)
}
