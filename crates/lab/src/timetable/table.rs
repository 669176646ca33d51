//! A table: its header, its rows of data, and what can be asked of its columns.

use std::collections::{HashMap, HashSet};

use super::split::{self, Row, Separator, is_comment};
use super::title::Title;
use crate::read::{EMPTY, Word, Words, is_digits, quoted};
use crate::{Column, FirstLine, ReadError, ReadOptions};

/// The most rows of titles and notes above a header.
const MOST_ROWS_ABOVE: usize = 20;
const MOST_COLUMNS_SHOWN: usize = 50;
const TICKS: [&str; 12] = ["x", "1", "1.0", "y", "yes", "true", "*", "✓", "✔", "✔️", "☑", "✅"];
const CROSSES: [&str; 11] = ["0", "0.0", "n", "no", "false", ".", "✗", "✘", "☐", "❌", "×"];

pub struct Table {
    pub words: Words,
    pub separator: Separator,
    /// The line of the header, or else of the first row.
    pub line: usize,
    pub header: Option<Row>,
    /// One for each column, with or without a header.
    pub titles: Vec<Title>,
    pub rows: Vec<Row>,
    /// For each column, the rows in which it has a value.
    filled: Vec<Vec<u32>>,
    pub warnings: Vec<String>,
}

impl Table {
    pub fn read(text: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        let (separator, mut words) = (Separator::of(text), Words::new());
        let rows = split::rows(text, separator, &mut words)?;
        let (titles, filled, warnings) = (vec![], vec![], vec![]);
        let mut table =
            Self { words, separator, line: 1, header: None, titles, rows, filled, warnings };
        table.take_header(options.first_line);
        table.drop_other_rows();
        let first = table.header.as_ref().or(table.rows.first());
        table.line = first.map_or(1, |row| row.line);
        if table.rows.is_empty() {
            return Err(ReadError::new(table.line, "no rows of student and exam"));
        }
        let width = table.rows.iter().chain(&table.header).map(|row| row.cells.len()).max();
        table.filled = vec![vec![]; width.unwrap_or(0)];
        for (index, row) in (0..).zip(&table.rows) {
            let cells = row.cells.iter().zip(&mut table.filled);
            cells.filter(|(word, _)| **word != EMPTY).for_each(|(_, rows)| rows.push(index));
        }
        table.titles = (0..table.width()).map(|column| Title::of(table.title(column))).collect();
        Ok(table)
    }

    /// Takes out the header, if there is one, and the titles and notes above the data.
    fn take_header(&mut self, first_line: Option<FirstLine>) {
        let top = 0..self.rows.len().min(MOST_ROWS_ABOVE);
        let is_note = |row: &Row| {
            let is_text = |word| !is_digits(&self.words[word]);
            row.filled().count() == 1
                && row.filled().all(is_text)
                && self.words.are_unique(&row.cells)
        };
        let is_above = |&index: &usize| {
            let row = &self.rows[index];
            is_note(row) || is_comment(&self.words[row.cell(0)])
        };
        let first = top.clone().find(|index| !is_above(index)).unwrap_or(0);
        let is_titled = |&index: &usize| self.roles_titled(index) == 2;
        let header = match first_line {
            Some(FirstLine::Data) => return,
            Some(_) => top.clone().find(is_titled).or(top.clone().nth(first)),
            None => top.clone().find(is_titled).or_else(|| {
                top.clone()
                    .nth(first)
                    .filter(|&at| self.roles_titled(at) == 1 || self.heads_ticks(at))
            }),
        };
        for row in Vec::from_iter(self.rows.drain(..header.unwrap_or(first))) {
            self.skip(&row, "a title");
        }
        self.header = header.map(|_| self.rows.remove(0));
    }

    /// How many of the two roles a row gives a title to.
    fn roles_titled(&self, index: usize) -> usize {
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let is_title = |&(column, title): &(usize, Title)| {
            // `student1,exam1` is data, since more of its kind follows.
            let is_alike = |other: &Row| {
                let other = Title::of(&self.words[other.cell(column)]);
                other.is_exact
                    && other.is_numbered == title.is_numbered
                    && other.subject == title.subject
            };
            let mut below =
                below.iter().take(MOST_ROWS_ABOVE).filter(|other| other.cells != row.cells);
            let is_lone_number = title.is_numbered && below.clone().next().is_none();
            title.is_exact && !is_lone_number && !below.any(is_alike)
        };
        let titles =
            row.cells.iter().take(MOST_COLUMNS_SHOWN).map(|&word| Title::of(&self.words[word]));
        let titles: Vec<_> = titles.enumerate().filter(is_title).map(|(_, title)| title).collect();
        let has_student = titles.iter().any(|title| title.is_student());
        let has_exam = titles.iter().any(|title| title.is_exam());
        // In data, an exam may be called `Paper 1` or `Test`, but no title is used again.
        let is_data = !(has_student && has_exam)
            && (titles.iter().all(|title| title.is_numbered) && titles.len() < 2
                || below.iter().take(1).any(|next| next.cell(0) == row.cell(0)));
        if is_data { 0 } else { usize::from(has_student) + usize::from(has_exam) }
    }

    fn heads_ticks(&self, index: usize) -> bool {
        let is_ticks = |row: &Row| row.cells[1..].iter().all(|&word| self.tick(word).is_some());
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        row.cells.len() > 2 && !below.is_empty() && !is_ticks(row) && below.iter().all(is_ticks)
    }

    /// Drops comments, repeats of the header and a last row of totals.
    fn drop_other_rows(&mut self) {
        let Self { rows, header, words, .. } = self;
        rows.retain(|row| {
            let is_header = header.as_ref().is_some_and(|header| header.cells == row.cells);
            !is_header && !is_comment(&words[row.cell(0)])
        });
        let is_total = |row: &mut Row| {
            let first = row.filled().next().map(|word| words[word].to_lowercase());
            let label = first.as_deref().unwrap_or_default().split([':', ' ']).next();
            matches!(label, Some("total" | "totals"))
        };
        if let Some(row) = rows.pop_if(is_total) {
            self.skip(&row, "a total");
        }
    }

    fn skip(&mut self, row: &Row, kind: &str) {
        let text = Vec::from_iter(row.filled().map(|word| &self.words[word])).join(" ");
        self.warnings.push(format!("line {}: {} is skipped as {kind}", row.line, quoted(&text)));
    }

    pub fn width(&self) -> usize {
        self.filled.len()
    }

    /// The columns that have a value.
    pub fn columns(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.width()).filter(|&column| !self.filled[column].is_empty())
    }

    pub fn title(&self, column: usize) -> &str {
        &self.words[self.header.as_ref().map_or(EMPTY, |header| header.cell(column))]
    }

    /// A column's values, from the top.
    pub fn values(&self, column: usize) -> impl Iterator<Item = Word> + Clone {
        self.filled[column].iter().map(move |&row| self.rows[row as usize].cells[column])
    }

    pub fn texts(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.values(column).map(|word| &self.words[word])
    }

    /// Whether some row has a value in each of two columns that another row has in the other.
    pub fn overlap(&self, one: usize, other: usize) -> bool {
        let values: HashSet<_> = self.values(one).collect();
        self.values(other).any(|word| values.contains(&word))
    }

    /// Whether two rows agree in all of these columns.
    pub fn repeats(&self, columns: &[usize]) -> bool {
        let mut seen = HashSet::new();
        !self.rows.iter().all(|row| seen.insert(key(row, columns)))
    }

    /// Whether rows that agree in the columns of `cause` always agree in those of `effect`.
    pub fn determines(&self, cause: &[usize], effect: &[usize]) -> bool {
        let mut seen = HashMap::new();
        self.rows.iter().all(|row| {
            let first = *seen.entry(key(row, cause)).or_insert(row);
            effect.iter().all(|&column| first.cell(column) == row.cell(column))
        })
    }

    /// Whether a column counts the rows.
    pub fn is_counter(&self, column: usize) -> bool {
        let numbers = self.texts(column).map(|text| text.parse::<u64>().ok());
        let mut steps = numbers.clone().zip(numbers.skip(1));
        steps.all(|(one, next)| {
            one.zip(next).is_some_and(|(one, next)| next.checked_sub(one) == Some(1))
        })
    }

    /// Whether a cell is a tick, or a cross or empty. `None` if it is something else.
    pub fn tick(&self, word: Word) -> Option<bool> {
        let text = &self.words[word];
        let is_in = |marks: &[&str]| marks.iter().any(|mark| mark.eq_ignore_ascii_case(text));
        // Beside a drawn tick, an x is a cross.
        let is_cross = text.eq_ignore_ascii_case("x")
            && TICKS.iter().any(|tick| !tick.is_ascii() && self.words.find(tick).is_some());
        if word == EMPTY || is_cross || is_in(&CROSSES) {
            Some(false)
        } else {
            is_in(&TICKS).then_some(true)
        }
    }

    pub fn has_only_ticks(&self, column: usize) -> bool {
        self.values(column).all(|word| self.tick(word).is_some())
    }

    /// `column 2 "Exam"` or `columns 2, 3`, for a message.
    pub fn describe(&self, columns: &[usize]) -> String {
        let one = |&column: &usize| match self.title(column) {
            "" => format!("{}", column + 1),
            title => format!("{} {}", column + 1, quoted(title)),
        };
        match columns {
            [column] => format!("column {}", one(column)),
            [first, _, _, _, .., last] if last.checked_sub(*first) == Some(columns.len() - 1) => {
                format!("columns {} to {}", one(first), one(last))
            }
            _ => format!("columns {}", Vec::from_iter(columns.iter().map(one)).join(", ")),
        }
    }

    pub fn preview(&self) -> Vec<Column> {
        let column = |column| Column {
            title: self.title(column).to_owned(),
            samples: self
                .rows
                .iter()
                .take(3)
                .map(|row| self.words[row.cell(column)].to_owned())
                .collect(),
        };
        (0..self.width().min(MOST_COLUMNS_SHOWN)).map(column).collect()
    }
}

fn key(row: &Row, columns: &[usize]) -> Vec<Word> {
    columns.iter().map(|&column| row.cell(column)).collect()
}
