//! The techniques. Each has a `find` that says whether it can change the grid, and notes how in a
//! [`Finding`]. They take for granted that the grid has a solution.

mod cage_sum;
mod case_split;
mod chain;
mod colouring;
mod finned_fish;
mod fish;
mod forcing_chain;
mod hidden_set;
pub(crate) mod hidden_single;
mod innies_and_outies;
mod kite;
mod locked_cage_digit;
mod locked_candidates;
mod naked_set;
pub(crate) mod naked_single;
mod rule_cases;
mod rule_limits;
mod skyscraper;
mod unique_rectangle;
mod w_wing;
mod xy_wing;
mod xyz_wing;

use lexidoku_core::{Host, Progress, Stopped, check_in};

use self::chain::Reach;
use crate::Technique;
use crate::finding::Finding;
use crate::grid::Grid;
use crate::solutions::Solutions;

/// Finds a step by the easiest technique, up to `ceiling`, that has one.
pub(crate) fn simplest(
    grid: &Grid,
    ceiling: Technique,
    solutions: &mut Solutions,
    host: &dyn Host,
    finding: &mut Finding,
) -> Result<Option<Technique>, Stopped> {
    if grid.empty_cells == 0 {
        return Ok(None);
    }
    check_in(host, Progress::default())?;
    for &technique in Technique::ALL.iter().take_while(|&&technique| technique <= ceiling) {
        if find(technique, grid, solutions, host, finding)? {
            return Ok(Some(technique));
        }
    }
    Ok(None)
}

/// Whether one technique has a step.
pub(crate) fn find(
    technique: Technique,
    grid: &Grid,
    solutions: &mut Solutions,
    host: &dyn Host,
    finding: &mut Finding,
) -> Result<bool, Stopped> {
    use Technique::*;
    Ok(match technique {
        HiddenSingle => hidden_single::find(grid, finding),
        NakedSingle => naked_single::find(grid, finding),
        CageSum => cage_sum::find(grid, finding),
        RuleLimits => rule_limits::find(grid, finding),
        LockedCandidates => locked_candidates::find(grid, finding),
        LockedCageDigit => locked_cage_digit::find(grid, finding),
        RuleCases => rule_cases::find_inside(grid, finding),
        RulePointing => rule_cases::find_outside(grid, finding),
        InniesAndOuties => innies_and_outies::find(grid, finding),
        NakedPair => naked_set::find(grid, 2, finding),
        NakedTriple => naked_set::find(grid, 3, finding),
        NakedQuad => naked_set::find(grid, 4, finding),
        HiddenPair => hidden_set::find(grid, 2, finding),
        HiddenTriple => hidden_set::find(grid, 3, finding),
        HiddenQuad => hidden_set::find(grid, 4, finding),
        XWing => fish::find(grid, 2, finding),
        Swordfish => fish::find(grid, 3, finding),
        Jellyfish => fish::find(grid, 4, finding),
        FinnedXWing => finned_fish::find(grid, 2, finding),
        FinnedSwordfish => finned_fish::find(grid, 3, finding),
        FinnedJellyfish => finned_fish::find(grid, 4, finding),
        Skyscraper => skyscraper::find(grid, finding),
        Kite => kite::find(grid, finding),
        XyWing => xy_wing::find(grid, finding),
        XyzWing => xyz_wing::find(grid, finding),
        WWing => w_wing::find(grid, finding),
        UniqueRectangle => solutions.unique && unique_rectangle::find(grid, finding),
        Colouring => colouring::find(grid, finding),
        Chain => chain::find(grid, Reach::Candidates, host, finding)?,
        GroupedChain => chain::find(grid, Reach::Groups, host, finding)?,
        AlmostLockedChain => chain::find(grid, Reach::AlmostLockedSets, host, finding)?,
        ForcingChain => forcing_chain::find(grid, solutions, host, finding)?,
        CaseSplit => case_split::find(grid, solutions, host, finding)?,
    })
}
