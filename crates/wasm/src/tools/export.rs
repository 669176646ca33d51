//! The puzzle for other programs, and as a picture.

use lexidoku_formats::{Target, export, write_svg};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, receive};
use crate::steps::symbols::{self, Symbols};

/// The words that go with a puzzle.
#[derive(Debug, Default, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct Caption {
    /// Its name.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Its rules in the setter's words.
    pub description: Option<String>,
}

/// Another program.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Program {
    /// SudokuPad.
    Sudokupad,
    /// f-puzzles.
    FPuzzles,
    /// Interactive Sudoku Solver.
    Iss,
}

/// A puzzle as another program takes it.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Exported {
    /// The link, unless the program cannot hold the puzzle.
    pub link: Option<String>,
    /// Why it cannot, or what a person should know of the link.
    pub note: Option<String>,
}

/// A link that opens the puzzle in another program.
#[wasm_bindgen(js_name = linkFor)]
pub fn link_for(
    program: Ts<Program>,
    puzzle: Ts<Puzzle>,
    caption: Ts<Caption>,
) -> Result<Ts<Exported>, JsError> {
    let target = match program.to_rust()? {
        Program::Sudokupad => Target::SudokuPad,
        Program::FPuzzles => Target::FPuzzles,
        Program::Iss => Target::IssLink,
    };
    let Caption { title, author, description } = caption.to_rust()?;
    let caption = lexidoku_formats::Caption { title, author, description };
    let exported = match export(target, &receive(&puzzle)?, &caption) {
        Ok((link, note)) => Exported { link: Some(link), note: note.map(|note| note.to_string()) },
        Err(refusal) => Exported { link: None, note: Some(refusal.to_string()) },
    };
    Ok(exported.into_ts()?)
}

/// The puzzle as SVG. With a solution, its digits stand in the blank cells.
#[wasm_bindgen]
pub fn picture(
    puzzle: Ts<Puzzle>,
    title: Option<String>,
    symbols: Option<Ts<Symbols>>,
    #[wasm_bindgen(unchecked_optional_param_type = "number[]")] solution: Option<Vec<u8>>,
) -> Result<String, JsError> {
    let (puzzle, symbols) = (receive(&puzzle)?, symbols::receive(symbols)?);
    let filled = solution.map(|digits| puzzle.with_givens(&digits)).transpose()?;
    Ok(write_svg(&puzzle, title.as_deref(), symbols, filled.as_ref().map(|grid| grid.givens())))
}
