//! The candidates of a 9x9 grid, as one set of cells for each digit.

use crate::Puzzle;
use crate::digits::bits;
use crate::engine::Candidates;

/// Digits in reading order, 0 for a blank.
pub(crate) type Grid = [u8; 81];

/// A set of cells. Each band takes the low 27 bits of a 32-bit word, nine bits a row.
pub(super) type Cells = u128;

/// A set of digits has bit 0 for the digit 1.
pub(crate) const EVERY_DIGIT: u32 = 0o777;

/// The members of a set of cells, in reading order.
#[inline(always)]
pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        bit.map(|bit| bit - bit / 32 * 5)
    })
}

/// Each cell as a set of one.
pub(super) static ONLY: [Cells; 81] = {
    let mut only = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        only[cell] = 1 << (cell + cell / 27 * 5);
        cell += 1;
    }
    only
};

/// The rows, the columns and the boxes.
pub(super) static HOUSES: [Cells; 27] = {
    let mut houses = [0; 27];
    let mut cell = 0;
    while cell < 81 {
        houses[cell / 9] |= ONLY[cell];
        houses[9 + cell % 9] |= ONLY[cell];
        houses[18 + cell / 27 * 3 + cell % 9 / 3] |= ONLY[cell];
        cell += 1;
    }
    houses
};

/// The cells of each cell's houses.
pub(super) static PEERS: [Cells; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        peers[cell] =
            HOUSES[cell / 9] | HOUSES[9 + cell % 9] | HOUSES[18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    peers
};

/// Where each digit can still go. A solved cell stays in the set of its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(super) places: [Cells; 9],
}

impl Board {
    /// What the givens and pencil marks allow, before any propagation.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut places = [0; 9];
        let mut unrestricted = 0;
        for (cell, only) in ONLY.iter().enumerate() {
            match puzzle.allowed(cell) {
                EVERY_DIGIT => unrestricted |= only,
                digits => bits(digits).for_each(|digit| places[digit] |= only),
            }
        }
        Self { places: places.map(|cells| cells | unrestricted) }
    }

    /// What some givens allow, before any propagation.
    pub fn of(grid: &Grid) -> Self {
        let (mut places, mut blanks) = ([0; 9], 0);
        for (&digit, only) in grid.iter().zip(&ONLY) {
            *usize::from(digit).checked_sub(1).map_or(&mut blanks, |digit| &mut places[digit]) |=
                only;
        }
        Self { places: places.map(|cells| cells | blanks) }
    }

    /// The solved cells alone, before any propagation.
    pub(super) fn without_marks(&self) -> Self {
        let [all, open] = self.with_more_than();
        Self { places: self.places.map(|places| places | all & open) }
    }

    /// This board with every digit d turned into 10 - d, which reverses the order of solutions.
    pub fn mirrored(mut self) -> Self {
        self.places.reverse();
        self
    }

    /// The cells that have one candidate, with 0 for the others.
    pub fn grid(&self) -> Grid {
        let [_, open] = self.with_more_than();
        let mut grid = [0; 81];
        for (digit, places) in (1..).zip(self.places) {
            members(places & !open).for_each(|cell| grid[cell] = digit);
        }
        grid
    }

    /// Entry n holds the cells that have more than n candidates.
    #[inline(always)]
    pub(super) fn with_more_than<const N: usize>(&self) -> [Cells; N] {
        let mut tiers = [0; N];
        for places in self.places {
            for n in (1..N).rev() {
                tiers[n] |= tiers[n - 1] & places;
            }
            tiers[0] |= places;
        }
        tiers
    }
}

impl Candidates for Board {
    fn cells(&self) -> usize {
        81
    }

    #[inline]
    fn candidates(&self, cell: usize) -> u32 {
        let holds = |places: &Cells| u32::from(places & ONLY[cell] != 0);
        self.places.iter().rev().fold(0, |digits, places| digits << 1 | holds(places))
    }

    #[inline]
    fn keeping(&self, cell: usize, digits: u32) -> Self {
        let mut board = *self;
        for (digit, places) in board.places.iter_mut().enumerate() {
            *places &= if digits >> digit & 1 == 1 { Cells::MAX } else { !ONLY[cell] };
        }
        board
    }

    fn digits(&self) -> Vec<u8> {
        self.grid().into()
    }
}
