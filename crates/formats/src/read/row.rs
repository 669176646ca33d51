//! One line seen as part of a grid.

use super::draft::{Cell, is_blank, is_cell, symbols};
use crate::{CELLS, SIZE};

/// What stands between cells.
pub(super) const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];

pub(super) enum Shape {
    Row(Row),
    /// An empty or ruled line.
    Gap,
    Words,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    /// Without comments and a lettered label, with `|` for every bar and spaces for brackets.
    pub text: String,
    pub labelled: bool,
    /// Whether an empty or ruled line stands directly above it.
    pub after_gap: bool,
    /// How many cells show, which leaves out the blanks that are spaces or empty fields.
    pub cells: usize,
    /// The only symbol of a line that may be a row of blanks or may be a rule, such as `---------`.
    pub filler: Option<char>,
}

impl Shape {
    /// Amid a grid, anything that is ruled like a row is one.
    pub fn of(line: u64, text: &str, amid_grid: bool) -> Self {
        if starts_with_date(text) {
            return Self::Words;
        }
        let text = tidy(text);
        let unlabelled = lettered_label(&text).and_then(|label| without_label(&text, label));
        let (labelled, text) = (unlabelled.is_some(), unlabelled.unwrap_or(&text).to_owned());
        let mut row = Row { line, cells: 0, text, labelled, after_gap: false, filler: None };
        row.cells = if row.has_marks() { row.tokens().count() } else { row.symbols().count() };
        if !labelled
            && row.text.chars().all(|c| SEPARATORS.contains(&c) || "-=+*._~^#\\".contains(c))
        {
            return row.without_digits();
        }

        let shows_a_grid = !labelled || row.cells > 0 || row.is_ruled();
        if row.has_marks()
            || amid_grid && row.is_ruled()
            || row.is_nearly_all_cells() && shows_a_grid
        {
            Self::Row(row)
        } else {
            Self::Words
        }
    }
}

impl Row {
    /// The runs of characters between separators, but for pieces of ruled lines.
    pub fn tokens(&self) -> impl Iterator<Item = &str> + Clone {
        let is_rule =
            |token: &str| token.len() > SIZE && token.bytes().all(|b| b"-+=".contains(&b));
        self.text.split(SEPARATORS).filter(move |token| !token.is_empty() && !is_rule(token))
    }

    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.tokens().flat_map(symbols)
    }

    pub fn count(&self, separator: char) -> usize {
        self.text.chars().filter(|&c| c == separator).count()
    }

    /// Whether the line shows that it is one row: by its cells, with labels, or by its separators.
    pub fn is_one_row(&self) -> bool {
        let tokens = self.tokens().count();
        let holds_a_row = |count| (SIZE..=SIZE + 2).contains(&count);
        holds_a_row(self.cells) || holds_a_row(tokens) || self.is_ruled() && tokens <= SIZE + 2
    }

    /// Whether it is all of 1 to 9 or 0 to 8 in order, as column labels are.
    pub fn counts_up(&self) -> bool {
        ["123456789", "012345678"].iter().any(|labels| self.symbols().eq(symbols(labels)))
    }

    /// The blanks that it writes out.
    pub fn blanks(&self) -> impl Iterator<Item = char> {
        self.tokens().flat_map(str::chars).filter(|&c| is_blank(c))
    }

    /// What the rows of a grid have in common: their bars, and whether their cells stand apart.
    pub fn ruling(&self) -> (usize, bool) {
        (self.count('|'), self.tokens().count() > SIZE / 2)
    }

    /// A row with a stray letter or an unknown blank is still a row, so that the error can name it.
    fn is_nearly_all_cells(&self) -> bool {
        let strays = || self.symbols().filter(|symbol| !symbol.starts_with(is_cell));
        let count = strays().count();
        let single_cells =
            self.tokens().filter(|token| token.len() == 1 && token.starts_with(is_cell));
        let in_a_table = self.is_ruled() && self.tokens().count() == self.cells;
        count == 0
            || self.is_ruled() && single_cells.count() * 2 > self.tokens().count()
            || self.cells >= SIZE - 2 && count * 4 <= self.cells
            || count < self.cells
                && strays().min() == strays().max()
                && (self.cells == SIZE || in_a_table)
    }

    fn is_ruled(&self) -> bool {
        self.count('|') >= 2 || ['\t', ',', ';'].iter().any(|&c| self.count(c) >= SIZE - 1)
    }

    /// Whether it is a row of a pencilmark grid, or a whole one, and not rows of a full grid.
    fn has_marks(&self) -> bool {
        let count = self.tokens().count();
        let in_any_order = |token: &str| token.len() == SIZE && token != "123456789";
        ((SIZE - 1..=SIZE + 2).contains(&count) || count == CELLS)
            && self.tokens().all(|token| Cell::parse_marks(token).is_some())
            && !self.tokens().all(in_any_order)
            && !(self.tokens().all(|token| token.len() == SIZE) && self.tokens().any(in_any_order))
    }

    fn without_digits(mut self) -> Shape {
        let mut ink = self.text.chars().filter(|c| !SEPARATORS.contains(c));
        let first = ink.next();
        let uniform = ink.all(|symbol| Some(symbol) == first);
        match first {
            Some('.') if uniform => {}
            Some('-' | '_' | '*') if uniform && self.cells.abs_diff(SIZE) <= 1 => {
                self.filler = first
            }
            None if self.is_ruled() => self.filler = Some(' '),
            _ => return Shape::Gap,
        }
        Shape::Row(self)
    }
}

/// Drops a trailing comment, and what a list or a quotation puts round a row.
pub(super) fn tidy(text: &str) -> String {
    let text = text.split(" #").next().unwrap_or_default();
    let text = text.split("//").next().unwrap_or_default();
    let list =
        text.trim_end().strip_suffix([',', ';']).filter(|list| list.ends_with([']', '}', ')']));
    // A spreadsheet's error, such as `#DIV/0!`, keeps its signs, so that the message can quote it.
    let (mut previous, mut in_error) = (' ', false);
    let even = |c: char| {
        let starts_error = previous == '#' && c.is_ascii_uppercase();
        in_error = starts_error || in_error && !SEPARATORS.contains(&c);
        previous = c;
        match c {
            '/' | '!' if in_error => c,
            '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' | '/' | '`' => ' ',
            ':' | '!' => '|',
            _ => c,
        }
    };
    list.unwrap_or(text).chars().map(even).collect()
}

/// A date looks much like a row whose blanks are dots or hyphens.
fn starts_with_date(text: &str) -> bool {
    let word = text.trim_start().split(SEPARATORS).next().unwrap_or_default();
    let digits = |part: &str, length| part.len() <= length && part.parse::<u16>().is_ok();
    // A row that uses 0 for a blank has no dots or hyphens, but 26.3.1984 could well be a row.
    let is_year = |part: &str| {
        part.len() == 4 && digits(part, 4) && (part.starts_with("20") || word.len() != SIZE)
    };
    ['.', '-', '/'].into_iter().any(|mark| match word.splitn(4, mark).collect::<Vec<_>>()[..] {
        [first, middle, last] if digits(middle, 2) => {
            let recent = |year: &str| is_year(year) && ("1900".."2100").contains(&year);
            recent(first) && digits(last, 2) || digits(first, 2) && recent(last)
        }
        _ => false,
    })
}

/// The `A`, `r1` or `Row 1` that starts the line.
fn lettered_label(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(SEPARATORS);
    let start = text.bytes().take(5).map(|byte| byte.to_ascii_lowercase()).collect::<Vec<_>>();
    let length = match start[..] {
        [b'r', b'o', b'w', b' ', b'0'..=b'9'] => 5,
        [b'r', b'o', b'w', b'0'..=b'9', ..] => 4,
        [b'r', b'0'..=b'9', ..] => 2,
        [b'a'..=b'k', ..] => 1,
        _ => return None,
    };
    Some(&text[..length])
}

/// What follows `label`, without its repetition on the right.
pub(super) fn without_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let rest = text.trim_start_matches(SEPARATORS).strip_prefix(label)?;
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    let rest = Some(rest).filter(|rest| rest.starts_with(SEPARATORS))?;
    let rest = rest.trim_start_matches(' ').strip_prefix(['\t', ',', ';']).unwrap_or(rest);
    let is_letter = !label.starts_with(is_cell);
    let framed = rest.trim_end().strip_suffix(label).map(str::trim_end);
    Some(framed.filter(|framed| framed.ends_with('|') || is_letter).unwrap_or(rest))
}
