//! Row and column indexing, as in 159 sudoku.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark, centre, shifted};
use crate::geometry::{Geometry, LayoutError, Place};

/// What an indexing cell's digit names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    /// The row in which the cell's column has the cell's row number.
    Row,
    /// The column in which the cell's row has the cell's column number.
    Column,
}

/// Cells whose digit says where their own row or column number stands.
///
/// Where grids overlap, a cell counts within the first grid that has it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Index {
    /// The cells.
    pub cells: Vec<Place>,
    /// What the digit names.
    pub of: Axis,
}

impl RuleKind for Index {
    const FORM: Form = Form::Marked;

    fn noun(&self) -> &'static str {
        if self.of == Axis::Row { "row index" } else { "column index" }
    }

    fn meaning(&self, _: usize) -> String {
        match self.of {
            Axis::Row => "its digit is the row in which its column has its row number",
            Axis::Column => "its digit is the column in which its row has its column number",
        }
        .into()
    }

    fn legend(&self) -> Option<String> {
        let (ink, tag) = self.style();
        looks::band_legend(ink, tag)
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (geometry, axis) = (to.geometry, usize::from(self.of == Axis::Column));
        for cell in to.cells(&self.cells, 1)? {
            let place = geometry.place(cell);
            let start = geometry.corner_of(place)[axis];
            let along = |step: usize| {
                let mut other = place;
                other[axis] = start + step;
                geometry.cell(other)
            };
            let line: Vec<usize> = (0..to.size()).filter_map(along).collect();
            to.points_at(cell, &line, (place[axis] - start + 1) as u32)?;
        }
        Ok(())
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.cells.iter().all(|&[row, column]| {
            let [top, left] = grid.geometry.corner_of([row, column]);
            let named = grid.along(&[[row, column]])[0] as usize - 1;
            match self.of {
                Axis::Row => grid.at([top + named, column]) == Some((row - top + 1) as u32),
                Axis::Column => grid.at([row, left + named]) == Some((column - left + 1) as u32),
            }
        })
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let (ink, tag) = self.style();
        let corner = if self.of == Axis::Row { [-36, 36] } else { [36, 36] };
        let marks =
            |&cell| [Mark::shade(cell, ink), Mark::text(tag, shifted(centre(cell), corner), 20)];
        self.cells.iter().flat_map(marks).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::places(geometry, 1..=2, random),
            of: if random.bool() { Axis::Row } else { Axis::Column },
        }
    }

    fn name(&self, _: usize) -> String {
        format!(
            "the {} at {}",
            self.noun(),
            looks::cell_list(&self.cells[..self.cells.len().min(3)])
        ) + if self.cells.len() > 3 { " and more" } else { "" }
    }
}

impl Index {
    fn style(&self) -> (Ink, &'static str) {
        if self.of == Axis::Row { (Ink::Green, "R") } else { (Ink::Red, "C") }
    }
}
