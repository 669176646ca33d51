//! Sums over cells: what the houses and cages say together, and which candidates can make a total.

use crate::bits::{bit, count, digits};
use crate::grid::Grid;
use crate::map::{Map, is_block};

/// The most partial fillings to weigh for one sum. Beyond that, no person would try.
const MOST_FILLINGS: usize = 4096;
/// The most cells that an equation may have.
const MOST_TERMS: usize = 12;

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
    (cells, cage_sum(grid.map, cage) - placed)
}

fn cage_sum(map: &Map, cage: usize) -> i32 {
    // No cage that can be filled comes near the limit, which keeps the sums from overflowing.
    map.sums[cage].unwrap_or(0).min(u16::MAX.into()) as i32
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

/// Some full houses that share no cell, and some cages that cover nearly the same cells. The innies
/// less the outies add up to the houses' total less the cages'.
#[derive(Clone)]
pub(crate) struct Equation {
    pub houses: Vec<usize>,
    pub cages: Vec<usize>,
    /// The cells of the houses that none of the cages has.
    pub innies: Vec<usize>,
    /// The cells of the cages that none of the houses has.
    pub outies: Vec<usize>,
    pub house_total: i32,
    pub cage_total: i32,
}

impl Equation {
    /// The equations of a layout, those with the fewest houses first.
    pub fn all(map: &Map) -> Vec<Self> {
        let mut equations: Vec<Self> = Vec::new();
        for houses in areas(map) {
            // The cages wholly inside leave innies, those that touch outies, and those mostly inside both.
            let rules: [fn(usize, usize) -> bool; 3] = [
                |inside, all| inside == all,
                |inside, _| inside > 0,
                |inside, all| 2 * inside > all,
            ];
            for equation in rules.map(|counts| Self::new(map, &houses, counts)) {
                let terms = equation.innies.len() + equation.outies.len();
                let repeats =
                    equations.iter().rev().take(2).any(|last| {
                        last.innies == equation.innies && last.outies == equation.outies
                    });
                if (1..=MOST_TERMS).contains(&terms) && !equation.cages.is_empty() && !repeats {
                    equations.push(equation);
                }
            }
        }
        equations.sort_by_key(|equation| equation.houses.len());
        equations
    }

    fn new(map: &Map, houses: &[usize], counts: fn(usize, usize) -> bool) -> Self {
        let cells_of = |houses: &[usize]| {
            let mut cells: Vec<_> =
                houses.iter().flat_map(|&house| map.cells(house)).copied().collect();
            cells.sort_unstable();
            cells
        };
        let without = |cells: &[usize], others: &[usize]| -> Vec<usize> {
            cells.iter().copied().filter(|cell| others.binary_search(cell).is_err()).collect()
        };
        let area = cells_of(houses);
        let is_counted = |&cage: &usize| {
            let cells = map.cells(cage);
            counts(
                cells.iter().filter(|cell| area.binary_search(cell).is_ok()).count(),
                cells.len(),
            )
        };
        let cages: Vec<usize> = map.cages.iter().copied().filter(is_counted).collect();
        let caged = cells_of(&cages);
        Self {
            houses: houses.to_vec(),
            innies: without(&area, &caged),
            outies: without(&caged, &area),
            house_total: houses.len() as i32 * sum(map.every_digit()),
            cage_total: cages.iter().map(|&cage| cage_sum(map, cage)).sum(),
            cages,
        }
    }
}

/// The areas that people add up: a house, neighbouring lines, or two boxes that a cage joins.
fn areas(map: &Map) -> Vec<Vec<usize>> {
    let uncaged = map.full.iter().filter(|&&house| map.sums[house].is_none());
    let mut areas: Vec<Vec<usize>> = uncaged.map(|&house| vec![house]).collect();
    for lines in map.lines.iter().flatten() {
        areas.extend((2..=4).flat_map(|length| lines.windows(length)).map(<[usize]>::to_vec));
    }
    let mut pairs = Vec::new();
    for &cage in &map.cages {
        let homes = map.cells(cage).iter().flat_map(|&cell| &map.homes[cell]);
        let blocks = homes.map(|home| home.0).filter(|&house| is_block(&map.houses[house]));
        pairs.extend(
            blocks
                .clone()
                .flat_map(|a| blocks.clone().filter(move |&b| a < b).map(move |b| [a, b])),
        );
    }
    pairs.sort_unstable();
    pairs.dedup();
    // The boxes of overlapping grids need not line up.
    pairs.retain(|&[a, b]| map.cells(a).iter().all(|cell| !map.cells(b).contains(cell)));
    areas.extend(pairs.into_iter().map(Vec::from));
    areas
}
