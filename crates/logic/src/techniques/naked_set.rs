//! Naked pairs, triples and quads: some cells of a house with as many candidates between them.

use lexidoku_core::digits::{count, digits};

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::subsets::any_subset;
use crate::words::{list, number};

pub(super) fn find(grid: &Grid, size: usize, finding: &mut Finding) -> bool {
    let map = grid.map;
    (0..map.houses.len()).any(|house| {
        // With fewer cells left, the rest of the house is a smaller hidden set.
        if map.is_full(house) && count(grid.missing[house]) < 2 * size {
            return false;
        }
        let (empty, cells) = (grid.empty_positions(house), map.cells(house));
        any_subset(empty, size, size, &|position| grid.open[cells[position]], &mut |chosen, set| {
            finding.strike(grid, map.cells_at(house, empty & !chosen), set);
            finding.conclude(|removed| {
                let text = format!(
                    "In {}, {} can only be {}, so they use up those {} digits. So {}.",
                    map.name_house(house),
                    map.names(map.cells_at(house, chosen), "and"),
                    list(digits(set), "or"),
                    number(size),
                    map.cannot_be(removed),
                );
                let story = Story::new(Look::at_houses(grid, &[house]), text).houses([house]);
                story.mark(grid, map.cells_at(house, chosen), set, Role::Pattern)
            })
        })
    })
}
