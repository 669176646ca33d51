//! Knuth's estimate of a tree's size: the product of the choices along a random path, averaged.

use crate::digits::bits;
use crate::engine::{Candidates, Engine};

/// The propagations that one estimate may spend.
const BUDGET: u64 = 8000;

pub(crate) fn estimate<E: Engine>(engine: &mut E, board: E::Board, seed: u64) -> f64 {
    let mut random = fastrand::Rng::with_seed(seed);
    let Ok(Some(root)) = engine.settle(board) else { return 0.0 };
    let (mut total, mut paths) = (0.0, 0.0);
    let end = engine.work() + BUDGET;
    while engine.work() < end && paths < BUDGET as f64 {
        total += random_path(engine, root.clone(), &mut random).unwrap_or(0.0);
        paths += 1.0;
    }
    (total / paths).min(f64::MAX)
}

/// The inverse of the path's probability, or `None` where it ends in a contradiction.
fn random_path<E: Engine>(
    engine: &mut E,
    mut board: E::Board,
    random: &mut fastrand::Rng,
) -> Option<f64> {
    let mut weight = 1.0;
    while let Some(cell) = engine.best_cell(&board) {
        let candidates = board.candidates(cell);
        let digit = bits(candidates).nth(random.u32(..candidates.count_ones()) as usize)?;
        weight *= f64::from(candidates.count_ones());
        board = engine.settle(board.keeping(cell, 1 << digit)).ok()??;
    }
    Some(weight)
}
