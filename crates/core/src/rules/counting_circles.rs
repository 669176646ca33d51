//! Counting circles.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::constraints::{Occurrences, Relation};
use crate::drawing::{Ink, Mark, centre, shifted};
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells in which each digit occurs as often as it says, or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct CountingCircles {
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for CountingCircles {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        "set of counting circles"
    }

    fn meaning(&self, _: usize) -> String {
        "a digit in a circle says how many of the circles hold that digit".into()
    }

    fn legend(&self) -> Option<String> {
        Some("dashed circles".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let allowed =
            (1..=to.size()).map(|digit| Occurrences { least: digit, most: digit, or_none: true });
        to.add(Relation::Counts(allowed.collect()), &to.cells(&self.cells, 1)?)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.sorted(&self.cells).chunk_by(u32::eq).all(|same| same.len() == same[0] as usize)
    }

    fn marks(&self, number: usize) -> Vec<Mark> {
        let ring =
            |&cell| Mark::circle(centre(cell), looks::RING).dashed(&[14, 7]).ink(Ink::Purple);
        // Only the sets after the first need telling apart.
        let tag = |&cell| Mark::text(looks::letter(number), shifted(centre(cell), [38, -38]), 18);
        self.cells
            .iter()
            .map(ring)
            .chain(self.cells.iter().filter(|_| number > 1).map(tag))
            .collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::places(geometry, 1..=5, random) }
    }
}
