//! The reader, through its public API.

mod samples;

use lexidoku_core::Puzzle;
use lexidoku_formats::{Entry, Format, Reader, write_puzzle};

fn line_of(puzzle: &Puzzle) -> String {
    let mut line = Vec::new();
    let _ = write_puzzle(Format::Line, puzzle, &mut line);
    String::from_utf8(line).unwrap().trim_end().to_owned()
}

/// Each item of the input: a puzzle as its line, or an error as its message.
fn items(input: impl AsRef<[u8]>) -> Vec<String> {
    let show = |item: Result<Entry, _>| match item {
        Ok(entry) => line_of(&entry.puzzle),
        Err(error) => format!("{error}"),
    };
    Reader::new(input.as_ref()).map(show).collect()
}
