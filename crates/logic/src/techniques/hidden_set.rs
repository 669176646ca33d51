//! Hidden pairs, triples and quads: some digits with as many places in a house between them.

use lexidoku_core::digits::{count, digits};

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::subsets::any_subset;
use crate::words::{list, number};

pub(super) fn find(grid: &Grid, size: usize, finding: &mut Finding) -> bool {
    let map = grid.map;
    // With fewer digits left, the rest of the house is a naked set that is no larger.
    map.full.iter().filter(|&&house| count(grid.missing[house]) > 2 * size).any(|&house| {
        let places = |index: usize| grid.places(house, index as u8 + 1);
        any_subset(grid.missing[house], size, size, &places, &mut |set, positions| {
            let cells = map.cells_at(house, positions);
            finding.strike(grid, cells.clone(), !set);
            finding.conclude(|removed| {
                let text = format!(
                    "In {}, the digits {} can only go in {}, so they fill those {} cells. So {}.",
                    map.name_house(house),
                    list(digits(set), "and"),
                    map.names(cells.clone(), "and"),
                    number(size),
                    map.cannot_be(removed),
                );
                let story = Story::new(Look::at_houses(grid, &[house]), text).houses([house]);
                story.mark(grid, cells, set, Role::Pattern)
            })
        })
    })
}
