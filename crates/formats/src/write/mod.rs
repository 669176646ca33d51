//! Puzzles and solutions as text.

mod classic;
mod file;
mod stencil;

use lexidoku_core::{Blocks, Layout, Puzzle};

pub use self::file::write_file;
use self::stencil::Stencil;
use crate::{Caption, Note, Reader, Symbols};

/// What every format writes for a puzzle that has no solution.
pub const NO_SOLUTION: &str = "-1\n";

/// A way to write grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The judge's ruled grid and then an empty line. A blank is 0 among the digits 1 to 9, and
    /// `.` among any other symbols. The gaps between overlapping grids are spaces.
    Grid,
    /// All cells on a line, with `.` for a blank and `#` for a gap. Spaces part them only where
    /// numbers pass 9.
    Line,
    /// One JSON value on a line: an array of rows for a solution, a puzzle file for a puzzle.
    Json,
}

/// Writes solutions one after another. Keep one for a whole list or batch.
#[derive(Clone, Debug)]
pub struct SolutionWriter(Writer);

#[derive(Clone, Debug)]
enum Writer {
    Classic { format: Format, template: Box<[u8]> },
    General(Stencil),
}

impl SolutionWriter {
    /// A writer of 9x9 solutions.
    pub fn new(format: Format) -> Self {
        Self(Writer::Classic { format, template: classic::template(format).into_bytes().into() })
    }

    /// A writer of the solutions of any puzzle, by default in decimal. JSON is always decimal.
    pub fn for_puzzle(format: Format, puzzle: &Puzzle, symbols: Option<Symbols>) -> Self {
        if is_classic_text(puzzle, symbols) {
            Self::new(format)
        } else {
            Self(Writer::General(Stencil::new(format, puzzle, symbols)))
        }
    }

    /// The exact size of each solution's text.
    pub fn bytes_per_solution(&self) -> usize {
        match &self.0 {
            Writer::Classic { template, .. } => template.len(),
            Writer::General(stencil) => stencil.bytes_per_solution(),
        }
    }

    /// Appends the text of `grid` to `out`.
    ///
    /// # Panics
    ///
    /// Where `grid` does not have the cells, or the values, of the writer's puzzle.
    #[inline]
    pub fn write(&mut self, grid: &[u8], out: &mut Vec<u8>) {
        match &self.0 {
            Writer::Classic { format, template } => classic::write(*format, template, grid, out),
            Writer::General(stencil) => stencil.write(grid, out),
        }
    }
}

fn is_classic_text(puzzle: &Puzzle, symbols: Option<Symbols>) -> bool {
    puzzle.is_classic() && symbols != Some(Symbols::Letters)
}

/// Appends the text of `puzzle` to `out`, and returns a note where the format cannot hold all of
/// it: only JSON keeps pencil marks and every rule.
#[must_use = "a person should hear of what was left out"]
pub fn write_puzzle(format: Format, puzzle: &Puzzle, out: &mut Vec<u8>) -> Option<Note> {
    write_puzzle_in(format, None, puzzle, out)
}

/// [`write_puzzle`] in other symbols than decimal.
#[must_use = "a person should hear of what was left out"]
pub fn write_puzzle_in(
    format: Format,
    symbols: Option<Symbols>,
    puzzle: &Puzzle,
    out: &mut Vec<u8>,
) -> Option<Note> {
    let givens = puzzle.givens();
    match format {
        Format::Json => {
            write_file(puzzle, &Caption::default(), out);
            return None;
        }
        Format::Line if is_classic_text(puzzle, symbols) => {
            out.extend(givens.iter().map(|&digit| if digit == 0 { b'.' } else { b'0' | digit }));
            out.push(b'\n');
        }
        _ => SolutionWriter::for_puzzle(format, puzzle, symbols).write(givens, out),
    }
    left_out(format, puzzle)
}

/// Appends `puzzle` in a form that keeps all of it: a ruled grid where that reads back as the same
/// puzzle and there is no author or rules text, and otherwise the puzzle file.
pub fn write_whole(
    puzzle: &Puzzle,
    caption: &Caption,
    symbols: Option<Symbols>,
    out: &mut Vec<u8>,
) {
    let start = out.len();
    let reads_back = |text: &[u8]| {
        let mut reader = symbols.into_iter().fold(Reader::new(text), Reader::with_symbols);
        reader.next().is_some_and(|entry| entry.is_ok_and(|entry| entry.puzzle == *puzzle))
    };
    let is_whole = caption.author.is_none()
        && caption.description.is_none()
        && write_puzzle_in(Format::Grid, symbols, puzzle, out).is_none()
        && (puzzle.is_classic() || reads_back(&out[start..]));
    if !is_whole {
        out.truncate(start);
        write_file(puzzle, caption, out);
    }
}

fn left_out(format: Format, puzzle: &Puzzle) -> Option<Note> {
    let has_marks = puzzle.candidates().is_some();
    if puzzle.is_classic() {
        return has_marks.then_some(Note::CandidatesLeftOut);
    }
    let layout = puzzle.layout();
    let is_usual = layout.blocks == Layout::new(layout.size).blocks;
    let is_ruled = format == Format::Grid && stencil::ruling(layout).is_some();
    let blocks = match layout.blocks {
        Blocks::None => "the absence of boxes",
        Blocks::Regions(_) => "the regions",
        _ => "the shape of the boxes",
    };
    let parts = [
        (!is_usual && !is_ruled, blocks),
        (layout.diagonals, "the diagonals"),
        (!layout.houses.is_empty(), "the extra houses"),
        (!layout.cages.is_empty(), "the cages"),
        (layout.grids != [[0, 0]], "the places of the grids"),
        (!layout.rules.is_empty(), "the rules beyond houses and cages"),
        (has_marks, "the pencil marks"),
    ];
    let lost: Vec<_> = parts.into_iter().filter(|part| part.0).map(|part| part.1).collect();
    if lost.len() > usize::from(has_marks) {
        Some(Note::RulesLeftOut(lost))
    } else {
        has_marks.then_some(Note::CandidatesLeftOut)
    }
}
