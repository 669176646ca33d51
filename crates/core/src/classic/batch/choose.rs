//! Picks a cell to guess in, for every lane at once. Numbers are held a vector a bit, lowest first.

use fearless_simd::Simd;

use super::boards::{Bits, LaneBoards};

/// The sum and the carry.
#[inline(always)]
fn add_bits<S: Simd>(a: Bits<S>, b: Bits<S>, c: Bits<S>) -> [Bits<S>; 2] {
    [a ^ b ^ c, a & b | (a ^ b) & c]
}

/// The number of set bits among nine.
#[inline(always)]
fn count_nine<S: Simd>(bits: &[Bits<S>; 9]) -> [Bits<S>; 4] {
    let a = add_bits::<S>(bits[0], bits[1], bits[2]);
    let b = add_bits::<S>(bits[3], bits[4], bits[5]);
    let c = add_bits::<S>(bits[6], bits[7], bits[8]);
    let [ones, carry] = add_bits::<S>(a[0], b[0], c[0]);
    let [twos, fours] = add_bits::<S>(a[1], b[1], c[1]);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}

/// `a + b`, which must fit in five bits.
#[inline(always)]
fn add<S: Simd>(none: Bits<S>, a: &[Bits<S>; 5], b: &[Bits<S>; 4]) -> [Bits<S>; 5] {
    let (mut sum, mut carry) = (*a, none);
    for place in 0..4 {
        [sum[place], carry] = add_bits::<S>(a[place], b[place], carry);
    }
    sum[4] |= carry;
    sum
}

/// Each lane's cell number: of those with the fewest candidates, the one whose houses are most open.
#[inline(always)]
pub(super) fn cells_to_guess<S: Simd>(boards: &LaneBoards<S>) -> [Bits<S>; 7] {
    let none = boards.none;
    let mut open_in = [[[none; 4]; 9]; 3];
    for house in 0..9 {
        let mut members = [[none; 9]; 3];
        for step in 0..9 {
            members[0][step] = !boards.solved[house * 9 + step];
            members[1][step] = !boards.solved[step * 9 + house];
            members[2][step] =
                !boards.solved[house / 3 * 27 + house % 3 * 3 + step / 3 * 9 + step % 3];
        }
        for (open_in, members) in open_in.iter_mut().zip(&members) {
            open_in[house] = count_nine::<S>(members);
        }
    }

    // The merits of each cell, the least important first.
    let mut merits = [[none; 81]; 7];
    for minirow in 0..27 {
        let [a, b, c, d] = open_in[0][minirow / 3];
        let shared =
            add::<S>(none, &[a, b, c, d, none], &open_in[2][minirow / 9 * 3 + minirow % 3]);
        for cell in minirow * 3..minirow * 3 + 3 {
            let openness = add::<S>(none, &shared, &open_in[1][cell % 9]);
            for (merit, bit) in merits.iter_mut().zip(openness) {
                merit[cell] = bit;
            }
            let mut candidates = [none; 9];
            for (candidate, places) in candidates.iter_mut().zip(&boards.candidates) {
                *candidate = places[cell];
            }
            let [ones, _, fours, eights] = count_nine::<S>(&candidates);
            merits[5][cell] = !ones;
            merits[6][cell] = !(fours | eights);
        }
    }

    let mut best = open_cells(boards);
    for merit in merits.iter().rev() {
        let mut some_have_it = none;
        for (&best, &merit) in best.iter().zip(merit) {
            some_have_it |= best & merit;
        }
        for (best, &merit) in best.iter_mut().zip(merit) {
            *best &= !(some_have_it & !merit);
        }
    }
    number_of_first::<S>(none, &best)
}

/// The number of each lane's first cell that is not solved.
#[inline(always)]
pub(super) fn first_open_cells<S: Simd>(boards: &LaneBoards<S>) -> [Bits<S>; 7] {
    number_of_first::<S>(boards.none, &open_cells(boards))
}

#[inline(always)]
fn open_cells<S: Simd>(boards: &LaneBoards<S>) -> [Bits<S>; 81] {
    let mut open = boards.solved;
    for cell in &mut open {
        *cell = !*cell;
    }
    open
}

/// The number of the first cell that is set.
#[inline(always)]
fn number_of_first<S: Simd>(none: Bits<S>, cells: &[Bits<S>; 81]) -> [Bits<S>; 7] {
    let (mut number, mut found) = ([none; 7], none);
    for (eighth, cells) in cells.chunks(8).enumerate() {
        let before = found;
        for (low, &cell) in cells.iter().enumerate() {
            for place in 0..3 {
                if low >> place & 1 == 1 {
                    number[place] |= cell & !found;
                }
            }
            found |= cell;
        }
        for place in 0..4 {
            if eighth >> place & 1 == 1 {
                number[3 + place] |= found & !before;
            }
        }
    }
    number
}
