//! Sums in which each cell has a weight.

use std::sync::Arc;

use crate::digits::{bit, digits, highest, lowest};

/// Sums of so few cells are narrowed exactly, where their totals fit the bits of one number.
const EXACT_CELLS: usize = 12;

/// Weights for some cells, and what the weighted digits add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeightedSum {
    /// A weight for each cell, and none is 0.
    pub weights: Arc<[i64]>,
    /// The total.
    pub total: i64,
}

impl WeightedSum {
    /// The total, where every cell counts once.
    pub fn plain(&self) -> Option<u32> {
        self.total.try_into().ok().filter(|_| self.weights.iter().all(|&weight| weight == 1))
    }

    /// `false` where the sum cannot hold.
    pub(super) fn narrow(&self, sets: &mut [u32]) -> bool {
        let (mut rise, mut fall) = (self.total, -self.total);
        for (&set, &weight) in sets.iter().zip(&*self.weights) {
            let [least, most] = term_range(set, weight);
            (rise, fall) = (rise - least, fall + most);
        }
        if rise < 0 || fall < 0 {
            return false;
        }
        if rise < i64::from(u128::BITS) && sets.len() <= EXACT_CELLS {
            return self.narrow_exactly(sets, rise);
        }
        let up_to = |digit: i64| (1u32 << digit.clamp(0, 31)) - 1;
        for (set, &weight) in sets.iter_mut().zip(&*self.weights) {
            let [up, down] = if weight > 0 { [rise, fall] } else { [fall, rise] };
            let (low, high) = (i64::from(lowest(*set)), i64::from(highest(*set)));
            *set &= up_to(low + up / weight.abs()) & !up_to(high - down / weight.abs() - 1);
        }
        true
    }

    /// Bit n of a set of totals stands for n more than the least that its cells can come to.
    fn narrow_exactly(&self, sets: &mut [u32], rise: i64) -> bool {
        let rises = |set: u32, weight: i64| {
            let [least, _] = term_range(set, weight);
            let all = digits(set).map(move |digit| (digit, weight * i64::from(digit) - least));
            all.filter(move |&(_, more)| more <= rise)
        };
        let mut before = [1u128; EXACT_CELLS];
        for index in 1..sets.len() {
            let terms = rises(sets[index - 1], self.weights[index - 1]);
            before[index] = terms.fold(0, |totals, (_, more)| totals | before[index - 1] << more);
        }
        let mut wanted = 1u128 << rise;
        for (index, set) in sets.iter_mut().enumerate().rev() {
            let (mut kept, mut earlier) = (0, 0);
            for (digit, more) in rises(*set, self.weights[index]) {
                let from = wanted >> more & before[index];
                kept |= if from != 0 { bit(digit) } else { 0 };
                earlier |= from;
            }
            if kept == 0 {
                return false;
            }
            (*set, wanted) = (kept, earlier);
        }
        wanted & 1 == 1
    }
}

/// The least and the most that a cell adds.
fn term_range(set: u32, weight: i64) -> [i64; 2] {
    let [low, high] = [lowest(set), highest(set)].map(|digit| weight * i64::from(digit));
    [low.min(high), low.max(high)]
}
