//! Points, perspective, and the mesh of a grid's crossings.

use std::ops::{Add, Mul, Sub};

/// A place in a picture, or in a grid. A pixel, or a cell, runs from one whole number to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive where `other` points clockwise of this.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy)]
pub(crate) struct Quad(pub [Point; 4]);

impl Quad {
    pub fn centre(&self) -> Point {
        let [a, b, c, d] = self.0;
        (a + b + c + d) * 0.25
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The means of its opposite sides.
    pub fn axes(&self) -> [Point; 2] {
        let [a, b, c, d] = self.0;
        [(b - a + c - d) * 0.5, (d - a + c - b) * 0.5]
    }

    pub fn contains(&self, place: Point) -> bool {
        (0..4).all(|at| (self.0[(at + 1) % 4] - self.0[at]).cross(place - self.0[at]) > 0.0)
    }

    pub fn is_convex(&self) -> bool {
        let side = |at: usize| self.0[(at + 1) % 4] - self.0[at % 4];
        (0..4).all(|at| side(at).cross(side(at + 1)) > 0.0)
    }

    /// Whether a square could look like this, from a usual angle.
    pub fn is_squarish(&self) -> bool {
        let [across, down] = self.axes().map(Point::length);
        self.is_convex()
            && across.max(down) < 1.9 * across.min(down)
            && self.area() > 0.8 * across * down
    }
}

/// A weighted least-squares problem in `N` unknowns.
pub(crate) struct LeastSquares<const N: usize> {
    normal: [[f64; N]; N],
    sums: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    /// `damping` draws each unknown toward 0.
    pub fn new(damping: [f64; N]) -> Self {
        let mut normal = [[0.0; N]; N];
        (0..N).for_each(|at| normal[at][at] = damping[at]);
        Self { normal, sums: [0.0; N] }
    }

    pub fn observe(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for ((row, sum), term) in self.normal.iter_mut().zip(&mut self.sums).zip(terms) {
            let term = f64::from(term * weight);
            row.iter_mut().zip(terms).for_each(|(entry, other)| *entry += term * f64::from(other));
            *sum += term * f64::from(value);
        }
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    pub fn solve(mut self) -> [f32; N] {
        for pivot in 0..N {
            let (own, own_sum) = (self.normal[pivot], self.sums[pivot]);
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = self.normal[row][pivot] / own[pivot];
                self.normal[row]
                    .iter_mut()
                    .zip(own)
                    .for_each(|(entry, own)| *entry -= factor * own);
                self.sums[row] -= factor * own_sum;
            }
        }
        std::array::from_fn(|at| (self.sums[at] / self.normal[at][at]) as f32)
    }
}

/// The view of a flat grid in perspective.
pub(crate) struct Homography([f32; 8]);

impl Homography {
    /// The one that best takes the first point of each pair to the second.
    pub fn fit(pairs: impl IntoIterator<Item = (Point, Point)>) -> Self {
        let mut problem = LeastSquares::new([1e-9; 8]);
        for (Point { x, y }, to) in pairs {
            problem.observe([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            problem.observe([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        Self(problem.solve())
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        point(a * x + b * y + c, d * x + e * y + f) * (1.0 / (g * x + h * y + 1.0))
    }
}

/// Where a grid's lines cross in the picture, row by row. It bends with the paper.
#[derive(Clone, Debug)]
pub(crate) struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// `crossing` is given places in the grid, from 0 to 9 each way.
    pub fn new(crossing: impl Fn(Point) -> Point) -> Self {
        Self(std::array::from_fn(|y| std::array::from_fn(|x| crossing(point(x as f32, y as f32)))))
    }

    pub fn flat(outline: Quad) -> Self {
        let view = Homography::fit(CORNERS.into_iter().zip(outline.0));
        Self::new(|place| view.apply(place))
    }

    /// The picture's place for one in the grid, or beyond it.
    #[inline]
    pub fn at(&self, place: Point) -> Point {
        let [column, row] = [place.x, place.y].map(|along| (along as usize).min(8));
        let between = |from: Point, to: Point, part: f32| from + (to - from) * part;
        let along =
            |line: &[Point; 10]| between(line[column], line[column + 1], place.x - column as f32);
        between(along(&self.0[row]), along(&self.0[row + 1]), place.y - row as f32)
    }

    pub fn outline(&self) -> Quad {
        Quad(CORNERS.map(|corner| self.at(corner)))
    }

    /// The side of a cell, in pixels.
    pub fn cell_side(&self) -> f32 {
        self.outline().area().sqrt() / 9.0
    }

    /// The mesh that shows upright what this one shows a quarter turn anticlockwise.
    pub fn turned(&self) -> Self {
        Self::new(|Point { x, y }| self.at(point(y, 9.0 - x)))
    }

    /// Of its four turns, the one whose rows run most nearly to the right.
    pub fn level(self) -> Self {
        let turns = std::iter::successors(Some(self), |mesh| Some(mesh.turned())).take(4);
        let rightward = |mesh: &Self| mesh.outline().axes()[0].x;
        turns.max_by(|a, b| rightward(a).total_cmp(&rightward(b))).expect("there are four")
    }
}

const CORNERS: [Point; 4] = [point(0.0, 0.0), point(9.0, 0.0), point(9.0, 9.0), point(0.0, 9.0)];
