//! Sudoku, of any layout. A variable is a cell in reading order from 0, and a value is a digit.

use std::sync::Arc;

use lexidoku_core::Puzzle;

use crate::network::{self, Demand, Group, Network};
use crate::{Context, Graph, Node, Observer, Problem, Switches};

/// A puzzle as a problem. With [`Settings::PLAIN`](crate::Settings::PLAIN) the search goes row by
/// row, and meets the solutions in lexicographic order.
///
/// Its symmetry is renaming the digits that no given has, where no rule or pencil mark tells
/// digits apart.
#[derive(Clone, Debug)]
pub struct Sudoku {
    network: Network,
    switches: Switches,
    breaks_symmetry: bool,
}

impl Sudoku {
    /// The problem of solving `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (givens, size) = (puzzle.givens(), puzzle.size());
        let peers = puzzle.peers();
        let edges_from = |cell| peers.of(cell).map(move |peer| [cell as u32, peer as u32]);
        let edges: Vec<_> = (0..givens.len()).flat_map(edges_from).filter(|[a, b]| a < b).collect();
        let mut network =
            Network::new(Arc::new(Graph::unchecked(givens.len(), &edges)), size as u32);
        let mut add = |cells: &[usize], demand| {
            let members = cells.iter().map(|&cell| cell as u32).collect();
            network.add_group(Group { members, demand });
        };
        for house in puzzle.houses() {
            add(house.cells(), Demand::Differ { sum: puzzle.sum_of(house) });
        }
        for constraint in puzzle.constraints_beyond_houses() {
            add(constraint.cells(), Demand::Keep(constraint.clone()));
        }
        for (cell, &given) in (0..).zip(givens) {
            if !puzzle.has_cell(cell as usize) {
                network.leave_out(cell);
            } else if given != 0 {
                network.give(cell, given.into());
            }
        }
        if let Some(marks) = puzzle.candidates() {
            let mask =
                |(&mask, &given): (&u32, &u8)| if given == 0 { mask } else { 1 << (given - 1) };
            network.restrict(marks.iter().zip(givens).map(mask).collect());
        }
        let switches =
            Switches { symmetry: has_symmetry(puzzle), ..network::switches(givens.len(), size) };
        Self { network, switches, breaks_symmetry: false }
    }
}

fn has_symmetry(puzzle: &Puzzle) -> bool {
    let unused = (1..=puzzle.size() as u8).filter(|digit| !puzzle.givens().contains(digit));
    unused.count() > 1 && puzzle.candidates().is_none() && puzzle.treats_digits_alike()
}

impl Problem for Sudoku {
    /// Digits in reading order, with 0 between overlapping grids.
    type Solution = Vec<u8>;

    fn switches(&self) -> Switches {
        self.switches
    }

    fn start(&mut self, context: &mut Context<impl Observer>) -> bool {
        self.breaks_symmetry = context.settings().symmetry;
        self.network.start(context)
    }

    fn expand(&mut self, values: &mut Vec<u32>, context: &mut Context<impl Observer>) -> Node {
        self.network.expand(values, context)
    }

    fn choose(&mut self, cell: u32, digit: u32, context: &mut Context<impl Observer>) -> bool {
        self.network.choose(cell, digit, context)
    }

    fn mark(&self) -> usize {
        self.network.mark()
    }

    fn undo(&mut self, mark: usize) {
        self.network.undo(mark);
    }

    fn solution(&self) -> Vec<u8> {
        self.network.values().map(|digit| digit as u8).collect()
    }

    fn family_size(&self) -> Option<u128> {
        if self.breaks_symmetry { self.network.renamings() } else { Some(1) }
    }
}
