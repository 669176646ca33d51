//! Sudoku, of any layout. A variable is a cell in reading order from 0, and a value is a digit.

use std::sync::Arc;

use lexidoku_core::{House, Puzzle};

use crate::network::{self, Group, Network};
use crate::{Context, Graph, Node, Observer, Problem, Switches};

/// A puzzle as a problem. With [`Settings::PLAIN`](crate::Settings::PLAIN) the search goes row by
/// row, and meets the solutions in lexicographic order.
///
/// Its symmetry is renaming the digits that no given has, where there are no cages or pencil marks.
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
        let edges: Vec<_> = puzzle.houses().iter().flat_map(pairs).collect();
        let mut network =
            Network::new(Arc::new(Graph::unchecked(givens.len(), &edges)), size as u32);
        for house in puzzle.houses() {
            let members = house.cells().iter().map(|&cell| cell as u32).collect();
            network.add_group(Group { members, sum: puzzle.sum_of(house) });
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

fn pairs(house: &House) -> impl Iterator<Item = [u32; 2]> {
    let cells = house.cells();
    let with_earlier = move |last| (0..last).map(move |first| [cells[first], cells[last]]);
    (0..cells.len()).flat_map(with_earlier).map(|pair| pair.map(|cell| cell as u32))
}

fn has_symmetry(puzzle: &Puzzle) -> bool {
    let unused = (1..=puzzle.size() as u8).filter(|digit| !puzzle.givens().contains(digit));
    unused.count() > 1 && puzzle.candidates().is_none() && puzzle.layout().cages.is_empty()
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
