//! Puzzles from text.
//!
//! [`Reader`] takes plain 81-character lines itself, and hands every other line to `parser`, which
//! sorts them among the modules that know one shape each:
//!
//! - `block`, `layout`, `row` and `fields`: the many ways to write a 9x9 grid;
//! - `sized`: bare text of other sizes;
//! - `value`, `lists`, `file` and `objects`: nested lists and objects;
//! - `sites`: other programs' links and codes.
//!
//! Each gives a `Draft`, with whatever else it found attached, and `account` settles the rest.

mod account;
mod block;
mod draft;
mod extra;
mod fields;
mod file;
mod layout;
mod lists;
mod objects;
mod parser;
mod row;
mod signs;
mod sites;
mod sized;
mod solution;
mod spelling;
mod value;
mod values;
mod words;

use std::fmt;
use std::io::BufRead;

use lexidoku_core::{Host, Puzzle};

use self::account::Judge;
use self::parser::Parser;
pub use self::solution::{read_grid_of, read_grids_of};
use crate::entry::{Caption, Entry};
use crate::error::ReadError;
use crate::lines::{Line, Lines};
use crate::{CELLS, Symbols};

/// Reads puzzles one by one, in constant memory.
///
/// There is always at least one item, since an input without a puzzle is an error. An error
/// stands for one bad puzzle, and reading goes on after it.
///
/// Where something [unread](crate::Unread) came with a puzzle, or the shape of its boxes is a
/// guess, the reader solves it to see whether that matters: see [`Doubt`](crate::Doubt).
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    judge: Judge,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of text in any encoding that [`decode`](crate::decode) takes.
    pub fn new(input: R) -> Self {
        let (parser, judge) = (Parser::default(), Judge::default());
        Self { lines: Lines::new(input), parser, judge, ended: false }
    }

    /// Reads in these symbols every grid that they fit. A 9x9 grid of digits reads as it does
    /// without them.
    #[must_use]
    pub fn with_symbols(mut self, symbols: Symbols) -> Self {
        self.parser.symbols = Some(symbols);
        self
    }

    /// Gives boxes of this shape to every grid that they fit and whose text does not show its own.
    #[must_use]
    pub fn with_boxes(mut self, rows: usize, columns: usize) -> Self {
        self.judge.boxes = Some([rows, columns]);
        self
    }

    /// Gives each puzzle as it was read, with notes, whatever [unread](crate::Unread) came with it.
    #[must_use]
    pub fn ignoring_unread(mut self) -> Self {
        self.judge.ignores_unread = true;
        self
    }

    /// Among puzzles that stand one to a line, gives an item for every line but empty ones, comments
    /// and a table's header: words are then a bad puzzle, and never a title.
    #[must_use]
    pub fn line_by_line(mut self) -> Self {
        self.parser.line_by_line = true;
        self
    }

    /// Lets `host` stop the searches that settle a doubt. What is stopped stays in doubt.
    #[must_use]
    pub fn hosted(mut self, host: impl Host + Send + 'static) -> Self {
        self.judge.host = Box::new(host);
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
        // With so few blanks it may be a map of regions, or some puzzle's solution.
        if symbols.iter().fold(0, |blanks, &symbol| blanks + u8::from(symbol <= b'0')) <= 9 {
            return None;
        }
        let mut givens = *symbols;
        givens.iter_mut().for_each(|symbol| *symbol = symbol.saturating_sub(b'0'));
        let puzzle = Puzzle::classic(&givens).ok()?;
        self.lines.skip(CELLS + ending, 1);
        self.parser.count_line_puzzle();
        let Caption { title, author, description } = Caption::default();
        Some(Entry {
            puzzle,
            line: self.lines.number(),
            title,
            author,
            description,
            notes: Vec::new(),
        })
    }

    fn parse_on(&mut self) -> Option<Result<Entry, ReadError>> {
        loop {
            if self.lines.ahead().is_empty() {
                self.parser.pause();
            }
            if self.parser.has_item() || self.ended {
                break;
            }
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
        Some(self.parser.take_item()?.and_then(|draft| self.judge.settle(draft)))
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
