//! What a line shows by itself: that it is a comment, a header or quoted.

use super::row::SEPARATORS;
use crate::CELLS;

/// The header of a table names its columns, not its first puzzle.
pub(super) fn is_header(heading: &str, line: &str) -> bool {
    [',', ';', '\t'].into_iter().any(|mark| line.contains(mark) && heading.contains(mark))
}

pub(super) fn is_bracketed_row(line: &str) -> bool {
    line.trim_start().starts_with('[') && line.matches(['[', ']']).eq(["[", "]"])
}

/// A comment may hold a puzzle that is commented out, but `#12` before one is its id, `#REF!`
/// is a spreadsheet's cell, and `#p=v` starts a link's fragment.
pub(super) fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with('%') || line.starts_with("//");
    };
    let (word, after) = rest.split_at(rest.find(SEPARATORS).unwrap_or(rest.len()));
    let is_id = word.trim_end_matches(':').parse::<u32>().is_ok() && after.len() > CELLS;
    let is_cell =
        after.starts_with([',', ';', '\t']) && (word.ends_with(['!', '?']) || word == "N/A");
    !is_id && !is_cell && !word.starts_with("p=v")
}

/// Whether words are the header of a table that has both puzzles and solutions.
pub(super) fn names_pairs(words: &str) -> bool {
    let words = words.to_ascii_lowercase();
    let names = |name| words.split([',', ';', '\t']).position(|column| column.contains(name));
    names("puzzle")
        .or(names("quiz"))
        .zip(names("solution"))
        .is_some_and(|(one, other)| one != other)
}

/// The line without the marks of an e-mail's quotation or a forum's code block.
pub(super) fn without_markup(line: &str) -> &str {
    let mut line = line;
    while let Some(quoted) = line.strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    let line = line.strip_prefix("[code]").unwrap_or(line);
    let line = line.strip_suffix("[/code]").unwrap_or(line);
    if line.starts_with("```") && line.len() < 16 { "" } else { line }
}
