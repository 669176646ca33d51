//! Random connected regions, with a grid that fits them.
//!
//! Most large jigsaws drawn blind have no solution, or none that is quick to find. So the regions
//! start regular and trade cells a pair at a time, and a trade stands if the grid can be mended.

use lexidoku_core::{Blocks, Host, Layout, Progress, Puzzle, check_in};

use super::GenerateError;
use super::blank::BlankBoard;
use super::fill::try_fill;
use super::random::Random;

/// The searches for a first grid.
const STARTS: usize = 2000;
/// The digits that are placed anew after a trade. With more the search is slow, with fewer it fails.
const LOOSE_DIGITS: usize = 7;

pub fn draw(
    layout: &Layout,
    random: &mut Random,
    host: &dyn Host,
) -> Result<(BlankBoard, Vec<u8>), GenerateError> {
    let (mut regions, mut grid) = first_grid(layout, random, host)?;
    for _ in 0..grid.len() {
        check_in(host, Progress::default())?;
        let mut bent = regions.clone();
        let Some(traded) = (0..grid.len()).find_map(|_| bent.trade(random)) else { continue };
        let kept = loosened(&grid, traded.map(|cell| grid[cell]), layout.size, random);
        if let Some(mended) = try_fill(&bent.board(layout), &kept, random) {
            (regions, grid) = (bent, mended);
        }
    }
    Ok((regions.board(layout), grid))
}

/// The grid without the `traded` digits and a few others.
fn loosened(grid: &[u8], traded: [u8; 2], size: usize, random: &mut Random) -> Vec<u8> {
    let mut digits: Vec<_> = random.order(size).into_iter().map(|index| index as u8 + 1).collect();
    digits.sort_by_key(|digit| !traded.contains(digit));
    digits.truncate(LOOSE_DIGITS);
    grid.iter().map(|digit| if digits.contains(digit) { 0 } else { *digit }).collect()
}

fn first_grid(
    layout: &Layout,
    random: &mut Random,
    host: &dyn Host,
) -> Result<(Regions, Vec<u8>), GenerateError> {
    for start in 0..STARTS {
        let mut regions = Regions::regular(layout.size);
        if random.below(2) == 1 {
            regions.transpose();
        }
        // With diagonals, the regular regions of a small grid may have no solution.
        for _ in 0..random.below(start + 1) {
            regions.trade(random);
        }
        if let Some(grid) = try_fill(&regions.board(layout), &vec![0; regions.ids.len()], random) {
            return Ok((regions, grid));
        }
        check_in(host, Progress::default())?;
    }
    Err(GenerateError::NoGridFound)
}

#[derive(Clone)]
struct Regions {
    size: usize,
    /// For each cell, its region.
    ids: Vec<usize>,
}

impl Regions {
    /// Bands of rows, each cut column by column into regions. For a square size, the boxes.
    fn regular(size: usize) -> Self {
        let bands = size.isqrt();
        let top_of = |band: usize| (band * size).div_ceil(bands);
        let id = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            let band = row * bands / size;
            let (top, height) = (top_of(band), top_of(band + 1) - top_of(band));
            top + (column * height + row - top) / size
        };
        Self { size, ids: (0..size * size).map(id).collect() }
    }

    fn board(&self, layout: &Layout) -> BlankBoard {
        let rows = self.ids.chunks(self.size).map(|row| row.iter().map(|&id| id as u32).collect());
        let mut layout = layout.clone();
        layout.blocks = Blocks::Regions(rows.collect());
        BlankBoard::new(Puzzle::empty(layout).expect("regions of the right size"))
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, row, column) = (self.size, cell / self.size, cell % self.size);
        let before = [(row > 0).then(|| cell - size), (column > 0).then(|| cell - 1)];
        let after = [(row + 1 < size).then(|| cell + size), (column + 1 < size).then(|| cell + 1)];
        before.into_iter().chain(after).flatten()
    }

    /// Tries to swap a random cell for one of a region beside it, and returns the two.
    fn trade(&mut self, random: &mut Random) -> Option<[usize; 2]> {
        let cell = random.below(self.ids.len());
        let beside = self.neighbours(cell).nth(random.below(4))?;
        let (from, to) = (self.ids[cell], self.ids[beside]);
        if from == to {
            return None;
        }
        let borders = |other: usize| self.neighbours(other).any(|next| self.ids[next] == from);
        let offers: Vec<_> =
            (0..self.ids.len()).filter(|&other| self.ids[other] == to && borders(other)).collect();
        let other = offers[random.below(offers.len())];
        self.ids.swap(cell, other);
        if self.is_connected_from(cell) && self.is_connected_from(other) {
            return Some([cell, other]);
        }
        self.ids.swap(cell, other);
        None
    }

    fn transpose(&mut self) {
        let Self { size, ids } = self;
        *ids = (0..ids.len()).map(|cell| ids[cell % *size * *size + cell / *size]).collect();
    }

    fn is_connected_from(&self, start: usize) -> bool {
        let (mut reached, mut followed) = (vec![start], 0);
        while let Some(&cell) = reached.get(followed) {
            followed += 1;
            for next in self.neighbours(cell) {
                if self.ids[next] == self.ids[start] && !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        reached.len() == self.size
    }
}
