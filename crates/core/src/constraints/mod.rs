//! The few primitives that every rule is made of. They only narrow candidates.
//!
//! Sets of cells that must differ are [`House`]s, since every puzzle has them and most deductions
//! are about them. Everything else is a [`Constraint`].

mod any_of;
mod cell_sets;
mod counts;
mod diagram;
mod house;
pub mod matching;
mod pairs;
mod relation;
mod sum;

use std::fmt;
use std::sync::Arc;

pub use self::any_of::{AnyOf, Part};
pub use self::cell_sets::Peers;
pub(crate) use self::cell_sets::{CellSets, members};
pub use self::counts::Occurrences;
pub(crate) use self::diagram::Moves;
pub use self::diagram::{Diagram, Edge};
pub use self::house::{House, HouseKind};
pub use self::pairs::PairTable;
pub use self::relation::Relation;
pub use self::sum::WeightedSum;
use crate::digits::bit;
use crate::geometry::Geometry;

/// A relation over some different cells. It displays as the name of its rule, such as "cage 3".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    relation: Relation,
    cells: Vec<usize>,
    source: Source,
}

/// The rule that a house or a constraint comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// Its index among the puzzle's rules.
    pub rule: usize,
    pub name: Arc<str>,
}

impl Constraint {
    pub(crate) fn new(relation: Relation, cells: &[usize], source: Source) -> Self {
        Self { relation, cells: cells.into(), source }
    }

    /// What it asks.
    pub fn relation(&self) -> &Relation {
        &self.relation
    }

    /// Its cells, in the order that the relation takes them.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The index of its rule in [`Puzzle::rules`](crate::Puzzle::rules).
    pub fn rule(&self) -> usize {
        self.source.rule
    }

    /// What its digits add up to, where it is a sum without weights.
    pub fn plain_sum(&self) -> Option<u32> {
        if let Relation::Sum(sum) = &self.relation { sum.plain() } else { None }
    }

    /// Whether it still holds after any renaming of the digits.
    pub fn treats_digits_alike(&self) -> bool {
        self.relation.treats_digits_alike()
    }

    /// Whether a full grid keeps it.
    pub fn holds(&self, grid: &[u8]) -> bool {
        self.narrow(&mut self.cells.iter().map(|&cell| bit(grid[cell])).collect::<Vec<_>>())
    }

    /// [`Relation::narrow`], which tells only whether it can still hold.
    pub fn narrow(&self, candidates: &mut [u32]) -> bool {
        self.relation.narrow(candidates).is_some()
    }

    /// How a full grid breaks it, to follow its name: "adds up to 3, not 7".
    pub fn breach(&self, geometry: &Geometry, grid: &[u8]) -> String {
        let at = |cell: usize| format!("{} at {}", grid[cell], geometry.name(cell));
        match (self.plain_sum(), &self.cells[..]) {
            (Some(sum), cells) => {
                let total: u32 = cells.iter().map(|&cell| u32::from(grid[cell])).sum();
                format!("adds up to {total}, not {sum}")
            }
            (_, &[only]) => format!("does not allow {}", at(only)),
            (_, &[one, other]) => format!("does not allow {} with {}", at(one), at(other)),
            (_, cells) => {
                let at = |&cell: &usize| format!("{} at {}", grid[cell], geometry.short_name(cell));
                format!("does not allow {}", cells.iter().map(at).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.source.name)
    }
}
