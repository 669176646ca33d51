//! A walkthrough of a whole solve.

use std::fmt;

use lexidoku_core::{Host, Puzzle, Stopped};

use crate::Step;
use crate::finding::Finding;
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::solutions::Solutions;
use crate::{Technique, techniques};

/// Why there is no further step. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every cell is filled.
    Solved,
    /// Every candidate left is in some solution.
    SeveralSolutions,
    /// The puzzle has no solution, so no step is offered.
    NoSolution,
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Solved => "The puzzle is solved.",
            Self::SeveralSolutions => {
                "The puzzle has several solutions, and no further step holds in all of them."
            }
            Self::NoSolution => "The puzzle has no solution.",
        })
    }
}

/// The steps from the givens to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Each is the simplest that its position offers, and holds in every solution.
    pub steps: Vec<Step>,
    /// Whether the steps fill the grid with no [last resort](Technique::is_last_resort).
    pub solved_by_logic: bool,
    /// Why the steps end.
    pub ending: Ending,
}

/// Solves a puzzle step by step, from the candidates of [`fill_marks`](crate::fill_marks).
pub fn explain(puzzle: &Puzzle, host: &dyn Host) -> Result<Explanation, Stopped> {
    explain_as_found(puzzle, host, &mut |_| {})
}

/// [`explain`], which also tells each step as soon as it has it.
pub fn explain_as_found(
    puzzle: &Puzzle,
    host: &dyn Host,
    tell: &mut dyn FnMut(&Step),
) -> Result<Explanation, Stopped> {
    let mut steps: Vec<Step> = Vec::new();
    let Some(mut solutions) = Solutions::of(puzzle, host)? else {
        return Ok(Explanation { steps, solved_by_logic: false, ending: Ending::NoSolution });
    };
    let map = HouseMap::of(puzzle);
    let mut grid = Grid::new(puzzle, &map, puzzle.givens());
    let mut finding = Finding::with_stories();
    while let Some(technique) =
        techniques::simplest(&grid, Technique::CaseSplit, &mut solutions, host, &mut finding)?
    {
        let step = finding.step(technique);
        tell(&step);
        steps.push(step);
        finding.apply(&mut grid);
    }
    let solved = grid.empty_cells == 0;
    Ok(Explanation {
        solved_by_logic: solved && !steps.iter().any(|step| step.technique.is_last_resort()),
        ending: if solved { Ending::Solved } else { Ending::SeveralSolutions },
        steps,
    })
}
