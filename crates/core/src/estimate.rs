//! Knuth's estimate of a tree's size: the product of the choices along a random path, averaged.

use crate::kernel::{Board, Search, bits};

/// The propagations that one estimate may spend.
const BUDGET: u64 = 8000;

pub(crate) fn estimate(search: &mut Search, board: Board, seed: u64) -> f64 {
    let mut random = fastrand::Rng::with_seed(seed);
    let Ok(Some(root)) = search.settle(board) else { return 0.0 };
    let (mut total, mut paths) = (0.0, 0.0);
    let end = search.steps + BUDGET;
    while search.steps < end && paths < BUDGET as f64 {
        total += random_path(search, root, &mut random).unwrap_or(0.0);
        paths += 1.0;
    }
    total / paths
}

/// The inverse of the path's probability, or `None` where it ends in a contradiction.
fn random_path(search: &mut Search, mut board: Board, random: &mut fastrand::Rng) -> Option<f64> {
    let mut weight = 1.0;
    while let Some(cell) = search.best_cell(&board) {
        let candidates = board.candidates(cell);
        let digit = bits(candidates).nth(random.u32(..candidates.count_ones()) as usize)?;
        weight *= f64::from(candidates.count_ones());
        board = search.settle(board.keeping(cell, 1 << digit)).ok()??;
    }
    Some(weight)
}
