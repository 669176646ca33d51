//! Sudokus from links, random mazes and timetables. Each function throws where its input is at fault.

use lexidoku_core::{HouseKind, Layout, Puzzle};
use lexidoku_formats::read_link;
use lexidoku_lab::maze::{Maze, Walls};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::maze::MazeMap;
use crate::views::{RuleView, views_of};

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
    /// The number of cages, lines and other clues, which `sudokuViews` draws.
    #[serde(default)]
    clues: usize,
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
    let clues = puzzle.rules().iter().filter(|rule| rule.is_clue()).count();
    let mut board = SudokuBoard { link, size, width, givens, marks, blocks, shaded: vec![], clues };
    for (index, house) in (0..).zip(puzzle.houses()) {
        let cells = house.cells();
        match house.kind() {
            HouseKind::Row | HouseKind::Column => {}
            HouseKind::Box | HouseKind::Region => {
                cells.iter().for_each(|&cell| board.blocks[cell] = index);
            }
            // The extra houses come first among the rules. Later rules have drawings.
            _ if house.rule().is_some_and(|rule| rule >= puzzle.layout().houses.len()) => {}
            _ => board.shaded.extend(cells),
        }
    }
    Ok(board.into_ts()?)
}

/// How to draw and speak of the rules of such a link.
#[wasm_bindgen(js_name = sudokuViews)]
pub fn sudoku_views(fragment: &str) -> Result<Vec<Ts<RuleView>>, JsError> {
    views_of(read_link(fragment)?.layout())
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
