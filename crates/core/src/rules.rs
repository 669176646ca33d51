//! Rules as data: the digits, the cells, and the houses whose cells must differ.

use std::fmt;
use std::sync::LazyLock;

/// What sort of house a set of cells is, for messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row, numbered from the top.
    Row,
    /// A column, numbered from the left.
    Column,
    /// A box, numbered in reading order.
    Box,
}

/// A set of cells that must all differ. It displays as "row 3".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    kind: HouseKind,
    number: usize,
    cells: Vec<usize>,
}

impl House {
    /// Whether this is a row, a column or a box.
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// The cells, as indices in reading order from 0.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(formatter, "{kind} {}", self.number)
    }
}

/// The shape of a puzzle, without its givens.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub size: usize,
    pub houses: Vec<House>,
}

pub(crate) static CLASSIC: LazyLock<Rules> = LazyLock::new(|| {
    let houses_of = |kind: HouseKind, house_of: fn(usize) -> usize| {
        (0..9).map(move |house| House {
            kind,
            number: house + 1,
            cells: (0..81).filter(|&cell| house_of(cell) == house).collect(),
        })
    };
    let houses = houses_of(HouseKind::Row, |cell| cell / 9)
        .chain(houses_of(HouseKind::Column, |cell| cell % 9))
        .chain(houses_of(HouseKind::Box, |cell| cell / 27 * 3 + cell % 9 / 3))
        .collect();
    Rules { size: 9, houses }
});
