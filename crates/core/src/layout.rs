//! A puzzle's grids and rules, as its setter states them.

use crate::geometry::Place;
use crate::rules::{Cage, ExtraHouse, Rule};

/// What divides a grid besides its rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocks {
    /// Nothing: a Latin square.
    None,
    /// Rectangles, each with a cell for every digit.
    Boxes {
        /// The height of a box.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// Jigsaw regions: an id for each cell, row by row. Ids outside every grid are ignored.
    Regions(Vec<Vec<u32>>),
}

/// The shape of a puzzle, without its givens. Start from [`Layout::new`] and change what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The digits run from 1 to this, and each grid is this many cells wide.
    pub size: usize,
    /// Boxes, regions or neither.
    pub blocks: Blocks,
    /// Whether both long diagonals of each grid are houses.
    pub diagonals: bool,
    /// More sets of cells that must differ.
    pub houses: Vec<Vec<Place>>,
    /// Killer cages, which may not overlap.
    pub cages: Vec<Cage>,
    /// The top left corner of each grid. Grids that overlap share those cells.
    pub grids: Vec<Place>,
    /// Every other rule. A [`Puzzle`](crate::Puzzle) moves any house or cage here to its own list.
    pub rules: Vec<Rule>,
}

impl Layout {
    /// The largest size.
    pub const MAX_SIZE: usize = 25;
    /// The most rows, and the most columns, that the grids may span together.
    pub const MAX_SIDE: usize = 64;
    /// The most grids.
    pub const MAX_GRIDS: usize = 32;
    /// The most entries in [`Layout::houses`].
    pub const MAX_HOUSES: usize = 256;
    /// The most entries in [`Layout::rules`].
    pub const MAX_RULES: usize = 4096;
    /// The most choices that may lie one within another.
    pub const MAX_NESTING: usize = 8;
    /// The most states of one pattern's automaton.
    pub const MAX_STATES: usize = 4096;
    /// The most moves of all automata together, each counted at every cell where it can be made.
    pub const MAX_MOVES: usize = 4_000_000;
    /// The most houses and constraints that the rules may come to.
    pub const MAX_CONSTRAINTS: usize = 40_000;

    /// One grid with the squarest boxes, no higher than wide. A prime size has no boxes.
    pub fn new(size: usize) -> Self {
        let rows = (2..=size.min(Self::MAX_SIZE).isqrt()).rfind(|&rows| size.is_multiple_of(rows));
        let blocks = rows.map_or(Blocks::None, |rows| Blocks::Boxes { rows, columns: size / rows });
        let (houses, cages, rules) = Default::default();
        Self { size, blocks, diagonals: false, houses, cages, grids: vec![[0, 0]], rules }
    }

    /// The extra houses, the cages and then the other rules, as one list.
    pub fn every_rule(&self) -> impl Iterator<Item = Rule> {
        let houses = self.houses.iter().map(|cells| ExtraHouse { cells: cells.clone() }.into());
        houses.chain(self.cages.iter().cloned().map(Rule::from)).chain(self.rules.iter().cloned())
    }

    /// The same grids with these rules in place of [`Layout::every_rule`].
    #[must_use]
    pub fn with_rules(&self, rules: impl IntoIterator<Item = Rule>) -> Self {
        let (blocks, grids) = (self.blocks.clone(), self.grids.clone());
        let mut layout = Self { blocks, grids, diagonals: self.diagonals, ..Self::new(self.size) };
        rules.into_iter().for_each(|rule| layout.add(rule));
        layout
    }

    /// Adds a rule to the list that holds its kind.
    pub fn add(&mut self, rule: impl Into<Rule>) {
        match rule.into() {
            Rule::ExtraHouse(house) => self.houses.push(house.cells),
            Rule::Cage(cage) => self.cages.push(cage),
            rule => self.rules.push(rule),
        }
    }

    /// The rows and the columns that the grids span together.
    pub fn extent(&self) -> [usize; 2] {
        let end = |axis: usize| self.grids.iter().map(|corner| corner[axis]).max().unwrap_or(0);
        [0, 1].map(|axis| end(axis).saturating_add(self.size))
    }
}
