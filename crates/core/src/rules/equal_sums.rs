//! Groups of cells with one sum.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// Groups of cells whose digits all add up to the same.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct EqualSums {
    /// The cells of each group.
    pub groups: Vec<Vec<Place>>,
}

impl RuleKind for EqualSums {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        "equal sum"
    }

    fn meaning(&self, _: usize) -> String {
        "the groups with one letter have the same sum".into()
    }

    fn legend(&self) -> Option<String> {
        Some("dotted blue outlines, marked Σ and a letter".into())
    }

    fn places(&self) -> Vec<Place> {
        self.groups.concat()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let groups = to.groups(&self.groups, false)?;
        to.equal_sums(&groups.iter().map(Vec::as_slice).collect::<Vec<_>>())
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.groups.iter().all(|group| grid.total(group) == grid.total(&self.groups[0]))
    }

    fn marks(&self, number: usize) -> Vec<Mark> {
        let label = format!("Σ{}", looks::letter(number));
        self.groups.iter().flat_map(|group| Mark::outline(group, &label, Ink::Blue)).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self {
            groups: (0..random.usize(2..=3))
                .map(|_| samples::line(geometry, 1..=2, random))
                .collect(),
        }
    }

    fn spoken(&self, number: usize, _: &[Place], index: usize) -> String {
        looks::in_group(self.noun(), number, &self.groups, index)
    }
}
