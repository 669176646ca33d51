//! Clones.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark, centre, shifted};
use crate::geometry::{Geometry, LayoutError, Place};

/// Groups of cells that hold the same digits in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Clones {
    /// The cells of each group.
    pub groups: Vec<Vec<Place>>,
}

impl RuleKind for Clones {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        "clone"
    }

    fn meaning(&self, _: usize) -> String {
        "the shapes with one letter hold the same digits in the same places".into()
    }

    fn legend(&self) -> Option<String> {
        Some("shaded blue, with a letter".into())
    }

    fn places(&self) -> Vec<Place> {
        self.groups.concat()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let groups = to.groups(&self.groups, true)?;
        let twins = groups
            .windows(2)
            .flat_map(|two| two[0].iter().zip(&two[1]).map(|(&one, &other)| [one, other]));
        to.pairs(twins, |one, other| one == other)
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.groups.iter().all(|group| grid.along(group) == grid.along(&self.groups[0]))
    }

    fn marks(&self, number: usize) -> Vec<Mark> {
        // The position is written too, since the shapes may be turned.
        let marks = |group: &Vec<Place>| {
            let tag = |index| {
                if group.len() > 1 {
                    format!("{}{index}", looks::letter(number))
                } else {
                    looks::letter(number)
                }
            };
            let both = |(index, &cell)| {
                [
                    Mark::shade(cell, Ink::Blue),
                    Mark::text(tag(index), shifted(centre(cell), [32, -37]), 17),
                ]
            };
            (1..).zip(group).flat_map(both).collect::<Vec<_>>()
        };
        self.groups.iter().flat_map(marks).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { groups: samples::groups(geometry, random) }
    }

    fn spoken(&self, number: usize, _: &[Place], index: usize) -> String {
        looks::in_group(self.noun(), number, &self.groups, index)
    }
}
