//! Puzzles from text.

use std::fmt;
use std::io::BufRead;

use lexidoku_core::Puzzle;

use crate::lines::{Line, Lines};
use crate::{CELLS, Note};

/// A puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The line where it starts, from 1.
    pub line: u64,
    /// Its title, comment or id. This is a stranger's text: show it as text.
    pub title: Option<String>,
    /// What a person should know about the reading.
    pub notes: Vec<Note>,
}

/// Why some of the input is no puzzle. It displays as "line 4: row 4 has 8 cells, expected 9".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<u64>,
    cause: String,
}

impl ReadError {
    /// The line at fault, from 1, unless the fault is the whole input's.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The message without its line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.cause),
            None => formatter.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// Reads puzzles one by one, in constant memory.
///
/// There is always at least one item, since an input without a puzzle is an error. An error
/// stands for one bad puzzle, and reading goes on after it.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    any: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of UTF-8 or UTF-16 text.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), any: false }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut cells, mut line) = (Vec::new(), 0);
        while let Ok(Some(Line::Text(text))) = self.lines.next() {
            let starts = cells.is_empty();
            let symbols = text.iter().filter(|byte| matches!(byte, b'.' | b'0'..=b'9'));
            cells.extend(symbols.map(|byte| byte.saturating_sub(b'0')));
            let whole_line = text.len() > 40;
            line = if starts { self.lines.number() } else { line };
            if cells.len() >= CELLS || whole_line {
                break;
            }
        }
        if std::mem::replace(&mut self.any, true) && cells.is_empty() {
            return None;
        }
        Some(match Puzzle::classic(&cells) {
            Ok(puzzle) => Ok(Entry { puzzle, line, title: None, notes: Vec::new() }),
            Err(error) => Err(ReadError { line: Some(line), cause: error.to_string() }),
        })
    }
}

/// The ASCII character that a full-width one stands for.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// The start of a stranger's text, in quotes and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> String {
    let shown = text.chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let more = if text.chars().nth(40).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", shown.collect::<String>())
}
