//! `lexidoku lab`: each problem is read, put to the one search, and its answer written.

mod ask;
mod colour;
mod deadline;
mod file;
mod paths;
mod report;
mod sudoku;

use crate::args::lab::Lab;
use crate::session::Session;

pub fn lab(session: &Session, command: &Lab) {
    match command {
        Lab::Colour(args) => colour::colour(session, args),
        Lab::Timetable(args) => colour::timetable(session, args),
        Lab::Hamilton(args) => paths::hamilton(session, args),
        Lab::Knight(args) => paths::knight(session, args),
        Lab::Maze(args) => paths::maze(session, args),
        Lab::NewMaze(args) => paths::new_maze(session, args),
        Lab::Sudoku(args) => sudoku::sudoku(session, args),
    }
}
