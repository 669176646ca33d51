//! What edge neighbours may not hold, anywhere on the board.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{Rule, looks};
use crate::geometry::{Geometry, LayoutError, Place};

/// Edge neighbours never differ by 1, dot or no dot.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct NonConsecutive {}

impl RuleKind for NonConsecutive {
    const FORM: Form = Form::Grid;

    fn noun(&self) -> &'static str {
        "non-consecutive"
    }

    fn meaning(&self, _: usize) -> String {
        "cells that share an edge never differ by 1".into()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.pairs(neighbours_without(to, &[]), |one, other| one.abs_diff(other) != 1)
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_neighbours(|_, [one, other]| one + 1 != other)
    }

    fn example(_: &Geometry, _: &mut Rng) -> Self {
        Self {}
    }
}

/// Edge neighbours without a dot of either colour have none of some differences and ratios.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct NegativeKropki {
    /// The differences. Left out, just 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub differences: Option<Vec<u32>>,
    /// The ratios. Left out, just 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ratios: Option<Vec<u32>>,
}

impl RuleKind for NegativeKropki {
    const FORM: Form = Form::Grid;

    fn noun(&self) -> &'static str {
        "negative Kropki"
    }

    fn meaning(&self, _: usize) -> String {
        let kinds = ["difference", "ratio"]
            .into_iter()
            .zip(self.barred())
            .filter(|(_, values)| !values.is_empty());
        let barred: Vec<String> = kinds
            .map(|(kind, values)| format!("a {kind} of {}", looks::listed(values, " or ")))
            .collect();
        match barred.is_empty() {
            true => "nothing is barred".into(),
            false => format!("neighbours without a dot never have {}", barred.join(" or ")),
        }
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let [differences, ratios] = self.barred();
        to.pairs(neighbours_without(to, &["difference", "ratio"]), |one, other| {
            let (low, high) = (one.min(other), one.max(other));
            let has_ratio = high % low == 0 && ratios.contains(&(high / low));
            !has_ratio && !differences.contains(&(high - low))
        })
    }

    fn holds(&self, grid: &Filled) -> bool {
        let (differences, ratios) =
            (self.differences.clone().unwrap_or(vec![1]), self.ratios.clone().unwrap_or(vec![2]));
        let is_dot = |rule: &&Rule| matches!(rule, Rule::Difference(_) | Rule::Ratio(_));
        let dots: Vec<_> = grid.rules.iter().filter(is_dot).map(Rule::places).collect();
        grid.all_neighbours(|two, [one, other]| {
            let is_barred = differences.iter().any(|&by| one.checked_add(by) == Some(other))
                || ratios.iter().any(|&by| one.checked_mul(by) == Some(other));
            !is_barred || dots.iter().any(|dot| two.iter().all(|place| dot.contains(place)))
        })
    }

    fn example(_: &Geometry, random: &mut Rng) -> Self {
        let mut some = |value| random.bool().then(|| vec![value; random.usize(..2)]);
        Self { differences: some(3), ratios: some(3) }
    }
}

impl NegativeKropki {
    /// The differences and the ratios in force.
    pub fn barred(&self) -> [&[u32]; 2] {
        [self.differences.as_deref().unwrap_or(&[1]), self.ratios.as_deref().unwrap_or(&[2])]
    }
}

/// Edge neighbours without an X or a V add up to neither 5 nor 10.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct NegativeXv {}

impl RuleKind for NegativeXv {
    const FORM: Form = Form::Grid;

    fn noun(&self) -> &'static str {
        "negative XV"
    }

    fn meaning(&self, _: usize) -> String {
        "neighbours without an X or a V add up to neither 5 nor 10".into()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.pairs(neighbours_without(to, &["xv"]), |one, other| ![5, 10].contains(&(one + other)))
    }

    fn holds(&self, grid: &Filled) -> bool {
        let is_marked = |two: [Place; 2]| {
            grid.rules.iter().any(|rule| matches!(rule, Rule::Xv(it) if two.iter().all(|place| it.cells.contains(place))))
        };
        grid.all_neighbours(|two, [one, other]| {
            one + other != 5 && one + other != 10 || is_marked(two)
        })
    }

    fn example(_: &Geometry, _: &mut Rng) -> Self {
        Self {}
    }
}

/// The cells that share an edge, but for those with a rule of these kinds between them.
fn neighbours_without(to: &Builder, kinds: &[&str]) -> Vec<[usize; 2]> {
    let clues = to.rules.iter().filter(|rule| kinds.contains(&rule.kind())).map(Rule::places);
    let mut marked: Vec<Vec<Place>> = clues.collect();
    marked.iter_mut().for_each(|places| places.sort_unstable());
    marked.sort_unstable();
    let is_bare = |pair: &[usize; 2]| {
        marked.binary_search(&pair.map(|cell| to.geometry.place(cell)).into()).is_err()
    };
    to.geometry.pairs_apart(&[[0, 1], [1, 0]]).filter(is_bare).collect()
}
