//! A pivot with two candidates, each of which forces the same third digit into a cell that it sees.

use lexidoku_core::digits::{bit, count, lowest};

use crate::Role;
use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::subsets::is_pair;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    any_wing(grid, 2, &mut |wing| {
        finding.strike(grid, grid.seeing(wing.tips.into_iter(), wing.digit), bit(wing.digit));
        finding.conclude(|removed| {
            let (name, [x, y]) = (grid.map.name(wing.pivot), wing.triggers(grid));
            let (cases, result) = (wing.cases(grid), grid.map.cannot_be(removed));
            wing.story(grid, format!("{name} is {x} or {y}. {cases} Either way, {result}."))
        })
    })
}

/// A pivot that sees two tips, with three digits in all. The tips have two each and share `digit`.
#[derive(Clone, Copy)]
pub(super) struct Wing {
    pub pivot: usize,
    pub tips: [usize; 2],
    pub digit: u8,
}

/// Offers each wing whose pivot has the tips' own digits, and with three candidates the shared one.
pub(super) fn any_wing(
    grid: &Grid,
    candidates: usize,
    accept: &mut dyn FnMut(Wing) -> bool,
) -> bool {
    grid.cells_with(candidates).any(|pivot| {
        let centre = grid.open[pivot];
        let fits = |tip: &usize| is_pair(grid.open[*tip]) && count(grid.open[*tip] | centre) == 3;
        let mut tips = grid.map.peers[pivot].iter().copied().filter(fits);
        while let Some(first) = tips.next() {
            for second in tips.clone() {
                let (a, b) = (grid.open[first], grid.open[second]);
                if (a & b).is_power_of_two()
                    && centre == if candidates == 2 { a ^ b } else { a | b }
                    && accept(Wing { pivot, tips: [first, second], digit: lowest(a & b) })
                {
                    return true;
                }
            }
        }
        false
    })
}

impl Wing {
    /// For each tip, the digit in the pivot that forces it.
    pub fn triggers(self, grid: &Grid) -> [u8; 2] {
        self.tips.map(|tip| lowest(grid.open[tip] & !bit(self.digit)))
    }

    pub fn cases(self, grid: &Grid) -> String {
        let ([x, y], z) = (self.triggers(grid), self.digit);
        let [first, second] = self.tips.map(|tip| grid.map.name(tip));
        format!("If it is {x}, then {first} is {z}; if it is {y}, then {second} is {z}.")
    }

    pub fn story(self, grid: &Grid, text: String) -> Story {
        let cells = [self.pivot, self.tips[0], self.tips[1]];
        let story = Story::new(Look::around(grid, self.pivot), text)
            .mark(grid, cells, bit(self.digit), Role::Fin)
            .mark(grid, cells, u32::MAX, Role::Pattern);
        let arms = self.tips.into_iter().zip(self.triggers(grid));
        arms.fold(story, |story, (tip, digit)| story.link((self.pivot, digit), (tip, digit), false))
    }
}
