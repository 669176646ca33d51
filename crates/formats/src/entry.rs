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
    /// What a person should know about the reading.
    pub notes: Vec<Note>,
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
