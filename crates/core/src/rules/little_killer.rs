//! Little killer clues.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Mark, centre, towards};
use crate::geometry::{Geometry, LayoutError, Place};

/// A clue outside the grid that gives the sum of a diagonal.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct LittleKiller {
    /// The whole line, from the clue's side.
    pub cells: Vec<Place>,
    /// The clue.
    pub value: u32,
}

impl RuleKind for LittleKiller {
    const FORM: Form = Form::Outside;

    fn noun(&self) -> &'static str {
        "little killer"
    }

    fn meaning(&self, _: usize) -> String {
        "the diagonal that it points along adds up to it, and may repeat digits".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a number with an arrow".into())
    }

    fn clue(&self) -> Option<String> {
        Some(self.value.to_string())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.sum(&to.crossing(&self.cells)?, self.value)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.total(&self.cells) == self.value
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let Some(at) = looks::margin_of(&self.cells) else { return Vec::new() };
        let [tail, tip] = [34, 62].map(|length| towards(at, centre(self.cells[0]), length));
        [
            looks::outside(&self.cells, self.value, |_| None),
            vec![Mark::line([tail, tip]), Mark::arrowhead(tail, tip, 9)],
        ]
        .concat()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let cells = samples::crossing(geometry, true, random);
        Self { value: samples::total(geometry, cells.len(), random), cells }
    }
}
