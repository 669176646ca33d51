//! Killer cages.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::samples;
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells whose digits differ and have a given sum.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// What the digits add up to.
    pub sum: u32,
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for Cage {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        "cage"
    }

    fn meaning(&self, _: usize) -> String {
        "the digits differ, and add up to the number in its corner".into()
    }

    fn clue(&self) -> Option<String> {
        Some(self.sum.to_string())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let cells = to.set(&self.cells)?;
        to.all_different(&cells)?;
        to.sum(&cells, self.sum)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.total(&self.cells) == self.sum && grid.all_differ(&self.cells)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        Mark::outline(&self.cells, self.sum, Ink::Plain)
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let cells = samples::places(geometry, 2..=4, random);
        Self { sum: samples::total(geometry, cells.len(), random), cells }
    }

    fn name(&self, number: usize) -> String {
        format!("cage {number}")
    }

    fn spoken(&self, number: usize, _: &[Place], _: usize) -> String {
        format!("cage {number} with sum {}", self.sum)
    }

    fn description(&self, number: usize) -> String {
        format!("cage {number}, with sum {}, which starts at {}", self.sum, self.start())
    }

    fn why_impossible(&self, _: usize, size: usize) -> String {
        let (length, sum) = (self.cells.len() as u64, u64::from(self.sum));
        let least = length * (length + 1) / 2;
        let most = length * (size as u64 + 1) - least;
        let fault = format!("the cage at {} cannot add up to {sum}", self.start());
        match sum {
            _ if sum < least => format!("{fault}: the least is {least}"),
            _ if sum > most => format!("{fault}: the most is {most}"),
            _ => fault,
        }
    }
}

impl Cage {
    /// Where its sum is written.
    fn start(&self) -> String {
        let [row, column] = self.cells.iter().min().copied().unwrap_or_default();
        format!("row {}, column {}", row + 1, column + 1)
    }
}
