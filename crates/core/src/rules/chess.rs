//! Cells a chess piece's move apart.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use crate::geometry::{Geometry, LayoutError};

/// Cells that are a knight's move apart differ.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct AntiKnight {}

impl RuleKind for AntiKnight {
    const FORM: Form = Form::Grid;

    fn noun(&self) -> &'static str {
        "anti-knight"
    }

    fn meaning(&self, _: usize) -> String {
        "cells a knight's move apart differ".into()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        to.differ_across(&[[1, -2], [1, 2], [2, -1], [2, 1]], "knight's move")
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_apart(|rows, columns| rows * columns == 2, |_, [one, other]| one != other)
    }

    fn example(_: &Geometry, _: &mut Rng) -> Self {
        Self {}
    }
}

/// Cells that are a king's move apart differ.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct AntiKing {}

impl RuleKind for AntiKing {
    const FORM: Form = Form::Grid;

    fn noun(&self) -> &'static str {
        "anti-king"
    }

    fn meaning(&self, _: usize) -> String {
        "cells that touch, even at a corner, differ".into()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        // Edge neighbours need stating only where they lie in different grids.
        let moves = [[1, -1], [1, 1], [0, 1], [1, 0]];
        to.differ_across(
            &moves[..if to.geometry.corners().len() > 1 { 4 } else { 2 }],
            "king's move",
        )
    }

    fn holds(&self, grid: &Filled) -> bool {
        grid.all_apart(|rows, columns| rows.max(columns) == 1, |_, [one, other]| one != other)
    }

    fn example(_: &Geometry, _: &mut Rng) -> Self {
        Self {}
    }
}
