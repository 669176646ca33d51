//! The pigeonhole test, which backtracking is exponentially bad at: three digits that fit only two
//! cells of a house, and the like.

use super::board::{Board, Cells, HOUSES};

/// Whether every house can give each digit a cell of its own.
pub(super) fn every_house_fits(board: &Board) -> bool {
    HOUSES
        .iter()
        .all(|house| Matching::new(board.places.map(|places| places & house)).seats_everyone())
}

struct Matching {
    places: [Cells; 9],
    /// The cell that each digit holds for now.
    held: [Cells; 9],
    taken: Cells,
}

impl Matching {
    fn new(places: [Cells; 9]) -> Self {
        Self { places, held: [0; 9], taken: 0 }
    }

    fn seats_everyone(mut self) -> bool {
        (0..9).all(|digit| self.seat(digit, &mut 0))
    }

    /// Finds a cell for a digit, moving others along if need be.
    fn seat(&mut self, digit: usize, tried: &mut Cells) -> bool {
        let free = self.places[digit] & !self.taken;
        if free != 0 {
            self.held[digit] = free & free.wrapping_neg();
            self.taken |= self.held[digit];
            return true;
        }
        for other in 0..9 {
            let wanted = self.held[other] & self.places[digit] & !*tried;
            *tried |= wanted;
            if wanted != 0 && self.seat(other, tried) {
                self.held[digit] = wanted;
                return true;
            }
        }
        false
    }
}
