//! Entropic lines.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line on which any three successive digits are a low, a middle and a high one.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Entropic {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for Entropic {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "entropic line"
    }

    fn meaning(&self, size: usize) -> String {
        let third = size / 3;
        format!(
            "any three successive digits are one each of 1-{third}, {}-{} and {}-{size}",
            third + 1,
            2 * third,
            2 * third + 1
        )
    }

    fn legend(&self) -> Option<String> {
        looks::band_legend(Ink::Orange, "E")
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (line, size) = (to.path(&self.cells, 2)?, to.size() as u32);
        to.check(size % 3 == 0, &format!("needs a size that 3 divides, not {size}"), &self.cells)?;
        to.cycle(&line, 3, |digit| (digit - 1) / (size / 3))
    }

    fn holds(&self, grid: &Filled) -> bool {
        let thirds: Vec<u32> =
            grid.along(&self.cells).iter().map(|digit| (3 * digit).div_ceil(grid.size())).collect();
        (0..thirds.len())
            .all(|index| !thirds[index.saturating_sub(2)..index].contains(&thirds[index]))
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::tagged_band(&self.cells, Ink::Orange, "E")
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::line(geometry, 2..=4, random) }
    }
}
