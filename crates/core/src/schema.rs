//! A [`Layout`] as the puzzle file and JavaScript state it.

use serde::{Deserialize, Deserializer, Serialize};

use crate::geometry::Place;
use crate::layout::{Blocks, Layout};
use crate::rules::{Cage, Rule};

/// The keys of the puzzle file that state its rules. Places are `[row, column]`, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename = "Rules", deny_unknown_fields)]
pub struct LayoutSchema {
    /// The digits run from 1 to this.
    pub size: usize,
    /// The rows and columns of a box: left out, the squarest shape; `null` for a Latin square.
    #[serde(rename = "box", default, deserialize_with = "present")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "tsify", tsify(optional, type = "[number, number] | null"))]
    pub box_shape: Option<Option<[usize; 2]>>,
    /// Rows of region ids, in place of boxes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<Vec<u32>>,
    /// Whether both long diagonals of each grid are houses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub diagonals: bool,
    /// More sets of cells that must differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<Vec<Place>>,
    /// Killer cages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
    /// The top left corners of overlapping grids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grids: Vec<Place>,
    /// Every other rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rule>,
}

/// Keeps a key that is `null` apart from one that is left out.
fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<[usize; 2]>>, D::Error> {
    Option::deserialize(from).map(Some)
}

impl From<LayoutSchema> for Layout {
    fn from(schema: LayoutSchema) -> Self {
        let LayoutSchema { size, box_shape, regions, diagonals, houses, cages, grids, rules } =
            schema;
        let plain = Self::new(size);
        let blocks = match box_shape {
            _ if !regions.is_empty() => Blocks::Regions(regions),
            Some(Some([rows, columns])) => Blocks::Boxes { rows, columns },
            Some(None) => Blocks::None,
            None => plain.blocks,
        };
        let grids = if grids.is_empty() { plain.grids } else { grids };
        Self { size, blocks, diagonals, houses, cages, grids, rules }
    }
}

impl From<Layout> for LayoutSchema {
    fn from(Layout { size, blocks, diagonals, houses, cages, grids, rules }: Layout) -> Self {
        let (box_shape, regions) = match blocks {
            Blocks::Boxes { rows, columns } => (Some(Some([rows, columns])), Vec::new()),
            Blocks::Regions(ids) => (None, ids),
            Blocks::None => (Some(None), Vec::new()),
        };
        let grids = if grids == [[0, 0]] { Vec::new() } else { grids };
        Self { size, box_shape, regions, diagonals, houses, cages, grids, rules }
    }
}
