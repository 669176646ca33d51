//! The next step from where a player stands.

use lexidoku_core::digits::bit;
use lexidoku_core::{Host, Puzzle, Stopped};

use crate::finding::Finding;
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::mistakes::{Claim, claims, find_mistakes};
use crate::solutions::Solutions;
use crate::{Candidate, Ending, Mistake, Step, Technique, techniques};

/// What to tell a player who asks for help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Something in the position has to be taken back first.
    Mistake(Mistake),
    /// The simplest step. It holds in every solution that agrees with the position.
    Step(Step),
    /// There is no step to give.
    End(Ending),
}

/// Finds a mistake in a player's position, or else the simplest step from it.
///
/// `entries` has a digit or 0 for each cell, and `marks` a mask as in [`Puzzle::with_candidates`].
/// Marks say that the cell is one of those digits; a cell without any may be anything. Either slice
/// may be short or empty. What they hold for givens and gaps is ignored, as are the marks under an
/// entry.
pub fn hint(
    puzzle: &Puzzle,
    entries: &[u8],
    marks: &[u32],
    host: &dyn Host,
) -> Result<Hint, Stopped> {
    let Some(mut solutions) = Solutions::of(puzzle, host)? else {
        return Ok(Hint::End(Ending::NoSolution));
    };
    let (map, claims) = (HouseMap::of(puzzle), claims(puzzle, entries, marks));
    let mistakes = find_mistakes(puzzle, &map, &claims, &mut solutions, host)?;
    if let Some(mistake) = mistakes.into_iter().next() {
        return Ok(Hint::Mistake(mistake));
    }
    let grid = position(puzzle, &map, &claims);
    if !solutions.unique {
        // The solutions met so far may be ones that the player has turned away from.
        solutions.seen.clear();
    }
    let mut finding = Finding::with_stories();
    let found =
        techniques::simplest(&grid, Technique::CaseSplit, &mut solutions, host, &mut finding)?;
    Ok(match found {
        Some(technique) => Hint::Step(finding.step(technique)),
        None if grid.empty_cells == 0 => Hint::End(Ending::Solved),
        None => Hint::End(Ending::SeveralSolutions),
    })
}

/// Pencil marks for every empty cell: the digits that the puzzle allows there and that no given or
/// entry rules out by sharing a house with it. Other cells get 0.
pub fn fill_marks(puzzle: &Puzzle, entries: &[u8]) -> Vec<u32> {
    position(puzzle, &HouseMap::of(puzzle), &claims(puzzle, entries, &[])).open
}

impl Step {
    /// Takes the step in a player's position, as passed to [`hint`].
    ///
    /// A cell without marks that loses a candidate gets the rest as its marks, or the next hint
    /// would be the same.
    ///
    /// # Panics
    ///
    /// If `entries` or `marks` is shorter than the board.
    pub fn apply(&self, puzzle: &Puzzle, entries: &mut [u8], marks: &mut [u32]) {
        let filled = fill_marks(puzzle, entries);
        for &Candidate { cell, .. } in &self.remove {
            if marks[cell] == 0 {
                marks[cell] = filled[cell];
            }
        }
        for &Candidate { cell, digit } in &self.remove {
            marks[cell] &= !bit(digit);
        }
        for &Candidate { cell, digit } in &self.place {
            (entries[cell], marks[cell]) = (digit, 0);
            for house in puzzle.houses().iter().filter(|house| house.cells().contains(&cell)) {
                house.cells().iter().for_each(|&peer| marks[peer] &= !bit(digit));
            }
        }
    }
}

fn position<'a>(puzzle: &'a Puzzle, map: &'a HouseMap, claims: &[Claim]) -> Grid<'a> {
    let mut placed = puzzle.givens().to_vec();
    for claim in claims.iter().filter(|claim| claim.digits != 0) {
        placed[claim.cell] = claim.entry;
    }
    let mut grid = Grid::new(puzzle, map, &placed);
    claims.iter().for_each(|claim| grid.remove(claim.cell, !claim.digits));
    grid
}
