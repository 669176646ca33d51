//! Region sum lines.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::builder::Builder;
use super::kind::{Filled, Form, RuleKind};
use super::{looks, samples};
use crate::drawing::{Ink, Mark};
use crate::geometry::{Geometry, LayoutError, Place};
use crate::layout::Blocks;

/// A line that has the same sum each time that it passes through a box or region.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct RegionSum {
    /// The cells, in the order of the line.
    pub cells: Vec<Place>,
}

impl RuleKind for RegionSum {
    const FORM: Form = Form::Line;

    fn noun(&self) -> &'static str {
        "region sum line"
    }

    fn meaning(&self, _: usize) -> String {
        "the borders of boxes cut it into pieces with one sum".into()
    }

    fn legend(&self) -> Option<String> {
        looks::band_legend(Ink::Blue, "S")
    }

    fn places(&self) -> Vec<Place> {
        self.cells.clone()
    }

    fn build(&self, to: &mut Builder) -> Result<(), LayoutError> {
        let line = to.path(&self.cells, 2)?;
        let pieces: Vec<_> = line.chunk_by(|&one, &next| to.share_blocks(one, next)).collect();
        to.equal_sums(&pieces)
    }

    fn holds(&self, grid: &Filled) -> bool {
        let (size, corners) = (grid.geometry.size(), grid.geometry.corners());
        let blocks_of = |&[row, column]: &Place| -> Vec<Place> {
            match *grid.blocks {
                Blocks::None => Vec::new(),
                Blocks::Regions(ref ids) => vec![[ids[row][column] as usize, 0]],
                Blocks::Boxes { rows, columns } => {
                    let box_corner = |&[top, left]: &Place| {
                        let [down, across] = [row.checked_sub(top)?, column.checked_sub(left)?];
                        (down.max(across) < size)
                            .then_some([row - down % rows, column - across % columns])
                    };
                    corners.iter().filter_map(box_corner).collect()
                }
            }
        };
        let pieces = self.cells.chunk_by(|one, next| blocks_of(one) == blocks_of(next));
        let totals: Vec<u32> = pieces.map(|piece| grid.total(piece)).collect();
        totals.iter().all(|&total| total == totals[0])
    }

    fn marks(&self, _: usize) -> Vec<Mark> {
        looks::tagged_band(&self.cells, Ink::Blue, "S")
    }

    fn example(geometry: &Geometry, random: &mut Rng) -> Self {
        Self { cells: samples::line(geometry, 2..=4, random) }
    }
}
