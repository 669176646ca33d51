//! Sums whose digits may repeat, and may have weights.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::samples;
use crate::drawing::{Ink, Mark, centre, shifted};
use crate::geometry::{Geometry, LayoutError, Place};

/// The largest weight, either side of 0.
const MAX_WEIGHT: u32 = 1_000_000;

/// Cells whose digits, each times its weight, add up to a value.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Sum {
    /// The cells. One that is listed twice counts twice.
    pub cells: Vec<Place>,
    /// The total.
    pub value: i32,
    /// A weight for each cell. Left out, all are 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weights: Vec<i32>,
}

impl RuleKind for Sum {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        "sum"
    }

    fn meaning(&self, _: usize) -> String {
        match self.weights[..] {
            [] => "the digits may repeat, and add up to the number in its corner",
            _ => "the digits, each times its small factor, add up to the number in its corner",
        }
        .into()
    }

    fn legend(&self) -> Option<String> {
        Some("a dotted teal outline".into())
    }

    fn clue(&self) -> Option<String> {
        Some(self.value.to_string())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let cells = to.path(&self.cells, 1)?;
        to.check(
            [0, cells.len()].contains(&self.weights.len()),
            "needs a weight for each cell",
            &self.cells,
        )?;
        let are_small = self.weights.iter().all(|weight| weight.unsigned_abs() <= MAX_WEIGHT);
        to.check(are_small, "has a weight past the limit of 1,000,000", &self.cells)?;
        let weights = self.weights.iter().map(|&weight| weight.into()).chain(std::iter::repeat(1));
        to.weighted_sum(cells.into_iter().zip(weights).collect(), self.value.into())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let weight = |index| self.weights.get(index).map_or(1, |&weight| i64::from(weight));
        let digits = grid.along(&self.cells);
        (0..digits.len()).map(|index| weight(index) * i64::from(digits[index])).sum::<i64>()
            == self.value.into()
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let factor = |(&cell, weight)| {
            Mark::text(format!("×{weight}"), shifted(centre(cell), [18, 30]), 18).ink(Ink::Teal)
        };
        let factors =
            self.cells.iter().zip(&self.weights).filter(|(_, weight)| **weight != 1).map(factor);
        Mark::outline(&self.cells, self.value, Ink::Teal).into_iter().chain(factors).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let cells = samples::line(geometry, 1..=4, random);
        let weights: Vec<i32> =
            cells.iter().map(|_| [-1, 1, 1, 2, -3, 0, 100][random.usize(..7)]).collect();
        let weights = if random.bool() { weights } else { Vec::new() };
        let term =
            |index| weights.get(index).unwrap_or(&1) * samples::digit(geometry, random) as i32;
        Self { value: (0..cells.len()).map(term).sum(), cells, weights }
    }

    fn spoken(&self, number: usize, _: &[Place], index: usize) -> String {
        let weight = self.weights.get(index).map(|weight| format!(", times {weight}"));
        format!("sum {number} with total {}{}", self.value, weight.unwrap_or_default())
    }
}
