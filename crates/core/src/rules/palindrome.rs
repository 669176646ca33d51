//! Palindromes.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line that reads the same from either end.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Palindrome {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for Palindrome {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "palindrome"
    }

    fn meaning(&self, _: usize) -> String {
        "it reads the same from either end".into()
    }

    fn legend(&self) -> Option<String> {
        looks::band_legend(Ink::Grey, "P")
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.path(&self.cells, 2)?;
        let mirrored = (0..line.len() / 2).map(|index| [line[index], line[line.len() - 1 - index]]);
        to.pairs(mirrored, |one, other| one == other)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let digits = grid.along(&self.cells);
        digits.iter().eq(digits.iter().rev())
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::tagged_band(&self.cells, Ink::Grey, "P")
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::line(geometry, 2..=4, random) }
    }
}
