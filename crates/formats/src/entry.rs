//! A puzzle as it was read.

use lexidoku_core::Puzzle;

use crate::{Note, Unread};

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
    /// Who set it: a stranger's text too.
    pub author: Option<String>,
    /// Its rules in the setter's words, which the solver does not read.
    pub description: Option<String>,
    /// What a person should know about the reading.
    pub notes: Vec<Note>,
}

/// The words that go with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// See [`Entry::title`].
    pub title: Option<String>,
    /// See [`Entry::author`].
    pub author: Option<String>,
    /// See [`Entry::description`].
    pub description: Option<String>,
}

impl Entry {
    /// What came with the puzzle and may state a rule that it lacks. Each has a note too.
    pub fn unread(&self) -> impl Iterator<Item = &Unread> {
        self.notes.iter().filter_map(|note| match note {
            Note::Unread(unread) => Some(unread),
            _ => None,
        })
    }
}
