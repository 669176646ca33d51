//! Quadruples, and other sets of cells that must hold certain digits.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::constraints::{Occurrences, Relation};
use crate::drawing::{CELL, Ink, Mark, centre, shifted};
use crate::geometry::{Geometry, LayoutError, Place};

/// Cells among which some digits occur.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Contains {
    /// The cells.
    pub cells: Vec<Place>,
    /// The digits, each as often as it must occur.
    pub digits: Vec<u32>,
    /// Whether they occur no more often than listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exact: bool,
}

impl RuleKind for Contains {
    const FORM: Form = Form::Set;

    fn noun(&self) -> &'static str {
        if self.is_quadruple() { "quadruple" } else { "digit list" }
    }

    fn meaning(&self, _: usize) -> String {
        match (self.is_quadruple(), self.exact) {
            (true, _) => "its digits all occur in the four cells around it",
            (_, true) => "its cells hold each listed digit exactly as often as listed",
            _ => "its cells hold each listed digit at least as often as listed",
        }
        .into()
    }

    fn legend(&self) -> Option<String> {
        (!self.is_quadruple()).then(|| format!("a dotted red outline, marked {}", self.sign()))
    }

    fn clue(&self) -> Option<String> {
        Some(looks::listed(&self.digits, ","))
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let cells = to.path(&self.cells, 1)?;
        to.check(!self.digits.is_empty(), "lists no digits", &self.cells)?;
        let mut allowed =
            vec![Occurrences { least: 0, most: cells.len(), or_none: false }; to.size()];
        for &digit in &self.digits {
            to.digit(digit, &self.cells)?;
            let times = &mut allowed[digit as usize - 1];
            times.least += 1;
            times.most = if self.exact { times.least } else { times.most };
        }
        to.add(Relation::Counts(allowed.into()), &cells)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let times = |digits: &[u32], digit| digits.iter().filter(|&other| other == digit).count();
        let held = grid.along(&self.cells);
        self.digits.iter().all(|digit| {
            let (found, wanted) = (times(&held, digit), times(&self.digits, digit));
            found == wanted || found > wanted && !self.exact
        })
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let Some(&first) = self.cells.iter().min().filter(|_| self.is_quadruple()) else {
            let label = self.sign().to_owned() + &looks::listed(&self.digits, ",");
            return Mark::outline(&self.cells, label, Ink::Red);
        };
        let (corner, rows) = (shifted(centre(first), [CELL / 2; 2]), self.digits.chunks(2));
        let offsets: &[i32] = if rows.len() > 1 { &[-11, 11] } else { &[0] };
        let height = if self.digits.iter().any(|&digit| digit > 9) { 16 } else { 23 };
        let row = |(digits, &down)| {
            Mark::text(looks::listed(digits, " "), shifted(corner, [0, down]), height)
        };
        [Mark::circle(corner, 29).on_paper()]
            .into_iter()
            .chain(rows.zip(offsets).map(row))
            .collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let digits = (0..random.usize(1..=3)).map(|_| samples::digit(geometry, random)).collect();
        Self { cells: samples::line(geometry, 2..=4, random), digits, exact: random.bool() }
    }
}

impl Contains {
    /// Whether it is a circle of up to four digits, at the corner that four cells share.
    pub fn is_quadruple(&self) -> bool {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        let [first @ [top, left], _, _, _] = cells[..] else { return false };
        let [below, right] = first.map(|line| line.saturating_add(1));
        cells[1..] == [[top, right], [below, left], [below, right]]
            && self.digits.len() <= 4
            && !self.exact
    }

    fn sign(&self) -> &'static str {
        if self.exact { "=" } else { "+" }
    }
}
