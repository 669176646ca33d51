//! Rows of words, before it is known what they mean.

use std::collections::VecDeque;

use crate::read::{EMPTY, Form, ReadError, Word, Words, is_digits, quoted};
use crate::{Graph, GraphError};

/// Room past the limits for a header, counts and titles.
const SPARE: usize = 100;

/// How a row is written. Rows of one graph are written alike, so one that differs is something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `A B`.
    Spaces,
    /// `A,B`, or with another separator.
    Cells,
    /// `A: B, C`.
    Labelled,
    /// `A -- B` or `A -> B -> C`.
    Linked,
    /// `(A, B)`.
    Tuple,
    /// `[A, B]`.
    List,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    pub style: Style,
    pub cells: &'a [Word],
}

struct Span {
    line: u32,
    style: Style,
    start: u32,
    end: u32,
}

/// What a text says of its own size.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub line: usize,
    pub vertices: Option<u64>,
    pub edges: Option<u64>,
}

pub struct Listing {
    pub words: Words,
    cells: Vec<Word>,
    spans: VecDeque<Span>,
    /// Which words have stood where every form has a vertex, and how many.
    ends: (Vec<bool>, usize),
    /// The form, where the syntax or a header tells it.
    pub form: Option<Form>,
    /// Every vertex, where the text lists them apart from the edges.
    pub vertices: Vec<Word>,
    pub counts: Option<Counts>,
    pub is_directed: bool,
    pub warnings: Vec<String>,
}

impl Listing {
    pub fn new() -> Self {
        Self {
            words: Words::new(),
            cells: vec![],
            spans: VecDeque::new(),
            ends: (vec![], 0),
            form: None,
            vertices: vec![],
            counts: None,
            is_directed: false,
            warnings: vec![],
        }
    }

    /// Adds a row, or refuses a text as soon as it is sure to be past a limit.
    pub fn push<'a>(
        &mut self,
        line: usize,
        style: Style,
        cells: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), ReadError> {
        let start = self.cells.len();
        self.cells.extend(cells.into_iter().map(|cell| self.words.add(cell)));
        // The first of three cells may number the edge.
        let row = &self.cells[start..];
        for &end in if row.len() > 2 { &row[1..2] } else { row } {
            let (is_seen, count) = &mut self.ends;
            is_seen.resize(self.words.len(), false);
            *count += usize::from(!std::mem::replace(&mut is_seen[end], true));
        }
        self.end_row(line, style, start);
        if self.ends.1 > Graph::MAX_VERTICES + SPARE {
            Err(ReadError::past_limit(line, GraphError::TooManyVertices))
        } else if self.spans.len() > Graph::MAX_EDGES + Graph::MAX_VERTICES + SPARE {
            Err(ReadError::past_limit(line, GraphError::TooManyEdges))
        } else {
            Ok(())
        }
    }

    fn end_row(&mut self, line: usize, style: Style, start: usize) {
        let (line, start, end) = (line as u32, start as u32, self.cells.len() as u32);
        self.spans.push_back(Span { line, style, start, end });
    }

    /// Replaces each row with the words that `rewrite` puts in its place, given its index.
    pub fn rewrite(
        &mut self,
        mut rewrite: impl FnMut(&mut Words, usize, Row, &mut Vec<Word>) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let (cells, spans) = (std::mem::take(&mut self.cells), std::mem::take(&mut self.spans));
        for (index, span) in spans.iter().enumerate() {
            let (row, start) = (span.row(&cells), self.cells.len());
            rewrite(&mut self.words, index, row, &mut self.cells)?;
            if self.cells.len() > start {
                self.end_row(row.line, row.style, start);
            }
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        self.spans.iter().map(|span| span.row(&self.cells))
    }

    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        self.spans.get(index).map(|span| span.row(&self.cells))
    }

    pub fn drop_first(&mut self, rows: usize) {
        self.spans.drain(..rows);
    }

    pub fn drop_last(&mut self) {
        self.spans.pop_back();
    }

    /// Drops the first row, and says so.
    pub fn skip_title(&mut self) {
        if let Some(row) = self.row(0) {
            self.warnings.push(format!(
                "line {}: {} is skipped as a title",
                row.line,
                self.quoted(row)
            ));
            self.drop_first(1);
        }
    }

    /// The style of the rows that have an edge, going by the last.
    pub fn style(&self) -> Option<Style> {
        let styles = Vec::from_iter(
            self.rows().rev().filter(|row| row.cells.len() > 1).take(9).map(|row| row.style),
        );
        styles
            .iter()
            .rev()
            .copied()
            .max_by_key(|style| styles.iter().filter(|other| *other == style).count())
    }

    /// Takes `key = value`, which may count the vertices or the edges, and is otherwise reported.
    pub fn note_setting(&mut self, line: usize, key: &str, value: &str) {
        let (name, count) = (key.to_lowercase(), value.parse().ok());
        let last = name.rsplit([' ', '_']).next().unwrap_or_default().trim_start_matches("num");
        let counts = Counts { line, ..self.counts.unwrap_or_default() };
        match (last, count) {
            ("n" | "v" | "vertices" | "nodes", Some(_)) => {
                self.counts = Some(Counts { vertices: count, ..counts })
            }
            ("m" | "e" | "edges", Some(_)) => self.counts = Some(Counts { edges: count, ..counts }),
            ("directed", _) => {
                self.is_directed = !matches!(&*value.to_lowercase(), "false" | "0" | "no")
            }
            _ => {
                self.warnings.push(format!("line {line}: the setting {} is not used", quoted(key)))
            }
        }
    }

    /// A word as a vertex's number. A data frame writes `3.0` for 3.
    pub fn whole(&self, word: Word) -> Option<u64> {
        let text = &self.words[word];
        let digits = text.strip_suffix(".0").unwrap_or(text);
        is_digits(digits).then(|| digits.parse().ok()).flatten()
    }

    /// A word as a weight.
    pub fn number(&self, word: Word) -> Option<f64> {
        let text = &self.words[word];
        let has_digit = text.contains(|digit: char| digit.is_ascii_digit());
        has_digit.then(|| text.parse().or_else(|_| text.replace(',', ".").parse()).ok()).flatten()
    }

    pub fn is_text(&self, word: Word) -> bool {
        word != EMPTY && self.number(word).is_none()
    }

    pub fn quoted(&self, row: Row) -> String {
        quoted(&Vec::from_iter(row.cells.iter().take(24).map(|&word| &self.words[word])).join(" "))
    }
}

impl Span {
    fn row<'a>(&self, cells: &'a [Word]) -> Row<'a> {
        Row {
            line: self.line as usize,
            style: self.style,
            cells: &cells[self.start as usize..self.end as usize],
        }
    }
}
