//! What the readers of setters' programs share in turning cells into rules.

use lexidoku_core::rules::{Arrow, ExtraHouse, Sum};
use lexidoku_core::{Blocks, Cage, Layout, Place, Rule};

use crate::read::draft::are_boxes;

/// A row and a column from 0, which may lie in the margin.
pub(super) type Spot = [isize; 2];

pub(super) fn inside(spot: Spot, size: usize) -> Option<Place> {
    let [row, column] = spot.map(|line| usize::try_from(line).ok().filter(|&line| line < size));
    Some([row?, column?])
}

/// The cells from `start` to the edge of the grid.
pub(super) fn ray(start: Spot, step: Spot, size: usize) -> Vec<Place> {
    let spot = |steps: isize| [0, 1].map(|axis| start[axis].saturating_add(steps * step[axis]));
    (0..size as isize).map_while(|steps| inside(spot(steps), size)).collect()
}

/// The cells that a clue in the margin sees, in the first of some directions that has any.
pub(super) fn seen_from(clue: Spot, steps: &[Spot], size: usize) -> Vec<Place> {
    let seen =
        |&step: &Spot| ray([0, 1].map(|axis| clue[axis].saturating_add(step[axis])), step, size);
    let mut rays = steps.iter().filter(|_| inside(clue, size).is_none()).map(seen);
    rays.find(|cells| !cells.is_empty()).unwrap_or_default()
}

pub(super) const STRAIGHT: [Spot; 4] = [[0, 1], [0, -1], [1, 0], [-1, 0]];

/// A closed line repeats its first cell, which a rule about differing digits must drop.
pub(super) fn opened(mut cells: Vec<Place>) -> Vec<Place> {
    if cells.len() > 2 && cells.first() == cells.last() {
        cells.pop();
    }
    cells
}

/// An arrow whose head reads from the left or the top, and whose line may start in its head.
pub(super) fn arrow(mut head: Vec<Place>, line: &[Place]) -> Rule {
    head.sort_unstable();
    let starts_in_head = line.first().is_some_and(|first| head.contains(first));
    Arrow { cells: line[usize::from(starts_in_head)..].into(), head }.into()
}

/// A cage, where a sum of 0 is none.
pub(super) fn cage(sum: u32, cells: Vec<Place>) -> Rule {
    if sum == 0 { ExtraHouse { cells }.into() } else { Cage { sum, cells }.into() }
}

/// Adds a rule. A layout's cages may not overlap, so one that would becomes a house and a sum.
pub(super) fn add(layout: &mut Layout, rule: Rule) {
    let overlaps = |cage: &Cage| {
        layout.cages.iter().flat_map(|old| &old.cells).any(|cell| cage.cells.contains(cell))
    };
    match rule {
        Rule::Cage(cage) if cage.cells.len() <= layout.size && overlaps(&cage) => {
            let (cells, value) = (cage.cells, cage.sum.try_into().unwrap_or(i32::MAX));
            layout.houses.push(cells.clone());
            layout.add(Sum { cells, value, weights: Vec::new() });
        }
        rule => layout.add(rule),
    }
}

pub(super) fn diagonal(is_rising: bool, size: usize) -> Vec<Place> {
    (0..size).map(|row| [row, if is_rising { size - 1 - row } else { row }]).collect()
}

/// Turns two houses that are the long diagonals into the layout's own flag.
pub(super) fn join_diagonals(layout: &mut Layout) {
    let both = [false, true].map(|is_rising| diagonal(is_rising, layout.size));
    if both.iter().all(|diagonal| layout.houses.contains(diagonal)) {
        layout.houses.retain(|house| !both.contains(house));
        layout.diagonals = true;
    }
}

/// The cells that have the same place in the usual boxes of a size, if it has any.
pub(super) fn disjoint_groups(size: usize) -> Option<Vec<Vec<Place>>> {
    let Blocks::Boxes { rows, columns } = Layout::new(size).blocks else { return None };
    let group = |at: usize| {
        let place =
            |box_: usize| [box_ / rows * rows + at / columns, box_ % rows * columns + at % columns];
        (0..size).map(place).collect()
    };
    Some((0..size).map(group).collect())
}

/// The blocks that an id for each cell marks out.
pub(super) fn blocks(ids: &[u32], size: usize) -> Blocks {
    match are_boxes(ids.iter(), size) {
        true => Layout::new(size).blocks,
        false => Blocks::Regions(ids.chunks(size).map(Vec::from).collect()),
    }
}
