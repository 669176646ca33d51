//! Why some of the input gives no puzzle.

use std::fmt;

use crate::Symbols;
use crate::entry::Entry;

/// Stands between a finding and the list of what was not read.
pub(crate) const UNREAD_FOLLOWS: &str = ", and this was not read: ";

/// Why some of the input is no puzzle. It displays as "line 4: row 4 has 8 cells, expected 9".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<u64>,
    pub(crate) cause: String,
    doubt: Option<Box<Doubt>>,
}

/// A fault that a person can settle by answering a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The text may be in any of these symbols: see [`Reader::with_symbols`](crate::Reader::with_symbols).
    Symbols(Vec<Symbols>),
    /// The puzzle with its boxes either way: see [`Reader::with_boxes`](crate::Reader::with_boxes).
    Boxes(Vec<Entry>),
    /// The puzzle without its [unread](Entry::unread) parts: see
    /// [`Reader::ignoring_unread`](crate::Reader::ignoring_unread).
    Unread(Entry),
}

impl ReadError {
    pub(crate) fn at(line: u64, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::whole(cause.into()) }
    }

    /// A fault of the whole input.
    pub(crate) fn whole(cause: String) -> Self {
        Self { line: None, cause, doubt: None }
    }

    pub(crate) fn in_doubt(self, doubt: Doubt) -> Self {
        Self { doubt: Some(doubt.into()), ..self }
    }

    /// The question that settles it, where the text is not at fault but has several readings.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_deref()
    }

    /// The symbols of a [`Doubt::Symbols`]; otherwise none.
    pub fn choices(&self) -> &[Symbols] {
        if let Some(Doubt::Symbols(choices)) = self.doubt() { choices } else { &[] }
    }

    /// The line at fault, from 1, unless the fault is the whole input's.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The cause without its list of what was [unread](Entry::unread), to show that apart.
    pub fn finding(&self) -> &str {
        self.cause.split_once(UNREAD_FOLLOWS).map_or(&self.cause, |(finding, _)| finding)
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
