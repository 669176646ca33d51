//! Nabner lines.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::{Builder, every_two};
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line on which no two digits are equal or consecutive.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Nabner {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for Nabner {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "nabner"
    }

    fn meaning(&self, _: usize) -> String {
        "any two of its digits differ by at least 2".into()
    }

    fn legend(&self) -> Option<String> {
        looks::band_legend(Ink::Yellow, "N")
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.cells(&self.cells, 2)?;
        to.pairs(every_two(&line), |one, other| one.abs_diff(other) >= 2)?;
        if line.len() > to.size() { Ok(()) } else { to.all_different(&line) }
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.sorted(&self.cells).windows(2).all(|two| two[0] + 2 <= two[1])
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::tagged_band(&self.cells, Ink::Yellow, "N")
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 2..=3, random) }
    }
}
