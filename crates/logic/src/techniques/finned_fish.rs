//! A fish but for some further places, its fins. Either a fin holds the digit or the fish does its
//! work, so what it would strike goes where that sees every fin.

use lexidoku_core::digits::{bit, count};

use super::fish::{Fish, any_fish};
use crate::Role;
use crate::finding::Finding;
use crate::grid::Grid;
use crate::subsets::any_subset;

/// The most crossing lines that fins may lie in, which is all that a 3x3 box has room for.
const FIN_LINES: usize = 2;

pub(super) fn find(grid: &Grid, size: usize, finding: &mut Finding) -> bool {
    any_fish(grid, size, size + FIN_LINES, &mut |whole| {
        let spare = count(whole.covers).saturating_sub(size);
        spare > 0
            && any_subset(whole.covers, spare, spare, &|line| 1 << line, &mut |fin_lines, _| {
                let mut fish = whole;
                fish.covers &= !fin_lines;
                fish.covers_near(fin_lines) != 0
                    && fish.is_whole()
                    && catch(grid, fish, fin_lines, finding)
            })
    })
}

fn catch(grid: &Grid, fish: Fish, fin_lines: u32, finding: &mut Finding) -> bool {
    let (map, digit, fins) = (grid.map, fish.digit, fish.body(fin_lines));
    let targets = fish.targets().filter(|&cell| fins.clone().all(|fin| map.sees(fin, cell)));
    finding.strike(grid, targets, bit(digit));
    finding.conclude(|removed| {
        let (noun, one) = if fins.clone().count() == 1 { ("fin", "the") } else { ("fins", "a") };
        let text = format!(
            "{}, or in the {noun} at {}. Either {one} fin is {digit}, or {digit} is used up in the \
             crossing lines. Either way, {}.",
            fish.describe(),
            map.names(fins.clone(), "and"),
            map.cannot_be(removed),
        );
        fish.story(text).mark(grid, fins, bit(digit), Role::Fin)
    })
}
