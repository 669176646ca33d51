//! Skyscraper clues.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// A clue outside the grid that counts the digits that exceed all before them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Skyscraper {
    /// The whole line, from the clue's side.
    pub cells: Vec<Place>,
    /// The clue.
    pub value: u32,
}

impl RuleKind for Skyscraper {
    const FORM: Form = Form::Outside;

    fn noun(&self) -> &'static str {
        "skyscraper clue"
    }

    fn meaning(&self, _: usize) -> String {
        "from its side, so many digits are higher than all before them".into()
    }

    fn legend(&self) -> Option<String> {
        Some("a number in a square".into())
    }

    fn clue(&self) -> Option<String> {
        Some(self.value.to_string())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (line, size) = (to.crossing(&self.cells)?, to.size() as u32);
        let is_house = to.fill_a_house(&line);
        let step = |index, [highest, seen, _]: [u32; 3], digit: u32| {
            let seen = seen + u32::from(digit > highest);
            // In a house, the digits so far differ.
            let fits = !is_house || digit != highest && highest.max(digit) as usize > index;
            (fits && seen <= self.value).then_some([highest.max(digit), seen, 0])
        };
        to.sequence(&line, step, |[highest, seen, _]| {
            seen == self.value && (highest == size || !is_house)
        })
    }

    fn holds(&self, grid: &Filled) -> bool {
        let digits = grid.along(&self.cells);
        let is_seen = |&index: &usize| digits[..index].iter().all(|&before| before < digits[index]);
        (0..digits.len()).filter(is_seen).count() == self.value as usize
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::outside(&self.cells, self.value, |at| Some(Mark::square(at, 64)))
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::crossing(geometry, random.u8(..4) == 0, random),
            value: random.u32(1..=3),
        }
    }
}
