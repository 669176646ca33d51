//! Zipper lines.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose digits, paired from the middle outward, have one sum.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Zipper {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for Zipper {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "zipper"
    }

    fn meaning(&self, _: usize) -> String {
        "digits equally far from its middle have one sum, which is the middle digit if there is one"
            .into()
    }

    fn legend(&self) -> Option<String> {
        Some("purple and dotted, marked Z".into())
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.path(&self.cells, 2)?;
        let last = line.len() - 1;
        let pairs: Vec<[usize; 2]> =
            (0..line.len() / 2).map(|index| [line[index], line[last - index]]).collect();
        let middle = (last % 2 == 0).then(|| &line[last / 2..=last / 2]);
        to.equal_sums(&pairs.iter().map(|pair| &pair[..]).chain(middle).collect::<Vec<_>>())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let (digits, mut sums) = (grid.along(&self.cells), Vec::new());
        let mut rest = &digits[..];
        while let [first, inner @ .., last] = rest {
            sums.push(first + last);
            rest = inner;
        }
        sums.iter().chain(rest).all(|&sum| sum == sums[0])
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let mut marks = looks::tagged_band(&self.cells, Ink::Purple, "Z");
        marks[0].dashes = &[0, 25];
        marks
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::line(geometry, 3..=5, random) }
    }
}
