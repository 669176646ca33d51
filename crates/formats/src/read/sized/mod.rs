//! Bare text of other sizes than 9x9.
//!
//! No one line shows its size: 16 cells are a 4x4 grid, a row of a 16x16 one or a piece of a 9x9
//! one. So such lines are held until their paragraph ends, and what is then no grid of another
//! size goes on to the 9x9 reading, and to its errors.

mod grid;
mod line;

use std::ops::RangeInclusive;

use lexidoku_core::Layout;

use self::grid::{has_labels, usual_width};
pub(super) use self::line::Kind;
use self::line::Line;
use super::account::beside;
use super::draft::{Item, symbols};
use super::fields;
use super::values::{self, MIN_SIZE, side_of};
use crate::error::ReadError;
use crate::text::{counted, title};
use crate::{CELLS, MAX_TEXT_BYTES, SIZE, Symbols};

/// More lines than the 81 numbers of a 9x9 grid can fill. A paragraph is read in such parts.
const ENOUGH_ROWS: usize = 100;

#[derive(Default)]
pub(super) struct Paragraph {
    /// Every line as it came, with its number.
    pub raw: Vec<(u64, String)>,
    lines: Vec<Line>,
    bytes: usize,
    after_gap: bool,
    has_empty_line: bool,
    at_empty_line: bool,
}

/// The puzzles in a paragraph, and the lines that they take up.
pub(super) struct Claim {
    pub items: Vec<Item>,
    pub lines: RangeInclusive<u64>,
    /// Whether each puzzle took one line.
    pub is_one_line: bool,
}

impl Kind {
    /// Whether a paragraph can start here.
    pub fn opens(&self) -> bool {
        let Self::Cells(line) = self else { return false };
        let is_classic = [SIZE, CELLS].contains(&line.width()) && line.has_digits();
        !is_classic && (line.width() >= MIN_SIZE || line.separator == Some('\t'))
    }

    /// Whether the line is too long for a row, and so is a paragraph of its own.
    pub fn stands_alone(&self) -> bool {
        matches!(self, Self::Cells(line) if line.width() >= CELLS)
    }

    /// Whether it is one row of a large grid, which in brackets is as long as a list of 81.
    pub fn is_long_row(&self) -> bool {
        matches!(self, Self::Cells(line) if (SIZE + 1..=Layout::MAX_SIZE).contains(&line.width()))
    }
}

impl Paragraph {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.raw.is_empty()
    }

    /// Adds a line, and tells whether the paragraph ends with it.
    pub fn push(&mut self, number: u64, raw: &str, kind: Kind) -> bool {
        let follows_empty_line =
            std::mem::replace(&mut self.at_empty_line, matches!(kind, Kind::Empty));
        self.raw.push((number, raw.to_owned()));
        self.bytes += raw.len().max(SIZE);
        let ends = match kind {
            Kind::Cells(line) => {
                let (width, after_gap) = (line.width(), std::mem::take(&mut self.after_gap));
                self.lines.push(Line { after_gap, ..line });
                width >= CELLS || self.is_enough(width)
            }
            // A second empty line shows nothing that the first did not.
            Kind::Empty => !follows_empty_line && self.ends_at_empty_line(),
            Kind::Rule | Kind::Other => {
                self.after_gap = true;
                false
            }
        };
        ends || self.bytes > MAX_TEXT_BYTES / 10
    }

    /// Holds a comment where it stands between the rows of one grid, and tells whether it does.
    pub fn takes_comment(&mut self, number: u64, raw: &str) -> bool {
        let rows = self.rows();
        let width = usual_width(&rows);
        let alike = rows.iter().filter(|row| row.width() == width).count();
        let is_amid = (2..width).contains(&alike) && !are_whole_grids(&rows);
        let takes = is_amid && self.raw.len() < ENOUGH_ROWS;
        self.raw.extend(takes.then(|| (number, raw.to_owned())));
        takes
    }

    fn is_enough(&self, width: usize) -> bool {
        let is_whole =
            || self.lines.iter().filter(|line| self.is_row(line)).count().is_multiple_of(width);
        let lines = self.lines.len();
        lines >= ENOUGH_ROWS && (is_whole() || lines >= 2 * ENOUGH_ROWS)
    }

    /// Empty lines also stand between bands, of which there are at least two.
    fn ends_at_empty_line(&mut self) -> bool {
        let rows = self.rows();
        let (width, is_first) = (usual_width(&rows), !self.has_empty_line);
        (self.after_gap, self.has_empty_line) = (true, true);
        // The 81 numbers of a 9x9 grid may break anywhere.
        let is_digit = |cell: &String| matches!(cell.as_bytes(), [b'0'..=b'9']);
        let is_square = rows.len() == width && rows.iter().all(|row| row.width() == width);
        if rows.iter().all(|row| row.cells.iter().all(is_digit))
            && rows.iter().any(|row| !row.is_run)
            && !is_square
            && width != SIZE
            && rows.iter().map(Line::width).sum::<usize>() < CELLS
        {
            return false;
        }
        // Labels may skip the letter I.
        let is_labelled_classic = (SIZE + 1..=SIZE + 2).contains(&width)
            && rows.len() >= SIZE
            && has_labels(&rows[rows.len() - SIZE..rows.len() - 1]);
        rows.len() >= width
            || is_first && rows.len() * 2 > width + 2
            || is_labelled_classic
            || are_whole_grids(&rows) && rows.iter().any(Line::has_repeats)
    }

    /// Keeps a line such as `- - - -` only where the other rows write their blanks that way.
    fn is_row(&self, line: &Line) -> bool {
        let Some(blank) = line.filler() else { return true };
        self.lines.iter().filter(|other| other.filler().is_none()).any(|other| {
            (other.width(), &other.groups) == (line.width(), &line.groups)
                && other.cells.iter().any(|cell| cell == blank)
        })
    }

    fn rows(&self) -> Vec<Line> {
        let (mut rows, mut after_rule) = (Vec::new(), false);
        for line in &self.lines {
            let is_row = self.is_row(line);
            rows.extend(
                is_row.then(|| Line { after_gap: line.after_gap || after_rule, ..line.clone() }),
            );
            after_rule = !is_row;
        }
        rows
    }

    /// `amid_classic` says that a 9x9 puzzle stands on the line before or after, so that a short
    /// line is a piece of another.
    pub fn claim(&self, chosen: Option<Symbols>, amid_classic: bool) -> Option<Claim> {
        let mut rows = self.rows();
        if let [line] = &rows[..]
            && line.width() >= CELLS
        {
            let item = long_line(line, chosen)?;
            let lines = line.number..=line.number;
            return Some(Claim { items: vec![item], lines, is_one_line: true });
        }
        // A table of puzzles may have empty rows, which are no small grid.
        if amid_classic && rows.iter().flat_map(|row| &row.cells).all(String::is_empty) {
            return None;
        }
        drop_captions(&mut rows);
        let lines = rows.first()?.number..=rows.last()?.number;
        if !are_whole_grids(&rows) {
            return grid::read(rows, chosen).map(|items| Claim {
                items,
                lines,
                is_one_line: false,
            });
        }
        let cells = usual_width(rows.iter().filter(|row| row.is_whole_grid()));
        let read = |line: &Line| match line.is_whole_grid() || line.width() == cells {
            true => whole_grid(line, chosen),
            false => Err(wrong_length(line, cells)),
        };
        (!amid_classic).then(|| Claim {
            items: rows.iter().map(read).collect(),
            lines,
            is_one_line: true,
        })
    }
}

/// Drops a title above the rows and a page number below them.
fn drop_captions(rows: &mut Vec<Line>) {
    let width = usual_width(&*rows);
    let has_tabs = rows.iter().any(|row| row.separator == Some('\t'));
    let is_caption = |row: &Line| {
        let is_word = row.is_run && row.past_nine() * 2 > row.width();
        let is_short = row.width() * 2 <= width.min(2 * SIZE - 1) && !has_tabs;
        rows.len() != width && !row.is_whole_grid() && (is_short || is_word && row.width() != width)
    };
    let above = rows.iter().take_while(|row| is_caption(row)).count();
    let below = rows[above..].iter().rev().take_while(|row| is_caption(row)).count();
    rows.truncate(rows.len() - below);
    rows.drain(..above);
}

/// Whether each line is a small grid. Sixteen 4x4 grids repeat values within a line, and the rows
/// of one 16x16 grid have larger values.
fn are_whole_grids(rows: &[Line]) -> bool {
    let width = usual_width(rows);
    let whole = rows.iter().filter(|row| row.is_whole_grid()).count();
    let repeating = rows.iter().filter(|row| row.has_repeats()).count();
    let is_one_grid = rows.len() + 2 >= width
        && (rows.len() - whole > repeating || repeating == 0 && rows.len() == width);
    whole * 2 > rows.len() && !is_one_grid
}

/// A line with at least the cells of a 9x9 grid.
fn long_line(line: &Line, chosen: Option<Symbols>) -> Option<Item> {
    let cells = line.width();
    let Some(side) = side_of(cells) else {
        let side = (cells + cells.isqrt()).isqrt();
        let is_grid = side > SIZE
            && line.past_nine() > side / 2
            && cells - line.past_nine() > side
            && (line.groups.len() <= 1 || !line.is_run);
        return is_grid.then(|| Err(wrong_length(line, side * side)));
    };
    let zeros = line.cells.iter().filter(|cell| *cell == "0").count();
    let is_hex = zeros == side || zeros > 0 && zeros + line.givens().count() < cells;
    let may_be_classic = match side {
        SIZE => line.has_digits() || line.past_nine() == 0,
        _ if line.past_nine() > 0 || !line.is_run || chosen.is_some() => false,
        10 | 11 => line.has_digits() && !is_hex,
        _ => cells.is_multiple_of(CELLS) && (line.has_digits() || side > Layout::MAX_SIZE),
    };
    (!may_be_classic).then(|| whole_grid(line, chosen))
}

fn whole_grid(line: &Line, chosen: Option<Symbols>) -> Item {
    let mut draft = values::sudoku(&line.texts().collect::<Vec<_>>(), None, chosen)?;
    for grid in &line.beside {
        beside::take(&mut draft, &symbols(grid).collect::<Vec<_>>(), fields::BESIDE);
    }
    fields::take_words(&mut draft, &line.rest);
    draft.title = title(&line.rest);
    Ok(draft.at(line.number))
}

fn wrong_length(line: &Line, cells: usize) -> ReadError {
    ReadError::at(line.number, format!("{}, expected {cells}", counted(line.width(), "cell")))
}
