//! Puzzles and solutions as text.

use lexidoku_core::Puzzle;

use crate::{CELLS, Note, SIZE};

/// What every format writes for a puzzle that has no solution.
pub const NO_SOLUTION: &str = "-1\n";

const BAND: usize = 3 * SIZE;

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

/// Writes solutions one after another. Keep one for a whole list or batch: it remembers the last
/// text, and neighbours in the order mostly differ in their last rows.
#[derive(Clone, Debug)]
pub struct SolutionWriter {
    format: Format,
    last: [u8; CELLS],
    text: Box<[u8]>,
}

impl SolutionWriter {
    /// A writer of 9x9 solutions.
    pub fn new(format: Format) -> Self {
        Self { format, last: [0; CELLS], text: format.template().into_bytes().into() }
    }

    /// The exact size of each solution's text.
    pub fn bytes_per_solution(&self) -> usize {
        self.text.len()
    }

    /// Appends the text of `grid` to `out`.
    ///
    /// # Panics
    ///
    /// Where `grid` does not have 81 cells.
    #[inline]
    pub fn write(&mut self, grid: &[u8], out: &mut Vec<u8>) {
        let grid: &[u8; CELLS] = grid.try_into().expect("a 9x9 grid");
        match self.format {
            Format::Line => {
                let mut line = [b'\n'; CELLS + 1];
                line.iter_mut().zip(grid).for_each(|(byte, digit)| *byte = b'0' | digit);
                return out.extend_from_slice(&line);
            }
            Format::Grid => {
                self.update(grid, 88, |row, column| row * 22 + column * 2 + column / 3 * 2)
            }
            Format::Json => self.update(grid, 60, |row, column| row * 20 + column * 2 + 2),
        }
        out.extend_from_slice(&self.text);
    }

    /// Rewrites the bands that changed. They start `stride` bytes apart, and `offset` places a
    /// cell within its band; inlined, every offset is a constant.
    #[inline(always)]
    fn update(
        &mut self,
        grid: &[u8; CELLS],
        stride: usize,
        offset: impl Fn(usize, usize) -> usize,
    ) {
        let bands = grid.as_chunks::<BAND>().0.iter().zip(self.last.as_chunks_mut::<BAND>().0);
        for (band, (digits, last)) in bands.enumerate().filter(|(_, (new, old))| new != old) {
            *last = *digits;
            let text = &mut self.text[band * stride..][..=offset(2, SIZE - 1)];
            for row in 0..3 {
                for column in 0..SIZE {
                    text[offset(row, column)] = b'0' | digits[row * SIZE + column];
                }
            }
        }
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
