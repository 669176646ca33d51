//! Rules compiled for propagation, with what they imply.

use std::sync::Arc;

use super::implied::{self, Cells, Equation, Twins};
use super::sums::Sum;
use crate::compiled::Compiled;
use crate::constraints::{CellSets, Constraint, PairTable, Peers, Relation};
use crate::digits::every_digit;

/// Narrows the candidates of several cells together.
#[derive(Debug)]
pub(super) enum Propagator {
    Pair([usize; 2], Arc<PairTable>),
    Sum(Sum),
    Twins(Twins),
    Matching(Cells),
}

impl Propagator {
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        let [some, more]: [&[usize]; 2] = match self {
            Self::Pair(cells, _) => [cells, &[]],
            Self::Sum(sum) => [&sum.cells, &[]],
            Self::Twins([one, other]) => [one, other],
            Self::Matching(cells) => [cells, &[]],
        };
        some.iter().chain(more).copied()
    }
}

#[derive(Debug)]
pub(crate) struct Model {
    pub size: usize,
    pub(super) every_digit: u32,
    board_cells: usize,
    /// The board's cell for each of the model's.
    pub cells: Vec<usize>,
    pub(super) peers: Peers,
    /// The houses that hold every digit.
    pub(super) houses: Vec<Cells>,
    pub(super) houses_of: Vec<Vec<u16>>,
    /// Those of the puzzle's constraints, and then those that follow from them, cheapest first.
    pub(super) propagators: Vec<Propagator>,
    pub(super) propagators_of: CellSets,
    /// How many are the puzzle's own. Only the others may be passed over.
    pub(super) stated: usize,
    pub(super) treats_digits_alike: bool,
    /// Some sum cannot hold, whatever the digits.
    pub(super) is_impossible: bool,
}

impl Model {
    pub fn new(compiled: &Compiled) -> Self {
        let (size, board_cells) = (compiled.layout.size, compiled.geometry.area());
        let cells: Vec<usize> = compiled.geometry.cells().collect();
        let mut own_number = vec![0; board_cells];
        cells.iter().enumerate().for_each(|(number, &cell)| own_number[cell] = number);
        let own = |set: &[usize]| -> Cells { set.iter().map(|&cell| own_number[cell]).collect() };

        let (hidden_houses, twins) = implied::houses_and_twins(compiled);
        let stated = compiled.houses.iter().map(|house| house.cells());
        let mut houses: Vec<Cells> =
            stated.chain(hidden_houses.iter().map(Vec::as_slice)).map(own).collect();
        let peers = Peers::new(houses.iter().map(Vec::as_slice), cells.len());
        houses.retain(|house| house.len() == size);
        let mut houses_of = vec![Vec::new(); cells.len()];
        for (number, house) in houses.iter().enumerate() {
            for &cell in house {
                houses_of[cell].push(number as u16);
            }
        }

        let (mut propagators, mut sums) = (Vec::new(), Vec::new());
        for constraint in &compiled.constraints {
            let cells = constraint.cells();
            match constraint.relation() {
                Relation::Pair(table) => {
                    let pair = [cells[0], cells[1]].map(|cell| own_number[cell]);
                    propagators.push(Propagator::Pair(pair, table.clone()));
                }
                // Any sum past the largest is as impossible as the next.
                &Relation::Sum(sum) => sums.push(Equation::sum(cells, sum.min(1 << 12) as i32)),
            }
        }
        let implied_sums = implied::equations(compiled, &sums);
        let is_impossible = implied_sums.iter().any(|equation| equation.added.is_empty());
        let sum = |equation: &Equation| {
            let (added, subtracted) = (own(&equation.added), own(&equation.subtracted));
            Propagator::Sum(Sum::new(size, &peers, added, subtracted, equation.total))
        };
        sums.sort_by_key(Equation::length);
        propagators.extend(sums.iter().map(sum));
        let stated = propagators.len();
        propagators.extend(implied_sums.iter().map(sum));
        propagators
            .extend(twins.iter().map(|[one, other]| Propagator::Twins([own(one), own(other)])));
        propagators.extend(houses.iter().cloned().map(Propagator::Matching));
        let mut propagators_of = CellSets::new(cells.len(), propagators.len());
        for (number, propagator) in propagators.iter().enumerate() {
            propagator.cells().for_each(|cell| propagators_of.insert(cell, number));
        }
        Self {
            size,
            every_digit: every_digit(size),
            board_cells,
            cells,
            peers,
            houses,
            houses_of,
            propagators,
            stated,
            treats_digits_alike: compiled.constraints.iter().all(Constraint::treats_digits_alike),
            propagators_of,
            is_impossible,
        }
    }

    /// A grid of the puzzle without its gaps.
    pub(super) fn read(&self, grid: &[u8]) -> Vec<u8> {
        self.cells.iter().map_while(|&cell| grid.get(cell).copied()).collect()
    }

    /// A solution of the model as the puzzle has it, with 0 in the gaps.
    pub(super) fn written(&self, digits: &[u8]) -> Vec<u8> {
        let mut grid = vec![0; self.board_cells];
        self.cells.iter().zip(digits).for_each(|(&cell, &digit)| grid[cell] = digit);
        grid
    }
}
