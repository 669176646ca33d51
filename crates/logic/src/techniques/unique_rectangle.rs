//! Four empty cells at the corners of a rectangle cannot hold just two digits, if swapping those
//! would break no rule: that would be a second solution. Only for puzzles proved to have one.

use lexidoku_core::digits::{bit, count, digits, lowest};

use crate::finding::{Finding, Look, Story};
use crate::grid::Grid;
use crate::house_map::HouseMap;
use crate::words::list;
use crate::{Candidate, Role};

type Pattern = fn(&Grid, Rectangle, &mut Finding) -> bool;

pub(super) fn find(grid: &Grid, finding: &mut Finding) -> bool {
    let rectangles = rectangles(grid);
    let patterns: [Pattern; 4] = [one_way_out, one_extra_digit, locked_side, locked_corner];
    patterns.iter().any(|find| rectangles.iter().any(|&rectangle| find(grid, rectangle, finding)))
}

#[derive(Clone, Copy)]
struct Rectangle {
    /// A cell with only the pair, its neighbours along its row and its column, and its opposite.
    corners: [usize; 4],
    pair: u32,
}

/// All four corners have both candidates, so no given or candidate of the puzzle bars the swap.
fn rectangles(grid: &Grid) -> Vec<Rectangle> {
    let (map, mut found) = (grid.map, Vec::new());
    for first in grid.cells_with(2) {
        let pair = grid.open[first];
        let has_pair = |&cell: &usize| grid.open[cell] & pair == pair;
        let peers = map.peers[first].iter().copied().filter(has_pair);
        for beside in peers.clone().filter(|peer| peer / map.width == first / map.width) {
            for below in peers.clone().filter(|peer| peer % map.width == first % map.width) {
                let corners = [first, beside, below, beside + below - first];
                if has_pair(&corners[3]) && can_swap(map, corners) {
                    found.push(Rectangle { corners, pair });
                }
            }
        }
    }
    found
}

/// Whether every house, cages included, would lose just the digits that it gains, and no other
/// constraint could object.
fn can_swap(map: &HouseMap, corners: [usize; 4]) -> bool {
    corners.iter().all(|&corner| !map.is_constrained[corner])
        && corners.iter().flat_map(|&corner| &map.houses_of[corner]).all(|&(house, _)| {
            let [a, b, c, d] = corners.map(|corner| u8::from(map.cells(house).contains(&corner)));
            a + d == b + c
        })
}

/// Type 1: only one corner has other candidates.
fn one_way_out(grid: &Grid, rectangle: Rectangle, finding: &mut Finding) -> bool {
    let mut exits = rectangle.exits(grid);
    let (Some(exit), None) = (exits.next(), exits.next()) else { return false };
    finding.strike(grid, [exit], rectangle.pair);
    finding.conclude(|removed| {
        let reason = format!("Only {} has another candidate, so", grid.map.name(exit));
        rectangle.story(grid, &reason, removed)
    })
}

/// Types 2 and 5: the corners have only one other digit between them.
fn one_extra_digit(grid: &Grid, rectangle: Rectangle, finding: &mut Finding) -> bool {
    let exits = rectangle.exits(grid);
    let extra = exits.clone().fold(0, |extra, exit| extra | grid.open[exit]) & !rectangle.pair;
    if count(extra) != 1 {
        return false;
    }
    finding.strike(grid, grid.seeing(exits.clone(), lowest(extra)), extra);
    finding.conclude(|removed| {
        let (cells, digit) = (grid.map.names(exits, "or"), lowest(extra));
        rectangle.story(grid, &format!("The only way out is {digit} in {cells}, so"), removed)
    })
}

/// Type 4: two corners have other candidates, and one of them must take a digit of the pair.
fn locked_side(grid: &Grid, rectangle: Rectangle, finding: &mut Finding) -> bool {
    let mut exits = rectangle.exits(grid);
    let (Some(a), Some(b), None) = (exits.next(), exits.next(), exits.next()) else { return false };
    digits(rectangle.pair).any(|digit| {
        let Some(house) = lock(grid, [a, b], digit) else { return false };
        finding.strike(grid, [a, b], rectangle.pair & !bit(digit));
        finding.conclude(|removed| {
            let reason = format!(
                "Only {} have other candidates, and one of the two must be the {digit} of {}, so",
                grid.map.names([a, b], "and"),
                grid.map.name_house(house),
            );
            rectangle.story(grid, &reason, removed).houses([house]).link(
                (a, digit),
                (b, digit),
                true,
            )
        })
    })
}

/// The hidden rectangle: one digit of the pair in the far corner would force the other three.
fn locked_corner(grid: &Grid, rectangle: Rectangle, finding: &mut Finding) -> bool {
    let [first, beside, below, far] = rectangle.corners;
    digits(rectangle.pair).any(|digit| {
        let locks = [beside, below].map(|side| lock(grid, [side, far], digit));
        let [Some(column), Some(row)] = locks else { return false };
        let other = lowest(rectangle.pair & !bit(digit));
        finding.strike(grid, [far], bit(other));
        finding.conclude(|removed| {
            let reason = format!(
                "If {} were {other}, the {digit}s of {} would go in {}, and {} would be {other}. So",
                grid.map.name(far),
                grid.map.name_houses(&[row, column]),
                grid.map.names([below, beside], "and"),
                grid.map.name(first),
            );
            let story = rectangle.story(grid, &reason, removed).houses([row, column]);
            story.link((far, digit), (beside, digit), true).link((far, digit), (below, digit), true)
        })
    })
}

/// A house that must put a digit in one of two cells, both of which have it as a candidate.
fn lock(grid: &Grid, [a, b]: [usize; 2], digit: u8) -> Option<usize> {
    let locks = |&house: &usize| grid.map.is_full(house) && count(grid.places(house, digit)) == 2;
    grid.map.shared(a, b).find(locks)
}

impl Rectangle {
    /// The corners with more candidates than the pair.
    fn exits(self, grid: &Grid) -> impl Iterator<Item = usize> + Clone {
        self.corners.into_iter().filter(move |&corner| grid.open[corner] != self.pair)
    }

    fn story(mut self, grid: &Grid, reason: &str, removed: &[Candidate]) -> Story {
        let look = Look::around(grid, self.corners[0]);
        self.corners.sort_unstable();
        let text = format!(
            "If {} held only {}, the digits could swap, but the puzzle has just one solution. {reason} {}.",
            grid.map.names(self.corners, "and"),
            list(digits(self.pair), "and"),
            grid.map.cannot_be(removed),
        );
        let story = Story::new(look, text).mark(grid, self.corners, self.pair, Role::Pattern);
        story.mark(grid, self.corners, u32::MAX, Role::Fin)
    }
}
