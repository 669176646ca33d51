//! Extra houses.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::kind::{Filled, RuleKind, some_places};
use crate::constraints::Builder;
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells whose digits differ, such as a windoku's window.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct ExtraHouse {
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for ExtraHouse {
    const MEANING: &str = "digits differ";
    const IS_CLUE: bool = false;

    fn name(&self, number: usize) -> String {
        format!("extra house {number}")
    }

    fn places(&self) -> &[Place] {
        &self.cells
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.all_different(&to.set(&self.cells)?);
        Ok(())
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_differ(&self.cells)
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: some_places(geometry, geometry.size(), random) }
    }
}
