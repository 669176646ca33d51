//! Lockout lines.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose ends are far apart, and whose inner digits lie outside their range.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Lockout {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
    /// The least difference of the ends. Left out, it is half the size, rounded down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<u32>,
}

impl RuleKind for Lockout {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "lockout line"
    }

    fn meaning(&self, size: usize) -> String {
        let least = self.least_difference(size);
        format!(
            "its diamonds differ by at least {least}, and its other digits lie outside their range"
        )
    }

    fn legend(&self) -> Option<String> {
        Some("a diamond at each end".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.path(&self.cells, 2)?;
        let (ends, inner) = ([line[0], line[line.len() - 1]], &line[1..line.len() - 1]);
        let least = self.least_difference(to.size());
        let step = |index, [low, high, _]: [u32; 3], digit: u32| match index {
            0 => Some([digit, digit, 0]),
            1 => (low.abs_diff(digit) >= least).then_some([low.min(digit), high.max(digit), 0]),
            _ => (digit < low || high < digit).then_some([low, high, 0]),
        };
        to.sequence(&[&ends, inner].concat(), step, |_| true)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let [first, inner @ .., last] = &grid.along(&self.cells)[..] else { return false };
        let locked = *first.min(last)..=*first.max(last);
        first.abs_diff(*last) >= self.difference.unwrap_or(grid.size() / 2)
            && !inner.iter().any(|digit| locked.contains(digit))
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::with_ends(&self.cells, Ink::Blue, |end| Mark::diamond(end, 64))
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::line(geometry, 2..=4, random),
            difference: random.bool().then(|| random.u32(0..=2)),
        }
    }
}

impl Lockout {
    /// The least difference of the ends, on a grid of this size.
    pub fn least_difference(&self, size: usize) -> u32 {
        self.difference.unwrap_or(size as u32 / 2)
    }
}
