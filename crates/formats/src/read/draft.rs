//! Cells, and a puzzle while its cells are being read.

use std::mem::discriminant;

use lexidoku_core::{Blocks, Layout, Puzzle};

use super::extra::Extra;
use crate::entry::Entry;
use crate::error::ReadError;
use crate::text::{counted, quote};
use crate::{CELLS, Note, SIZE};

/// A puzzle, or the fault that stands for one.
pub(super) type Item = Result<Draft, ReadError>;

/// Enough to show, and to keep a draft small whatever follows it.
const MOST_EXTRAS: usize = 16;

pub(super) const EVERY_DIGIT: u32 = (1 << SIZE) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// A digit, or 0 for a blank.
    Given(u8),
    /// A player's digit.
    Entered(u8),
    /// Pencil marks, where bit 0 stands for the digit 1.
    Marks(u32),
}

impl Cell {
    pub const BLANK: Self = Self::Given(0);

    /// Pencil marks from a format that writes a filled cell as a single mark.
    pub fn from_marks(mask: u32) -> Self {
        if mask.is_power_of_two() { Self::Given(mask.ilog2() as u8 + 1) } else { Self::Marks(mask) }
    }

    /// The cell at `index` from its text: a digit, a blank or nothing.
    pub fn parse(text: &str, index: usize) -> Result<Self, String> {
        // Tables of floating-point numbers write 5 as "5." or "5.0".
        let number = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let place = || place(index);
        match (text.as_bytes(), number.parse()) {
            ([], _) => Ok(Self::BLANK),
            (&[symbol], _) if is_blank(symbol.into()) => Ok(Self::BLANK),
            (_, Ok(digit @ 0..=9)) if is_number(number) => Ok(Self::Given(digit)),
            _ if text.len() < 20 && is_number(text.strip_prefix('-').unwrap_or(text)) => {
                Err(format!("value {text} at {} is not 1-9", place()))
            }
            _ if text.chars().count() == 1 => {
                Err(format!("character {} at {}", quote(text).replace('"', "'"), place()))
            }
            _ => Err(format!("{} at {} is not a digit or a blank", quote(text), place())),
        }
    }

    /// A cell of a pencilmark grid: its candidates, or `u5` for a player's 5.
    pub fn parse_marks(text: &str) -> Option<Self> {
        if let [b'u', digit @ b'1'..=b'9'] = text.as_bytes() {
            return Some(Self::Entered(digit - b'0'));
        }
        let add = |mask: u32, symbol: u8| {
            let bit = matches!(symbol, b'1'..=b'9').then(|| 1 << (symbol - b'1'))?;
            (mask & bit == 0).then_some(mask | bit)
        };
        text.bytes().try_fold(0, add).filter(|&mask| mask != 0).map(Self::from_marks)
    }
}

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '*' | 'x' | 'X' | '-' | '?')
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Each character as text.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(start, symbol)| &text[start..][..symbol.len_utf8()])
}

pub(super) fn place(index: usize) -> String {
    format!("row {}, column {}", index / SIZE + 1, index % SIZE + 1)
}

pub(super) fn wrong_cell_count(cells: usize) -> String {
    format!("{}, expected {CELLS}", counted(cells, "cell"))
}

pub(super) fn wrong_row_count(rows: usize) -> String {
    format!("{}, expected {SIZE}", counted(rows, "row"))
}

pub(super) fn wrong_row_length(row: usize, cells: usize) -> String {
    format!("row {} has {}, expected {SIZE}", row + 1, counted(cells, "cell"))
}

pub(super) fn unsupported(rule: &str) -> String {
    format!("the rule {} is not supported", quote(rule))
}

/// The usual box of a cell, from 0. A grid without boxes has its rows.
pub(super) fn box_of(cell: usize, size: usize) -> usize {
    match Layout::new(size).blocks {
        Blocks::Boxes { rows, columns } => cell / size / rows * rows + cell % size / columns,
        _ => cell / size,
    }
}

/// Whether a region id for each cell marks out the usual boxes.
pub(super) fn are_boxes<T: PartialEq>(ids: impl Iterator<Item = T>, size: usize) -> bool {
    let ids: Vec<T> = ids.collect();
    let boxes: Vec<usize> = (0..size * size).map(|cell| box_of(cell, size)).collect();
    let agree = |one: usize, other: usize| (ids[one] == ids[other]) == (boxes[one] == boxes[other]);
    ids.len() == boxes.len() && (0..ids.len()).all(|one| (0..one).all(|other| agree(one, other)))
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    /// The line where it starts.
    pub line: u64,
    pub cells: Vec<Cell>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub description: Option<String>,
    /// `None` for classic sudoku.
    pub layout: Option<Layout>,
    /// What was assumed about the layout.
    pub note: Option<Note>,
    /// What else came with it.
    pub extras: Vec<Extra>,
}

impl Draft {
    pub fn new(cells: Vec<Cell>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let cells = puzzle.givens().iter().copied().map(Cell::Given).collect();
        let mut draft = Self { layout: Some(puzzle.layout().clone()), ..Self::new(cells) };
        for (index, &mask) in puzzle.candidates().unwrap_or_default().iter().enumerate() {
            draft.restrict(index, mask);
        }
        draft
    }

    /// From the text of each cell in reading order.
    pub fn parse<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let cells = texts.enumerate().map(|(index, text)| Cell::parse(text, index));
        let cells = cells.collect::<Result<Vec<_>, _>>()?;
        if cells.len() == CELLS { Ok(Self::new(cells)) } else { Err(wrong_cell_count(cells.len())) }
    }

    pub fn is_full(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell, Cell::Given(1..)))
    }

    /// Leaves a cell only the candidates in `mask`, unless it is filled.
    pub fn restrict(&mut self, index: usize, mask: u32) {
        self.cells[index] = match self.cells[index] {
            Cell::BLANK => Cell::Marks(mask),
            Cell::Marks(marks) => Cell::Marks(marks & mask),
            filled => filled,
        };
    }

    pub fn at(self, line: u64) -> Self {
        Self { line, ..self }
    }

    pub fn add(&mut self, extra: Extra) {
        // Solutions may be harmless, so they must leave room for what is not.
        let is_like = |other: &&Extra| discriminant(*other) == discriminant(&extra);
        if self.extras.iter().filter(is_like).count() < MOST_EXTRAS && !self.extras.contains(&extra)
        {
            self.extras.push(extra);
        }
    }

    pub fn set_title(&mut self, title: Option<String>) {
        title.as_deref().and_then(Extra::title).into_iter().for_each(|extra| self.add(extra));
        self.title = title;
    }

    pub fn is_classic(&self) -> bool {
        self.layout.as_ref().is_none_or(|layout| *layout == Layout::new(SIZE))
    }

    /// Each cell's given or entry, or 0.
    pub fn digits(&self) -> Vec<u8> {
        let digit = |cell: &Cell| match *cell {
            Cell::Given(digit) | Cell::Entered(digit) => digit,
            Cell::Marks(_) => 0,
        };
        self.cells.iter().map(digit).collect()
    }

    /// The puzzle, leaving the extras aside.
    pub fn entry(&self) -> Result<Entry, ReadError> {
        let every_digit = self.layout.as_ref().map_or(EVERY_DIGIT, |layout| (1 << layout.size) - 1);
        let masks = self.cells.iter().map(|cell| match *cell {
            Cell::Marks(mask) => mask,
            _ => every_digit,
        });
        let entries = self.cells.iter().filter(|cell| matches!(cell, Cell::Entered(1..))).count();
        let (line, givens) = (self.line, self.digits());
        let mut puzzle = match self.layout.clone() {
            Some(layout) => Puzzle::empty(layout).and_then(|empty| empty.with_givens(&givens)),
            None => Puzzle::classic(&givens),
        };
        if masks.clone().any(|mask| mask != every_digit) {
            puzzle = puzzle.and_then(|puzzle| puzzle.with_candidates(&masks.collect::<Vec<_>>()));
        }
        let puzzle = puzzle.map_err(|error| ReadError::at(line, error.to_string()))?;
        let notes = self.note.iter().cloned().chain(puzzle.candidates().map(|_| Note::Candidates));
        let notes = notes.chain((entries > 0).then_some(Note::Entries(entries))).collect();
        let (author, description) = (self.author.clone(), self.description.clone());
        Ok(Entry { puzzle, line, title: self.title.clone(), author, description, notes })
    }
}
