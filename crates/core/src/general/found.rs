//! The solutions that a search has met, up to a limit.

use crate::host::Progress;

pub(super) struct Found {
    pub count: u128,
    limit: u128,
    /// Their digits, where those are wanted.
    pub solutions: Option<Vec<Vec<u8>>>,
    /// For the progress of a count: what was known before, and what each of these stands for.
    known: u128,
    weight: u128,
}

impl Found {
    pub fn counting(limit: u128, known: u128, weight: u128) -> Self {
        Self { count: 0, limit, solutions: None, known, weight }
    }

    pub fn keeping(limit: u128) -> Self {
        Self { solutions: Some(Vec::new()), ..Self::counting(limit, 0, 0) }
    }

    /// An empty one that goes on where this one ends.
    pub fn more(&self) -> Self {
        let more = Self::counting(self.limit.saturating_sub(self.count), self.total(), self.weight);
        Self { solutions: self.solutions.as_ref().map(|_| Vec::new()), ..more }
    }

    pub fn is_full(&self) -> bool {
        self.count >= self.limit
    }

    /// What was known, with all that these stand for.
    pub fn total(&self) -> u128 {
        self.known.saturating_add(self.count.saturating_mul(self.weight))
    }

    /// Some progress, with these solutions where they are more than it tells of.
    pub fn raise(&self, progress: Progress) -> Progress {
        Progress { at_least: progress.at_least.max(self.total()), ..progress }
    }

    pub fn add(&mut self, digits: impl FnOnce() -> Vec<u8>) {
        self.count += 1;
        if let Some(solutions) = &mut self.solutions {
            solutions.push(digits());
        }
    }

    pub fn absorb(&mut self, other: Self) {
        self.count += other.count;
        if let Some(solutions) = &mut self.solutions {
            solutions.extend(other.solutions.into_iter().flatten());
        }
    }
}
