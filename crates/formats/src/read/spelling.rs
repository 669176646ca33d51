//! Cells as other programs spell them, written again as the plain cells that they stand for.

use std::borrow::Cow;

use super::draft::Cell;
use super::values::MIN_SIZE;
use super::words::is_missing_value;
use crate::SIZE;

/// The line with `5.000e+00` as 5, `NA` and `-1` as blanks, marks without a forum's annotations,
/// and rows that were parted by dots. A line that is not wholly such cells stays as it is.
pub(super) fn respell(line: &str) -> Cow<'_, str> {
    let is_object = line.starts_with("{\"") && line.contains("\":");
    if is_object || !may_be_row(line) && line.len() != SIZE * (SIZE + 1) - 1 {
        return line.into();
    }
    let respelt = rows_between_dots(line).or_else(|| numbers(line)).or_else(|| annotated(line));
    respelt.map_or(line.into(), Cow::Owned)
}

/// One cell of a list or a table, where `has_zero` says that 0 is in use beside it.
pub(super) fn cell(text: &str, has_zero: bool) -> Cow<'_, str> {
    // A spreadsheet's error is a lost digit, and no blank.
    if is_missing_value(text) && !text.starts_with(['#', 'e', 'E']) {
        return ".".into();
    }
    match whole_number(text) {
        // Beside zeros, -1 is a slip, or the blank of digits that count from 0.
        Some(-1) if !has_zero => ".".into(),
        Some(number @ 0..) if text.contains(['.', '+']) => number.to_string().into(),
        _ => text.into(),
    }
}

pub(super) fn is_zero(text: &str) -> bool {
    whole_number(text) == Some(0)
}

/// The value of `5`, `5.00` or `5.0e+00`.
fn whole_number(text: &str) -> Option<i8> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "+0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut number = whole.parse::<i8>().ok().filter(|_| !whole.starts_with('+'))?;
    let mut fraction = fraction.bytes();
    for _ in 0..exponent.strip_prefix('+')?.parse::<u8>().ok()? {
        let digit = char::from(fraction.next()?).to_digit(10)?;
        number = number.checked_mul(10)?.checked_add(digit as i8)?;
    }
    fraction.all(|digit| digit == b'0').then_some(number)
}

fn is_break(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}')
}

fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_break).filter(|token| !token.is_empty())
}

/// Whether a line has the cells of a small grid's row, some of which may be empty fields.
fn may_be_row(line: &str) -> bool {
    tokens(line).nth(MIN_SIZE - 1).is_some()
        || line.matches([',', ';', '\t']).count() >= MIN_SIZE - 1
}

fn replace_tokens<'a>(line: &'a str, new: impl Fn(&'a str) -> Cow<'a, str>) -> String {
    let mut text = String::with_capacity(line.len());
    for piece in line.split_inclusive(is_break) {
        let token = piece.trim_end_matches(is_break);
        text += &new(token);
        text += &piece[token.len()..];
    }
    text
}

fn numbers(line: &str) -> Option<String> {
    let has_zero = tokens(line).skip(1).any(is_zero);
    // The first may be the row's label, which counts from 0 in a data frame.
    let has_zero = has_zero || tokens(line).count() == SIZE && tokens(line).any(is_zero);
    let is_cell = |token: &str| cell(token, has_zero).len() <= 2;
    // "5.0" and "-1" are also runs of cells, in a row of a few such groups.
    let is_row = may_be_row(line) && tokens(line).skip(1).all(is_cell);
    let is_pair = |token: &str| token.len() == 2 && token != "-1" && token.contains(['-', '.']);
    let is_groups =
        tokens(line).filter(|token| is_pair(token) && !token.ends_with('.')).count() > 0;
    let changes = |token: &str| !token.ends_with('.') && cell(token, has_zero) != token;
    (is_row && !is_groups && tokens(line).any(changes))
        .then(|| replace_tokens(line, |token| cell(token, has_zero)))
}

/// A row of a pencilmark grid, as forums mark the cells of a pattern: `*24`, `a379`, `5-7`. Every
/// candidate is kept, also one that is marked to go.
fn annotated(line: &str) -> Option<String> {
    let digits = |token: &str| token.replace(|c: char| !c.is_ascii_digit(), "");
    let is_annotation = |c: char| "#*-+@%^&$!=/".contains(c) || c.is_ascii_alphabetic() && c != 'u';
    let is_marks = |token: &str| {
        let annotations = token.matches(is_annotation).count();
        let digits = digits(token);
        annotations <= 3
            && annotations + digits.len() == token.len()
            && Cell::parse_marks(&digits).is_some()
    };
    let cells = || line.split([' ', '\t', '|']).filter(|token| !token.is_empty());
    let is_row = cells().count() == SIZE && cells().all(is_marks);
    let marked = || cells().filter(|token| digits(token).len() > 1).count();
    (is_row && marked() > 1 && line.contains(is_annotation) && cells().any(|t| t.len() != SIZE))
        .then(|| replace_tokens(line, |token| digits(token).into()))
}

/// Nine rows of nine digits, with a dot between one row and the next.
fn rows_between_dots(line: &str) -> Option<String> {
    let is_row = |row: &str| {
        let cells = row.bytes().filter(|byte| !b", ".contains(byte));
        cells.clone().count() == SIZE && cells.clone().all(|byte| byte.is_ascii_digit())
    };
    let rows = line.trim().split('.');
    (rows.clone().count() == SIZE && rows.clone().all(is_row))
        .then(|| line.replace(|c: char| !c.is_ascii_digit(), ""))
}
