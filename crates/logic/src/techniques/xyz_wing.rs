//! An XY-wing whose pivot may hold the third digit itself, so that a cell must see it too.

use lexidoku_core::digits::{bit, digits};

use super::xy_wing::{Wing, any_wing};
use crate::finding::Finding;
use crate::grid::Grid;
use crate::words::list;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    any_wing(grid, 3, &mut |wing @ Wing { pivot, tips: [first, second], digit }| {
        finding.strike(grid, grid.seeing([pivot, first, second].into_iter(), digit), bit(digit));
        finding.conclude(|removed| {
            let text = format!(
                "{} is {}. {} So one of the three cells is {digit}, and {}.",
                grid.map.name(pivot),
                list(digits(grid.open[pivot]), "or"),
                wing.cases(grid),
                grid.map.cannot_be(removed),
            );
            wing.story(grid, text)
        })
    })
}
