//! Puzzles from text.
//!
//! [`Reader`] takes plain 81-character lines itself, and hands every other line to `parser`, which
//! sorts them among the modules that know one shape each. `sized` has bare text of other sizes;
//! `block`, `layout`, `row` and `fields` have the many more ways to write a 9x9 grid.

mod apps;
mod block;
mod draft;
mod f_puzzles;
mod fields;
mod file;
mod layout;
mod link;
mod lists;
mod parser;
mod row;
mod signs;
mod sized;
mod solution;
mod unpack;
mod value;
mod values;

use std::fmt;
use std::io::BufRead;

use lexidoku_core::Puzzle;

use self::parser::Parser;
pub use self::solution::{read_grid_of, read_grids_of};
use crate::lines::{Line, Lines};
use crate::{CELLS, Note, Symbols};

type Item = Result<Entry, ReadError>;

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
    choices: Vec<Symbols>,
}

impl ReadError {
    fn at(line: u64, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::whole(cause.into()) }
    }

    /// A fault of the whole input.
    pub(crate) fn whole(cause: String) -> Self {
        Self { line: None, cause, choices: Vec::new() }
    }

    /// The symbols that the text may be in, where that doubt is its only fault; otherwise none.
    /// [`Reader::with_symbols`] settles it.
    pub fn choices(&self) -> &[Symbols] {
        &self.choices
    }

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
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of text in any encoding that [`decode`](crate::decode) takes.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), parser: Parser::default(), ended: false }
    }

    /// Reads in these symbols every grid that they fit. A 9x9 grid of digits reads as it does
    /// without them.
    #[must_use]
    pub fn with_symbols(mut self, symbols: Symbols) -> Self {
        self.parser.symbols = Some(symbols);
        self
    }

    /// Takes a line of nothing but 81 digits and dots, which is what large files hold.
    #[inline]
    fn plain_line(&mut self) -> Option<Entry> {
        let (symbols, rest) = self.lines.ahead().split_first_chunk::<CELLS>()?;
        let ending = match rest {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        // No early exit, so that both loops become a few vector instructions.
        let is_cell = |symbol: &u8| symbol.is_ascii_digit() | (*symbol == b'.');
        if !symbols.iter().fold(true, |all, symbol| all & is_cell(symbol)) {
            return None;
        }
        let mut givens = *symbols;
        givens.iter_mut().for_each(|symbol| *symbol = symbol.saturating_sub(b'0'));
        let puzzle = Puzzle::classic(&givens).ok()?;
        self.lines.skip(CELLS + ending, 1);
        self.parser.count_line_puzzle();
        Some(Entry { puzzle, line: self.lines.number(), title: None, notes: Vec::new() })
    }

    fn parse_on(&mut self) -> Option<Item> {
        while !self.parser.has_item() && !self.ended {
            let number = self.lines.number() + 1;
            match self.lines.next() {
                Ok(Some(Line::Text(line))) => {
                    self.parser.feed(number, line.trim_end_matches(['\r', '\n']));
                }
                Ok(Some(Line::TooLong)) => {
                    self.parser
                        .interrupt(ReadError::at(number, "the line is over the limit of 1 MB"));
                }
                Ok(None) => {
                    self.parser.finish();
                    self.ended = true;
                }
                Err(error) => {
                    self.parser.interrupt(ReadError::whole(error.to_string()));
                    self.ended = true;
                }
            }
        }
        self.parser.take_item()
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.parser.is_idle()
            && !self.ended
            && let Some(entry) = self.plain_line()
        {
            return Some(Ok(entry));
        }
        self.parse_on()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Reader").finish_non_exhaustive()
    }
}
