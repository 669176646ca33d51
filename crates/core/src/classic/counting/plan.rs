//! Chooses how to turn a grid before counting it, from a model of each way's cost.
//!
//! Costs are in cycles of a core with 256-bit vectors. They depend on the grid alone, so workers
//! that share a count agree on the plan.

use super::lower::LANES;
use crate::classic::kernel::Grid;
use crate::classic::strips::{CROSSING, PERMUTATIONS, Strip, TABLES, unused_digits};

/// The largest table of completions that is kept.
const TABLE_BYTES: f64 = 40e6;
/// By the number of unused digits: how many splits, on average, one head stands for.
const ORBIT: [f64; 10] = [1.0, 1.0, 1.6, 3.3, 8.0, 22.0, 65.0, 190.0, 560.0, 1680.0];
/// The same, where digits may only be renamed within a column of another split.
const ORBIT_WITHIN_COLUMNS: [f64; 10] = [1.0, 1.0, 1.1, 1.4, 2.0, 3.2, 5.5, 10.0, 17.0, 28.0];

/// The grid without its top band's givens.
pub(crate) fn lower_bands(mut grid: Grid) -> Grid {
    grid[..27].fill(0);
    grid
}

/// A rearrangement of bands and stacks, which changes no count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub transposed: bool,
    /// The band that comes first. The others follow it in a cycle.
    pub top: usize,
    /// The stacks that become the outer one, the middle one, and the one in the lanes.
    pub stacks: [usize; 3],
}

impl View {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [false, true].into_iter().flat_map(|transposed| {
            (0..3).flat_map(move |top| PERMUTATIONS.map(|stacks| Self { transposed, top, stacks }))
        })
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        std::array::from_fn(|cell| {
            let row = (cell / 9 + self.top * 3) % 9;
            let column = self.stacks[cell % 9 / 3] * 3 + cell % 3;
            grid[if self.transposed { column * 9 + row } else { row * 9 + column }]
        })
    }

    pub fn role_of(&self, stack: usize) -> usize {
        usize::from(self.stacks[1] == stack) + 2 * usize::from(self.stacks[2] == stack)
    }

    fn bands(&self) -> [usize; 3] {
        [0, 1, 2].map(|band| (band + self.top) % 3)
    }
}

/// The size of a strip's list of triples.
#[derive(Clone, Copy)]
struct Size {
    triples: f64,
    /// For each box.
    heads: [f64; 3],
    classes: [f64; 3],
}

impl Size {
    fn of(strip: Strip) -> Self {
        let splits = [0, 1, 2].map(|box_| strip.splits(box_).collect::<Vec<_>>());
        let fold = f64::from(strip.fold());
        let classes =
            |splits: &Vec<_>| splits.chunk_by(|&a, &b| TABLES.class(a) == TABLES.class(b)).count();
        Self {
            triples: strip.approximate_triples() / fold,
            heads: splits.each_ref().map(|splits| splits.len() as f64 / fold),
            classes: splits.each_ref().map(|splits| classes(splits) as f64),
        }
    }

    fn with_boxes(self, order: [usize; 3]) -> Self {
        let (heads, classes) =
            (order.map(|box_| self.heads[box_]), order.map(|box_| self.classes[box_]));
        Self { heads, classes, ..self }
    }
}

/// The sizes of all six strips of a grid.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    bands: [Size; 3],
    stacks: [Size; 3],
    unused_digits: usize,
}

impl Sizes {
    pub fn of(grid: &Grid) -> Self {
        Self {
            bands: [0, 1, 2].map(|band| Size::of(Strip::band(grid, band))),
            stacks: [0, 1, 2].map(|stack| Size::of(Strip::stack(grid, stack))),
            unused_digits: unused_digits(grid).count_ones() as usize,
        }
    }

    fn seen(&self, view: View) -> Self {
        let (bands, stacks) =
            if view.transposed { (self.stacks, self.bands) } else { (self.bands, self.stacks) };
        Self {
            bands: view.bands().map(|band| bands[band].with_boxes(view.stacks)),
            stacks: view.stacks.map(|stack| stacks[stack].with_boxes(view.bands())),
            ..*self
        }
    }

    fn lane_heads(&self) -> f64 {
        (self.stacks[2].heads[0] / ORBIT[self.unused_digits]).ceil()
    }

    fn lanes_per_head(&self) -> f64 {
        self.stacks[2].triples / self.stacks[2].heads[0].max(1.0) / 2.0 + 0.25
    }

    /// Summing out one band's rows, under one outer split.
    fn band_cost(&self, band: usize) -> f64 {
        let (rows, columns) = (self.bands[band], self.stacks[1].classes[band]);
        rows.triples * CROSSING * 2.0 + columns * (rows.classes[1] * CROSSING + 8.0)
    }

    fn load_cost(&self) -> f64 {
        (1..3).map(|band| self.stacks[0].classes[band] * self.band_cost(band)).sum()
    }

    /// The products in one block.
    fn product_cost(&self) -> f64 {
        self.stacks[0].triples * (self.stacks[1].triples * 2.5 + self.stacks[1].classes[0] * 6.0)
    }

    fn top_cost(&self) -> f64 {
        self.stacks[0].heads[0] * self.band_cost(0) * 2.0
    }

    pub fn direct_cost(&self, view: View) -> f64 {
        let sizes = self.seen(view);
        let blocks = (sizes.lane_heads() * sizes.lanes_per_head() / LANES as f64).ceil();
        blocks * (sizes.load_cost() + sizes.product_cost() + sizes.top_cost())
    }

    /// The cost of a tally from a table that is already there.
    pub fn reading_cost(&self, view: View) -> f64 {
        let sizes = self.seen(view);
        let reads = sizes.lane_heads() * sizes.stacks[0].heads[0] * sizes.stacks[1].heads[0];
        reads * 8.0 + (sizes.lane_heads() / LANES as f64).ceil() * sizes.top_cost() * 2.0
    }
}

/// The view that costs least, with its cost.
pub(crate) fn cheapest(
    views: impl Iterator<Item = View>,
    cost: impl Fn(View) -> f64,
) -> (View, f64) {
    let costed = views.map(|view| (view, cost(view)));
    costed.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is always a view")
}

/// The cheapest table under one top band, where any is small enough.
pub(crate) fn cheapest_table(grid: &Grid, transposed: bool, top: usize) -> Option<(View, f64)> {
    let lower = lower_bands(View { transposed, top, stacks: [0, 1, 2] }.apply(grid));
    if unused_digits(&lower).count_ones() < 3 {
        return None;
    }
    let all_sizes = Sizes::of(&lower);
    let cost = |view: View| {
        let sizes = all_sizes.seen(View { transposed: false, top: 0, ..view });
        let kept = 1.0 / ORBIT_WITHIN_COLUMNS[sizes.unused_digits];
        let entries =
            sizes.lane_heads() * sizes.stacks[0].heads[0] * kept * sizes.stacks[1].heads[0];
        let blocks = sizes.lane_heads() * (sizes.lanes_per_head() / LANES as f64).ceil();
        let cost = blocks * (sizes.load_cost() + sizes.product_cost() * kept) + entries * 4.0;
        if entries * 4.0 <= TABLE_BYTES { cost } else { f64::INFINITY }
    };
    let views = PERMUTATIONS.into_iter().map(|stacks| View { transposed, top, stacks });
    Some(cheapest(views, cost)).filter(|(_, cost)| cost.is_finite())
}
