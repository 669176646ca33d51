//! Sums that are far too high, or too low, together: neighbours compete for the same few digits.

use crate::general::implied::Cells;
use crate::general::model::{Model, Propagator};
use crate::general::sums::cliques;

/// So many of the most extreme sums are tried with each other.
const MOST_TRIED: usize = 24;
/// A combined sum is kept from this square of its distance from the mean, in standard deviations.
const LEAST_STRAIN: f32 = 9.0;

#[derive(Clone)]
struct Extreme {
    cells: Cells,
    total: i64,
    /// The square of its distance from the mean, in standard deviations, with the sign of the side.
    strain: f32,
}

impl Extreme {
    fn new(model: &Model, cells: Cells, total: i64) -> Self {
        let size = model.size;
        let spread = |clique: &Cells| clique.len() * (size - clique.len().min(size)) * (size + 1);
        let variance = cliques(&model.peers, cells.clone()).iter().map(spread).sum::<usize>();
        let distance = total as f32 - (cells.len() * (size + 1)) as f32 / 2.0;
        Self { cells, total, strain: distance * distance.abs() * 12.0 / variance.max(1) as f32 }
    }

    /// The two as one, where that is more extreme than they are apart.
    fn with(&self, model: &Model, other: &Self) -> Option<Self> {
        let is_apart = self.cells.iter().all(|cell| !other.cells.contains(cell));
        if self.strain * other.strain <= 0.0 || !is_apart {
            return None;
        }
        let mut cells = [&self.cells[..], &other.cells].concat();
        cells.sort_unstable();
        let both = Self::new(model, cells, self.total + other.total);
        (both.strain.abs() > 1.05 * (self.strain + other.strain).abs()).then_some(both)
    }
}

/// Cells of several stated sums, with their total.
pub(super) fn combined_sums(model: &Model) -> Vec<(Cells, i64)> {
    let mut sums = Vec::new();
    for propagator in &model.propagators[..model.stated] {
        let Propagator::Sum(sum) = propagator else { continue };
        let (terms, total) = sum.terms(model.size);
        if terms.iter().all(|&(_, weight)| weight == 1) {
            sums.push(Extreme::new(model, sum.cells.clone(), total));
        }
    }
    sums.sort_by_key(|sum| sum.strain.abs().to_bits());
    sums.drain(..sums.len().saturating_sub(MOST_TRIED));
    let mut combined = Vec::new();
    while let Some(mut grown) = sums.pop() {
        let parts = sums.len();
        let larger = |grown: &Extreme, sums: &[Extreme]| {
            let all =
                (0..).zip(sums).filter_map(|(index, it)| Some((index, grown.with(model, it)?)));
            all.max_by_key(|(_, both)| both.strain.abs().to_bits())
        };
        while let Some((index, both)) = larger(&grown, &sums) {
            sums.remove(index);
            grown = both;
        }
        if sums.len() < parts && grown.strain.abs() >= LEAST_STRAIN {
            combined.push((grown.cells, grown.total));
        }
    }
    combined
}
