//! Where few fillings of the top band lead to a solution, it is quicker to list with another band
//! or a stack on top, and to sort afterwards.

use crate::classic::kernel::Grid;
use crate::classic::strips::{CROSSING, Strip};

/// A part with more solutions is cut first, so that its list starts soon.
pub(super) const MOST: u128 = 1 << 15;
/// Turning a solution back and sorting it costs as much as trying this many choices of columns.
const CHOICES_PER_SOLUTION: f64 = 6.0;

/// For each cell of a turned grid, the cell that it comes from.
pub(super) struct Turn([u8; 81]);

impl Turn {
    /// The turn that saves most work, if any does.
    pub fn for_part(grid: &Grid) -> Option<Self> {
        let strips = [Strip::band, Strip::stack].map(|strip| [0, 1, 2].map(|at| strip(grid, at)));
        let triples = strips.map(|strips| strips.map(|strip| strip.approximate_triples()));
        let [rows, columns] = triples.map(|triples| triples.iter().product::<f64>());
        let crossing = strips[0].iter().zip(0..).flat_map(|(band, number)| {
            strips[1].iter().zip(0..).map(move |(stack, at)| band.crossing(at, stack, number))
        });
        let expected = rows * columns * crossing.product::<f64>();
        // The choices of columns that are tried under all the fillings of a top band.
        let work =
            |top: usize| triples[top / 3][top % 3] * CROSSING.powi(3) * [columns, rows][top / 3];
        let top = (1..6).min_by(|&a, &b| work(a).total_cmp(&work(b)))?;
        let pays = work(top) + expected * CHOICES_PER_SOLUTION < work(0);
        (expected <= 2.0 * MOST as f64 && pays).then(|| {
            Self(std::array::from_fn(|cell| {
                let (row, column) = ((cell / 9 + top % 3 * 3) % 9, cell % 9);
                (if top < 3 { row * 9 + column } else { column * 9 + row }) as u8
            }))
        })
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut turned = [0; 81];
        turned.iter_mut().zip(&self.0).for_each(|(digit, &cell)| *digit = grid[usize::from(cell)]);
        turned
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = [0; 81];
        (0..).zip(self.0).for_each(|(turned, cell)| inverse[usize::from(cell)] = turned);
        Self(inverse)
    }
}

/// Sorts by the first 24 cells, which fit in a number with the grid's place, and then settles ties.
pub(super) fn sorted(grids: &[Grid]) -> Vec<Grid> {
    let key = |(grid, place): (&Grid, u128)| {
        grid[..24].iter().fold(0, |key, &digit| key << 4 | u128::from(digit)) << 32 | place
    };
    let mut keys: Vec<u128> = grids.iter().zip(0..).map(key).collect();
    keys.sort_unstable();
    let grid = |key: &u128| &grids[*key as u32 as usize];
    for tied in keys.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
        tied.sort_unstable_by_key(grid);
    }
    keys.iter().map(grid).copied().collect()
}
