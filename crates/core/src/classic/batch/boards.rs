//! Hundreds of boards at once: a vector for each candidate, with one bit for each board.
//!
//! The deductions are those of the single-board kernel. Here they need no shifts or shuffles, only
//! and, or and not, so every bit of a vector does useful work.

use fearless_simd::{Simd, prelude::*};

use crate::classic::kernel::EVERY_DIGIT;
use crate::digits::bits;

/// One bit for each lane.
pub(super) type Bits<S> = <S as Simd>::u64s;

/// A board's place in the vectors.
#[derive(Clone, Copy)]
pub(super) struct Lane(pub usize);

impl Lane {
    #[inline(always)]
    pub fn get<S: Simd>(self, bits: &Bits<S>) -> u32 {
        (bits[self.word::<S>()] >> (self.0 % 64)) as u32 & 1
    }

    #[inline(always)]
    pub fn set<S: Simd>(self, bits: &mut Bits<S>) {
        bits[self.word::<S>()] |= 1 << (self.0 % 64);
    }

    #[inline(always)]
    pub fn clear<S: Simd>(self, bits: &mut Bits<S>) {
        bits[self.word::<S>()] &= !(1 << (self.0 % 64));
    }

    /// The remainder spares a bounds check.
    #[inline(always)]
    fn word<S: Simd>(self) -> usize {
        self.0 / 64 % Bits::<S>::LEN
    }
}

/// A digit, from 0, put in one lane's cell.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    lane: u16,
    cell: u8,
    digit: u8,
}

impl Placement {
    #[inline(always)]
    pub fn new(lane: Lane, cell: usize, digit: u32) -> Self {
        Self { lane: lane.0 as u16, cell: cell as u8, digit: digit as u8 }
    }
}

/// The lanes that need a decision after a round.
pub(super) struct Standing<S: Simd> {
    pub dead: Bits<S>,
    /// No cell was solved in the round.
    pub stalled: Bits<S>,
    /// Some cell has several candidates.
    pub open: Bits<S>,
}

pub(super) struct LaneBoards<S: Simd> {
    pub none: Bits<S>,
    /// By digit and cell.
    pub candidates: [[Bits<S>; 81]; 9],
    /// Cells known to have one candidate.
    pub solved: [Bits<S>; 81],
    /// Cells that are the only place of some digit in their row.
    claimed: [Bits<S>; 81],
    /// By digit and row: whether it had several places there when last looked at.
    unplaced: [[Bits<S>; 9]; 9],
    /// What each lane returns to when it backtracks.
    saved: [[Bits<S>; 81]; 9],
}

impl<S: Simd> LaneBoards<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Box<Self> {
        let none = Bits::<S>::splat(simd, 0);
        let (cells, all) = ([none; 81], [[none; 81]; 9]);
        Box::new(Self {
            none,
            candidates: all,
            solved: cells,
            claimed: cells,
            unplaced: [[none; 9]; 9],
            saved: all,
        })
    }

    /// Saves some lanes' boards, restores others', blanks yet others, and then places digits.
    #[inline(always)]
    pub fn rewrite(
        &mut self,
        save: Bits<S>,
        restore: Bits<S>,
        blank: Bits<S>,
        placements: &[Placement],
    ) {
        // The cells of all placements are emptied in bulk, so each costs two bit operations.
        let mut placed = [self.none; 81];
        for placement in placements {
            Lane(placement.lane.into()).set::<S>(&mut placed[usize::from(placement.cell)]);
        }
        for (now, saved) in self.candidates.iter_mut().zip(&mut self.saved) {
            for cell in 0..81 {
                saved[cell] ^= (saved[cell] ^ now[cell]) & save;
                now[cell] = (now[cell] | blank | saved[cell] & restore) & !placed[cell];
            }
        }
        for placement in placements {
            let places = &mut self.candidates[usize::from(placement.digit)];
            Lane(placement.lane.into()).set::<S>(&mut places[usize::from(placement.cell)]);
        }
        let changed = restore | blank;
        for (cell, placed) in placed.into_iter().enumerate() {
            self.solved[cell] = self.solved[cell] & !changed | placed;
            self.claimed[cell] &= !changed;
            self.unplaced.as_flattened_mut()[cell] |= changed;
        }
    }

    /// Leaves no other candidates than `digits` in one lane's cell.
    #[inline(always)]
    pub fn narrow(&mut self, lane: Lane, cell: usize, digits: u16) {
        for digit in bits(u32::from(!digits) & EVERY_DIGIT) {
            lane.clear::<S>(&mut self.candidates[digit][cell]);
        }
    }

    /// One round of deductions in every lane.
    #[inline(always)]
    pub fn round(&mut self) -> Standing<S> {
        let mut dead = self.none;
        for digit in 0..9 {
            dead |= self.sweep_digit(digit);
        }
        let (mut moving, mut open) = (self.none, self.none);
        for cell in 0..81 {
            let (mut once, mut twice) = (self.none, self.none);
            for digit in 0..9 {
                twice |= once & self.candidates[digit][cell];
                once |= self.candidates[digit][cell];
            }
            let (was_solved, claimed) = (self.solved[cell], self.claimed[cell]);
            // A solved cell that a sweep did not leave alone in its row has a twin there.
            dead |= !once | was_solved & !claimed;
            moving |= !(twice | was_solved) | claimed & twice;
            open |= twice;
            self.solved[cell] = !twice;
        }
        Standing { dead, stalled: !(moving | dead), open }
    }

    /// Returns the lanes where the digit has no place in some row.
    #[inline(always)]
    fn sweep_digit(&mut self, digit: usize) -> Bits<S> {
        let (places, unplaced) = (&mut self.candidates[digit], &mut self.unplaced[digit]);
        // By stack, band and column.
        let mut in_columns = [[[self.none; 3]; 3]; 3];
        for band in 0..3 {
            let mut in_boxes = [[self.none; 3]; 3];
            for (line, in_boxes) in in_boxes.iter_mut().enumerate() {
                let row = band * 3 + line;
                let (mut left, mut placed) = ([self.none; 9], self.none);
                for (column, left) in left.iter_mut().enumerate() {
                    let cell = row * 9 + column;
                    *left = places[cell] & !(self.claimed[cell] & unplaced[row]);
                    placed |= *left & self.solved[cell];
                }
                for (column, left) in left.into_iter().enumerate() {
                    let cell = row * 9 + column;
                    places[cell] = left & !(placed & !self.solved[cell]);
                    in_boxes[column / 3] |= places[cell];
                }
            }
            let possible = on_permutations::<S>(&in_boxes);
            for column in 0..9 {
                for (line, possible) in possible.iter().enumerate() {
                    let cell = band * 27 + line * 9 + column;
                    places[cell] &= possible[column / 3];
                    in_columns[column / 3][band][column % 3] |= places[cell];
                }
            }
        }
        for stack in &mut in_columns {
            *stack = on_permutations::<S>(stack);
        }
        let mut everywhere = !self.none;
        for row in 0..9 {
            let (mut once, mut twice) = (self.none, self.none);
            for column in 0..9 {
                let place = &mut places[row * 9 + column];
                *place &= in_columns[column / 3][row / 3][column % 3];
                twice |= once & *place;
                once |= *place;
            }
            for cell in row * 9..row * 9 + 9 {
                self.claimed[cell] |= places[cell] & !twice;
            }
            unplaced[row] = twice;
            everywhere &= once;
        }
        !everywhere
    }
}

/// The entries that the rest of the matrix can extend to a permutation.
#[inline(always)]
fn on_permutations<S: Simd>(matrix: &[[Bits<S>; 3]; 3]) -> [[Bits<S>; 3]; 3] {
    let mut possible = *matrix;
    for (row, possible) in possible.iter_mut().enumerate() {
        let (next, last) = (&matrix[(row + 1) % 3], &matrix[(row + 2) % 3]);
        for (column, possible) in possible.iter_mut().enumerate() {
            let (a, b) = ((column + 1) % 3, (column + 2) % 3);
            *possible = next[a] & last[b] | next[b] & last[a];
        }
    }
    possible
}
