//! White dots.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::{Builder, apart};
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place, short_name};

/// Two cells whose digits have a given difference.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Difference {
    /// The two cells.
    pub cells: Vec<Place>,
    /// The difference. Left out, it is 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
}

impl RuleKind for Difference {
    const FORM: Form = Form::Edge;

    fn noun(&self) -> &'static str {
        "white dot"
    }

    fn meaning(&self, _: usize) -> String {
        format!("the two digits differ by {}", self.amount())
    }

    fn legend(&self) -> Option<String> {
        self.shown().map(|value| format!("marked {value}"))
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (cells, value) = (to.two(&self.cells)?, self.amount());
        to.pairs(apart(&cells, 1), |one, other| one.abs_diff(other) == value)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let (digits, value) = (grid.sorted(&self.cells), self.value.unwrap_or(1));
        digits[1] - digits[0] == value
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::on_edge(&self.cells, |at| match self.shown() {
            None => vec![Mark::circle(at, 12).on_paper()],
            Some(value) => vec![Mark::circle(at, 16).on_paper(), Mark::text(value, at, 24)],
        })
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::neighbours(geometry, random),
            value: random.bool().then(|| random.u32(0..=3)),
        }
    }

    fn spoken(&self, _: usize, places: &[Place], index: usize) -> String {
        let other = places.get(index ^ 1).copied().map(short_name).unwrap_or_default();
        let value = self.shown().map(|value| format!(" of {value}")).unwrap_or_default();
        format!("white dot{value} with {other}")
    }
}

impl Difference {
    /// The value in force.
    pub fn amount(&self) -> u32 {
        self.value.unwrap_or(1)
    }

    /// The value, where it does not go without saying.
    fn shown(&self) -> Option<u32> {
        self.value.filter(|&value| value != 1)
    }
}
