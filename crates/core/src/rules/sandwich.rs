//! Sandwich clues.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::digits::bit;
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// Up to this size, the automaton knows which digits are in the filling, and so that they differ.
const SMALL: u32 = 9;

const BEFORE: u32 = 0;
const AFTER: u32 = 100;

/// A clue outside the grid that gives the sum between the lowest digit and the highest.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    /// The whole line, from the clue's side.
    pub cells: Vec<Place>,
    /// The clue.
    pub value: u32,
}

impl RuleKind for Sandwich {
    const FORM: Form = Form::Outside;

    fn noun(&self) -> &'static str {
        "sandwich"
    }

    fn meaning(&self, size: usize) -> String {
        format!("the digits between the 1 and the {size} add up to it")
    }

    fn legend(&self) -> Option<String> {
        Some("a bare number outside".into())
    }

    fn clue(&self) -> Option<String> {
        Some(self.value.to_string())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (line, size) = (to.crossing(&self.cells)?, to.size() as u32);
        to.check(size > 1 && to.fill_a_house(&line), "needs a row or a column", &self.cells)?;
        // Inside the sandwich, the state is its first crust, the sum so far, and the digits so far.
        let step = |_, [crust, sum, used]: [u32; 3], digit: u32| match (
            crust,
            digit == 1 || digit == size,
        ) {
            (BEFORE | AFTER, false) => Some([crust, 0, 0]),
            (BEFORE, true) => Some([digit, 0, 0]),
            (AFTER, true) => None,
            (_, true) => (digit != crust && sum == self.value).then_some([AFTER, 0, 0]),
            (_, false) => {
                let new = if size <= SMALL { bit(digit as u8) } else { 0 };
                (used & new == 0 && sum + digit <= self.value).then_some([
                    crust,
                    sum + digit,
                    used | new,
                ])
            }
        };
        to.sequence(&line, step, |[crust, ..]| crust == AFTER)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let digits = grid.along(&self.cells);
        let mut pieces = digits.split(|&digit| digit == 1 || digit == grid.size());
        pieces.nth(1).is_some_and(|filling| filling.iter().sum::<u32>() == self.value)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::outside(&self.cells, self.value, |_| None)
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::crossing(geometry, false, random),
            value: [0, 0, 2, 3, 5][random.usize(..5)],
        }
    }
}
