//! Groups of cells with the same digits, in any order.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::constraints::Relation;
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// Groups of cells that hold the same digits equally often.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct SameDigits {
    /// The cells of each group.
    pub groups: Vec<Vec<Place>>,
}

impl RuleKind for SameDigits {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        "same-digits clue"
    }

    fn meaning(&self, _: usize) -> String {
        "the groups with one letter hold the same digits, in any order".into()
    }

    fn legend(&self) -> Option<String> {
        Some("dotted green outlines, marked ~ and a letter".into())
    }

    fn places(&self) -> Vec<Place> {
        self.groups.concat()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let groups = to.groups(&self.groups, true)?;
        groups[1..]
            .iter()
            .try_for_each(|group| to.add(Relation::SameDigits, &[&groups[0][..], group].concat()))
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.groups.iter().all(|group| grid.sorted(group) == grid.sorted(&self.groups[0]))
    }

    fn marks(&self, number: usize) -> Vec<Mark> {
        let label = format!("~{}", looks::letter(number));
        self.groups.iter().flat_map(|group| Mark::outline(group, &label, Ink::Green)).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { groups: samples::groups(geometry, random) }
    }

    fn spoken(&self, number: usize, _: &[Place], index: usize) -> String {
        looks::in_group(self.noun(), number, &self.groups, index)
    }
}
