//! A digit with one place in a house.

use lexidoku_core::digits::{bit, digits};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::{Candidate, Role};

pub(crate) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    let is_last = |house: usize| grid.missing[house].is_power_of_two();
    let houses = grid.map.full.iter().copied();
    // The last empty cell of a house is the easiest single to see.
    let mut houses = houses.clone().filter(|&house| is_last(house)).chain(houses);
    let found = houses.find_map(|house| {
        digits(grid.missing[house]).find_map(|digit| Some((house, single(grid, house, digit)?)))
    });
    let Some((house, candidate @ Candidate { cell, digit })) = found else { return false };
    finding.place.push(candidate);
    finding.conclude(|_| {
        let (within, name) = (grid.map.name_house(house), grid.map.long_name(cell));
        let text = if is_last(house) {
            format!("{within} has one empty cell and lacks only {digit}, so {name} is {digit}.")
        } else {
            format!("The only place for {digit} in {within} is {name}.")
        };
        let story = Story::new(Look::at_houses(grid, &[house]), text);
        story.houses([house]).mark(grid, [cell], bit(digit), Role::Pattern)
    })
}

/// Places the hidden singles that one pass meets, and says whether there were any.
pub(crate) fn sweep(grid: &mut Grid) -> bool {
    let before = grid.empty_cells;
    for &house in &grid.map.full {
        for digit in digits(grid.missing[house]) {
            if let Some(candidate) = single(grid, house, digit) {
                grid.place(candidate);
            }
        }
    }
    grid.empty_cells < before
}

fn single(grid: &Grid, house: usize, digit: u8) -> Option<Candidate> {
    let places = grid.places(house, digit);
    let cell = || grid.map.cells(house)[places.trailing_zeros() as usize];
    places.is_power_of_two().then(|| Candidate { cell: cell(), digit })
}
