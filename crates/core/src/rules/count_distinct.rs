//! Cells that count different digits.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::samples;
use crate::constraints::Relation;
use crate::drawing::{Ink, Mark, centre};
use crate::geometry::{Geometry, LayoutError, Place};

/// A cell whose digit is the number of different digits in some others.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct CountDistinct {
    /// The cell that counts, and then the others.
    pub cells: Vec<Place>,
}

impl RuleKind for CountDistinct {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "distinct count"
    }

    fn meaning(&self, _: usize) -> String {
        "the digit in its square is the number of different digits on the rest of it".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a square on a yellow line".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.add(Relation::CountDistinct, &to.path(&self.cells, 2)?)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let mut others = grid.sorted(&self.cells[1..]);
        others.dedup();
        grid.at(self.cells[0]) == Some(others.len() as u32)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let frame = self
            .cells
            .first()
            .map(|&cell| Mark::square(centre(cell), 76).ink(Ink::Yellow).width(5));
        frame.into_iter().chain([Mark::band(&self.cells, Ink::Yellow).width(12)]).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::line(geometry, 2..=5, random) }
    }
}
