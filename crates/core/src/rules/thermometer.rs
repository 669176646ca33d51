//! Thermometers.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::kind::{Filled, RuleKind, some_places};
use crate::constraints::Builder;
use crate::geometry::{Geometry, LayoutError, Place, short_name};

/// A line whose digits rise from its first cell, the bulb.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Thermometer {
    /// The cells, from the bulb on.
    pub cells: Vec<Place>,
    /// Whether a digit may also equal the one before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slow: bool,
}

impl RuleKind for Thermometer {
    const MEANING: &str = "digits rise from the bulb, or on a slow one never fall";

    fn name(&self, number: usize) -> String {
        let kind = if self.slow { "slow thermometer" } else { "thermometer" };
        match self.cells.first() {
            Some(&bulb) => format!("the {kind} from {}", short_name(bulb)),
            None => format!("{kind} {number}"),
        }
    }

    fn places(&self) -> &[Place] {
        &self.cells
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.line(&self.cells)?;
        to.successive_pairs(&line, |lower, upper| lower < upper || self.slow && lower == upper);
        // This follows from the pairs, and lets deductions about houses see the whole line.
        if !self.slow && line.len() <= to.geometry.size() {
            to.all_different(&line);
        }
        Ok(())
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.along(&self.cells).is_sorted() && (self.slow || grid.all_differ(&self.cells))
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: some_places(geometry, 3, random), slow: random.bool() }
    }
}
