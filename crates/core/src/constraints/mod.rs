//! The few primitives that every rule is made of. They only narrow candidates.
//!
//! Sets of cells that must differ are [`House`]s, since every puzzle has them and most deductions
//! are about them. Everything else is a [`Constraint`].

mod cell_sets;
mod house;
pub mod matching;
mod pairs;

use std::fmt;
use std::sync::Arc;

pub use self::cell_sets::Peers;
pub(crate) use self::cell_sets::{CellSets, members};
pub use self::house::{House, HouseKind};
pub use self::pairs::PairTable;
use crate::digits::{bit, highest, lowest};
use crate::geometry::{Geometry, LayoutError, Place, require};

/// What a constraint asks of its cells. Matches on it should be exhaustive, so that a new
/// primitive does not compile until every consumer has taken it in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The digits add up to this. They may repeat, unless a house says otherwise.
    Sum(u32),
    /// The digits of two cells are a pair in this table.
    Pair(Arc<PairTable>),
}

/// A relation over some cells. It displays as the name of its rule, such as "cage 3".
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

    /// Whether it still holds after any renaming of the digits.
    pub fn treats_digits_alike(&self) -> bool {
        match &self.relation {
            Relation::Sum(_) => false,
            Relation::Pair(table) => table.treats_digits_alike(),
        }
    }

    /// Whether a full grid keeps it.
    pub fn holds(&self, grid: &[u8]) -> bool {
        match &self.relation {
            Relation::Sum(sum) => self.total(grid) == *sum,
            Relation::Pair(table) => {
                table.seconds(bit(grid[self.cells[0]])) & bit(grid[self.cells[1]]) != 0
            }
        }
    }

    /// Strikes digits that cannot keep it from `candidates`, a set for each of its cells, and
    /// tells whether it can still hold. It is exact where every set has one digit.
    pub fn narrow(&self, candidates: &mut [u32]) -> bool {
        match &self.relation {
            Relation::Pair(table) => {
                [candidates[0], candidates[1]] = table.narrowed([candidates[0], candidates[1]]);
            }
            Relation::Sum(sum) => {
                let total = |end: fn(u32) -> u8| -> i64 {
                    candidates.iter().map(|&set| i64::from(end(set))).sum()
                };
                let (rise, fall) =
                    (i64::from(*sum) - total(lowest), total(highest) - i64::from(*sum));
                let up_to = |digit: i64| (1u32 << digit.clamp(0, 31)) - 1;
                for set in &mut *candidates {
                    let (least, most) = (i64::from(lowest(*set)), i64::from(highest(*set)));
                    *set &= up_to(least + rise) & !up_to(most - fall - 1);
                }
            }
        }
        !candidates.contains(&0)
    }

    /// How a full grid breaks it, to follow its name: "adds up to 3, not 7".
    pub fn breach(&self, geometry: &Geometry, grid: &[u8]) -> String {
        match self.relation {
            Relation::Sum(sum) => format!("adds up to {}, not {sum}", self.total(grid)),
            Relation::Pair(_) => {
                let at = |&cell: &usize| format!("{} at {}", grid[cell], geometry.name(cell));
                format!("does not allow {} with {}", at(&self.cells[0]), at(&self.cells[1]))
            }
        }
    }

    fn total(&self, grid: &[u8]) -> u32 {
        self.cells.iter().map(|&cell| u32::from(grid[cell])).sum()
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.source.name)
    }
}

/// Where a rule states what it comes to.
pub(crate) struct Builder<'a> {
    pub geometry: &'a Geometry,
    pub source: Source,
    pub houses: &'a mut Vec<House>,
    pub constraints: &'a mut Vec<Constraint>,
}

impl Builder<'_> {
    /// The cells of a line, which needs at least two.
    pub fn line(&self, places: &[Place]) -> Result<Vec<usize>, LayoutError> {
        let name = &self.source.name;
        require(!places.is_empty(), || format!("{name} has no cells"))?;
        if places.len() < 2 {
            return Err(LayoutError::at(format!("{name} needs at least two cells"), places));
        }
        self.geometry.cells_at(name, places)
    }

    /// The cells of a set whose digits are to differ, ascending.
    pub fn set(&self, places: &[Place]) -> Result<Vec<usize>, LayoutError> {
        let (name, size) = (&self.source.name, self.geometry.size());
        require(!places.is_empty(), || format!("{name} has no cells"))?;
        if places.len() > size {
            let length = places.len();
            let message = format!("{name} has {length} cells, but only {size} digits can differ");
            return Err(LayoutError::at(message, places));
        }
        let mut cells = self.geometry.cells_at(name, places)?;
        cells.sort_unstable();
        Ok(cells)
    }

    /// The digits of at most `size` cells differ.
    pub fn all_different(&mut self, cells: &[usize]) {
        self.houses.push(House::of_rule(self.source.clone(), cells));
    }

    /// [`Builder::all_different`] for a rule with many such sets, each of which has a name.
    pub fn all_different_as(&mut self, name: &str, cells: &[usize]) {
        self.houses.push(House::of_rule(Source { name: name.into(), ..self.source }, cells));
    }

    /// The digits of at most `size` cells add up to `total`.
    pub fn sum(&mut self, cells: &[usize], total: u32) {
        self.add(Relation::Sum(total), cells);
    }

    /// Each digit of a line and the next are a pair that `allows` accepts.
    pub fn successive_pairs(&mut self, line: &[usize], allows: impl Fn(u8, u8) -> bool) {
        let table = Arc::new(PairTable::new(self.geometry.size(), allows));
        line.windows(2).for_each(|pair| self.add(Relation::Pair(table.clone()), pair));
    }

    fn add(&mut self, relation: Relation, cells: &[usize]) {
        let source = self.source.clone();
        self.constraints.push(Constraint { relation, cells: cells.into(), source });
    }
}
