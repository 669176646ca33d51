//! A cell with one candidate.

use lexidoku_core::digits::{bit, lowest};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::words::list;
use crate::{Candidate, Role};

pub(crate) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    let Some(cell) = grid.open.iter().position(|open| open.is_power_of_two()) else { return false };
    let digit = lowest(grid.open[cell]);
    finding.place.push(Candidate { cell, digit });
    finding.conclude(|_| tell(grid, cell, digit).mark(grid, [cell], bit(digit), Role::Pattern))
}

fn tell(grid: &Grid, cell: usize, digit: u8) -> Story {
    let (map, name) = (grid.map, grid.map.long_name(cell));
    let story = |text| Story::new(Look::around(grid, cell), text);
    let (mut houses, mut areas, mut rules) = (Vec::new(), Vec::new(), Vec::new());
    let mut unseen = map.every_digit();
    for &(house, _) in &map.houses_of[cell] {
        match grid.rule_behind(house) {
            None if grid.missing[house] != map.every_digit() => areas.push(map.name_house(house)),
            Some(rule) if unseen & !grid.missing[house] != 0 => {
                let rules_out = |&&peer: &&usize| unseen & bit(grid.digits[peer]) != 0;
                let peers = map.cells(house).iter().filter(rules_out);
                let peers =
                    peers.map(|&peer| format!("the {} in {}", grid.digits[peer], map.name(peer)));
                match rules.last_mut() {
                    Some((last, others)) if *last == rule => Vec::extend(others, peers),
                    _ => rules.push((rule, peers.collect())),
                }
            }
            _ => continue,
        }
        houses.push(house);
        unseen &= grid.missing[house];
    }
    if unseen != bit(digit) || houses.is_empty() {
        return story(format!("The only candidate left in {name} is {digit}."));
    }
    let seen = (!areas.is_empty()).then(|| format!("already in {}", list(areas, "or")));
    let rules =
        rules.iter().map(|(rule, peers)| format!("ruled out by {rule} ({})", list(peers, "and")));
    let reasons = seen.into_iter().chain(rules).collect::<Vec<_>>().join(", or ");
    story(format!("Every digit but {digit} is {reasons}, so {name} is {digit}.")).houses(houses)
}

/// Places the naked singles that one pass meets, and says whether there were any.
pub(crate) fn sweep(grid: &mut Grid) -> bool {
    let before = grid.empty_cells;
    for cell in 0..grid.open.len() {
        if grid.open[cell].is_power_of_two() {
            grid.place(Candidate { cell, digit: lowest(grid.open[cell]) });
        }
    }
    grid.empty_cells < before
}
