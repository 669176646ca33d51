//! Blank cells in which two digits could change places: a second solution, found without a search.

use super::blank::BlankBoard;

/// Stands for a digit that a short house lacks.
const NOWHERE: u16 = u16::MAX;

pub struct Swaps {
    /// For each house and digit, its cell in the solution. Empty where a swap could break a constraint.
    places: Vec<u16>,
    chain: Vec<usize>,
}

impl Swaps {
    pub fn new(board: &BlankBoard, solution: &[u8]) -> Self {
        let (size, mut places) = (board.empty.size(), Vec::new());
        if board.empty.constraints().is_empty() {
            places.resize(board.empty.houses().len() * size, NOWHERE);
        }
        for (places, house) in places.chunks_exact_mut(size).zip(board.empty.houses()) {
            for &cell in house.cells() {
                places[usize::from(solution[cell]) - 1] = cell as u16;
            }
        }
        Self { places, chain: Vec::new() }
    }

    /// Whether a blank cell's digit can change places with another, and no given be touched.
    pub fn any_at(
        &mut self,
        board: &BlankBoard,
        solution: &[u8],
        givens: &[u8],
        cell: usize,
    ) -> bool {
        let size = board.empty.size();
        let mut others = (1..=size as u8).filter(|&other| other != solution[cell]);
        !self.places.is_empty()
            && others.any(|other| {
                let both = solution[cell] + other;
                self.is_blank_chain(board, givens, cell, |link| both - solution[link])
            })
    }

    /// Follows each cell to the places of its new digit, which would have to change in turn.
    fn is_blank_chain(
        &mut self,
        board: &BlankBoard,
        givens: &[u8],
        start: usize,
        new_digit: impl Fn(usize) -> u8,
    ) -> bool {
        let Self { places, chain } = self;
        let (size, mut followed) = (board.empty.size(), 0);
        chain.clear();
        chain.push(start);
        while let Some(&cell) = chain.get(followed) {
            followed += 1;
            for house in &board.houses_of[cell] {
                let next = places[house * size + usize::from(new_digit(cell)) - 1];
                match givens.get(usize::from(next)) {
                    Some(1..) => return false,
                    Some(0) if !chain.contains(&next.into()) => chain.push(next.into()),
                    _ => {}
                }
            }
        }
        true
    }
}
