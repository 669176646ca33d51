//! Singles and locked candidates, with a vector for each digit and a lane for each band.
//!
//! A digit's places in a band are a 3x3 matrix of rows by boxes, and a solution picks a
//! permutation from it; likewise bands by columns in a stack. Dropping the entries that lie on no
//! permutation covers pointing and claiming, and turns every single into a single of its row.

use fearless_simd::{Simd, prelude::*, u8x16, u32x4};

use super::board::{Board, Cells};
use super::triads;

const BAND: u32 = 0o777_777_777;
const ROW_STARTS: u32 = 0o001_001_001;
const ROW_ENDS: u32 = 0o400_400_400;

/// Propagates until nothing changes. Returns `false` on a contradiction.
#[inline(always)]
pub(super) fn propagate<S: Simd>(simd: S, board: &mut Board, by_triads: bool) -> bool {
    let nothing = u32x4::splat(simd, 0);
    let mut places = [nothing; 9];
    for (vector, &cells) in places.iter_mut().zip(&board.places) {
        *vector = load(simd, cells);
    }
    loop {
        let mut removed = nothing;
        let (mut taken, mut broken) = (nothing, nothing);
        let mut fewest = !nothing;
        let mut placed = [nothing; 9];
        for (places, placed) in places.iter_mut().zip(&mut placed) {
            let locked = lock_rows(lock_columns(*places));
            removed |= *places ^ locked;
            *places = locked;
            fewest = fewest.min(locked);
            *placed = locked & !whole_rows(locked & (locked - ROW_STARTS));
            broken |= taken & *placed;
            taken |= *placed;
        }
        let (mut once, mut twice) = (nothing, nothing);
        for (places, &placed) in places.iter_mut().zip(&placed) {
            let lost = *places & (taken ^ placed);
            removed |= lost;
            *places ^= lost;
            twice |= once & *places;
            once |= *places;
        }
        if any(broken | (once ^ BAND)) || fewest.simd_eq(0).any_true() {
            return false;
        }
        let naked = (once ^ twice) & !taken;
        if any(naked) {
            for places in &mut places {
                let lost = *places & twice & whole_rows(*places & naked);
                removed |= lost;
                *places ^= lost;
            }
        }
        if by_triads && !any(removed) && any(twice) {
            let Some(lost) = triads::narrow(simd, &mut places) else { return false };
            removed = lost;
        }
        if !any(removed) {
            for (cells, &vector) in board.places.iter_mut().zip(&places) {
                *cells = store(vector);
            }
            // A naked single that is still not alone in its row has a twin there.
            return !any(naked);
        }
    }
}

/// The fourth lane repeats the first band, so that it needs no masking.
#[inline(always)]
fn load<S: Simd>(simd: S, cells: Cells) -> u32x4<S> {
    let words = [cells as u32, (cells >> 32) as u32, (cells >> 64) as u32, (cells >> 96) as u32];
    pick_lanes(u32x4::load_array(simd, words), [0, 1, 2, 0])
}

#[inline(always)]
fn store<S: Simd>(bands: u32x4<S>) -> Cells {
    Cells::from(bands[0]) | Cells::from(bands[1]) << 32 | Cells::from(bands[2]) << 64
}

#[inline(always)]
pub(super) fn any<S: Simd>(cells: u32x4<S>) -> bool {
    cells.simd_eq(0).any_false()
}

#[inline(always)]
fn pick_lanes<S: Simd>(vector: u32x4<S>, lanes: [u8; 4]) -> u32x4<S> {
    let mut bytes = [0; 16];
    for (byte, index) in (0..).zip(&mut bytes) {
        *index = lanes[usize::from(byte / 4)] * 4 + byte % 4;
    }
    vector.swizzle_dyn(u8x16::load_array(vector.simd, bytes))
}

/// Every cell of each row that has any of `cells`.
#[inline(always)]
pub(super) fn whole_rows<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
    let before_ends = BAND ^ ROW_ENDS;
    let ends = (((cells & before_ends) + before_ends) | cells) & ROW_ENDS;
    (ends << 1) - (ends >> 8)
}

/// Keeps the places whose row and box lie on a permutation of the band's rows and boxes.
#[inline(always)]
fn lock_rows<S: Simd>(places: u32x4<S>) -> u32x4<S> {
    let present = (places | places >> 1 | places >> 2) & 0o111_111_111;
    let next = (present >> 3) & 0o011_011_011 | (present << 6) & 0o100_100_100;
    let last = (present >> 6) & 0o001_001_001 | (present << 3) & 0o110_110_110;
    // Each use is masked by a value inside the band, which drops the bits rotated past its end.
    let possible = next_row(next & next_row(last) | last & next_row(next)) & present;
    places & ((possible << 3) - possible)
}

#[inline(always)]
pub(super) fn next_row<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
    cells >> 9 | cells << 18
}

/// Keeps the places whose band and column lie on a permutation of the stack's bands and columns.
#[inline(always)]
fn lock_columns<S: Simd>(places: u32x4<S>) -> u32x4<S> {
    let present = places | places >> 9 | places >> 18;
    let [next, last] = neighbour_columns(present);
    let possible = next_band(next & next_band(last) | last & next_band(next));
    places & (possible | possible << 9 | possible << 18)
}

/// For each column, the bit of the next one in its box, and of the one after that.
#[inline(always)]
pub(super) fn neighbour_columns<S: Simd>(columns: u32x4<S>) -> [u32x4<S>; 2] {
    [
        (columns >> 1) & 0o333 | (columns << 2) & 0o444,
        (columns >> 2) & 0o111 | (columns << 1) & 0o666,
    ]
}

#[inline(always)]
fn next_band<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
    pick_lanes(cells, [1, 2, 0, 1])
}
