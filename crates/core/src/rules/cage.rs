//! Killer cages.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::kind::{Filled, RuleKind, some_places};
use crate::constraints::Builder;
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells whose digits differ and have a given sum.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// What the digits add up to.
    pub sum: u32,
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for Cage {
    const MEANING: &str = "digits differ, and add up to the sum";

    fn name(&self, number: usize) -> String {
        format!("cage {number}")
    }

    fn places(&self) -> &[Place] {
        &self.cells
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let cells = to.set(&self.cells)?;
        to.all_different(&cells);
        to.sum(&cells, self.sum);
        Ok(())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let total: u32 = grid.along(&self.cells).into_iter().map(u32::from).sum();
        total == self.sum && grid.all_differ(&self.cells)
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let cells = some_places(geometry, 4, random);
        Self { sum: cells.iter().map(|_| random.u32(1..=geometry.size() as u32)).sum(), cells }
    }

    fn description(&self, number: usize) -> String {
        format!("cage {number}, with sum {}, which starts at {}", self.sum, self.start())
    }

    fn why_impossible(&self, _: usize, size: usize) -> String {
        let (length, sum) = (self.cells.len() as u64, u64::from(self.sum));
        let least = length * (length + 1) / 2;
        let most = length * (size as u64 + 1) - least;
        let fault = format!("the cage at {} cannot add up to {sum}", self.start());
        match sum {
            _ if sum < least => format!("{fault}: the least is {least}"),
            _ if sum > most => format!("{fault}: the most is {most}"),
            _ => fault,
        }
    }
}

impl Cage {
    /// Where its sum is written.
    fn start(&self) -> String {
        let [row, column] = self.cells.iter().min().copied().unwrap_or_default();
        format!("row {}, column {}", row + 1, column + 1)
    }
}
