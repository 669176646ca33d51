//! The rat in a maze.
//!
//! A variable is the cell where the rat stands, and its value is the cell that it steps to.

mod flood;
mod generate;
mod rat;
mod text;

pub use self::generate::Walls;
pub use self::rat::{Goal, Rat};
pub use self::text::MazeFile;

/// The most rows, and the most columns, of a maze or a board.
pub const MAX_SIDE: usize = 1000;

/// Rows down and columns to the right.
type Step = [isize; 2];

/// Where the rat may step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Up, left, right and down.
    Four,
    /// Right and down.
    RightDown,
}

impl Moves {
    /// In reading order.
    fn steps(self) -> &'static [Step] {
        match self {
            Self::Four => &[[-1, 0], [0, -1], [0, 1], [1, 0]],
            Self::RightDown => &[[0, 1], [1, 0]],
        }
    }
}

/// A side of the maze is 0, or past [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a maze has from 1 to 1,000 rows, and from 1 to 1,000 columns")]
pub struct SizeError;

/// Open cells and walls, numbered from 0 in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    rows: usize,
    columns: usize,
    walls: Vec<bool>,
    entrance: u32,
    exit: u32,
}

impl Maze {
    /// A maze without walls, from the top left to the bottom right.
    pub fn open(rows: usize, columns: usize) -> Result<Self, SizeError> {
        if ![rows, columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(SizeError);
        }
        let cells = rows * columns;
        Ok(Self { rows, columns, walls: vec![false; cells], entrance: 0, exit: cells as u32 - 1 })
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Its width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Where the rat starts.
    pub fn entrance(&self) -> u32 {
        self.entrance
    }

    /// Where it must end.
    pub fn exit(&self) -> u32 {
        self.exit
    }

    /// Whether a cell is a wall, as is all that lies outside.
    pub fn is_wall(&self, cell: u32) -> bool {
        self.walls.get(cell as usize).is_none_or(|&wall| wall)
    }

    fn place(&self, cell: u32) -> [usize; 2] {
        let columns = self.columns as u32;
        [(cell / columns) as usize, (cell % columns) as usize]
    }

    fn beside(&self, cell: u32, [down, right]: Step) -> Option<u32> {
        let [row, column] = self.place(cell);
        let row = row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        let column = column.checked_add_signed(right).filter(|&column| column < self.columns)?;
        Some((row * self.columns + column) as u32)
    }

    /// The open cells one move on.
    fn ways_on(&self, cell: u32, moves: Moves) -> impl Iterator<Item = u32> {
        let cells = moves.steps().iter().filter_map(move |&step| self.beside(cell, step));
        cells.filter(|&next| !self.is_wall(next))
    }

    /// The open cells one move back.
    fn ways_back(&self, cell: u32, moves: Moves) -> impl Iterator<Item = u32> {
        let back = move |&[down, right]: &Step| self.beside(cell, [-down, -right]);
        moves.steps().iter().filter_map(back).filter(|&previous| !self.is_wall(previous))
    }

    /// The moves from a cell to the exit, were there no walls.
    fn manhattan(&self, cell: u32) -> u32 {
        let [[row, column], [to_row, to_column]] = [self.place(cell), self.place(self.exit)];
        (row.abs_diff(to_row) + column.abs_diff(to_column)) as u32
    }
}
