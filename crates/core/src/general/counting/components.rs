//! The open cells of a board, in sets that no longer affect each other.

use super::latin;
use crate::constraints::{CellSets, members};
use crate::digits::bits;
use crate::general::Board;
use crate::general::model::{Model, Propagator};

/// A set of cells, 64 to a word.
pub(super) type CellSet = Vec<u64>;

pub(super) fn cells_of(set: &[u64]) -> impl Iterator<Item = usize> + Clone {
    set.iter().enumerate().flat_map(|(word, &set)| members(word, set))
}

/// Open cells whose count is a factor of the board's.
pub(super) struct Component {
    pub cells: CellSet,
    pub length: usize,
    /// The same, with the solved cells that its constraints still look at.
    seen: CellSet,
    /// Nothing is asked of it but that some cells differ.
    pub is_plain: bool,
}

/// How the constraints tie a model's cells together.
pub(super) struct Ties<'a> {
    model: &'a Model,
    /// For each cell, those that share a table of pairs with it. A solved one has had all its effect.
    paired: CellSets,
    /// For each cell, those of its other constraints.
    bound: CellSets,
    /// The cells to fill first have the most: without them, the rest falls apart or is plain.
    urgency: Vec<u32>,
}

impl<'a> Ties<'a> {
    pub fn new(model: &'a Model) -> Self {
        let count = model.cells.len();
        let [mut paired, mut bound] = [(); 2].map(|()| CellSets::new(count, count));
        for propagator in &model.propagators[..model.stated] {
            let sets = if let Propagator::Pair(..) = propagator { &mut paired } else { &mut bound };
            for cell in propagator.cells() {
                propagator.cells().for_each(|other| sets.insert(cell, other));
            }
        }
        let urgency = |cell: usize| {
            let is_tied = paired.contains(cell, cell) || bound.contains(cell, cell);
            model.houses_of[cell].len() as u32 + u32::from(is_tied)
        };
        Self { model, urgency: (0..count).map(urgency).collect(), paired, bound }
    }

    /// The open cells among `cells`, the smallest component first.
    pub fn components(&self, board: &Board, cells: &[u64]) -> Vec<Component> {
        let mut rest = cells.to_vec();
        for cell in cells_of(cells).filter(|&cell| board.digits[cell].is_power_of_two()) {
            rest[cell / 64] ^= 1 << (cell % 64);
        }
        let (open, mut components) = (rest.clone(), Vec::new());
        while let Some(start) = { cells_of(&rest).next() } {
            components.push(self.component_of(board, &open, &mut rest, start));
        }
        components.sort_by_key(|component| component.length);
        components
    }

    /// Takes from `rest` the cells that are connected to one of them.
    fn component_of(
        &self,
        board: &Board,
        open: &[u64],
        rest: &mut [u64],
        start: usize,
    ) -> Component {
        let (mut cells, mut seen, mut ties) = (rest.to_vec(), vec![0; rest.len()], 0);
        let (mut reached, mut length) = (Vec::with_capacity(64), 0);
        rest[start / 64] ^= 1 << (start % 64);
        reached.push(start);
        while let Some(cell) = reached.pop() {
            length += 1;
            for (word, rest) in rest.iter_mut().enumerate() {
                let bound = self.bound.word(cell, word);
                let own = u64::from(word == cell / 64) << (cell % 64);
                let tied = bound | self.paired.word(cell, word) & open[word] & !own;
                (seen[word], ties) = (seen[word] | bound, ties | tied);
                let mut peers = self.model.peers.0.word(cell, word) & *rest;
                if peers != 0 {
                    let places =
                        bits(board.digits[cell]).map(|digit| board.places.word(digit, word));
                    peers &= places.fold(0, |all, places| all | places);
                }
                let new = (peers | tied) & *rest;
                *rest ^= new;
                reached.extend(members(word, new));
            }
        }
        for ((cells, seen), rest) in cells.iter_mut().zip(&mut seen).zip(rest) {
            *cells ^= *rest;
            *seen |= *cells;
        }
        Component { cells, length, seen, is_plain: ties == 0 }
    }

    /// The cell to branch on. Reading order leaves few solved cells in touch with open ones, so
    /// that the same sub-problems recur.
    pub fn next_cell(&self, cells: impl Iterator<Item = usize>) -> Option<usize> {
        cells.min_by_key(|&cell| !self.urgency[cell])
    }

    fn treats_digits_alike(&self, component: &Component) -> bool {
        component.is_plain || self.model.treats_digits_alike
    }

    /// The digits that have the same places in a component as this one.
    pub fn interchangeable(&self, board: &Board, component: &Component, digit: usize) -> u32 {
        if !self.treats_digits_alike(component) {
            return 1 << digit;
        }
        let cells = cells_of(&component.seen).map(|cell| board.digits[cell]);
        let alike = |digits: u32| if digits >> digit & 1 == 1 { digits } else { !digits };
        cells.fold(self.model.every_digit, |set, digits| set & alike(digits))
    }

    /// Components with the same key have the same count. It lists each digit's places, in an order
    /// that hides their names where those do not matter.
    pub fn key(&self, board: &Board, component: &Component) -> Vec<u64> {
        if self.model.is_latin && self.model.size <= latin::LARGEST {
            return latin::key(self.model.size, board, cells_of(&component.cells)).into();
        }
        let seen = &component.seen;
        let first = seen.iter().take_while(|&&word| word == 0).count();
        let words = first..seen.len() - seen.iter().rev().take_while(|&&word| word == 0).count();
        let places = |digit: usize| {
            words.clone().map(move |word| board.places.word(digit, word) & seen[word])
        };
        let (mut digits, is_alike) =
            (Vec::from_iter(0..self.model.size), self.treats_digits_alike(component));
        if is_alike {
            digits.sort_unstable_by(|&one, &other| places(one).cmp(places(other)));
        }
        let mut key = Vec::with_capacity(1 + digits.len() * words.len());
        key.push(first as u64);
        digits.into_iter().for_each(|digit| key.extend(places(digit)));
        key
    }
}
