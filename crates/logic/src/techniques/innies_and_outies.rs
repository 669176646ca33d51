//! Sums over houses: where cages cover some houses but for a few cells, the sum of those follows.

use lexidoku_core::digits::lowest;

use super::cage_sum::{mark_used, narrow};
use crate::Candidate;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::house_map::Equation;
use crate::sums::{Fillings, split};
use crate::words::number;

/// The most empty cells that a sum may have.
const MOST_CELLS: usize = 6;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    if grid.map.cages.is_empty() {
        return false;
    }
    let equations = grid.map.equations.get_or_init(|| Equation::all(grid.map));
    let empty_cells = |equation: &Equation| {
        equation
            .innies
            .iter()
            .chain(&equation.outies)
            .filter(|&&cell| grid.digits[cell] == 0)
            .count()
    };
    (1..=MOST_CELLS).any(|cells| {
        equations.iter().filter(|equation| empty_cells(equation) == cells).any(|equation| {
            let Some(fillings) = fillings(grid, equation) else { return false };
            narrow(grid, &fillings, finding);
            finding.conclude(|removed| tell(grid, equation, &fillings, removed))
        })
    })
}

fn fillings(grid: &Grid, equation: &Equation) -> Option<Fillings> {
    let (innies, inside) = split(grid, &equation.innies);
    let (outies, outside) = split(grid, &equation.outies);
    let total = equation.house_total - equation.cage_total - inside + outside;
    let (added, taken, total) =
        if innies.is_empty() { (outies, innies, -total) } else { (innies, outies, total) };
    let differ = added.iter().all(|&a| added.iter().all(|&b| a == b || grid.map.sees(a, b)));
    if differ && taken.is_empty() {
        Fillings::differing(grid, added, total)
    } else {
        Fillings::signed(grid, [&added[..], &taken].concat(), added.len(), total)
    }
}

fn tell(grid: &Grid, equation: &Equation, fillings: &Fillings, removed: &[Candidate]) -> Story {
    let map = grid.map;
    let result = match fillings.cells[..] {
        [cell] if equation.innies.len() + equation.outies.len() > 1 => {
            format!(
                " With the digits already placed, {} is {}.",
                map.name(cell),
                lowest(fillings.used[0])
            )
        }
        [_] => String::new(),
        _ => format!(" However that is made from their candidates, {}.", map.cannot_be(removed)),
    };
    let Equation { houses, cages, house_total, cage_total, .. } = equation;
    let covering = match cages[..] {
        [cage] => map.name_house(cage),
        _ => format!("{} cages with a total of {cage_total}", number(cages.len())),
    };
    let verb = if cages.len() == 1 { "covers" } else { "cover" };
    let (difference, relation) = relate(grid, equation);
    let text = format!(
        "The digits of {} add up to {house_total}, and {covering} {verb} the same cells, {difference}. \
         So {relation}.{result}",
        map.name_houses(houses),
    );
    let story = Story::new(Look::at_houses(grid, houses), text);
    mark_used(grid, fillings, story.houses(houses.iter().chain(cages).copied()))
}

/// How the cages differ from the houses, and the sum that follows.
fn relate(grid: &Grid, equation: &Equation) -> (String, String) {
    let sides = [&equation.innies, &equation.outies];
    let [innies, outies] = sides.map(|cells| grid.map.names(cells.iter().copied(), "and"));
    let [left, right] = sides
        .map(|cells| cells.iter().map(|&cell| grid.map.name(cell)).collect::<Vec<_>>().join(" + "));
    let gap = equation.house_total - equation.cage_total;
    match sides.map(Vec::is_empty) {
        [_, true] => (format!("but for {innies}"), format!("{left} = {gap}")),
        [true, _] => (format!("and also {outies}"), format!("{right} = {}", -gap)),
        _ => {
            let relation = match gap {
                0 => format!("{left} = {right}"),
                1.. => format!("{left} = {right} + {gap}"),
                _ => format!("{left} + {} = {right}", -gap),
            };
            (format!("with {outies} in place of {innies}"), relation)
        }
    }
}
