//! How hard a puzzle is.

use std::borrow::Cow;
use std::fmt;

use lexidoku_core::{Host, Puzzle, Stopped};

use crate::Technique;
use crate::finding::Finding;
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::solutions::Solutions;
use crate::techniques::{self, hidden_single, naked_single};

/// A puzzle's difficulty, or why it has none. It displays as "hard: X-wing" or "no solution".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rating {
    /// There is one solution, and this is the hardest technique of its walkthrough.
    Needs(Technique),
    /// The givens are the solution.
    AlreadySolved,
    /// There is more than one solution.
    SeveralSolutions,
    /// There is no solution.
    NoSolution,
}

impl Rating {
    /// The hardest technique needed, where there is one solution and work to do.
    pub fn hardest(self) -> Option<Technique> {
        if let Self::Needs(technique) = self { Some(technique) } else { None }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Needs(technique) => write!(formatter, "{}: {technique}", technique.difficulty()),
            Self::AlreadySolved => formatter.write_str("already solved"),
            Self::SeveralSolutions => formatter.write_str("several solutions"),
            Self::NoSolution => formatter.write_str("no solution"),
        }
    }
}

/// Rates a puzzle by the hardest technique that [`explain`](crate::explain) uses on it.
pub fn rate(puzzle: &Puzzle, host: &dyn Host) -> Result<Rating, Stopped> {
    let Some(mut solutions) = Solutions::of(puzzle, host)? else { return Ok(Rating::NoSolution) };
    if !solutions.unique {
        return Ok(Rating::SeveralSolutions);
    }
    if puzzle.is_solution(puzzle.givens()) {
        return Ok(Rating::AlreadySolved);
    }
    let hardest = Rater::new(puzzle).climb(puzzle, Technique::CaseSplit, &mut solutions, host)?;
    Ok(Rating::Needs(hardest.unwrap_or(Technique::CaseSplit)))
}

/// Rates many puzzles of one layout, with no words and no proof of uniqueness.
pub(crate) struct Rater {
    map: Cow<'static, HouseMap>,
    finding: Finding,
}

impl Rater {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { map: HouseMap::of(puzzle), finding: Finding::default() }
    }

    /// The hardest technique that a puzzle needs, or `None` where that is beyond `ceiling`.
    ///
    /// The puzzle must have a solution, and from unique rectangles up, only one. Below them, an
    /// answer other than `None` proves that there is only one.
    pub fn hardest(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Technique,
        host: &dyn Host,
    ) -> Result<Option<Technique>, Stopped> {
        self.climb(puzzle, ceiling, &mut Solutions::vouched_unique(), host)
    }

    fn climb(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Technique,
        solutions: &mut Solutions,
        host: &dyn Host,
    ) -> Result<Option<Technique>, Stopped> {
        let mut grid = Grid::new(puzzle, &self.map, puzzle.givens());
        let mut hardest = Technique::HiddenSingle;
        loop {
            // Singles lead to the same position in any order, so they are placed in sweeps.
            let naked = hardest >= Technique::NakedSingle;
            while (naked && naked_single::sweep(&mut grid)) || hidden_single::sweep(&mut grid) {}
            if grid.empty_cells == 0 || hardest == Technique::CaseSplit {
                return Ok(Some(hardest));
            }
            let found = techniques::simplest(&grid, ceiling, solutions, host, &mut self.finding)?;
            let Some(technique) = found else { return Ok(None) };
            hardest = hardest.max(technique);
            self.finding.apply(&mut grid);
        }
    }
}
