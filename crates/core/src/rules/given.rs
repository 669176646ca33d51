//! Digits that cells must hold, as a rule, so that an option of a choice can state them.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Mark, centre, shifted};
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells that each hold one of some digits.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Given {
    /// The cells.
    pub cells: Vec<Place>,
    /// The digits that they may hold.
    pub digits: Vec<u32>,
}

impl RuleKind for Given {
    const FORM: Form = Form::Marked;

    fn noun(&self) -> &'static str {
        "limited cell"
    }

    fn meaning(&self, _: usize) -> String {
        "the cell holds one of the small digits written in it".into()
    }

    fn clue(&self) -> Option<String> {
        Some(looks::listed(&self.digits, "/"))
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let cells = to.cells(&self.cells, 1)?;
        self.digits.iter().try_for_each(|&digit| to.digit(digit, &self.cells).map(drop))?;
        to.digits(&cells, |digit| self.digits.contains(&digit))
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.along(&self.cells).iter().all(|digit| self.digits.contains(digit))
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let note = |&cell| {
            Mark::text(looks::listed(&self.digits, " "), shifted(centre(cell), [0, 38]), 18)
        };
        self.cells.iter().map(note).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let digits = (0..random.usize(1..=2)).map(|_| samples::digit(geometry, random)).collect();
        Self { cells: samples::places(geometry, 1..=2, random), digits }
    }

    fn name(&self, _: usize) -> String {
        format!(
            "the limit to {} in {}",
            looks::listed(&self.digits, "/"),
            looks::cell_list(&self.cells)
        )
    }

    fn spoken(&self, _: usize, _: &[Place], _: usize) -> String {
        format!("limited to {}", looks::listed(&self.digits, " "))
    }
}
