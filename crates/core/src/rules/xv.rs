//! X and V.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// Two cells whose digits add up to 10, at an X, or to 5, at a V.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Xv {
    /// The two cells.
    pub cells: Vec<Place>,
    /// 10 or 5.
    pub value: u32,
}

impl RuleKind for Xv {
    const FORM: Form = Form::Edge;

    fn noun(&self) -> &'static str {
        if self.value == 5 { "V" } else { "X" }
    }

    fn meaning(&self, _: usize) -> String {
        format!("the two digits add up to {}", self.value)
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let cells = to.two(&self.cells)?;
        to.check(
            [5, 10].contains(&self.value),
            &format!("needs the value 5 or 10, not {}", self.value),
            &self.cells,
        )?;
        to.sum(&cells, self.value)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.total(&self.cells) == self.value
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::on_edge(&self.cells, |at| {
            vec![Mark::circle(at, 15).on_paper().width(0), Mark::text(self.noun(), at, 32)]
        })
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::neighbours(geometry, random),
            value: if random.u8(..4) == 0 { 10 } else { 5 },
        }
    }
}
