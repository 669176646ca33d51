//! Double arrows.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark, centre, towards};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose inner digits add up to the sum of its ends.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct DoubleArrow {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for DoubleArrow {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "double arrow"
    }

    fn meaning(&self, _: usize) -> String {
        "the digits on it add up to the sum of its two circles".into()
    }

    fn legend(&self) -> Option<String> {
        Some("orange circles, with arrowheads between".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.path(&self.cells, 3)?;
        to.equal_sums(&[&[line[0], line[line.len() - 1]], &line[1..line.len() - 1]])
    }

    fn holds(&self, grid: &Filled) -> bool {
        let [first, inner @ .., last] = &grid.along(&self.cells)[..] else { return false };
        first + last == inner.iter().sum()
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let mut marks =
            looks::with_ends(&self.cells, Ink::Orange, |end| Mark::circle(end, looks::RING));
        let ends = [
            self.cells.first_chunk().copied(),
            self.cells.last_chunk().map(|&[before, end]| [end, before]),
        ];
        for [end, next] in ends.into_iter().flatten().map(|two| two.map(centre)) {
            marks.push(Mark::arrowhead(end, towards(end, next, 62), 12).ink(Ink::Orange).width(4));
        }
        marks
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::line(geometry, 3..=5, random) }
    }
}
