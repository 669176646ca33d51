//! Houses: sets of cells that must differ.

use std::fmt;

use super::Source;

/// What sort of house a set of cells is, for messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row, numbered from the top of the board.
    Row,
    /// A column, numbered from the left of the board.
    Column,
    /// A box, numbered in reading order within its grid.
    Box,
    /// A jigsaw region, numbered in the order of their first cells.
    Region,
    /// A long diagonal: the falling one is 1, the rising one 2.
    Diagonal,
    /// Any other, which comes from a rule and has that rule's name.
    Extra,
}

/// A set of cells that must all differ. It displays as "row 3", "box 2 of grid 4" or "cage 7".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    kind: HouseKind,
    number: usize,
    /// Where there are several grids, the one that this house belongs to, from 1.
    grid: Option<usize>,
    source: Option<Source>,
    cells: Vec<usize>,
}

impl House {
    pub(crate) fn of_grid(
        kind: HouseKind,
        number: usize,
        grid: Option<usize>,
        cells: Vec<usize>,
    ) -> Self {
        Self { kind, number, grid, source: None, cells }
    }

    pub(crate) fn of_rule(source: Source, cells: &[usize]) -> Self {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        Self { kind: HouseKind::Extra, number: 0, grid: None, source: Some(source), cells }
    }

    /// Whether this is a row, a column, a box and so on.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// The cells, as ascending indices in reading order from 0. Only a house with as many cells as
    /// there are digits must hold every digit.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The index of its rule in [`Puzzle::rules`](crate::Puzzle::rules), unless it is a part of
    /// the grid itself.
    pub fn rule(&self) -> Option<usize> {
        self.source.as_ref().map(|source| source.rule)
    }
}

impl fmt::Display for House {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number;
        match (&self.source, self.kind) {
            (Some(source), _) => formatter.write_str(&source.name),
            (_, HouseKind::Row) => write!(formatter, "row {number}"),
            (_, HouseKind::Column) => write!(formatter, "column {number}"),
            (_, HouseKind::Box) => write!(formatter, "box {number}"),
            (_, HouseKind::Diagonal) if number == 1 => write!(formatter, "the falling diagonal"),
            (_, HouseKind::Diagonal) => write!(formatter, "the rising diagonal"),
            _ => write!(formatter, "region {number}"),
        }?;
        self.grid.map_or(Ok(()), |grid| write!(formatter, " of grid {grid}"))
    }
}
