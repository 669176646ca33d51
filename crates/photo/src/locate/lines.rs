//! Looks for the grid's lines near those of a mesh, judges what it finds, and moves the mesh there.

use crate::geometry::{LeastSquares, Mesh, Point, point};
use crate::picture::Picture;

/// The straightened picture has so many pixels a cell, and a margin of a cell and a half.
const CELL: usize = 24;
const MARGIN: usize = 36;
const SIDE: usize = 9 * CELL + 2 * MARGIN;
/// A line is told from the paper this many pixels away, and is looked for this far from its place.
const FLANK: usize = 3;
const REACH: usize = 8;
/// An edge that stands out by so many grey levels is as likely there as not.
const FAINT: f32 = 0.7;

/// The picture as the mesh straightens it, for the lines that run one way.
struct View {
    /// For each quarter of each cell along the lines, the margin's too, its mean level at each
    /// distance across them.
    quarters: [[[f32; SIDE]; 4]; 11],
    /// The same for two thin strips at the ends of each cell, which even large digits leave free.
    ends: [[[f32; SIDE]; 2]; 11],
}

impl View {
    fn new(level: impl Fn(usize, usize) -> f32) -> Box<Self> {
        let strip = |cell: usize, start: usize, width: usize| -> [f32; SIDE] {
            let start = MARGIN + cell * CELL - CELL + start;
            std::array::from_fn(|across| {
                (start..start + width).map(|along| level(across, along)).sum::<f32>() / width as f32
            })
        };
        // The outermost pixels belong to the lines that cross.
        Box::new(Self {
            quarters: std::array::from_fn(|cell| [2, 7, 12, 17].map(|start| strip(cell, start, 5))),
            ends: std::array::from_fn(|cell| [2, 21].map(|start| strip(cell, start, 2))),
        })
    }

    /// The ridge in the weakest quarter of one cell's edge. That leaves out most digits, and the ends
    /// leave out the largest. `cell` is 0 in the margin before the grid.
    fn ridge(&self, cell: usize, across: usize) -> f32 {
        let at_end = |end: usize| ridge_through(&self.ends[cell][end..=end], across);
        match ridge_through(&self.quarters[cell], across) {
            0.0 => 0.0,
            ridge => ridge.min(3.0 * at_end(0).max(at_end(1))),
        }
    }

    /// How surely a line runs through the middle of a cell, as in a finer grid or a block of text.
    fn line_between(&self, cell: usize, line: usize) -> f32 {
        let middle = MARGIN + line * CELL + CELL / 2;
        let ridge = |at| self.ridge(cell, at).min(ridge_through(&self.ends[cell], at));
        presence((middle - 3..=middle + 3).map(ridge).fold(0.0, f32::max))
    }

    fn ridge_near(&self, cell: usize, across: usize, reach: usize) -> f32 {
        (across - reach..=across + reach).map(|at| self.ridge(cell, at)).fold(0.0, f32::max)
    }

    /// The strongest smooth path near a line: for each cell, how far aside it runs, and its ridge.
    fn track(&self, line: usize) -> [(f32, f32); 9] {
        const WAYS: usize = 2 * REACH + 1;
        let first = MARGIN + line * CELL - REACH;
        let (mut totals, mut from) = ([0.0f32; WAYS], [[0; WAYS]; 9]);
        for (cell, from) in from.iter_mut().enumerate() {
            totals = std::array::from_fn(|way| {
                let before = way.saturating_sub(2)..WAYS.min(way + 3);
                let (best, total) =
                    strongest(before, |at| totals[at] - 0.1 * at.abs_diff(way).pow(2) as f32);
                from[way] = best;
                let nearness = 1.0 - 0.02 * way.abs_diff(REACH) as f32;
                total + self.ridge(cell + 1, first + way).sqrt() * nearness
            });
        }
        let (mut way, mut path) = (strongest(0..WAYS, |at| totals[at]).0, [(0.0, 0.0); 9]);
        for cell in (0..9).rev() {
            path[cell] = (way as f32 - REACH as f32, self.ridge(cell + 1, first + way));
            way = from[cell][way];
        }
        path
    }

    /// How far to move the lines at each place, as a robust bicubic fit to their tracks.
    fn displacement(&self) -> impl Fn(f32, f32) -> f32 + use<> {
        let terms = |across: f32, along: f32| -> [f32; 16] {
            let [across, along] =
                [across, along].map(|at| at / 4.5 - 1.0).map(|at| [1.0, at, at * at, at * at * at]);
            std::array::from_fn(|term| across[term / 4] * along[term % 4])
        };
        let value = move |factors: &[f32; 16], across, along| -> f32 {
            terms(across, along).iter().zip(factors).map(|(term, factor)| term * factor).sum()
        };
        let tracks: [_; 10] = std::array::from_fn(|line| self.track(line));
        let mut factors = [0.0; 16];
        for tolerance in [20.0, 3.0, 1.5, 1.0] {
            let mut problem = LeastSquares::new(std::array::from_fn(|term| {
                0.004 * (term / 4 + term % 4 + 1) as f64
            }));
            for (line, track) in tracks.iter().enumerate() {
                for (cell, &(aside, ridge)) in track.iter().enumerate() {
                    let (across, along) = (line as f32, cell as f32 + 0.5);
                    let miss = (aside - value(&factors, across, along)) / tolerance;
                    problem.observe(
                        terms(across, along),
                        aside,
                        presence(ridge) / (1.0 + miss * miss),
                    );
                }
            }
            factors = problem.solve();
        }
        move |across, along| value(&factors, across, along) / CELL as f32
    }

    /// The ridges of the nine edges along a line, counted from the first.
    fn edges(&self, line: isize, reach: usize) -> [f32; 9] {
        let across = MARGIN.saturating_add_signed(line * CELL as isize);
        std::array::from_fn(|cell| self.ridge_near(cell + 1, across, reach))
    }

    fn score(&self) -> f32 {
        let present = |line, reach| self.edges(line, reach).map(presence);
        let inner = [1, 2, 3, 4, 5, 6, 7, 8].map(|line| present(line, 2));
        let by_line = inner.map(mean);
        let by_cell: [f32; 9] = std::array::from_fn(|cell| mean(inner.map(|line| line[cell])));
        let weakest = by_line.into_iter().chain(by_cell).fold(1.0, f32::min);
        let border = mean([0, 9].map(|line| mean(present(line, 3))));
        let between = mean::<81>(std::array::from_fn(|at| self.line_between(at % 9 + 1, at / 9)));
        let score = 0.6 * mean(by_line) + 0.3 * weakest + 0.1 * border - 0.6 * between;
        // A smaller grid has most of the lines, but lacks some altogether.
        score.min(0.25 + weakest)
    }

    /// From -1 to 1: how much heavier the borders of the boxes are than the other lines.
    fn box_contrast(&self) -> f32 {
        let weight = |line: isize| crate::quantile(&mut self.edges(line, 2), 0.5);
        let (borders, others) = (mean([3, 6].map(weight)), mean([1, 2, 4, 5, 7, 8].map(weight)));
        (borders - others) / (borders + others + FAINT)
    }

    /// From 0 to 1: how exactly the lines lie where the mesh has them.
    fn precision(&self) -> f32 {
        mean::<10>(std::array::from_fn(|line| {
            let [exact, near] = [0, 3].map(|reach| self.edges(line as isize, reach));
            mean::<9>(std::array::from_fn(|cell| exact[cell] / (near[cell] + FAINT)))
        }))
    }

    /// Whether the lines go on for a cell beyond one end, and meet another of `crossing` there.
    fn goes_on(&self, crossing: &Self) -> bool {
        let stubs = |cell: usize| {
            [1, 2, 3, 4, 5, 6, 7, 8].map(|line| self.ridge_near(cell, MARGIN + line * CELL, 2))
        };
        [(0, 1, -1), (10, 9, 10)].into_iter().any(|(outside, inside, line)| {
            let usual = mean(stubs(inside).map(presence));
            let beyond =
                [mean(stubs(outside).map(presence)), mean(crossing.edges(line, 3).map(presence))];
            beyond.iter().all(|&found| found > 0.75 * usual)
        })
    }
}

/// How far a line, dark or light, stands out in the weakest of some strips that cross it.
fn ridge_through(strips: &[[f32; SIDE]], across: usize) -> f32 {
    let (mut dark, mut light) = (f32::MAX, f32::MAX);
    for levels in strips {
        let [before, after] =
            [across - FLANK, across + FLANK].map(|at| levels[at] - levels[across]);
        // A step, such as a tile's edge, counts for less than a line.
        dark = dark.min(0.6 * before.min(after) + 0.4 * before.max(after));
        light = light.min(-0.6 * before.max(after) - 0.4 * before.min(after));
    }
    dark.max(0.8 * light).max(0.0)
}

fn presence(ridge: f32) -> f32 {
    ridge / (ridge + FAINT)
}

fn mean<const N: usize>(values: [f32; N]) -> f32 {
    values.iter().sum::<f32>() / N as f32
}

fn strongest(among: std::ops::Range<usize>, by: impl Fn(usize) -> f32) -> (usize, f32) {
    among
        .map(|at| (at, by(at)))
        .fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best })
}

/// A mesh, and what the picture has along its lines.
pub(crate) struct Fit {
    pub mesh: Mesh,
    /// Of the lines that run down, and of those that run across.
    views: [Box<View>; 2],
    scores: [f32; 2],
}

impl Fit {
    pub fn new(picture: &Picture, mesh: Mesh) -> Self {
        let scale = picture.scale_for(mesh.cell_side(), 0.75 * CELL as f32);
        let in_grid = |pixel: usize| (pixel as f32 - MARGIN as f32) / CELL as f32;
        let level = |at: usize| {
            let place = mesh.at(point(in_grid(at % SIDE), in_grid(at / SIDE)));
            scale.grey.sample(place * scale.factor)[0]
        };
        let levels = Vec::from_iter((0..SIDE * SIDE).map(level));
        let views =
            [View::new(|x, y| levels[y * SIDE + x]), View::new(|y, x| levels[y * SIDE + x])];
        Self { scores: views.each_ref().map(|view| view.score()), mesh, views }
    }

    /// Up to 1, for a grid whose lines are all there, with nothing between them.
    pub fn score(&self) -> f32 {
        self.scores[0].min(self.scores[1])
    }

    /// The fit of the mesh that follows the lines more closely.
    pub fn refined(&self, picture: &Picture) -> Self {
        let [rightward, downward] = self.views.each_ref().map(|view| view.displacement());
        let moved = |Point { x, y }| point(x + rightward(x, y), y + downward(y, x));
        Self::new(picture, Mesh::new(|place| self.mesh.at(moved(place))))
    }

    /// Orders the meshes over one grid. A keypad or a heading can pass for a tenth row, but a mesh
    /// that takes it in has the heavy lines in the wrong places.
    pub fn merit(&self) -> f32 {
        let merit = |way: usize| {
            let view = &self.views[way];
            self.scores[way] + 0.4 * view.box_contrast() + 0.3 * view.precision()
        };
        mean([0, 1].map(merit))
    }

    /// Whether this is only nine rows and columns of a larger grid.
    pub fn is_part_of_more(&self) -> bool {
        let [down, across] = &self.views;
        down.goes_on(across) && across.goes_on(down)
    }

    /// Whether the heavy lines leave the borders of the boxes, as a jigsaw's do.
    pub fn has_irregular_regions(&self) -> bool {
        let edges = |lines: &[isize]| {
            let both_ways = |&line: &isize| self.views.each_ref().map(|view| view.edges(line, 2));
            Vec::from_iter(lines.iter().flat_map(both_ways).flatten())
        };
        let (borders, mut others) = (edges(&[3, 6]), edges(&[1, 2, 4, 5, 7, 8]));
        let heavy = 1.7 * crate::quantile(&mut others, 0.3);
        let count_heavy = |edges: &[f32]| edges.iter().filter(|&&ridge| ridge > heavy).count();
        let strays = count_heavy(&others);
        strays >= 16 && (12..=31).contains(&count_heavy(&borders))
    }
}
