//! Why a text was not read, and the readings to choose from where it has several.

use std::fmt::Display;

use super::ReadOptions;

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: String,
    choices: Vec<Choice>,
    columns: Vec<Column>,
    is_past_limit: bool,
}

/// One way to read a text that is in doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The reading, in words.
    pub label: String,
    /// What to read the text with. It includes the options that were given.
    pub options: ReadOptions,
}

/// A column of a table, for a person to recognise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Empty if it has none.
    pub title: String,
    /// Its first few values.
    pub samples: Vec<String>,
}

impl ReadError {
    pub(crate) fn new(line: usize, cause: impl Display) -> Self {
        Self {
            line,
            cause: cause.to_string(),
            choices: vec![],
            columns: vec![],
            is_past_limit: false,
        }
    }

    pub(crate) fn past_limit(line: usize, cause: impl Display) -> Self {
        Self { is_past_limit: true, ..Self::new(line, cause) }
    }

    /// Whether there were too many of something, which more text cannot mend.
    pub(crate) fn is_past_limit(&self) -> bool {
        self.is_past_limit
    }

    /// Offers a reading: the `given` options, as `settle` changes them.
    pub(crate) fn or_read_as(
        mut self,
        label: impl Display,
        given: &ReadOptions,
        settle: impl FnOnce(&mut ReadOptions),
    ) -> Self {
        let mut options = given.clone();
        settle(&mut options);
        if options != *given && self.choices.iter().all(|choice| choice.options != options) {
            self.choices.push(Choice { label: label.to_string(), options });
        }
        self
    }

    pub(crate) fn with_columns(self, columns: Vec<Column>) -> Self {
        Self { columns, ..self }
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The readings to choose from. With none, it is the text that must change.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The columns of a table whose reading is in doubt.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }
}
