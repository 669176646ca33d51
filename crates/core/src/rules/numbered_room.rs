//! Numbered rooms.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// A clue outside the grid that gives the Xth digit, X being the first.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct NumberedRoom {
    /// The whole line, from the clue's side.
    pub cells: Vec<Place>,
    /// The clue.
    pub value: u32,
}

impl RuleKind for NumberedRoom {
    const FORM: Form = Form::Outside;

    fn noun(&self) -> &'static str {
        "numbered room"
    }

    fn meaning(&self, _: usize) -> String {
        "it is the Xth digit from its side, X being the first".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a number in a diamond".into())
    }

    fn clue(&self) -> Option<String> {
        Some(self.value.to_string())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.crossing(&self.cells)?;
        to.digit(self.value, &self.cells)?;
        to.points_at(line[0], &line, self.value)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let digits = grid.along(&self.cells);
        digits.get(digits[0] as usize - 1) == Some(&self.value)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::outside(&self.cells, self.value, |at| Some(Mark::diamond(at, 56)))
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::crossing(geometry, random.u8(..4) == 0, random),
            value: samples::digit(geometry, random),
        }
    }
}
