//! Modular lines, and parity lines, whose modulus is 2.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line on which successive digits leave different remainders.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Modular {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
    /// What the digits are divided by. Left out, it is 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub modulus: Option<u32>,
}

impl RuleKind for Modular {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "modular line"
    }

    fn meaning(&self, _: usize) -> String {
        match self.period() {
            2 => "odd and even digits alternate".into(),
            period => format!(
                "any {period} successive digits leave different remainders on division by {period}"
            ),
        }
    }

    fn legend(&self) -> Option<String> {
        looks::band_legend(Ink::Teal, &format!("M{}", self.period()))
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (line, period) = (to.path(&self.cells, 2)?, self.period());
        to.check(period > 0, "needs a modulus of at least 1", &self.cells)?;
        to.cycle(&line, period as usize, |digit| digit % period)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let modulus = self.modulus.unwrap_or(3);
        let left: Vec<u32> = grid.along(&self.cells).iter().map(|digit| digit % modulus).collect();
        (0..left.len()).all(|index| {
            !left[(index + 1).saturating_sub(modulus as usize)..index].contains(&left[index])
        })
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::tagged_band(&self.cells, Ink::Teal, &format!("M{}", self.period()))
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::line(geometry, 2..=4, random),
            modulus: random.bool().then(|| random.u32(1..=4)),
        }
    }
}

impl Modular {
    /// The modulus in force.
    pub fn period(&self) -> u32 {
        self.modulus.unwrap_or(3)
    }
}
