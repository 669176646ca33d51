//! Between lines.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose inner digits lie strictly between those at its ends.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Between {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for Between {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "between line"
    }

    fn meaning(&self, _: usize) -> String {
        "the digits on it lie strictly between those in its circles".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a circle at each end".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.path(&self.cells, 2)?;
        let (ends, inner) = ([line[0], line[line.len() - 1]], &line[1..line.len() - 1]);
        let step = |index, [low, high, _]: [u32; 3], digit: u32| match index {
            0 => Some([digit, digit, 0]),
            1 => Some([low.min(digit), high.max(digit), 0]),
            _ => (low < digit && digit < high).then_some([low, high, 0]),
        };
        to.sequence(&[&ends, inner].concat(), step, |_| true)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let [first, inner @ .., last] = &grid.along(&self.cells)[..] else { return false };
        inner.iter().all(|digit| first < digit && digit < last || last < digit && digit < first)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::with_ends(&self.cells, Ink::Grey, |end| Mark::circle(end, looks::RING))
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::line(geometry, 3..=4, random) }
    }
}
