//! Inequality signs.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::{Builder, apart};
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Mark, centre, towards};
use crate::geometry::{Geometry, LayoutError, Place, short_name};

/// Two cells of which the first has the greater digit.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct GreaterThan {
    /// The greater cell, and the lesser.
    pub cells: Vec<Place>,
}

impl RuleKind for GreaterThan {
    const FORM: Form = Form::Edge;

    fn noun(&self) -> &'static str {
        "inequality sign"
    }

    fn meaning(&self, _: usize) -> String {
        "it points at the smaller digit".into()
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.pairs(apart(&to.two(&self.cells)?, 1), |first, second| first > second)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.at(self.cells[0]) > grid.at(self.cells[1])
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::on_edge(&self.cells, |at| {
            let sign =
                Mark::arrowhead(centre(self.cells[0]), towards(at, centre(self.cells[1]), 6), 12);
            vec![Mark::circle(at, 15).on_paper().width(0), sign.width(4)]
        })
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 2..=2, random) }
    }

    fn spoken(&self, _: usize, places: &[Place], index: usize) -> String {
        let other = places.get(index ^ 1).copied().map(short_name).unwrap_or_default();
        format!("{} than {other}", if index == 0 { "greater" } else { "less" })
    }
}
