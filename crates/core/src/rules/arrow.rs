//! Arrows.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark, Point, centre, towards};
use crate::geometry::{Geometry, LayoutError, Place};

/// A line whose digits add up to the number in its circle.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    /// One to three cells, read as a decimal number.
    pub head: Vec<Place>,
    /// The cells of the shaft, without the head.
    pub cells: Vec<Place>,
}

impl RuleKind for Arrow {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "arrow"
    }

    fn meaning(&self, _: usize) -> String {
        if self.head.len() > 1 {
            "its digits add up to the number in its pill, read from the left or the top"
        } else {
            "its digits add up to the one in its circle"
        }
        .into()
    }

    fn places(&self) -> Vec<Place> {
        [&self.head[..], &self.cells].concat()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.check(
            (1..=3).contains(&self.head.len()),
            "needs a head of one to three cells",
            &self.places(),
        )?;
        to.check(!self.cells.is_empty(), "needs a cell besides its head", &self.head)?;
        let (head, shaft) = (to.cells(&self.head, 1)?, to.path(&self.cells, 1)?);
        if to.size() > 9 {
            to.digits(&head[1..], |digit| digit <= 9)?;
        }
        let number = head.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
        to.weighted_sum(shaft.iter().map(|&cell| (cell, 1)).chain(number).collect(), 0)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let head = grid.along(&self.head);
        head[1..].iter().all(|&digit| digit < 10)
            && head.iter().fold(0, |number, digit| 10 * number + digit) == grid.total(&self.cells)
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        let [head, shaft] = [&self.head, &self.cells]
            .map(|cells| cells.iter().copied().map(centre).collect::<Vec<_>>());
        let (Some(&first), Some(&last)) = (head.first(), head.last()) else { return Vec::new() };
        let distance = |from: &&Point| {
            shaft.first().map(|to| from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]))
        };
        let points = [&[*head.iter().min_by_key(distance).unwrap_or(&first)], &shaft[..]].concat();
        let tip = points
            .last_chunk()
            .map(|&[before, end]| Mark::arrowhead(before, towards(end, before, 15), 16));
        let ring = Mark::pill([first, last], looks::RING);
        let marks =
            [looks::thread(points, [looks::RING, 15], Ink::Grey), ring].into_iter().chain(tip);
        marks.map(|mark| mark.ink(Ink::Grey).width(4)).collect()
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        // Only a long shaft can reach a number of two digits.
        let is_pill = random.u8(..4) == 0;
        let cells = (0..if is_pill { 3 } else { 1 })
            .flat_map(|_| samples::places(geometry, 1..=3, random))
            .collect();
        Self { head: samples::places(geometry, if is_pill { 2..=2 } else { 1..=1 }, random), cells }
    }

    fn spoken(&self, number: usize, _: &[Place], index: usize) -> String {
        match index.checked_sub(self.head.len()) {
            None => format!("arrow {number}, head"),
            Some(step) => format!("arrow {number}, cell {} of {}", step + 1, self.cells.len()),
        }
    }
}
