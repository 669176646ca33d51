//! A setter's own rule about a whole line: a regular expression, or an automaton.

mod automaton;
mod matching;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

pub use self::automaton::Automaton;
use self::automaton::Machine;
use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose digits, as a whole, match.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
    /// A regular expression, in which A stands for 10, B for 11 and so on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regex: Option<String>,
    /// An automaton, in place of the expression.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub automaton: Option<Automaton>,
    /// The setter's name for it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
}

impl RuleKind for Pattern {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "pattern"
    }

    fn meaning(&self, _: usize) -> String {
        match &self.regex {
            Some(regex) => format!("its digits match {}", looks::tidy(regex, automaton::MAX_REGEX)),
            None => "its digits are accepted by the setter's automaton".into(),
        }
    }

    fn legend(&self) -> Option<String> {
        let (ink, tag) = looks::own_style(&self.label, "#");
        looks::band_legend(ink, &format!("{tag} at its start"))
    }

    fn clue(&self) -> Option<String> {
        looks::quoted(&self.label)
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.path(&self.cells, 1)?;
        let machine = match (&self.regex, &self.automaton) {
            (Some(regex), None) => Machine::of_regex(regex, to.size()),
            (None, Some(automaton)) => Machine::of(automaton, to.size(), line.len()),
            _ => Err("needs either a \"regex\" or an \"automaton\"".into()),
        };
        match machine {
            Ok(machine) => machine.constrain(&line, to),
            Err(fault) => to.check(false, &fault, &self.cells),
        }
    }

    fn holds(&self, grid: &Filled) -> bool {
        let digits = grid.along(&self.cells);
        self.regex.iter().all(|regex| matching::regex_matches(regex, &digits))
            && self.automaton.iter().all(|automaton| matching::accepts(automaton, &digits))
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let (ink, tag) = looks::own_style(&self.label, "#");
        looks::tagged_band(&self.cells, ink, &tag)
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        const REGEXES: [&str; 7] = [
            "[^1]*1.*",
            "(12|2[13])+.?",
            "^.{1,2}3$",
            "(.[1-2])*",
            "(1?|3)*2\\d*",
            "12",
            "(|1).{2,}",
        ];
        let (cells, label) = (samples::line(geometry, 2..=4, random), String::new());
        if random.bool() {
            return Self {
                cells,
                regex: Some(REGEXES[random.usize(..REGEXES.len())].into()),
                automaton: None,
                label,
            };
        }
        let mut any_move = |_| {
            vec![
                random.u32(..3),
                random.u32(..3),
                random.u32(..=geometry.size() as u32),
                samples::digit(geometry, random),
            ]
        };
        let moves = (0..8).map(&mut any_move).collect();
        let breaks = (0..random.usize(..2)).map(|_| random.usize(..=cells.len())).collect();
        Self {
            cells,
            regex: None,
            automaton: Some(Automaton { start: vec![0, 1], accept: vec![1, 2], moves, breaks }),
            label,
        }
    }
}
