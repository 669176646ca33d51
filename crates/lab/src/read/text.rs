//! Lines, fields and numbers, and how messages show them.

use std::num::IntErrorKind;

use super::ReadError;

/// Every line, with its number. Any line ending will do.
pub fn all_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(|line| line.trim_matches(['\u{feff}', '\u{1a}'])))
}

/// Whether a line is only what a spreadsheet or a chat wraps around data: Excel's `sep=,`, a row
/// of empty cells, or a code fence.
pub fn is_wrapping(line: &str) -> bool {
    let cells = line.trim_matches(|mark: char| mark.is_whitespace() || ",;\"".contains(mark));
    matches!(cells, "" | "sep=" | "sep=|") || cells.starts_with("```")
}

/// The lines that hold something, trimmed.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    all_lines(text).filter(|(_, line)| !is_wrapping(line)).map(|(line, text)| (line, text.trim()))
}

/// Splits at each separator that is outside double quotes.
pub fn split_unquoted(
    text: &str,
    is_separator: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = &str> + Clone {
    let mut is_quoted = false;
    text.split(move |mark| {
        is_quoted ^= mark == '"';
        !is_quoted && is_separator(mark)
    })
}

/// Whether a mark occurs outside double quotes.
pub fn has_unquoted(text: &str, mark: char) -> bool {
    text.split('"').step_by(2).any(|part| part.contains(mark))
}

/// A field without the spaces and the pair of quotes around it.
pub fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inner = |[open, close]: [char; 2]| field.strip_prefix(open)?.strip_suffix(close);
    [['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’']].into_iter().find_map(inner).unwrap_or(field)
}

/// A word of the input in quotes, cut short for a message.
pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(24).collect();
    let rest = if start.len() < word.len() { "…" } else { "" };
    format!("\"{}{rest}\"", start.replace(char::is_control, " "))
}

/// "1 exam" or "2 exams".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a word is one or more digits.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number. One too large to hold reads as the largest, which every limit refuses.
pub fn number(line: usize, word: &str) -> Result<u64, ReadError> {
    match word.parse::<u64>() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => Err(ReadError::new(line, format!("{} is not a whole number", quoted(word)))),
    }
}

/// Refuses a workbook, an archive or a picture.
pub fn require_text(text: &str) -> Result<(), ReadError> {
    match text.bytes().take(4096).any(|byte| byte < b'\t') {
        true => Err(ReadError::new(1, "this is not a text file; save a workbook as CSV")),
        false => Ok(()),
    }
}
