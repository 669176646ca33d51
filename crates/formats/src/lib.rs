//! Text in, text out: reads sudokus as people bring them, writes puzzles and solutions, and checks
//! a program's output.
//!
//! ```
//! use lexidoku_formats::{Format, Reader, write_puzzle};
//!
//! let text = format!("Monday's\n{}", "1 2 3 | _ _ _ | _ _ _\n".repeat(9));
//! let entry = Reader::new(text.as_bytes()).next().expect("a puzzle or an error")?;
//! assert_eq!(entry.title.as_deref(), Some("Monday's"));
//!
//! let mut line = Vec::new();
//! let lost = write_puzzle(Format::Line, &entry.puzzle, &mut line);
//! assert!(line.starts_with(b"123......123......") && lost.is_none());
//! # Ok::<(), lexidoku_formats::ReadError>(())
//! ```

mod board;
mod check;
mod decode;
mod describe;
mod entry;
mod error;
mod export;
mod iss_codes;
mod lines;
mod link;
mod note;
mod position;
mod read;
mod symbols;
mod text;
mod write;

pub use check::{CheckError, Fault, FaultKind, Verdict, check_output, check_output_in};
pub use decode::decode;
pub use describe::{rules_in_words, rules_text};
pub use entry::{Caption, Entry};
pub use error::{Doubt, ReadError};
pub use export::{ExportError, Target, export, write_svg};
pub use link::{read_link, write_link};
pub use note::{Note, Unread};
pub use position::{PositionError, group_digits, parse_position};
pub use read::{Reader, read_grid_of, read_grids_of};
pub use symbols::{Symbols, SymbolsError};
pub use write::{
    Format, NO_SOLUTION, SolutionWriter, write_file, write_puzzle, write_puzzle_in, write_whole,
};

/// The largest file that a caller should take where it holds the whole text, as the page does.
/// [`Reader`] itself streams, and takes input of any length.
pub const MAX_FILE_BYTES: usize = 50_000_000;

/// The limit on one line, on one puzzle and on what a link unpacks to.
const MAX_TEXT_BYTES: usize = 1_000_000;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
