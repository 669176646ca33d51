//! What came with a puzzle and is not part of its data.

use super::words;
use crate::Unread;
use crate::text::excerpt;

/// The most of any one text that is kept and shown.
pub(super) const TEXT_LENGTH: usize = 2000;

/// A piece of the input whose meaning is settled once the whole puzzle is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Extra {
    /// A statement of the rules.
    Rules(String),
    /// A title or a remark that names a variant, which the data may well hold.
    Title(String),
    /// A full grid that stands beside the puzzle, and is harmless if it solves it.
    Solution(Vec<u8>),
    /// The solution that a setter's program stored, which is sometimes out of date.
    StoredSolution(Vec<u8>),
    Unread(Unread),
}

impl Extra {
    pub fn rules(text: &str) -> Self {
        Self::Rules(excerpt(text.trim(), 10 * TEXT_LENGTH))
    }

    /// Nothing for a harmless title.
    pub fn title(text: &str) -> Option<Self> {
        words::names_variant(text).then(|| Self::Title(excerpt(text.trim(), TEXT_LENGTH)))
    }

    /// A line that holds no puzzle. Nothing where it is harmless.
    pub fn line(text: &str) -> Option<Self> {
        if words::opens_rules(text) {
            return Some(Self::rules(text));
        }
        let data = || Self::data(format!("the text {}", crate::text::quote(text.trim())));
        Self::title(text).or_else(|| words::is_data(text).then(data))
    }

    pub fn data(name: impl Into<String>) -> Self {
        Self::Unread(Unread::Data(name.into()))
    }

    pub fn drawing(name: &'static str) -> Self {
        Self::Unread(Unread::Drawing(name))
    }
}
