//! A maze as the page holds it.

use lexidoku_lab::maze::Maze;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A maze.
#[derive(Deserialize, Serialize, Tsify)]
pub struct MazeMap {
    rows: usize,
    columns: usize,
    /// In reading order, `#` for a wall and `.` for none.
    cells: String,
    start: u32,
    end: u32,
}

impl MazeMap {
    pub fn of(maze: &Maze) -> Self {
        let (rows, columns) = (maze.rows(), maze.columns());
        let cells = (0..(rows * columns) as u32).map(|at| if maze.is_wall(at) { '#' } else { '.' });
        Self { rows, columns, cells: cells.collect(), start: maze.entrance(), end: maze.exit() }
    }

    #[cfg(feature = "lab")]
    pub fn maze(&self) -> Result<Maze, wasm_bindgen::JsError> {
        let walls = self.cells.chars().map(|cell| cell == '#').collect();
        let maze = Maze::with_walls(self.columns, walls, [self.start, self.end]);
        let is_sound = |maze: &Maze| self.start != self.end || maze.rows() * maze.columns() == 1;
        maze.filter(is_sound)
            .ok_or_else(|| wasm_bindgen::JsError::new("the start and the exit need a cell each"))
    }
}
