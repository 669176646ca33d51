//! One line seen as cells of a grid of any size.

use lexidoku_core::Layout;

use crate::read::draft::symbols;
use crate::read::fields::{self, ends_field, is_run, without};
use crate::read::row::{SEPARATORS, tidy};
use crate::read::values::{MIN_SIZE, Text, is_written_blank, may_be_cell, side_of};
use crate::{CELLS, SIZE, Symbols};

pub(in crate::read) enum Kind {
    Cells(Line),
    /// A ruled line.
    Rule,
    Empty,
    Other,
}

#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Line {
    pub number: u64,
    pub cells: Vec<String>,
    /// How many cells stand in each group between bars, or else between wider spaces.
    pub groups: Vec<usize>,
    pub has_bars: bool,
    /// What stands between all cells, where a blank can be an empty field.
    pub separator: Option<char>,
    /// Whether its cells touch, one character each.
    pub is_run: bool,
    /// The other grids on the line of a whole puzzle, and its other words.
    pub beside: Vec<String>,
    pub rest: String,
    pub after_gap: bool,
}

impl Kind {
    pub fn of(number: u64, text: &str) -> Self {
        let is_classic = |field: &str| {
            field.len().abs_diff(CELLS) < SIZE && is_run(field, 0) && field.contains(is_digit)
        };
        if text.contains("://") || fields::split(text).any(is_classic) {
            return Self::Other;
        }
        let line = whole_field(text).unwrap_or_else(|| split(&tidy(text)));
        let has_only_ink =
            text.chars().all(|c| SEPARATORS.contains(&c) || "-=+*._~^#:'\\".contains(c));
        if line.cells.is_empty() {
            if text.contains(['|', ':']) { Self::Rule } else { Self::Empty }
        } else if has_only_ink
            && (line.only_symbol().is_none()
                || line.filler().is_some() && line.width() > Layout::MAX_SIZE)
        {
            Self::Rule
        } else if line.is_words() {
            Self::Other
        } else {
            Self::Cells(Line { number, ..line })
        }
    }
}

impl Line {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn texts(&self) -> impl Iterator<Item = Text<'_>> {
        self.cells.iter().map(|cell| (self.number, cell.as_str()))
    }

    pub fn givens(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !is_written_blank(cell))
    }

    pub fn has_digits(&self) -> bool {
        self.cells.iter().any(|cell| cell.contains(is_digit))
    }

    /// How many cells are letters or numbers past 9.
    pub fn past_nine(&self) -> usize {
        self.givens().filter(|cell| Symbols::Decimal.value(cell, SIZE).is_none()).count()
    }

    /// The symbol of a line that may be a row of blanks or may be a rule, such as `------`.
    pub fn filler(&self) -> Option<&str> {
        self.only_symbol().filter(|symbol| symbol.starts_with(['-', '_', '*']))
    }

    /// Whether it has the cells of a whole grid, and only values of that grid.
    pub fn is_whole_grid(&self) -> bool {
        let fits = |side| self.cells.iter().all(|cell| may_be_cell(cell, side));
        !self.has_bars && self.filler().is_none() && side_of(self.width()).is_some_and(fits)
    }

    pub fn has_repeats(&self) -> bool {
        let earlier = |(index, cell)| self.givens().take(index).any(|other| other == cell);
        self.givens().enumerate().any(earlier)
    }

    fn only_symbol(&self) -> Option<&str> {
        let first = self.cells.first().filter(|cell| is_written_blank(cell))?;
        self.cells.iter().all(|cell| cell == first).then_some(first)
    }

    /// A row with a stray symbol is still a row, so that the error can name it.
    fn is_words(&self) -> bool {
        let whole_grid = side_of(self.width()).filter(|_| self.width() > Layout::MAX_SIZE + 1);
        let size = whole_grid.unwrap_or(self.width()).max(SIZE);
        let is_stray =
            |cell: &&str| !may_be_cell(cell, size.min(26)) && cell.parse::<i8>().is_err();
        let strays = self.givens().filter(is_stray).count();
        let has = |test: fn(char) -> bool| self.givens().any(|cell| cell.contains(test));
        let is_capitalised = self.is_run
            && has(char::is_uppercase)
            && has(char::is_lowercase)
            && (strays > 0 || self.givens().count() == self.width());
        let has_word = self.is_run
            && self.groups.windows(2).any(|pair| pair[0] != pair[1])
            && self.past_nine() > 2;
        let is_caption = self.cells.iter().filter(|cell| !cell.is_empty()).count() == strays;
        is_capitalised || strays > 0 && (is_caption || has_word || strays > 1.max(self.width() / 8))
    }
}

fn is_digit(symbol: char) -> bool {
    matches!(symbol, '1'..='9')
}

/// A whole grid as one field, beside ids, comments and its solution.
fn whole_field(text: &str) -> Option<Line> {
    // A # amid cells is a gap between overlapping grids, and starts no comment.
    if text.split(SEPARATORS).any(|word| word.rfind('#').is_some_and(|at| at > 0)) {
        return None;
    }
    let long = text.split(ends_field).filter(|field| side_of(field.len()).is_some());
    let mut grids: Vec<(&str, Line)> = long.map(|field| (field, split(field))).collect();
    let is_large = |line: &Line| line.width() > CELLS && !line.is_words();
    grids.retain(|(_, line)| line.is_whole_grid() || is_large(line));
    let fields: Vec<&str> = grids.iter().map(|(field, _)| *field).collect();
    let rest = without(text, &fields);
    // More of the same length are the other rows of one grid, or a damaged puzzle.
    let length = fields.first()?.len();
    let is_like = |word: &str| word.len().abs_diff(length) <= 2 && !split(word).is_words();
    if fields.len() > 3 || rest.split(' ').any(is_like) {
        return None;
    }
    let blanks = |line: &Line| {
        let zeros = line.cells.iter().filter(|cell| *cell == "0").count();
        // One zero to a row is a value of 0-F.
        line.width() - line.givens().count() - if zeros * zeros == length { zeros } else { 0 }
    };
    grids.sort_by_key(|(_, line)| blanks(line));
    let (_, line) = grids.pop()?;
    let others_are_full = grids.iter().all(|(_, line)| blanks(line) == 0);
    let beside = grids.iter().map(|&(field, _)| field.to_owned()).collect();
    others_are_full.then_some(Line { beside, rest, ..line })
}

fn split(text: &str) -> Line {
    if let Some(line) = table(text) {
        return line;
    }
    let words = |text| str::split(text, SEPARATORS).filter(|word| !word.is_empty());
    let count = words(text).count();
    let is_one_cell = |word: &&str| {
        word.chars().count() == 1
            || word.len() == 2 && count > SIZE
            || word.ends_with(".0") && is_float(word)
    };
    let is_run = count < MIN_SIZE || words(text).filter(is_one_cell).count() * 2 <= count;
    let has_bars = text.contains('|');
    let between = if has_bars {
        "|"
    } else if is_run {
        " "
    } else {
        "  "
    };
    let mut line = Line { has_bars, is_run, ..Line::default() };
    for group in text.split(between) {
        let before = line.width();
        for word in words(group) {
            if is_run && !(line.cells.is_empty() && is_label(word, text)) {
                line.cells.extend(symbols(word).map(str::to_owned));
            } else {
                line.cells.push(word.to_owned());
            }
        }
        line.groups.extend((line.width() > before).then_some(line.width() - before));
    }
    // Spaces that line numbers up mark no boxes.
    if !has_bars && !is_run && count > SIZE && line.cells.iter().any(|cell| cell.len() > 1) {
        line.groups.clear();
    }
    line
}

fn is_float(word: &str) -> bool {
    word.len() <= 4 && word.parse::<f32>().is_ok() && !word.starts_with('.')
}

/// Whether a line's first word is a row number of two digits, before longer runs.
fn is_label(word: &str, text: &str) -> bool {
    let mut others = text.split(SEPARATORS).filter(|word| !word.is_empty()).skip(1).peekable();
    word.len() == 2
        && word.parse::<u8>().is_ok()
        && text.len() > SIZE + 3
        && others.peek().is_some()
        && others.all(|other| other.len() > 2)
}

/// A line with a separator between all its cells.
fn table(text: &str) -> Option<Line> {
    let separator = ['\t', ',', ';', '|'].into_iter().find(|&mark| text.contains(mark))?;
    let mut fields: Vec<&str> = text.split(separator).collect();
    if separator == '|' {
        // A frame and doubled bars leave fields without even a space.
        fields = text.trim().split('|').filter(|field| !field.is_empty()).collect();
        let is_value = |field: &&str| {
            field.trim().len() < 2 || Symbols::Decimal.value(field.trim(), 25).is_some()
        };
        // A label outside the frame is no cell: with three boxes it would make a row of four.
        let has_label = !text.trim_start().starts_with('|') && text.trim_end().ends_with('|');
        if fields.len() < MIN_SIZE + usize::from(has_label) || !fields.iter().all(is_value) {
            return None;
        }
    }
    let is_group = |field: &&str| {
        field.trim().contains(' ') || field.trim().len() > 2 && !is_float(field.trim())
    };
    let is_numbers =
        |field: &&str| field.trim().contains(' ') && !field.contains(char::is_alphabetic);
    if fields.iter().filter(|field| is_group(field)).count() > 1 || fields.iter().any(is_numbers) {
        return None;
    }
    let cells = fields.iter().map(|field| field.trim().to_owned()).collect();
    Some(Line { cells, separator: Some(separator), ..Line::default() })
}
