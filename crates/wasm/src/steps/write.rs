//! Text out: solutions in the judge's format or as lines, and the puzzle file.

use lexidoku_formats::{NO_SOLUTION, SolutionWriter, write_puzzle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, receive};
use crate::steps::symbols::{self, Symbols};

/// A way to write solutions.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// The judge's format: ruled grids, each followed by an empty line.
    Grid,
    /// A line each: for a classic puzzle, 81 characters.
    Line,
}

/// The writer that these arguments from JavaScript ask for.
pub fn writer(
    format: &Ts<Format>,
    puzzle: &lexidoku_core::Puzzle,
    symbols: Option<Ts<Symbols>>,
) -> Result<SolutionWriter, JsError> {
    let format = match format.to_rust()? {
        Format::Grid => lexidoku_formats::Format::Grid,
        Format::Line => lexidoku_formats::Format::Line,
    };
    Ok(SolutionWriter::for_puzzle(format, puzzle, symbols::receive(symbols)?))
}

fn or_classic(puzzle: Option<Ts<Puzzle>>) -> Result<lexidoku_core::Puzzle, JsError> {
    puzzle.map_or_else(|| Ok(lexidoku_core::Puzzle::classic(&[0; 81])?), |puzzle| receive(&puzzle))
}

/// The exact size of the text of each solution of a puzzle, by default a classic one.
#[wasm_bindgen(js_name = bytesPerSolution)]
pub fn bytes_per_solution(
    format: Ts<Format>,
    puzzle: Option<Ts<Puzzle>>,
    symbols: Option<Ts<Symbols>>,
) -> Result<usize, JsError> {
    Ok(writer(&format, &or_classic(puzzle)?, symbols)?.bytes_per_solution())
}

/// The text of one solution of a puzzle, by default a classic one; without a grid, the text that
/// says there is none.
#[wasm_bindgen(js_name = solutionText)]
pub fn solution_text(
    #[wasm_bindgen(unchecked_param_type = "number[] | undefined")] grid: Option<Vec<u8>>,
    format: Ts<Format>,
    puzzle: Option<Ts<Puzzle>>,
    symbols: Option<Ts<Symbols>>,
) -> Result<String, JsError> {
    let Some(grid) = grid else { return Ok(NO_SOLUTION.into()) };
    let (filled, mut text) = (or_classic(puzzle)?.with_givens(&grid)?, Vec::new());
    writer(&format, &filled, symbols)?.write(filled.givens(), &mut text);
    Ok(String::from_utf8(text)?)
}

/// The puzzle file: JSON with the givens, the pencil marks and every rule.
#[wasm_bindgen(js_name = puzzleFile)]
pub fn puzzle_file(puzzle: Ts<Puzzle>) -> Result<String, JsError> {
    let mut text = Vec::new();
    // JSON leaves nothing out, so there is no note.
    let _ = write_puzzle(lexidoku_formats::Format::Json, &receive(&puzzle)?, &mut text);
    Ok(String::from_utf8(text)?)
}
