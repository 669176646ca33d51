//! Rules compiled for propagation, with what they imply.

use std::sync::Arc;

use super::implied::{self, Cells, Equation, Twins};
use super::sums::Sum;
use crate::compiled::Compiled;
use crate::constraints::{CellSets, Constraint, PairTable, Peers, Relation};
use crate::digits::every_digit;
use crate::{Blocks, Place};

/// Narrows the candidates of several cells together.
#[derive(Debug)]
pub(super) enum Propagator {
    Pair([usize; 2], Arc<PairTable>),
    Sum(Sum),
    /// Any relation, by its own narrowing, and the work that that counts as.
    Other(Cells, Relation, u64),
    Twins(Twins),
    Matching(Cells),
}

impl Propagator {
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        let [some, more]: [&[usize]; 2] = match self {
            Self::Pair(cells, _) => [cells, &[]],
            Self::Sum(sum) => [&sum.cells, &[]],
            Self::Twins([one, other]) => [one, other],
            Self::Matching(cells) | Self::Other(cells, ..) => [cells, &[]],
        };
        some.iter().chain(more).copied()
    }
}

#[derive(Debug)]
pub(crate) struct Model {
    pub size: usize,
    pub(super) every_digit: u32,
    board_cells: usize,
    /// The cells of each grid, in reading order, where the grids are 9x9 with boxes of 3x3.
    pub(super) classic_grids: Vec<Cells>,
    /// Nothing is asked but that the digits of each row and column of one grid differ.
    pub(super) is_latin: bool,
    /// The board's cell for each of the model's.
    pub cells: Vec<usize>,
    /// For each cell, the digits that the rules allow whatever the others hold.
    pub(super) allowed: Vec<u32>,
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
        let peers = peers(compiled, &houses, &own, cells.len());
        houses.retain(|house| house.len() == size);
        let mut houses_of = vec![Vec::new(); cells.len()];
        for (number, house) in houses.iter().enumerate() {
            for &cell in house {
                houses_of[cell].push(number as u16);
            }
        }

        let (mut propagators, mut sums, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let mut allowed = vec![every_digit(size); cells.len()];
        for constraint in &compiled.constraints {
            let cells = own(constraint.cells());
            match constraint.relation() {
                Relation::Digits(digits) => allowed[cells[0]] &= digits,
                Relation::Pair(table) => {
                    propagators.push(Propagator::Pair([cells[0], cells[1]], table.clone()));
                }
                Relation::Sum(sum) if Sum::can_hold(sum) => {
                    sums.push(Equation::of(sum, constraint.cells()))
                }
                relation => others.push((relation.cost(), cells, relation.clone())),
            }
        }
        others.sort_by_key(|other| other.0);
        let implied_sums = implied::equations(compiled, &sums);
        let is_impossible = implied_sums.iter().any(|equation| equation.added.is_empty());
        let sum = |equation: &Equation| {
            let (added, subtracted) = (own(&equation.added), own(&equation.subtracted));
            Propagator::Sum(Sum::new(size, &peers, added, subtracted, equation.total))
        };
        sums.sort_by_key(Equation::length);
        propagators.extend(sums.iter().map(sum));
        propagators
            .extend(others.into_iter().map(|(cost, cells, it)| Propagator::Other(cells, it, cost)));
        let stated = propagators.len();
        propagators.extend(implied_sums.iter().map(sum));
        for (cells, sets) in implied::combinations(compiled) {
            let relation = Relation::OneOfSets(sets.into());
            propagators.push(Propagator::Other(own(&cells), relation, 2));
        }
        propagators
            .extend(twins.iter().map(|[one, other]| Propagator::Twins([own(one), own(other)])));
        propagators.extend(houses.iter().cloned().map(Propagator::Matching));
        let mut propagators_of = CellSets::new(cells.len(), propagators.len());
        for (number, propagator) in propagators.iter().enumerate() {
            propagator.cells().for_each(|cell| propagators_of.insert(cell, number));
        }
        let grid = |&[top, left]: &Place| -> Cells {
            let cell = |own: usize| (top + own / 9) * compiled.geometry.width() + left + own % 9;
            (0..81).map(|own| own_number[cell(own)]).collect()
        };
        let has_classic_boxes = compiled.layout.blocks == Blocks::Boxes { rows: 3, columns: 3 };
        Self {
            classic_grids: compiled
                .layout
                .grids
                .iter()
                .filter(|_| has_classic_boxes)
                .map(grid)
                .collect(),
            is_latin: compiled.houses.len() == 2 * size && stated == 0,
            size,
            every_digit: every_digit(size),
            board_cells,
            cells,
            allowed,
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

/// The cells that must differ: by a house, by a table of pairs, or as the twins of cells that must.
fn peers(
    compiled: &Compiled,
    houses: &[Cells],
    own: &dyn Fn(&[usize]) -> Cells,
    cells: usize,
) -> Peers {
    let (mut differing, mut twin_of) = (houses.to_vec(), Vec::from_iter(0..cells));
    let mut has_twins = false;
    for constraint in &compiled.constraints {
        let Relation::Pair(table) = constraint.relation() else { continue };
        let pair = own(constraint.cells());
        if table.doubles() == 0 {
            differing.push(pair);
        } else if table.asks_equal() {
            let [kept, joined] = [pair[0], pair[1]].map(|cell| twin_of[cell]);
            twin_of.iter_mut().filter(|twin| **twin == joined).for_each(|twin| *twin = kept);
            has_twins = true;
        }
    }
    let mut peers = Peers::new(differing.iter().map(Vec::as_slice), cells);
    if has_twins {
        let mut between = CellSets::new(cells, cells);
        for cell in 0..cells {
            peers.of(cell).for_each(|peer| between.insert(twin_of[cell], twin_of[peer]));
        }
        for (cell, other) in (0..cells).flat_map(|cell| (0..cells).map(move |other| (cell, other)))
        {
            if cell != other && between.contains(twin_of[cell], twin_of[other]) {
                peers.0.insert(cell, other);
            }
        }
    }
    peers
}
