//! Puzzles for other programs and other people: links, other solvers' text, and pictures.
//!
//! No rule is ever dropped. One that a target has no name for is restated, drawn and worded, or refused.

mod f_puzzles;
mod iss;
mod svg;

use lexidoku_core::{Blocks, Place, Puzzle};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

pub use self::svg::write_svg;
use crate::link::MAX_BYTES;
use crate::{Caption, Note, write_link};

/// Where a puzzle is to be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target<'a> {
    /// This project's page, at this address.
    Page(&'a str),
    /// Interactive Sudoku Solver, as text to paste.
    IssText,
    /// The same, as a link.
    IssLink,
    /// f-puzzles, as a link.
    FPuzzles,
    /// SudokuPad, as a link to play.
    SudokuPad,
}

/// Why a target cannot hold a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{program} cannot hold {part}; json keeps all")]
pub struct ExportError {
    program: &'static str,
    part: String,
}

/// The puzzle on one line, and what a person should hear of it.
pub fn export(
    target: Target,
    puzzle: &Puzzle,
    caption: &Caption,
) -> Result<(String, Option<Note>), ExportError> {
    let packed = |address: &str| {
        let (object, note) = f_puzzles::write(one_small_grid(puzzle)?, caption)?;
        let code = lz_str::compress_to_base64(object.to_string().as_str());
        Ok((
            address.to_owned()
                + code.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F").as_str(),
            note,
        ))
    };
    let iss = || {
        Ok((
            iss::write(one_small_grid(puzzle)?)?,
            caption.description.as_ref().map(|_| Note::DescriptionLeftOut),
        ))
    };
    let (program, outcome): (_, Result<_, String>) = match target {
        Target::Page(address) => {
            ("a link", page_link(puzzle, caption).map(|link| (format!("{address}#{link}"), None)))
        }
        Target::IssText => ("ISS", iss()),
        Target::IssLink => {
            let link = |text: String| {
                format!(
                    "https://sigh.github.io/Interactive-Sudoku-Solver/?q={}",
                    text.replace('%', "%25").replace('=', "%3D")
                )
            };
            ("ISS", iss().map(|(text, note)| (link(text), note)))
        }
        Target::FPuzzles => ("f-puzzles", packed("https://www.f-puzzles.com/?load=")),
        Target::SudokuPad => ("SudokuPad", packed("https://sudokupad.app/fpuzzles")),
    };
    outcome.map_err(|part| ExportError { program, part })
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn page_link(puzzle: &Puzzle, caption: &Caption) -> Result<String, String> {
    let fields = [("t", &caption.title), ("a", &caption.author), ("d", &caption.description)];
    let fields = fields
        .into_iter()
        .filter_map(|(key, text)| Some(format!("&{key}={}", encoded(text.as_ref()?))));
    let link = write_link(puzzle) + &fields.collect::<String>();
    if link.len() > MAX_BYTES { Err("more than 200,000 characters".into()) } else { Ok(link) }
}

fn one_small_grid(puzzle: &Puzzle) -> Result<&Puzzle, String> {
    match puzzle.layout() {
        layout if layout.grids != [[0, 0]] => Err("overlapping grids".into()),
        layout if layout.size > 16 => Err("a grid larger than 16x16".into()),
        _ => Ok(puzzle),
    }
}

/// Each cell's box or region on a single grid, from 0. `None` where it has neither.
fn block_ids(puzzle: &Puzzle) -> Option<Vec<usize>> {
    let mut ids = vec![0; puzzle.givens().len()];
    for (id, block) in svg::blocks(puzzle).enumerate() {
        block.iter().for_each(|&cell| ids[cell] = id);
    }
    (puzzle.layout().blocks != Blocks::None).then_some(ids)
}

fn share_an_edge(cells: &[Place]) -> bool {
    matches!(cells, [one, other] if one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]) == 1)
}

/// The step from each cell of an outside clue's line to the next, where it has several.
fn direction(cells: &[Place]) -> Option<[isize; 2]> {
    let [first, second] = cells.first_chunk()?;
    Some([0, 1].map(|axis| second[axis] as isize - first[axis] as isize))
}

fn is_straight(cells: &[Place]) -> bool {
    direction(cells).is_some_and(|step| step.contains(&0))
}

fn has_repeats(cells: &[Place]) -> bool {
    (0..cells.len()).any(|index| cells[..index].contains(&cells[index]))
}
