//! Brute force, from its own rows, columns and boxes and from each rule's own `holds`.

use lexidoku_core::{Blocks, Layout, Puzzle, Rule};

/// A layout without rules.
pub struct Board {
    pub blank: Puzzle,
    /// The givens that leave brute force few enough grids. With 0, it can try them all.
    pub fewest_givens: usize,
    /// For each cell, the earlier ones that it must differ from, or `None` in a gap.
    earlier_peers: Vec<Option<Vec<usize>>>,
}

impl Board {
    pub fn new(layout: Layout, fewest_givens: usize) -> Self {
        let (size, [height, width]) = (layout.size, layout.extent());
        let within = |cell: usize, [top, left]: [usize; 2]| {
            let place = [(cell / width).checked_sub(top)?, (cell % width).checked_sub(left)?];
            place.iter().all(|&line| line < size).then_some(place)
        };
        let are_peers = |[a, b]: [usize; 2], [c, d]: [usize; 2]| {
            let share_block = match &layout.blocks {
                Blocks::Boxes { rows, columns } => {
                    a / rows == c / rows && b / columns == d / columns
                }
                Blocks::Regions(ids) => ids[a][b] == ids[c][d],
                _ => false,
            };
            a == c || b == d || share_block
        };
        let sees = |cell, other| {
            let mut places =
                layout.grids.iter().map(|&grid| [cell, other].map(|it| within(it, grid)));
            places.any(|[one, two]| one.zip(two).is_some_and(|(one, two)| are_peers(one, two)))
        };
        let peers =
            |cell| sees(cell, cell).then(|| (0..cell).filter(|&it| sees(cell, it)).collect());
        let earlier_peers = (0..height * width).map(peers).collect();
        Self { blank: Puzzle::empty(layout).unwrap(), fewest_givens, earlier_peers }
    }

    pub fn is_small(&self) -> bool {
        self.fewest_givens == 0
    }

    pub fn cells(&self) -> Vec<usize> {
        (0..self.earlier_peers.len()).filter(|&cell| self.earlier_peers[cell].is_some()).collect()
    }

    /// In order, the grids that keep some `rules` of a puzzle and have each cell's digit in its mask.
    pub fn solutions(&self, masks: &[u32], rules: &[Rule], of: &Puzzle) -> Vec<Vec<u8>> {
        // Striking the later givens first spares the search most of its dead ends.
        let mut open = masks.to_vec();
        for (cell, peers) in self.earlier_peers.iter().enumerate() {
            if masks[cell].is_power_of_two() {
                peers.iter().flatten().for_each(|&peer| open[peer] &= !masks[cell]);
            }
        }
        let mut grids = Vec::new();
        self.fill(&open, &mut Vec::new(), &mut grids);
        grids.retain(|grid| rules.iter().all(|rule| of.keeps_rule(rule, grid)));
        grids
    }

    fn fill(&self, masks: &[u32], grid: &mut Vec<u8>, grids: &mut Vec<Vec<u8>>) {
        let Some(peers) = self.earlier_peers.get(grid.len()) else {
            return grids.push(grid.clone());
        };
        let choices = match peers {
            Some(peers) => {
                peers.iter().fold(masks[grid.len()] << 1, |set, &it| set & !(1 << grid[it]))
            }
            None => 1,
        };
        for digit in (0..=self.blank.size() as u8).filter(|digit| choices >> digit & 1 == 1) {
            grid.push(digit);
            self.fill(masks, grid, grids);
            grid.pop();
        }
    }
}

/// What a puzzle's givens and pencil marks allow in each cell.
pub fn masks(puzzle: &Puzzle) -> Vec<u32> {
    let mask = |(cell, &given): (usize, &u8)| match given {
        0 => puzzle.candidates().map_or((1 << puzzle.size()) - 1, |marks| marks[cell]),
        _ => 1 << (given - 1),
    };
    puzzle.givens().iter().enumerate().map(mask).collect()
}
