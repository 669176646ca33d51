//! A setter's own choice between sets of rules.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{Rule, looks};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};
use crate::layout::Layout;

/// Options, of which one must hold in all its rules.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct AnyOf {
    /// The rules of each option.
    pub options: Vec<Vec<Rule>>,
    /// The setter's name for it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
}

impl RuleKind for AnyOf {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        "choice"
    }

    fn meaning(&self, size: usize) -> String {
        let option = |rules: &Vec<Rule>| {
            looks::listed(&rules.iter().map(|rule| rule.in_full(size)).collect::<Vec<_>>(), " and ")
        };
        format!(
            "either {}",
            looks::listed(&self.options.iter().map(option).collect::<Vec<_>>(), "; or ")
        )
    }

    fn legend(&self) -> Option<String> {
        Some("a dotted orange outline, marked ?".into())
    }

    fn clue(&self) -> Option<String> {
        looks::quoted(&self.label)
    }

    fn places(&self) -> Vec<Place> {
        let mut places: Vec<Place> = self.options.iter().flatten().flat_map(Rule::places).collect();
        places.sort_unstable();
        places.dedup();
        places
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.check(!self.options.is_empty(), "has no options", &[])?;
        to.check(
            to.depth < Layout::MAX_NESTING,
            &format!("is nested deeper than the limit of {} levels", Layout::MAX_NESTING),
            &[],
        )?;
        to.any_of(&self.options, |option, to| {
            // Only marks that others give way to are passed down, since all the rules may be many.
            let in_force: Vec<Rule> = to
                .rules
                .iter()
                .chain(option)
                .filter(|rule| matches!(rule.form(), Form::Edge | Form::Marked))
                .cloned()
                .collect();
            for rule in option {
                let mut inner = to.within(&in_force);
                inner.source.name = format!("{}, in {},", rule.name(1), inner.source.name).into();
                rule.build(&mut inner)?;
                let Builder { houses, constraints, .. } = inner;
                to.houses.extend(houses);
                to.constraints.extend(constraints);
            }
            Ok(())
        })
    }

    fn holds(&self, grid: &Filled) -> bool {
        self.options.iter().any(|option| {
            let rules = &[grid.rules, option].concat();
            option.iter().all(|rule| rule.holds_in(&Filled { rules, ..*grid }))
        })
    }

    fn marks(&self, number: usize) -> Vec<Mark> {
        Mark::outline(&self.places(), format!("?{}", looks::letter(number)), Ink::Orange)
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let mut rule = |_| loop {
            let rule = Rule::example(random.usize(..Rule::KINDS.len()), geometry, random.u64(..));
            if rule.kind() != "entropic" {
                break rule;
            }
        };
        Self {
            options: [1, 2].map(|length| (0..length).map(&mut rule).collect()).into(),
            label: String::new(),
        }
    }
}
