//! Solutions counted by the digits of a minirow: the three cells where a row meets a box.

use crate::classic::strips::Symmetry;

const ENTRIES: usize = 9 * 9 * 9;

/// Digits count from 0. Symmetric minirows may hold each other's solutions until [`MinirowCounts::evened`].
#[derive(Clone)]
pub(crate) struct MinirowCounts(Vec<u128>);

impl Default for MinirowCounts {
    fn default() -> Self {
        Self(vec![0; ENTRIES])
    }
}

impl MinirowCounts {
    pub fn from_entries(mut entries: Vec<u128>) -> Self {
        entries.resize(ENTRIES, 0);
        Self(entries)
    }

    pub fn into_entries(self) -> Vec<u128> {
        self.0
    }

    #[inline]
    pub fn add(&mut self, [a, b, c]: [usize; 3], solutions: u128) {
        self.0[a * 81 + b * 9 + c] += solutions;
    }

    /// Adds `other` times `factor`, and empties it.
    pub fn drain(&mut self, other: &mut Self, factor: u32) {
        for (total, more) in self.0.iter_mut().zip(&mut other.0) {
            *total += std::mem::take(more) * u128::from(factor);
        }
    }

    pub fn total(&self) -> u128 {
        self.0.iter().sum()
    }

    /// Each minirow that has solutions, in order, with its exact count.
    pub fn evened(&self, symmetry: Symmetry) -> Vec<([usize; 3], u128)> {
        let minirows = (0..ENTRIES)
            .map(|entry| ([entry / 81, entry / 9 % 9, entry % 9], self.0[entry]))
            .filter(|&([a, b, c], _)| a != b && b != c && a != c);
        let orbit = |digits: [usize; 3]| {
            let mut names =
                digits.map(|digit| if symmetry.digits[0] >> digit & 1 == 1 { 9 } else { digit });
            symmetry.sort_lines(&mut names, |&name| name);
            names[0] * 100 + names[1] * 10 + names[2]
        };
        let (mut totals, mut sizes) = (vec![0; 1000], vec![0; 1000]);
        for (digits, solutions) in minirows.clone() {
            totals[orbit(digits)] += solutions;
            sizes[orbit(digits)] += 1;
        }
        minirows
            .filter(|&(digits, _)| totals[orbit(digits)] > 0)
            .map(|(digits, _)| (digits, totals[orbit(digits)] / sizes[orbit(digits)]))
            .collect()
    }
}
