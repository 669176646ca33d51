//! The connected regions of a mask, each as the quadrilateral that it fills.

use crate::geometry::{Point, Quad, point};

/// Smaller regions are specks, or parts of letters.
const FEWEST_PIXELS: usize = 40;

pub(super) struct Region {
    /// It is made of lines, and is not a hole between them.
    pub is_lines: bool,
    pub outline: Quad,
    pub pixels: usize,
}

/// A stretch of equal pixels in one row.
struct Run {
    y: usize,
    start: usize,
    end: usize,
    is_lines: bool,
    /// An earlier run of its region, or itself.
    parent: usize,
}

fn root(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].parent != run {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    run
}

fn runs_of(mask: &[bool], width: usize) -> Vec<Run> {
    let (mut runs, mut above) = (Vec::<Run>::new(), 0);
    for (y, row) in mask.chunks_exact(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        for stretch in row.chunk_by(|a, b| a == b) {
            let (own, end, is_lines) = (runs.len(), start + stretch.len(), stretch[0]);
            runs.push(Run { y, start, end, is_lines, parent: own });
            while above < first && runs[above].start < end {
                if runs[above].is_lines == is_lines {
                    let (one, other) = (root(&mut runs, above), root(&mut runs, own));
                    runs[one.max(other)].parent = one.min(other);
                }
                if runs[above].end > end {
                    break;
                }
                above += 1;
            }
            start = end;
        }
        above = first;
    }
    runs
}

pub(super) fn regions(mask: &[bool], width: usize) -> Vec<Region> {
    let mut runs = runs_of(mask, width);
    let mut pixels = vec![0; runs.len()];
    for run in 0..runs.len() {
        runs[run].parent = runs[runs[run].parent].parent;
        pixels[runs[run].parent] += runs[run].end - runs[run].start;
    }
    let (mut numbers, mut found) = (vec![0; runs.len()], Vec::new());
    for (own, run) in runs.iter().enumerate().filter(|(_, run)| pixels[run.parent] >= FEWEST_PIXELS)
    {
        if run.parent == own {
            numbers[own] = found.len();
            found.push((own, Vec::new()));
        }
        let ends = [run.start, run.end].map(|x| point(x as f32, run.y as f32 + 0.5));
        found[numbers[run.parent]].1.extend(ends);
    }
    let region = |(first, ends): &(usize, Vec<Point>)| Region {
        is_lines: runs[*first].is_lines,
        outline: largest_quad(ends),
        pixels: pixels[*first],
    };
    found.iter().map(region).filter(|region| region.outline.is_squarish()).collect()
}

/// Starts from a long diagonal, and pushes each pair of corners out from the other pair's line.
fn largest_quad(points: &[Point]) -> Quad {
    let farthest = |by: &dyn Fn(Point) -> f32| {
        let scored = points.iter().map(|&point| (by(point), point));
        scored
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .expect("a region has points")
            .1
    };
    let beside = |from: Point, to: Point| farthest(&|point| point.cross(to - from));
    let a = farthest(&|point| (point - points[0]).dot(point - points[0]));
    let c = farthest(&|point| (point - a).dot(point - a));
    let (b, d) = (beside(a, c), beside(c, a));
    Quad([beside(d, b), b, beside(b, d), d])
}
