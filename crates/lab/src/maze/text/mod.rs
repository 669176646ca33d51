//! Mazes as text. The rows are found first, then their cells, the walls, and the two ends.

mod cells;
mod ends;
mod rows;
mod symbols;

use std::fmt;

use super::Maze;
use crate::read::require_text;
use crate::{ReadError, ReadOptions};

/// A maze as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeFile {
    /// The maze.
    pub maze: Maze,
    /// What was odd, or was worked out and not stated.
    pub warnings: Vec<String>,
}

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

/// A symbol for each cell, in reading order.
struct Grid {
    columns: usize,
    symbols: Vec<char>,
    /// The line of each row.
    lines: Vec<usize>,
}

impl Grid {
    fn line_of(&self, cell: usize) -> usize {
        self.lines[cell / self.columns]
    }
}

impl Maze {
    /// Reads rows of `#` (wall) and `.` or spaces, of 0 (wall) and 1, or a drawing in `+--+` and
    /// `|`, with an optional `S` and `E`.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read_with(text, &ReadOptions::default())?.maze)
    }

    /// The same, with what the text leaves open settled, and with its warnings.
    pub fn read_with(text: &str, options: &ReadOptions) -> Result<MazeFile, ReadError> {
        require_text(text)?;
        let mut warnings = Vec::new();
        let grid = rows::grid(text, options, &mut warnings)?;
        let (mut maze, marks) = symbols::walls(&grid, options)?;
        ends::place(&mut maze, marks, grid.lines[0], &mut warnings)?;
        Ok(MazeFile { maze, warnings })
    }

    /// A maze from its walls in reading order. `None` unless they fill whole rows within the
    /// limits, and both ends are among the cells.
    pub fn with_walls(
        columns: usize,
        walls: Vec<bool>,
        [entrance, exit]: [u32; 2],
    ) -> Option<Self> {
        let open = Self::open(walls.len().checked_div(columns)?, columns).ok()?;
        let fits = open.walls.len() == walls.len() && (entrance.max(exit) as usize) < walls.len();
        fits.then_some(Self { walls, entrance, exit, ..open })
    }
}

/// Rows of `#` and `.` with `S` and `E`, which [`Maze::read`] reads back.
impl fmt::Display for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |cell: u32| match self.is_wall(cell) {
            true => '#',
            false if cell == self.entrance && (cell != self.exit || cell != 0) => 'S',
            false if cell == self.exit => 'E',
            false => '.',
        };
        for start in (0..self.walls.len() as u32).step_by(self.columns) {
            let row: String = (start..start + self.columns as u32).map(symbol).collect();
            writeln!(formatter, "{row}")?;
        }
        Ok(())
    }
}
