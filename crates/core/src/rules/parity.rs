//! Odd and even cells.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::samples;
use crate::drawing::{Ink, Mark, centre};
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells whose digits are odd.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Odd {
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for Odd {
    const FORM: Form = Form::Marked;

    fn noun(&self) -> &'static str {
        "odd cell"
    }

    fn meaning(&self, _: usize) -> String {
        "its digit is odd".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a grey circle".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.digits(&to.cells(&self.cells, 1)?, |digit| digit % 2 == 1)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.along(&self.cells).iter().all(|digit| digit & 1 == 1)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        self.cells
            .iter()
            .map(|&cell| Mark::circle(centre(cell), 37).solid().faint(Ink::Grey))
            .collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 1..=3, random) }
    }
}

/// Cells whose digits are even.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Even {
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for Even {
    const FORM: Form = Form::Marked;

    fn noun(&self) -> &'static str {
        "even cell"
    }

    fn meaning(&self, _: usize) -> String {
        "its digit is even".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a grey square".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.digits(&to.cells(&self.cells, 1)?, |digit| digit % 2 == 0)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.along(&self.cells).iter().all(|digit| digit & 1 == 0)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        self.cells
            .iter()
            .map(|&cell| Mark::square(centre(cell), 72).solid().faint(Ink::Grey))
            .collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 1..=3, random) }
    }
}
