//! Which candidates can make a total.

use lexidoku_core::digits::{bit, count, digits};

use crate::grid::Grid;

/// The most partial fillings to weigh for one sum. Beyond that, no person would try.
const MOST_FILLINGS: usize = 4096;

/// The ways for some empty cells to make a total.
pub(crate) struct Fillings {
    pub cells: Vec<usize>,
    pub total: i32,
    /// For each cell, the digits that it takes in some filling.
    pub used: Vec<u32>,
    /// The sets of digits that the fillings use, where the cells must all differ.
    pub combinations: Vec<u32>,
}

/// The empty ones among some cells, and the sum of the rest.
pub(crate) fn split(grid: &Grid, cells: &[usize]) -> (Vec<usize>, i32) {
    let empty = cells.iter().copied().filter(|&cell| grid.digits[cell] == 0).collect();
    (empty, cells.iter().map(|&cell| i32::from(grid.digits[cell])).sum())
}

/// A cage's empty cells, and what they must add up to.
pub(crate) fn rest_of_cage(grid: &Grid, cage: usize) -> (Vec<usize>, i32) {
    let (cells, placed) = split(grid, grid.map.cells(cage));
    (cells, grid.map.cage_sum(cage) - placed)
}

fn sum(set: u32) -> i32 {
    digits(set).map(i32::from).sum()
}

impl Fillings {
    /// Of the unfinished cages, those with the fewest empty cells first.
    pub fn of_cages(grid: &Grid) -> impl Iterator<Item = (usize, Self)> {
        let rests = grid.map.cages.iter().map(|&cage| (cage, rest_of_cage(grid, cage)));
        let mut rests: Vec<_> = rests.filter(|(_, (cells, _))| !cells.is_empty()).collect();
        rests.sort_by_key(|(_, (cells, _))| cells.len());
        rests
            .into_iter()
            .filter_map(|(cage, (cells, total))| Some((cage, Self::differing(grid, cells, total)?)))
    }

    /// For cells that must all differ. `None` where there are too many ways.
    pub fn differing(grid: &Grid, cells: Vec<usize>, total: i32) -> Option<Self> {
        let union = cells.iter().fold(0, |union, &cell| union | grid.open[cell]);
        let can_finish = |set: u32| {
            let (free, wanted) = (union & !set, cells.len() - count(set));
            let values = digits(free).map(i32::from);
            let least: i32 = values.clone().take(wanted).sum();
            let most: i32 = values.skip(count(free).saturating_sub(wanted)).sum();
            (least..=most).contains(&(total - sum(set)))
        };
        let choices = |cell: usize, set: u32| digits(grid.open[cell] & !set).map(bit);
        // Layer n has the sets of digits that the first n cells can hold.
        let mut layers = vec![vec![0]];
        for (index, &cell) in cells.iter().enumerate() {
            let grown =
                layers[index].iter().flat_map(|&set| choices(cell, set).map(move |new| set | new));
            let mut layer: Vec<u32> = grown.collect();
            layer.sort_unstable();
            layer.dedup();
            layer.retain(|&set| can_finish(set));
            if layer.len() > MOST_FILLINGS {
                return None;
            }
            layers.push(layer);
        }
        let mut alive = layers.pop()?;
        let (combinations, mut used) = (alive.clone(), vec![0; cells.len()]);
        for (index, mut layer) in layers.into_iter().enumerate().rev() {
            layer.retain(|&set| {
                let onward = choices(cells[index], set)
                    .filter(|new| alive.binary_search(&(set | new)).is_ok());
                onward.inspect(|new| used[index] |= new).count() > 0
            });
            alive = layer;
        }
        Some(Self { cells, total, used, combinations })
    }

    /// For any cells, of which the first `added` count up and the rest down. `None` where there are
    /// too many ways.
    pub fn signed(grid: &Grid, cells: Vec<usize>, added: usize, total: i32) -> Option<Self> {
        let mut choices = cells.iter().map(|&cell| count(grid.open[cell]));
        choices.try_fold(1, |ways, choices| {
            Some(ways * choices).filter(|&ways| ways <= MOST_FILLINGS)
        })?;
        let used = vec![0; cells.len()];
        let mut fillings = Self { cells, total, used, combinations: Vec::new() };
        fillings.fill(grid, added, total, &mut Vec::new());
        Some(fillings)
    }

    fn fill(&mut self, grid: &Grid, added: usize, total: i32, chosen: &mut Vec<u8>) -> bool {
        let index = chosen.len();
        let Some(&cell) = self.cells.get(index) else { return total == 0 };
        let peers = self.cells.iter().zip(&*chosen).filter(|pair| grid.map.sees(cell, *pair.0));
        let free = peers.fold(grid.open[cell], |free, (_, &digit)| free & !bit(digit));
        let (sign, mut any) = (if index < added { 1 } else { -1 }, false);
        for digit in digits(free) {
            chosen.push(digit);
            if self.fill(grid, added, total - sign * i32::from(digit), chosen) {
                self.used[index] |= bit(digit);
                any = true;
            }
            chosen.pop();
        }
        any
    }

    /// Each cell, with the set of digits that it takes in no filling.
    pub fn unused(&self) -> impl Iterator<Item = (usize, u32)> {
        self.cells.iter().zip(&self.used).map(|(&cell, used)| (cell, !used))
    }
}
