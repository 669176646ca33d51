//! Where to branch: on few options, in the cells that recent failures involved.

use super::board::Board;
use super::model::Model;
use super::propagate::Failure;

/// The weight that the cells of a broken rule share, and that of the cell last chosen.
const FOR_THE_RULE: f32 = 2.0;
const FOR_THE_CHOICE: f32 = 0.5;
/// Each failure counts this much more than the one before.
const GROWTH: f32 = 1.002;
/// What a digit with two places counts as, in candidates of a cell.
const TWO_PLACES: f32 = 3.0;

pub(super) struct ConflictWeights {
    cells: Vec<f32>,
    unit: f32,
}

impl ConflictWeights {
    /// Before any failure, a cell is suspect by the number of its rules.
    pub fn new(model: &Model) -> Self {
        let rules = |cell| model.propagators_of.set(cell).iter().map(|word| word.count_ones());
        let initial = |cell| 1.0 + 0.1 * rules(cell).sum::<u32>() as f32;
        Self { cells: (0..model.cells.len()).map(initial).collect(), unit: 1.0 }
    }

    pub fn learn(&mut self, model: &Model, failure: Failure, chosen: Option<usize>) {
        match failure {
            Failure::Cell(cell) => self.share([cell].into_iter(), FOR_THE_RULE),
            Failure::House(house) => self.share(model.houses[house].iter().copied(), FOR_THE_RULE),
            Failure::Propagator(propagator) => {
                self.share(model.propagators[propagator].cells(), FOR_THE_RULE)
            }
        }
        self.share(chosen.into_iter(), FOR_THE_CHOICE);
        self.unit *= GROWTH;
        if self.unit > 1e20 {
            self.cells.iter_mut().for_each(|weight| *weight = (*weight / self.unit).max(1e-10));
            self.unit = 1.0;
        }
    }

    fn share(&mut self, cells: impl Iterator<Item = usize> + Clone, amount: f32) {
        let each = self.unit * amount / cells.clone().count() as f32;
        cells.for_each(|cell| self.cells[cell] += each);
    }

    /// The open cell with the most weight for each of its candidates.
    pub fn best_cell(&self, board: &Board) -> Option<usize> {
        let (mut best, mut best_weight, mut best_count) = (None, 0.0, 1.0);
        for (cell, (&digits, &weight)) in board.digits.iter().zip(&self.cells).enumerate() {
            if digits & digits.wrapping_sub(1) != 0 {
                let count = digits.count_ones() as f32;
                if weight * best_count > best_weight * count {
                    (best, best_weight, best_count) = (Some(cell), weight, count);
                }
            }
        }
        best
    }

    /// That cell with its digits, or a better one with those that have just one other place.
    pub fn best_choice(&self, model: &Model, board: &Board) -> Option<(usize, u32)> {
        let cell = self.best_cell(board)?;
        let mut best = (cell, board.digits[cell]);
        let mut to_beat = self.cells[cell] * TWO_PLACES / best.1.count_ones() as f32;
        if best.1.count_ones() == 2 {
            return Some(best);
        }
        for house in &model.houses {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for digits in house.iter().map(|&cell| board.digits[cell]) {
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            for &cell in house {
                let digits = board.digits[cell] & twice & !thrice;
                if digits != 0 && self.cells[cell] > to_beat {
                    (best, to_beat) = ((cell, digits), self.cells[cell]);
                }
            }
        }
        Some(best)
    }
}
