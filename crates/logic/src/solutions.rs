//! What the solver has shown about a puzzle's solutions.

use lexidoku_core::digits::{bit, digits};
use lexidoku_core::{Host, Puzzle, Solver, Stopped};

use crate::grid::Grid;

/// The solutions met so far, of a puzzle that has some.
pub(crate) struct Solutions {
    /// Whether there is proved to be just one.
    pub unique: bool,
    /// Each cell's digits in the solutions met.
    pub seen: Vec<u32>,
}

impl Solutions {
    /// `None` where the puzzle has no solution.
    pub fn of(puzzle: &Puzzle, host: &dyn Host) -> Result<Option<Self>, Stopped> {
        let solver = Solver::new(puzzle).hosted(host);
        let Some(first) = solver.first()? else { return Ok(None) };
        let second = solver.next(&first)?;
        let mut solutions = Self { unique: second.is_none(), seen: vec![0; first.len()] };
        [Some(first), second].iter().flatten().for_each(|solution| solutions.note(solution));
        Ok(Some(solutions))
    }

    /// For a puzzle that its caller knows to have one solution, which is looked for only if needed.
    pub fn vouched_unique() -> Self {
        Self { unique: true, seen: Vec::new() }
    }

    /// Makes sure that a solution of `puzzle` has been met.
    pub fn meet_one(&mut self, puzzle: &Puzzle, host: &dyn Host) -> Result<(), Stopped> {
        if self.seen.is_empty() {
            self.seen = vec![0; puzzle.givens().len()];
            self.search(puzzle, host)?;
        }
        Ok(())
    }

    /// Whether `narrowed`, whose solutions are all this puzzle's too, has any.
    pub fn search(&mut self, narrowed: &Puzzle, host: &dyn Host) -> Result<bool, Stopped> {
        let solution = Solver::new(narrowed).hosted(host).first()?;
        Ok(solution.inspect(|solution| self.note(solution)).is_some())
    }

    /// Looks for a solution of `case`, a narrowing of `grid`, and also notes the solutions of `grid`
    /// that are one swap away from it. On an open board those spare most of the searches.
    pub fn search_around(
        &mut self,
        grid: &Grid,
        case: &Puzzle,
        host: &dyn Host,
    ) -> Result<(), Stopped> {
        let Some(solution) = Solver::new(case).hosted(host).first()? else { return Ok(()) };
        self.note(&solution);
        for (cell, &open) in grid.open.iter().enumerate() {
            for digit in digits(open & !self.seen[cell]) {
                let pair = bit(digit) | bit(solution[cell]);
                for swapped in swap(grid, &solution, cell, pair).unwrap_or_default() {
                    self.seen[swapped] |= pair;
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, solution: &[u8]) {
        for (seen, &digit) in self.seen.iter_mut().zip(solution) {
            *seen |= bit(digit);
        }
    }
}

/// The cells that must trade a pair of digits if `start` does, where the result is a solution too.
fn swap(grid: &Grid, solution: &[u8], start: usize, pair: u32) -> Option<Vec<usize>> {
    let (mut cells, mut done) = (vec![start], 0);
    while let Some(&cell) = cells.get(done) {
        if grid.open[cell] & pair != pair || grid.map.is_constrained[cell] {
            return None;
        }
        for &(house, _) in &grid.map.houses_of[cell] {
            let is_partner = |&other: &usize| other != cell && bit(solution[other]) & pair != 0;
            match grid.map.cells(house).iter().copied().find(is_partner) {
                Some(partner) if !cells.contains(&partner) => cells.push(partner),
                None if grid.map.sums[house].is_some() => return None,
                _ => {}
            }
        }
        done += 1;
    }
    Some(cells)
}
