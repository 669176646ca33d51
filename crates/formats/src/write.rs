//! Puzzles and solutions as text.

use lexidoku_core::Puzzle;

use crate::{CELLS, Note, SIZE};

/// What every format writes for a puzzle that has no solution.
pub const NO_SOLUTION: &str = "-1\n";

/// A way to write grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The judge's ruled grid with 0 for a blank, and then an empty line.
    Grid,
    /// 81 characters on a line, with `.` for a blank.
    Line,
    /// One JSON value on a line: an array of rows for a solution, a puzzle file for a puzzle.
    Json,
}

impl Format {
    /// The text of a grid of zeros.
    fn template(self) -> String {
        match self {
            Self::Grid => {
                let band = "0 0 0 | 0 0 0 | 0 0 0\n".repeat(3);
                [band.as_str(); 3].join("---------------------\n") + "\n"
            }
            Self::Line => "0".repeat(CELLS) + "\n",
            Self::Json => format!("[{}]\n", ["[0,0,0,0,0,0,0,0,0]"; SIZE].join(",")),
        }
    }
}

/// Writes solutions one after another. Keep one for a whole list or batch.
#[derive(Clone, Debug)]
pub struct SolutionWriter {
    format: Format,
    template: Box<[u8]>,
}

impl SolutionWriter {
    /// A writer of 9x9 solutions.
    pub fn new(format: Format) -> Self {
        Self { format, template: format.template().into_bytes().into() }
    }

    /// The exact size of each solution's text.
    pub fn bytes_per_solution(&self) -> usize {
        self.template.len()
    }

    /// Appends the text of `grid` to `out`.
    ///
    /// # Panics
    ///
    /// Where `grid` does not have 81 cells.
    #[inline]
    pub fn write(&mut self, grid: &[u8], out: &mut Vec<u8>) {
        let grid: &[u8; CELLS] = grid.try_into().expect("a 9x9 grid");
        if self.format == Format::Line {
            let mut line = [b'\n'; CELLS + 1];
            line.iter_mut().zip(grid).for_each(|(byte, digit)| *byte = b'0' | digit);
            return out.extend_from_slice(&line);
        }
        let start = out.len();
        out.extend_from_slice(&self.template);
        match self.format {
            Format::Grid => fill_grid(grid, &mut out[start..]),
            _ => fill_json(grid, &mut out[start..]),
        }
    }
}

/// Both ruled formats have a digit in every other byte. Spreading all the digits first takes a few
/// vector instructions, and leaves whole words to copy.
#[inline(never)] // Inlined, it compiles to single bytes.
fn spread(grid: &[u8; CELLS], between: u8) -> [[u8; 2]; CELLS + 1] {
    let mut pairs = [[0; 2]; CELLS + 1];
    for (pair, &digit) in pairs.iter_mut().zip(grid) {
        *pair = (u16::from(digit) | u16::from_le_bytes([b'0', between])).to_le_bytes();
    }
    pairs
}

fn fill_grid(grid: &[u8; CELLS], text: &mut [u8]) {
    const ROW_BYTES: usize = 22;
    let pairs = spread(grid, b' ');
    let bands = pairs.as_flattened().as_chunks::<{ 6 * SIZE }>().0;
    for (index, band) in bands.iter().enumerate() {
        let lines = &mut text[index * 4 * ROW_BYTES..][..3 * ROW_BYTES];
        for (line, row) in
            lines.as_chunks_mut::<ROW_BYTES>().0.iter_mut().zip(band.as_chunks::<{ 2 * SIZE }>().0)
        {
            for stack in 0..3 {
                line[8 * stack..][..5].copy_from_slice(&row[6 * stack..][..5]);
            }
        }
    }
}

fn fill_json(grid: &[u8; CELLS], text: &mut [u8]) {
    const ROW_BYTES: usize = 20;
    for (line, row) in text[2..].chunks_exact_mut(ROW_BYTES).zip(spread(grid, b',').chunks(SIZE)) {
        line[..17].copy_from_slice(&row.as_flattened()[..17]);
    }
}

/// Appends the text of `puzzle` to `out`, and returns a note where the format cannot hold all of
/// it: only JSON keeps pencil marks.
#[must_use = "a person should hear of what was left out"]
pub fn write_puzzle(format: Format, puzzle: &Puzzle, out: &mut Vec<u8>) -> Option<Note> {
    let givens = puzzle.givens();
    match format {
        Format::Grid => SolutionWriter::new(format).write(givens, out),
        Format::Line => {
            out.extend(givens.iter().map(|&digit| if digit == 0 { b'.' } else { b'0' | digit }));
            out.push(b'\n');
        }
        Format::Json => {
            write_puzzle_file(puzzle, out);
            return None;
        }
    }
    puzzle.candidates().map(|_| Note::CandidatesLeftOut)
}

fn write_puzzle_file(puzzle: &Puzzle, out: &mut Vec<u8>) {
    out.extend_from_slice(br#"{"size":9,"givens":"#);
    SolutionWriter::new(Format::Json).write(puzzle.givens(), out);
    out.pop();
    if let Some(masks) = puzzle.candidates() {
        out.extend_from_slice(br#","candidates":"#);
        write_list(masks.chunks(SIZE), out, |row, out| {
            write_list(row.iter(), out, |mask, out| {
                let digits = (1..=SIZE as u8).filter(|digit| mask >> (digit - 1) & 1 == 1);
                write_list(digits, out, |digit, out| out.push(b'0' | digit));
            });
        });
    }
    out.extend_from_slice(b"}\n");
}

fn write_list<T>(
    items: impl Iterator<Item = T>,
    out: &mut Vec<u8>,
    write_item: impl Fn(T, &mut Vec<u8>),
) {
    out.push(b'[');
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.push(b',');
        }
        write_item(item, out);
    }
    out.push(b']');
}
