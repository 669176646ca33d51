//! The anti-knight rule.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::kind::{Filled, RuleKind};
use crate::constraints::Builder;
use crate::geometry::{Geometry, LayoutError, short_name};

/// Cells that are a knight's move apart differ.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct AntiKnight {}

/// The moves down the board, so that each pair of cells comes once.
const MOVES: [[isize; 2]; 4] = [[1, -2], [1, 2], [2, -1], [2, 1]];

impl RuleKind for AntiKnight {
    const MEANING: &str = "cells a knight's move apart differ";

    fn name(&self, _: usize) -> String {
        "the anti-knight rule".to_owned()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let geometry = to.geometry;
        for cell in geometry.cells() {
            for other in MOVES.into_iter().filter_map(|step| geometry.step(cell, step)) {
                let [from, onto] = [cell, other].map(|cell| short_name(geometry.place(cell)));
                let name = format!("the knight's move between {from} and {onto}");
                to.all_different_as(&name, &[cell, other]);
            }
        }
        Ok(())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let places = || grid.geometry.cells().map(|cell| grid.geometry.place(cell));
        places().all(|one| {
            let mut attacked =
                places().filter(|other| one[0].abs_diff(other[0]) * one[1].abs_diff(other[1]) == 2);
            attacked.all(|other| grid.at(one) != grid.at(other))
        })
    }

    fn example(_: &Geometry, _: &mut Rng) -> Self {
        Self {}
    }
}
