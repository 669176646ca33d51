//! The candidates of any layout, held both ways: digits by cell, and cells by digit.

use super::model::Model;
use crate::Puzzle;
use crate::constraints::CellSets;
use crate::digits::bits;
use crate::engine::Candidates;

/// Cells are those of the model, which leaves out the gaps between grids.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(super) digits: Vec<u32>,
    pub(super) places: CellSets,
    /// Cells and the digits that they have lost since the last propagation.
    pub(super) losses: Vec<(usize, u32)>,
}

impl Board {
    /// What the givens and pencil marks allow, before any propagation.
    pub fn new(model: &Model, puzzle: &Puzzle) -> Self {
        let digits: Vec<u32> = model
            .cells
            .iter()
            .zip(&model.allowed)
            .map(|(&cell, allowed)| puzzle.allowed(cell) & allowed)
            .collect();
        let mut places = CellSets::new(model.size, digits.len());
        for (cell, &digits) in digits.iter().enumerate() {
            bits(digits).for_each(|digit| places.insert(digit, cell));
        }
        Self { digits, places, losses: Vec::new() }.with_all_queued()
    }

    /// The same board, with every propagator due for another look.
    pub(super) fn with_all_queued(mut self) -> Self {
        self.losses = (0..self.digits.len()).map(|cell| (cell, self.digits[cell])).collect();
        self
    }

    /// The digits that have the same places as this one. Most constraints tell all digits apart.
    pub(super) fn interchangeable(&self, model: &Model, digit: usize) -> u32 {
        if !model.treats_digits_alike {
            return 1 << digit;
        }
        let same = |&other: &usize| self.places.set(other) == self.places.set(digit);
        (0..model.size).filter(same).fold(0, |set, other| set | 1 << other)
    }

    /// Some two or more interchangeable digits.
    pub(super) fn symmetry(&self, model: &Model) -> Option<u32> {
        let solved = self.digits.iter().filter(|digits| digits.is_power_of_two());
        let unplaced = solved.fold(model.every_digit, |rest, digit| rest & !digit);
        bits(unplaced)
            .map(|digit| self.interchangeable(model, digit))
            .find(|set| set.count_ones() > 1)
    }

    /// Takes digits from a cell, and returns those that it had.
    #[inline]
    pub(super) fn strike(&mut self, cell: usize, digits: u32) -> u32 {
        let lost = self.digits[cell] & digits;
        self.digits[cell] ^= lost;
        bits(lost).for_each(|digit| self.places.remove(digit, cell));
        lost
    }

    pub(super) fn keep(&mut self, cell: usize, digits: u32) {
        let lost = self.strike(cell, !digits);
        self.losses.push((cell, lost));
    }

    /// Becomes a copy of a settled board of the same model.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.digits.copy_from_slice(&other.digits);
        self.places.copy_from(&other.places);
        self.losses.clear();
    }
}

impl Candidates for Board {
    fn cells(&self) -> usize {
        self.digits.len()
    }

    fn candidates(&self, cell: usize) -> u32 {
        self.digits[cell]
    }

    fn keeping(&self, cell: usize, digits: u32) -> Self {
        let mut board = self.clone();
        board.keep(cell, digits);
        board
    }

    fn digits(&self) -> Vec<u8> {
        let digit =
            |set: &u32| if set.is_power_of_two() { set.trailing_zeros() as u8 + 1 } else { 0 };
        self.digits.iter().map(digit).collect()
    }
}
