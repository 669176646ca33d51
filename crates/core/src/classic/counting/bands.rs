//! Counts and tallies of a grid that has givens and no pencil marks, by the cheapest method.

use super::direct;
use super::minirows::MinirowCounts;
use super::parallel::ParallelCount;
use super::plan::{Sizes, View, cheapest, cheapest_table};
use super::table::Table;
use super::top::Line;
use crate::Puzzle;
use crate::classic::kernel::Grid;
use crate::classic::strips::{Strip, unused_digits};
use crate::host::{Share, Stopped};

/// A cost, in cycles, below which planning a table or waking threads takes longer than it saves.
pub(crate) const BRIEF: f64 = 1e7;
/// About 50 ms.
pub(crate) const LONG: f64 = 1.1e8;

/// The three cells where a row meets a box, by the first of them.
#[derive(Clone, Copy)]
struct Minirow(usize);

impl Minirow {
    fn first_open(grid: &Grid) -> Self {
        Self(grid.iter().position(|&digit| digit == 0).unwrap_or(0) / 3 * 3)
    }

    fn band(self) -> usize {
        self.0 / 27
    }

    fn stack(self) -> usize {
        self.0 % 9 / 3
    }

    /// A tally needs the minirow's box in the top band and the outer stack.
    fn is_in_corner_of(self, view: &View) -> bool {
        let corner = (view.top, view.stacks[0]);
        corner
            == if view.transposed {
                (self.stack(), self.band())
            } else {
                (self.band(), self.stack())
            }
    }

    fn line_in(self, view: View) -> Line {
        let row = self.0 / 9 % 3;
        if view.transposed { Line::Column(row) } else { Line::Row(row) }
    }
}

/// How to count one grid, or tally it by a minirow.
pub(crate) struct Plan {
    grid: Grid,
    minirow: Option<Minirow>,
    view: View,
    /// The view of the table, and the part of the cost that building it takes.
    table: Option<(View, f64)>,
    pub cost: f64,
}

impl Plan {
    pub fn to_count(grid: Grid) -> Self {
        Self::new(grid, None)
    }

    /// Tallies by the first minirow that has a blank.
    pub fn to_tally(grid: Grid) -> Self {
        Self::new(grid, Some(Minirow::first_open(&grid)))
    }

    fn new(grid: Grid, minirow: Option<Minirow>) -> Self {
        let sizes = Sizes::of(&grid);
        let views: Vec<View> = View::all()
            .filter(|view| minirow.is_none_or(|cells| cells.is_in_corner_of(view)))
            .collect();
        let (view, cost) = cheapest(views.iter().copied(), |view| sizes.direct_cost(view));
        let mut plan = Self { grid, minirow, view, table: None, cost };
        if cost < BRIEF {
            return plan;
        }
        for views in views.chunk_by(|a, b| (a.transposed, a.top) == (b.transposed, b.top)) {
            let Some((table, building)) = cheapest_table(&grid, views[0].transposed, views[0].top)
            else {
                continue;
            };
            let (view, reading) = cheapest(views.iter().copied(), |view| sizes.reading_cost(view));
            let cost = building + reading;
            if cost < plan.cost {
                plan = Self { view, table: Some((table, building / cost)), cost, ..plan };
            }
        }
        plan
    }

    pub fn run(&self, parallel: ParallelCount) -> Result<MinirowCounts, Stopped> {
        let parallel = ParallelCount { spread: self.cost > BRIEF, ..parallel };
        let line = self.minirow.map(|cells| cells.line_in(self.view));
        let Some((view, part)) = self.table else {
            return direct::tally(parallel, &self.view.apply(&self.grid), line);
        };
        let table = Table::new(parallel.within(0.0, part), &self.grid, view)?;
        table.tally(parallel.within(part, 1.0), &self.grid, self.view, line)
    }
}

/// The minirows that can start at one cell, in order, each with its number of solutions.
pub(crate) struct Choices {
    pub start: usize,
    pub minirows: Vec<([usize; 3], u128)>,
}

/// Tallies the grids along one walk: each has the givens of the one before, and one more minirow.
#[derive(Default)]
pub(crate) struct Tallies {
    /// Serves every step through the top band.
    table: Option<Table>,
}

impl Tallies {
    /// `solution` is any solution of the grid: the steps toward it stand in for those to come.
    pub fn next(
        &mut self,
        parallel: ParallelCount,
        grid: &Grid,
        solution: &Grid,
    ) -> Result<Choices, Stopped> {
        let minirow = Minirow::first_open(grid);
        let mut parallel = ParallelCount { share: Share::WHOLE, ..parallel };
        if minirow.band() == 0
            && self.table.is_none()
            && let Some((view, cost)) = cheapest_table(grid, false, 0)
            && walk_costs_more(*grid, solution, cost)
        {
            self.table = Some(Table::new(
                ParallelCount { spread: true, ..parallel.within(0.0, 0.9) },
                grid,
                view,
            )?);
            parallel = parallel.within(0.9, 1.0);
        }
        let tally = match &self.table {
            Some(table) if minirow.band() == 0 => read(table, parallel, grid, minirow)?,
            _ => offer(&Plan::to_tally(*grid), parallel)?,
        };
        let symmetry = Strip::stack(grid, minirow.stack()).symmetry(unused_digits(grid));
        Ok(Choices { start: minirow.0, minirows: tally.evened(symmetry) })
    }
}

/// Whether the steps through the top band, each planned by itself, cost more than `limit`. A step
/// can cost more than the one before it, which had more symmetry.
fn walk_costs_more(mut grid: Grid, solution: &Grid, limit: f64) -> bool {
    let mut total = 0.0;
    while total <= limit && grid[..27].contains(&0) {
        let cost = Plan::to_tally(grid).cost;
        if cost < BRIEF {
            break;
        }
        total += cost;
        let Minirow(start) = Minirow::first_open(&grid);
        grid[start..start + 3].copy_from_slice(&solution[start..start + 3]);
    }
    total > limit
}

fn read(
    table: &Table,
    parallel: ParallelCount,
    grid: &Grid,
    minirow: Minirow,
) -> Result<MinirowCounts, Stopped> {
    let sizes = Sizes::of(grid);
    let views = View::all().filter(|view| !view.transposed && minirow.is_in_corner_of(view));
    let (view, cost) = cheapest(views, |view| sizes.reading_cost(view));
    table.tally(
        ParallelCount { spread: cost > BRIEF, ..parallel },
        grid,
        view,
        Some(minirow.line_in(view)),
    )
}

/// Runs a plan, unless it is long and the host has it run elsewhere.
fn offer(plan: &Plan, parallel: ParallelCount) -> Result<MinirowCounts, Stopped> {
    if plan.cost > LONG
        && let Ok(puzzle) = Puzzle::classic(&plan.grid)
        && let Some(entries) = parallel.host.tally_elsewhere(&puzzle)
    {
        return entries.map(MinirowCounts::from_entries);
    }
    plan.run(parallel)
}
