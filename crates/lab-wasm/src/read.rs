//! Text in, and the timetable out. Each function throws where its text is at fault.

use lexidoku_core::{HouseKind, Layout, Puzzle};
use lexidoku_formats::read_link;
use lexidoku_lab::maze::{Maze, Walls};
use lexidoku_lab::{Graph, GraphFile};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A sudoku, with what it takes to draw its rules.
#[derive(Deserialize, Serialize, Tsify)]
pub struct SudokuBoard {
    /// The main page's link to its rules. Without one, they are the usual ones of its size.
    #[tsify(optional)]
    link: Option<String>,
    size: usize,
    width: usize,
    givens: Vec<u8>,
    /// Pencil marks: a mask of the digits that each blank cell may hold.
    #[tsify(optional)]
    marks: Option<Vec<u32>>,
    /// Each cell's box or region, or -1 between grids.
    blocks: Vec<i32>,
    /// The cells of diagonals and further houses.
    shaded: Vec<usize>,
    cages: Vec<Cage>,
}

/// Cells with a given sum.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Cage {
    sum: u32,
    cells: Vec<usize>,
}

impl SudokuBoard {
    pub fn puzzle(&self) -> Result<Puzzle, JsError> {
        let layout = match &self.link {
            Some(link) => read_link(link)?.layout().clone(),
            None => Layout::new(self.size),
        };
        let puzzle = Puzzle::empty(layout)?.with_givens(&self.givens)?;
        match &self.marks {
            Some(marks) => Ok(puzzle.with_candidates(marks)?),
            None => Ok(puzzle),
        }
    }
}

/// The puzzle of a link to the main page.
#[wasm_bindgen(js_name = readSudoku)]
pub fn read_sudoku(fragment: String) -> Result<Ts<SudokuBoard>, JsError> {
    let puzzle = read_link(&fragment)?;
    let givens = puzzle.givens().to_vec();
    let blocks = (0..givens.len()).map(|cell| if puzzle.has_cell(cell) { 0 } else { -1 }).collect();
    let (link, size, width) = (Some(fragment), puzzle.size(), puzzle.width());
    let marks = puzzle.candidates().map(<[u32]>::to_vec);
    let mut board =
        SudokuBoard { link, size, width, givens, marks, blocks, shaded: vec![], cages: vec![] };
    for (index, house) in (0..).zip(puzzle.houses()) {
        let cells = house.cells();
        match (house.kind(), puzzle.sum_of(house)) {
            (_, Some(sum)) => board.cages.push(Cage { sum, cells: cells.to_vec() }),
            (HouseKind::Row | HouseKind::Column, _) => {}
            (HouseKind::Box | HouseKind::Region, _) => {
                cells.iter().for_each(|&cell| board.blocks[cell] = index);
            }
            _ => board.shaded.extend(cells),
        }
    }
    Ok(board.into_ts()?)
}

/// A graph as it was read.
#[derive(Serialize, Tsify)]
pub struct GraphData {
    vertices: usize,
    edges: Vec<u32>,
    /// Empty where the vertices are numbered from 1.
    names: Vec<String>,
    /// The edges that a Hamiltonian cycle must use.
    fixed: Vec<u32>,
    warnings: Vec<String>,
}

impl GraphData {
    pub fn new(graph: &Graph, names: &[String], warnings: &[String]) -> Self {
        let (vertices, edges) = (graph.vertices(), graph.edges().flatten().collect());
        Self { vertices, edges, names: names.to_vec(), fixed: vec![], warnings: warnings.to_vec() }
    }

    pub fn of(file: &GraphFile, fixed: &[[u32; 2]]) -> Self {
        Self { fixed: fixed.concat(), ..Self::new(&file.graph, &file.names, &file.warnings) }
    }
}

/// An exam, and how many sit it.
#[derive(Serialize, Tsify)]
pub struct Exam {
    name: String,
    students: usize,
}

/// Each slot's exams, and the same as a file.
#[derive(Serialize, Tsify)]
pub struct Timetable {
    slots: Vec<Vec<Exam>>,
    csv: String,
}

/// The timetable of some exams, from how many sit each and its colour.
#[wasm_bindgen(js_name = timetableOf)]
pub fn timetable_of(
    names: Vec<String>,
    sitters: &[usize],
    colouring: &[u32],
) -> Result<Ts<Timetable>, JsError> {
    let timetable = lexidoku_lab::timetable::Timetable::new(&names, sitters, colouring);
    let slots = timetable.slots().iter().map(|exams| {
        exams.iter().map(|exam| Exam { name: exam.name.clone(), students: exam.students }).collect()
    });
    Ok(Timetable { slots: slots.collect(), csv: timetable.to_csv() }.into_ts()?)
}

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

    pub fn maze(&self) -> Result<Maze, JsError> {
        let walls = self.cells.chars().map(|cell| cell == '#').collect();
        let maze = Maze::with_walls(self.columns, walls, [self.start, self.end]);
        let is_sound = |maze: &Maze| self.start != self.end || maze.rows() * maze.columns() == 1;
        maze.filter(is_sound).ok_or_else(|| JsError::new("the start and the exit need a cell each"))
    }
}

/// A maze of the kind "perfect", "scattered" or "loops".
#[wasm_bindgen(js_name = generateMaze)]
pub fn generate_maze(
    rows: usize,
    columns: usize,
    kind: &str,
    seed: u32,
) -> Result<Ts<MazeMap>, JsError> {
    let walls = match kind {
        "perfect" => Walls::Perfect,
        "scattered" => Walls::Scattered,
        _ => Walls::Loops,
    };
    Ok(MazeMap::of(&Maze::generate(rows, columns, walls, seed.into())?).into_ts()?)
}
