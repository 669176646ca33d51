//! A digit in every combination of a cage, which no cell that sees all its places there can hold.

use lexidoku_core::digits::{bit, digits};

use super::cage_sum::describe;
use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::sums::Fillings;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    Fillings::of_cages(grid).any(|(cage, fillings)| {
        let needed = fillings.combinations.iter().copied().reduce(|all, set| all & set);
        digits(needed.unwrap_or(0)).any(|digit| {
            let spots = grid.spots(cage, digit);
            finding.strike(grid, grid.seeing(spots.clone(), digit), bit(digit));
            finding.conclude(|removed| {
                let text = format!(
                    "{} The cage cannot do without {digit}, which must go in {}, so {}.",
                    describe(grid, cage, &fillings),
                    grid.map.names(spots.clone(), "or"),
                    grid.map.cannot_be(removed),
                );
                let story = Story::new(Look::at_houses(grid, &[cage]), text).houses([cage]);
                story.mark(grid, spots, bit(digit), Role::Pattern)
            })
        })
    })
}
