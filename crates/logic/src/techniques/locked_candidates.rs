//! A cell that sees every place that a house has for a digit.

use lexidoku_core::digits::{bit, count, digits};

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    let mut needs = grid
        .map
        .full
        .iter()
        .flat_map(|&house| digits(grid.missing[house]).map(move |digit| (house, digit)));
    // Under the classic rules, a cell can see them all only through one other house.
    needs.clone().any(|(house, digit)| within_one_house(grid, house, digit, finding))
        || !grid.puzzle.is_classic()
            && needs.any(|(house, digit)| through_several(grid, house, digit, finding))
}

fn within_one_house(grid: &Grid, house: usize, digit: u8, finding: &mut Finding) -> bool {
    let (map, places) = (grid.map, grid.places(house, digit));
    map.overlaps[house].iter().filter(|overlap| places & !overlap.here == 0).any(|overlap| {
        let rest = grid.places(overlap.other, digit) & !overlap.there;
        finding.strike(grid, map.cells_at(overlap.other, rest), bit(digit));
        finding.conclude(|removed| {
            let other = map.name_house(overlap.other);
            let all = if count(places) == 2 { "both" } else { "all" };
            let reason = format!("which are {all} in {other}. So {}", map.cannot_be(removed));
            tell(grid, house, digit, &reason).houses([overlap.other])
        })
    })
}

fn through_several(grid: &Grid, house: usize, digit: u8, finding: &mut Finding) -> bool {
    finding.strike(grid, grid.seeing(grid.spots(house, digit), digit), bit(digit));
    finding.conclude(|removed| {
        let reason = format!("and whichever it is, {}", grid.map.cannot_be(removed));
        tell(grid, house, digit, &reason)
    })
}

fn tell(grid: &Grid, house: usize, digit: u8, reason: &str) -> Story {
    let (name, spots) = (grid.map.name_house(house), grid.spots(house, digit));
    let places = grid.map.names(spots.clone(), "or");
    let text = format!("In {name}, the digit {digit} can only go in {places}, {reason}.");
    let story = Story::new(Look::at_houses(grid, &[house]), text).houses([house]);
    story.mark(grid, spots, bit(digit), Role::Pattern)
}
