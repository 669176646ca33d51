//! Minimum and maximum cells, as in fortress sudoku.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{Rule, samples};
use crate::drawing::{Ink, Mark, centre, shifted};
use crate::geometry::{Geometry, LayoutError, Place};

const SIDES: [[isize; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

/// Cells whose digits are below those of their edge neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Minimum {
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for Minimum {
    const FORM: Form = Form::Marked;

    fn noun(&self) -> &'static str {
        "minimum cell"
    }

    fn meaning(&self, _: usize) -> String {
        "its digit is below its edge neighbours, but for other minimum cells".into()
    }

    fn legend(&self) -> Option<String> {
        Some("grey, with arrows inward".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let marked = marked_by(to.rules, "minimum");
        to.pairs(unmarked_neighbours(to, &self.cells, &marked)?, |own, other| own < other)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let is_marked = |place| {
            grid.rules
                .iter()
                .any(|rule| matches!(rule, Rule::Minimum(it) if it.cells.contains(&place)))
        };
        grid.all_neighbours(|[here, there], [own, other]| {
            !self.cells.contains(&here) || is_marked(there) || own < other
        })
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        self.cells.iter().flat_map(|&cell| with_chevrons(cell, [43, 35])).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::neighbours(geometry, random)[random.usize(..2)..].into() }
    }
}

/// Cells whose digits are above those of their edge neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Maximum {
    /// The cells.
    pub cells: Vec<Place>,
}

impl RuleKind for Maximum {
    const FORM: Form = Form::Marked;

    fn noun(&self) -> &'static str {
        "maximum cell"
    }

    fn meaning(&self, _: usize) -> String {
        "its digit is above its edge neighbours, but for other maximum cells".into()
    }

    fn legend(&self) -> Option<String> {
        Some("grey, with arrows outward".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let marked = marked_by(to.rules, "maximum");
        to.pairs(unmarked_neighbours(to, &self.cells, &marked)?, |own, other| own > other)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let is_marked = |place| {
            grid.rules
                .iter()
                .any(|rule| matches!(rule, Rule::Maximum(it) if it.cells.contains(&place)))
        };
        grid.all_neighbours(|[here, there], [own, other]| {
            !self.cells.contains(&here) || is_marked(there) || own > other
        })
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        self.cells.iter().flat_map(|&cell| with_chevrons(cell, [35, 43])).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::neighbours(geometry, random)[random.usize(..2)..].into() }
    }
}

/// The cells of every rule of one kind.
fn marked_by(rules: &[Rule], kind: &str) -> Vec<Place> {
    rules.iter().filter(|rule| rule.kind() == kind).flat_map(Rule::places).collect()
}

/// Each of some cells, with each of its neighbours that is not marked.
fn unmarked_neighbours(
    to: &Builder,
    places: &[Place],
    marked: &[Place],
) -> Result<Vec<[usize; 2]>, LayoutError> {
    let geometry = to.geometry;
    let around =
        |cell| SIDES.into_iter().filter_map(move |side| Some([cell, geometry.step(cell, side)?]));
    let pairs = to.cells(places, 1)?.into_iter().flat_map(around);
    Ok(pairs.filter(|&[_, other]| !marked.contains(&geometry.place(other))).collect())
}

/// A shaded cell with an arrowhead at each side, which runs from `base` to `tip`, measured from the centre.
fn with_chevrons(cell: Place, [base, tip]: [i32; 2]) -> impl Iterator<Item = Mark> {
    let chevrons = SIDES.map(|side| {
        let out = |length: i32| shifted(centre(cell), side.map(|step| step as i32 * length));
        Mark::arrowhead(out(base), out(tip), 8)
    });
    [Mark::shade(cell, Ink::Grey)].into_iter().chain(chevrons)
}
