//! A setter's own rule about pairs of digits.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::{Builder, apart, every_two};
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::digits::bit;
use crate::drawing::Mark;
use crate::geometry::{Geometry, LayoutError, Place};

/// A line on which each digit and the next are an allowed pair.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Pairs {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
    /// The pairs, each an earlier digit and a later one.
    pub allowed: Vec<[u32; 2]>,
    /// Whether each digit pairs with every later one, and not only the next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub every: bool,
    /// The setter's name for it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
}

impl RuleKind for Pairs {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "pair rule"
    }

    fn meaning(&self, size: usize) -> String {
        let seconds = |first: u32| {
            let mut all: Vec<u32> =
                self.allowed.iter().filter(|pair| pair[0] == first).map(|pair| pair[1]).collect();
            all.sort_unstable();
            all.dedup();
            (!all.is_empty()).then(|| format!("{first} before {}", looks::listed(&all, "/")))
        };
        let pairs: Vec<String> = (1..=size as u32).filter_map(seconds).collect();
        let which = if self.every { "any two digits" } else { "successive digits" };
        format!(
            "{which} can only be {}",
            if pairs.is_empty() { "nothing".into() } else { pairs.join(", ") }
        )
    }

    fn legend(&self) -> Option<String> {
        let (ink, tag) = looks::own_style(&self.label, "*");
        looks::band_legend(ink, &format!("{tag} at its start"))
    }

    fn clue(&self) -> Option<String> {
        looks::quoted(&self.label)
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let (line, mut seconds) = (to.path(&self.cells, 2)?, vec![0; to.size() + 1]);
        for &[first, second] in &self.allowed {
            to.digit(first, &self.cells)?;
            seconds[first as usize] |= to.digit(second, &self.cells)?;
        }
        let allows = |first: u32, second: u32| seconds[first as usize] & bit(second as u8) != 0;
        if self.every {
            to.pairs(every_two(&line), allows)
        } else {
            to.pairs(apart(&line, 1), allows)
        }
    }

    fn holds(&self, grid: &Filled) -> bool {
        let (digits, reach) = (grid.along(&self.cells), if self.every { usize::MAX } else { 1 });
        (0..digits.len()).all(|index| {
            digits[index + 1..]
                .iter()
                .take(reach)
                .all(|&later| self.allowed.contains(&[digits[index], later]))
        })
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let (ink, tag) = looks::own_style(&self.label, "*");
        looks::tagged_band(&self.cells, ink, &tag)
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        let size = geometry.size() as u32;
        let all = (0..size * size).map(|pair| [pair / size + 1, pair % size + 1]);
        let allowed = all.filter(|_| random.bool()).collect();
        Self {
            cells: samples::line(geometry, 2..=3, random),
            allowed,
            every: random.bool(),
            label: "12".into(),
        }
    }
}
