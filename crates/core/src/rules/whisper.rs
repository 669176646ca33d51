//! German, Dutch and other whispers.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::{Builder, apart};
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose successive digits are far apart.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Whisper {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
    /// The least difference. Left out, it is half the size, rounded up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difference: Option<u32>,
}

impl RuleKind for Whisper {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "whisper"
    }

    fn meaning(&self, size: usize) -> String {
        format!("neighbours on it differ by at least {}", self.least_difference(size))
    }

    fn legend(&self) -> Option<String> {
        looks::band_legend(Ink::Green, &self.tag())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (line, least) = (to.path(&self.cells, 2)?, self.least_difference(to.size()));
        to.pairs(apart(&line, 1), |one, next| one.abs_diff(next) >= least)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let least = self.difference.unwrap_or(grid.size() - grid.size() / 2);
        grid.along(&self.cells).windows(2).all(|two| two[0].abs_diff(two[1]) >= least)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::tagged_band(&self.cells, Ink::Green, &self.tag())
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            cells: samples::line(geometry, 2..=3, random),
            difference: random.bool().then(|| random.u32(1..=2)),
        }
    }
}

impl Whisper {
    /// The least difference, on a grid of this size.
    pub fn least_difference(&self, size: usize) -> u32 {
        self.difference.unwrap_or(size.div_ceil(2) as u32)
    }

    fn tag(&self) -> String {
        self.difference.map_or("W".into(), |least| format!("W{least}"))
    }
}
