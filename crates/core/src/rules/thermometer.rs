//! Thermometers.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::{Builder, apart};
use super::kind::{Filled, Form, RuleKind};
use super::samples;
use crate::drawing::{Ink, Mark, centre};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose digits rise from its first cell, the bulb.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Thermometer {
    /// The cells, from the bulb on.
    pub cells: Vec<Place>,
    /// Whether a digit may also equal the one before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slow: bool,
}

impl RuleKind for Thermometer {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        if self.slow { "slow thermometer" } else { "thermometer" }
    }

    fn meaning(&self, _: usize) -> String {
        if self.slow { "digits never fall from the bulb on" } else { "digits rise from the bulb" }
            .into()
    }

    fn legend(&self) -> Option<String> {
        self.slow.then(|| "dotted".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = if self.slow { to.path(&self.cells, 2)? } else { to.cells(&self.cells, 2)? };
        to.pairs(apart(&line, 1), |lower, upper| lower < upper || self.slow && lower == upper)?;
        // This follows from the pairs, and lets deductions about houses see the whole line.
        if self.slow || line.len() > to.size() { Ok(()) } else { to.all_different(&line) }
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.along(&self.cells).is_sorted() && (self.slow || grid.all_differ(&self.cells))
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let bulb =
            self.cells.first().map(|&cell| Mark::circle(centre(cell), 39).solid().faint(Ink::Grey));
        let stem = Mark::band(&self.cells, Ink::Grey).width(28).dashed(if self.slow {
            &[0, 33]
        } else {
            &[]
        });
        bulb.into_iter().chain([stem]).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 2..=3, random), slow: random.bool() }
    }

    fn spoken(&self, number: usize, places: &[Place], index: usize) -> String {
        match index {
            0 => format!("{} {number}, bulb", self.noun()),
            _ => format!("{} {number}, cell {} of {}", self.noun(), index + 1, places.len()),
        }
    }
}
