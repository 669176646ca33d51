//! The sums that follow from setting houses against the cages that cover nearly the same cells.

use crate::house_map::{Equation, HouseMap, is_block};

/// The most cells that an equation may have.
const MOST_TERMS: usize = 12;

impl Equation {
    /// The equations of a layout, those with the fewest houses first.
    pub fn all(map: &HouseMap) -> Vec<Self> {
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

    fn new(map: &HouseMap, houses: &[usize], counts: fn(usize, usize) -> bool) -> Self {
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
        let mut cages: Vec<usize> = map.cages.iter().copied().filter(is_counted).collect();
        // A cell in two cages would be counted twice, so the later cage is left out.
        let mut is_caged = vec![false; map.houses_of.len()];
        cages.retain(|&cage| {
            let is_apart = map.cells(cage).iter().all(|&cell| !is_caged[cell]);
            map.cells(cage).iter().for_each(|&cell| is_caged[cell] |= is_apart);
            is_apart
        });
        let caged = cells_of(&cages);
        Self {
            houses: houses.to_vec(),
            innies: without(&area, &caged),
            outies: without(&caged, &area),
            house_total: (houses.len() * map.size * (map.size + 1) / 2) as i32,
            cage_total: cages.iter().map(|&cage| map.cage_sum(cage)).sum(),
            cages,
        }
    }
}

/// The areas that people add up: a house, neighbouring lines, or two boxes that a cage joins.
fn areas(map: &HouseMap) -> Vec<Vec<usize>> {
    let uncaged = map.full.iter().filter(|&&house| map.sums[house].is_none());
    let mut areas: Vec<Vec<usize>> = uncaged.map(|&house| vec![house]).collect();
    for lines in map.lines.iter().flatten() {
        areas.extend((2..=4).flat_map(|length| lines.windows(length)).map(<[usize]>::to_vec));
    }
    let mut pairs = Vec::new();
    for &cage in &map.cages {
        let homes = map.cells(cage).iter().flat_map(|&cell| &map.houses_of[cell]);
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
