//! The driver, sudoku, colouring and their readers, against brute force and published figures.

mod colour;
#[path = "../common/mod.rs"]
mod common;
mod driver;
mod sudoku;
mod timetable;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use common::combinations;
use lexidoku_core::{Host, Progress};
use lexidoku_lab::{Graph, Outcome, Problem, Search};

/// Every solution that a search visits, in its order.
fn visit<P: Problem>(search: &mut Search<P>) -> Vec<P::Solution> {
    let next = || match search.solve(&()) {
        Outcome::Found(solution) => Some(solution),
        _ => None,
    };
    std::iter::from_fn(next).collect()
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// A solution with all but its `kept` values renamed in order of first use, to name its family.
fn family(solution: impl IntoIterator<Item = u32>, kept: impl Fn(u32) -> bool) -> Vec<u32> {
    let mut seen = Vec::new();
    let rename = |value| {
        if kept(value) {
            return value;
        }
        if !seen.contains(&value) {
            seen.push(value);
        }
        1000 + seen.iter().position(|&other| other == value).unwrap() as u32
    };
    solution.into_iter().map(rename).collect()
}

fn graph(vertices: u32, mut is_edge: impl FnMut(u32, u32) -> bool) -> Graph {
    let pairs = (0..vertices).flat_map(|last| (0..last).map(move |first| [first, last]));
    let edges: Vec<_> = pairs.filter(|&[first, last]| is_edge(first, last)).collect();
    Graph::new(vertices as usize, &edges).unwrap()
}

fn random_graph(vertices: u32, percent: u32, seed: u64) -> Graph {
    let mut random = fastrand::Rng::with_seed(seed);
    graph(vertices, |_, _| random.u32(..100) < percent)
}

/// The squares of a board, joined where a queen can move.
fn queens(side: u32) -> Graph {
    graph(side * side, |one, other| {
        let [rows, columns] =
            [(one / side).abs_diff(other / side), (one % side).abs_diff(other % side)];
        rows == 0 || columns == 0 || rows == columns
    })
}

fn is_proper(graph: &Graph, colouring: &[u32], colours: u32) -> bool {
    colouring.len() == graph.vertices()
        && colouring.iter().all(|colour| (1..=colours).contains(colour))
        && graph.edges().all(|[one, other]| colouring[one as usize] != colouring[other as usize])
}

/// A host that stops the work after so many calls.
struct Patience(AtomicU32);

impl Host for Patience {
    fn proceed(&self, _: Progress) -> bool {
        self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok()
    }
}
