//! Renban lines.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::constraints::Relation;
use crate::digits::every_digit;
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose digits differ and form one unbroken run, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Renban {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for Renban {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "renban"
    }

    fn meaning(&self, _: usize) -> String {
        "the digits form an unbroken run, in any order".into()
    }

    fn legend(&self) -> Option<String> {
        looks::band_legend(Ink::Purple, "R")
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.cells(&self.cells, 2)?;
        let cells = to.set(&self.cells)?;
        let runs = (0..=to.size() - cells.len()).map(|below| every_digit(cells.len()) << below);
        to.add(Relation::OneOfSets(runs.collect()), &cells)?;
        to.all_different(&cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.sorted(&self.cells).windows(2).all(|two| two[0] + 1 == two[1])
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::tagged_band(&self.cells, Ink::Purple, "R")
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 2..=3, random) }
    }
}
