//! Questions to the solver with a limit in check-ins, which unlike time is the same on every machine.

use lexidoku_core::{Count, Host, Puzzle, Solver, Stopped, WorkBudget};

/// Counts up to `limit`, or gives up with `None` after so many check-ins.
pub fn count_within(
    puzzle: &Puzzle,
    limit: u128,
    check_ins: u64,
    host: &dyn Host,
) -> Result<Option<Count>, Stopped> {
    let budget = WorkBudget::within(host, check_ins);
    match Solver::new(puzzle).hosted(&budget).count_up_to(limit) {
        Err(Stopped) if budget.is_spent() => Ok(None),
        answer => answer.map(Some),
    }
}

/// Whether one solution is proved within so many check-ins. The work on a classic puzzle depends on
/// the vector back end, and is always short, so it has no limit.
pub fn is_proved_unique(puzzle: &Puzzle, check_ins: u64, host: &dyn Host) -> Result<bool, Stopped> {
    let check_ins = if puzzle.is_classic() { u64::MAX } else { check_ins };
    Ok(count_within(puzzle, 2, check_ins, host)? == Some(Count::Exact(1)))
}
