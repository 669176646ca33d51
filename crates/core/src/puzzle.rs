//! A puzzle: rules, givens and, where it came with pencil marks, candidates.

use crate::rules::{CLASSIC, House, Rules};

/// Why some cells do not make a puzzle. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Too few or too many cells.
    #[error("{found} cells, expected {expected}")]
    CellCount {
        /// The number of cells passed.
        found: usize,
        /// The number of cells in the grid.
        expected: usize,
    },
    /// A given or a candidate is past the last digit.
    #[error("value {value} at row {row}, column {column} is not 1-{size}")]
    Value {
        /// The value passed.
        value: u32,
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// The last digit.
        size: usize,
    },
}

/// One digit given more than once in one house.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash<'a> {
    /// The repeated digit.
    pub digit: u8,
    /// Where it repeats.
    pub house: &'a House,
    /// The cells that hold it, as indices in reading order from 0.
    pub cells: Vec<usize>,
}

/// A grid to solve. Its givens may clash: it then has no solution.
///
/// Grids and solutions are slices of digits in reading order, with 0 for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: &'static Rules,
    givens: Box<[u8]>,
    candidates: Option<Box<[u32]>>,
}

impl Puzzle {
    /// A 9x9 sudoku from its 81 cells.
    pub fn classic(givens: &[u8]) -> Result<Self, PuzzleError> {
        CLASSIC.check(givens.iter().copied())?;
        Ok(Self { rules: &CLASSIC, givens: givens.into(), candidates: None })
    }

    /// The same rules and candidates with other givens.
    pub fn with_givens(&self, givens: &[u8]) -> Result<Self, PuzzleError> {
        self.rules.check(givens.iter().copied())?;
        Ok(Self { rules: self.rules, givens: givens.into(), candidates: self.candidates.clone() })
    }

    /// Restricts each blank cell to the digits in its mask, where bit 0 stands for the digit 1.
    /// A given overrides the mask of its cell.
    pub fn with_candidates(mut self, masks: &[u32]) -> Result<Self, PuzzleError> {
        self.rules.check(masks.iter().map(|mask| (u32::BITS - mask.leading_zeros()) as u8))?;
        let restricts = masks.iter().any(|&mask| mask != self.every_digit());
        self.candidates = restricts.then(|| masks.into());
        Ok(self)
    }

    /// The digits run from 1 to this.
    pub fn size(&self) -> usize {
        self.rules.size
    }

    /// The sets of cells that must differ.
    pub fn houses(&self) -> &[House] {
        &self.rules.houses
    }

    /// Every cell's given, or 0.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The masks of [`Puzzle::with_candidates`], where any of them leaves a digit out.
    pub fn candidates(&self) -> Option<&[u32]> {
        self.candidates.as_deref()
    }

    /// The givens that break a rule outright.
    pub fn clashes(&self) -> Vec<Clash<'_>> {
        let mut clashes = Vec::new();
        for house in self.houses() {
            let (mut seen, mut repeated) = (0u32, 0u32);
            for &cell in house.cells() {
                repeated |= seen & 1 << self.givens[cell];
                seen |= 1 << self.givens[cell];
            }
            for digit in (1..=self.size() as u8).filter(|digit| repeated >> digit & 1 == 1) {
                let cells =
                    house.cells().iter().copied().filter(|&cell| self.givens[cell] == digit);
                clashes.push(Clash { digit, house, cells: cells.collect() });
            }
        }
        clashes
    }

    /// Whether `grid` is full, keeps the givens and candidates, and breaks no rule.
    pub fn is_solution(&self, grid: &[u8]) -> bool {
        let fits = |(cell, &digit): (usize, &u8)| {
            (1..=self.size()).contains(&digit.into()) && self.allowed(cell) >> (digit - 1) & 1 == 1
        };
        let differ = |house: &House| {
            let seen = house.cells().iter().fold(0u32, |seen, &cell| seen | 1 << grid[cell]);
            seen.count_ones() as usize == house.cells().len()
        };
        grid.len() == self.givens.len()
            && grid.iter().enumerate().all(fits)
            && self.houses().iter().all(differ)
    }

    /// The digits that the cell's own given or candidates allow, as a mask.
    #[inline]
    pub(crate) fn allowed(&self, cell: usize) -> u32 {
        match (self.givens[cell], &self.candidates) {
            (0, Some(masks)) => masks[cell],
            (0, None) => self.every_digit(),
            (digit, _) => 1 << (digit - 1),
        }
    }

    pub(crate) fn every_digit(&self) -> u32 {
        (1 << self.size()) - 1
    }
}

impl Rules {
    /// Checks that there is one value a cell, none of them past the last digit.
    fn check(&self, values: impl ExactSizeIterator<Item = u8> + Clone) -> Result<(), PuzzleError> {
        let size = self.size;
        if values.len() != size * size {
            return Err(PuzzleError::CellCount { found: values.len(), expected: size * size });
        }
        // A maximum vectorises, a search does not, and batches read millions of good grids.
        if values.clone().fold(0, u8::max) as usize <= size {
            return Ok(());
        }
        let fault = values.enumerate().find(|&(_, value)| value as usize > size);
        fault.map_or(Ok(()), |(cell, value)| {
            Err(PuzzleError::Value {
                value: value.into(),
                row: cell / size + 1,
                column: cell % size + 1,
                size,
            })
        })
    }
}
