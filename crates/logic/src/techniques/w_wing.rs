//! Two cells with the same two candidates, which between them see all of a house's places for one.
//! At least one of the cells takes the other.

use lexidoku_core::digits::{bit, digits, lowest};

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    grid.cells_with(2).any(|first| {
        let pair = grid.open[first];
        let mut twins = (first + 1..grid.open.len()).filter(|&cell| grid.open[cell] == pair);
        twins.any(|second| digits(pair).any(|digit| forces(grid, [first, second], digit, finding)))
    })
}

fn forces(grid: &Grid, twins: [usize; 2], digit: u8, finding: &mut Finding) -> bool {
    let (map, other) = (grid.map, lowest(grid.open[twins[0]] & !bit(digit)));
    if grid.seeing(twins.into_iter(), digit).next().is_none() {
        return false;
    }
    let watcher = |spot: usize| twins.into_iter().find(|&twin| map.sees(twin, spot));
    let is_starved = |&house: &usize| {
        grid.missing[house] & bit(other) != 0
            && grid
                .spots(house, other)
                .all(|spot| !twins.contains(&spot) && watcher(spot).is_some())
    };
    let Some(house) = map.full.iter().copied().find(is_starved) else { return false };
    finding.strike(grid, grid.seeing(twins.into_iter(), digit), bit(digit));
    finding.conclude(|removed| {
        let spots = grid.spots(house, other);
        let text = format!(
            "{} can each only be {other} or {digit}. If both were {other}, they would rule out {}, \
             and {} would have no place for {other}. So one of them is {digit}, and {}.",
            map.names(twins, "and"),
            map.names(spots.clone(), "and"),
            map.name_house(house),
            map.cannot_be(removed),
        );
        let story = Story::new(Look::around(grid, twins[0]), text)
            .houses([house])
            .mark(grid, twins, bit(digit), Role::Fin)
            .mark(grid, spots.clone().chain(twins), bit(other), Role::Pattern);
        let sights = spots.filter_map(|spot| Some((watcher(spot)?, spot)));
        sights.fold(story, |story, (twin, spot)| story.link((twin, other), (spot, other), false))
    })
}
