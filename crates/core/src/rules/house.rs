//! Extra houses.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::samples;
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells whose digits differ, such as a windoku's window.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct ExtraHouse {
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for ExtraHouse {
    const FORM: Form = Form::Set;
    const IS_CLUE: bool = false;

    fn noun(&self) -> &'static str {
        "extra house"
    }

    fn meaning(&self, _: usize) -> String {
        "no digit repeats".into()
    }

    fn legend(&self) -> Option<String> {
        Some("shaded".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.all_different(&to.set(&self.cells)?)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_differ(&self.cells)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        self.cells.iter().map(|&cell| Mark::shade(cell, Ink::Grey)).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 2..=geometry.size(), random) }
    }

    fn name(&self, number: usize) -> String {
        format!("extra house {number}")
    }
}
