//! The very last resort: the solver tries each candidate of a cell. It finds a step wherever some
//! candidate is in no solution.

use lexidoku_core::digits::{bit, digits, lowest};
use lexidoku_core::{Host, Progress, Stopped, check_in};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::solutions::Solutions;
use crate::words::list;
use crate::{Candidate, Role};

pub(super) fn find(
    grid: &Grid,
    solutions: &mut Solutions,
    host: &dyn Host,
    finding: &mut Finding,
) -> Result<bool, Stopped> {
    solutions.meet_one(&grid.to_puzzle(), host)?;
    for cell in grid.narrowest_first() {
        // The proof that there is one solution has already tried the other cases.
        if !solutions.unique {
            for digit in digits(grid.open[cell]) {
                if solutions.seen[cell] & bit(digit) != 0 {
                    continue;
                }
                check_in(host, Progress::default())?;
                let mut case = grid.clone();
                case.remove(cell, !bit(digit));
                solutions.search_around(grid, &case.to_puzzle(), host)?;
            }
        }
        let alive = grid.open[cell] & solutions.seen[cell];
        if alive != grid.open[cell] {
            finding.strike(grid, [cell], !alive);
            if alive.is_power_of_two() {
                finding.place.push(Candidate { cell, digit: lowest(alive) });
            }
            return Ok(finding.conclude(|_| tell(grid, cell, alive)));
        }
    }
    Ok(false)
}

fn tell(grid: &Grid, cell: usize, alive: u32) -> Story {
    let name = grid.map.name(cell);
    let [all, dead, left] =
        [grid.open[cell], grid.open[cell] & !alive, alive].map(|set| list(digits(set), "or"));
    let text = format!(
        "No pattern was found, so this is a case split, done by search: {name} is {all}, and with \
         {dead} there, every way to go on ends in a contradiction. So {name} is {left}."
    );
    Story::new(Look::around(grid, cell), text).mark(grid, [cell], alive, Role::Pattern)
}
