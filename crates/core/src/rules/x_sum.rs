//! X-sum clues.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::digits::bit;
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// Up to this size, an automaton that knows which digits it has met is small enough.
const SMALL: usize = 9;

/// A clue outside the grid that gives the sum of the first X digits, X being the first.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct XSum {
    /// The whole line, from the clue's side.
    pub cells: Vec<Place>,
    /// The clue.
    pub value: u32,
}

impl RuleKind for XSum {
    const FORM: Form = Form::Outside;

    fn noun(&self) -> &'static str {
        "X-sum"
    }

    fn meaning(&self, _: usize) -> String {
        "the first X digits from its side add up to it, X being the first".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a number in a circle".into())
    }

    fn clue(&self) -> Option<String> {
        Some(self.value.to_string())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.crossing(&self.cells)?;
        if to.size() > SMALL || !to.fill_a_house(&line) {
            return to.any_of(1..=line.len(), |length, to| {
                to.digits(&line[..1], |digit| digit as usize == length)?;
                to.sum(&line[..length], self.value)
            });
        }
        // The state is the cells still to add, the sum so far, and the digits so far.
        let step = |index, [left, sum, used]: [u32; 3], digit: u32| {
            let left = if index == 0 { digit } else { left };
            let (sum, new) = (sum + digit, bit(digit as u8));
            match left {
                0 => Some([0; 3]),
                _ if used & new != 0 || sum > self.value => None,
                1 => (sum == self.value).then_some([0; 3]),
                _ => Some([left - 1, sum, used | new]),
            }
        };
        to.sequence(&line, step, |[left, ..]| left == 0)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let digits = grid.along(&self.cells);
        digits
            .get(..digits[0] as usize)
            .is_some_and(|first| first.iter().sum::<u32>() == self.value)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::outside(&self.cells, self.value, |at| Some(Mark::circle(at, 36)))
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let length = samples::digit(geometry, random);
        Self {
            cells: samples::crossing(geometry, random.u8(..4) == 0, random),
            value: length + samples::total(geometry, length as usize - 1, random),
        }
    }
}
