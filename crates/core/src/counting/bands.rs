//! Counts and tallies of a grid that has givens and no pencil marks, by the cheapest method.

use super::crew::{Crew, Share};
use super::direct;
use super::plan::{Sizes, View, cheapest, cheapest_table};
use super::table::Table;
use super::tally::Tally;
use crate::Puzzle;
use crate::host::Stopped;
use crate::kernel::Grid;
use crate::strips::{Strip, unused_digits};

/// Costs, in cycles: below this, planning a table or waking threads takes longer than it saves.
pub(crate) const BRIEF: f64 = 1e7;
/// About 50 ms.
pub(crate) const LONG: f64 = 1.5e8;

/// How to count one grid.
pub(crate) struct CountPlan {
    grid: Grid,
    view: View,
    /// The view of the table, and the part of the cost that building it takes.
    table: Option<(View, f64)>,
    pub cost: f64,
}

impl CountPlan {
    pub fn new(grid: Grid) -> Self {
        let sizes = Sizes::of(&grid);
        let (view, cost) = cheapest(View::all(), |view| sizes.direct_cost(view));
        let mut plan = Self { grid, view, table: None, cost };
        if cost < BRIEF {
            return plan;
        }
        for View { transposed, top, .. } in View::all().step_by(6) {
            let Some((table, building)) = cheapest_table(&grid, transposed, top) else { continue };
            let views = View::all().filter(|view| (view.transposed, view.top) == (transposed, top));
            let (view, reading) = cheapest(views, |view| sizes.reading_cost(view));
            let cost = building + reading;
            if cost < plan.cost {
                plan = Self { grid, view, table: Some((table, building / cost)), cost };
            }
        }
        plan
    }

    pub fn count(&self, crew: Crew) -> Result<u128, Stopped> {
        let crew = Crew { spread: self.cost > BRIEF, ..crew };
        let tally = match self.table {
            None => direct::tally(crew, &self.view.apply(&self.grid), None)?,
            Some((view, part)) => Table::new(crew.within(0.0, part), &self.grid, view)?.tally(
                crew.within(part, 1.0),
                &self.grid,
                self.view,
                None,
            )?,
        };
        Ok(tally.total())
    }
}

/// The first minirow that has a blank, by its first cell, and the cheapest way to tally it.
struct TallyPlan {
    start: usize,
    sizes: Sizes,
    view: View,
    cost: f64,
}

impl TallyPlan {
    fn new(grid: &Grid) -> Self {
        let start = grid.iter().position(|&digit| digit == 0).unwrap_or(0) / 3 * 3;
        let sizes = Sizes::of(grid);
        let (view, cost) = cheapest(Self::views(start), |view| sizes.direct_cost(view));
        Self { start, sizes, view, cost }
    }

    fn views(start: usize) -> impl Iterator<Item = View> {
        let box_ = (start / 27, start % 9 / 3);
        View::all().filter(move |view| !view.transposed && (view.top, view.stacks[0]) == box_)
    }

    fn row(&self) -> Option<usize> {
        Some(self.start / 9 % 3)
    }

    fn directly(&self, crew: Crew, grid: &Grid) -> Result<Tally, Stopped> {
        direct::tally(
            Crew { spread: self.cost > BRIEF, ..crew },
            &self.view.apply(grid),
            self.row(),
        )
    }
}

/// One share of the tally that [`Tallies::next`] offers to the host.
pub(crate) fn tally_share(crew: Crew, grid: &Grid) -> Result<Vec<u128>, Stopped> {
    Ok(TallyPlan::new(grid).directly(crew, grid)?.into_entries())
}

/// The minirows that can start at one cell, in order, each with its number of solutions.
pub(crate) struct Choices {
    pub start: usize,
    pub minirows: Vec<([usize; 3], u128)>,
}

/// Tallies the grids along one walk: each has the givens of the one before, and one more minirow.
#[derive(Default)]
pub(crate) struct Tallies {
    table: Option<Table>,
    spent: f64,
}

impl Tallies {
    pub fn next(&mut self, crew: Crew, grid: &Grid) -> Result<Choices, Stopped> {
        let plan = TallyPlan::new(grid);
        let tally = self.tally(Crew { share: Share::WHOLE, ..crew }, grid, &plan)?;
        let symmetry = Strip::stack(grid, plan.view.stacks[0]).symmetry(unused_digits(grid));
        Ok(Choices { start: plan.start, minirows: tally.evened(symmetry) })
    }

    fn tally(&mut self, mut crew: Crew, grid: &Grid, plan: &TallyPlan) -> Result<Tally, Stopped> {
        if plan.view.top == 0 && plan.cost > BRIEF {
            // Later grids have fewer symmetries and may cost more, so a table pays off early.
            self.spent += plan.cost;
            if self.table.is_none()
                && let Some((view, cost)) = cheapest_table(grid, false, 0)
                && cost < 2.0 * self.spent
            {
                let builders = Crew { spread: cost > BRIEF, ..crew.within(0.0, 0.9) };
                self.table = Some(Table::new(builders, grid, view)?);
                crew = crew.within(0.9, 1.0);
            }
            let (view, cost) =
                cheapest(TallyPlan::views(plan.start), |view| plan.sizes.reading_cost(view));
            if let Some(table) = self.table.as_ref().filter(|_| cost < plan.cost) {
                return table.tally(Crew { spread: cost > BRIEF, ..crew }, grid, view, plan.row());
            }
        }
        if plan.cost > LONG
            && let Ok(puzzle) = Puzzle::classic(grid)
            && let Some(entries) = crew.host.tally_elsewhere(&puzzle)
        {
            return entries.map(Tally::from_entries);
        }
        plan.directly(crew, grid)
    }
}
