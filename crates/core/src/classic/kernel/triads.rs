//! A triad is the three cells where a line meets a box, and it holds exactly three digits. Givens
//! seldom make that tell anything new, but pencil marks do all the time.

use fearless_simd::{Simd, prelude::*, u32x4};

use super::propagate::{any, neighbour_columns, next_row, whole_rows};

/// A triad along a row has the bit of its first cell, and one along a column that of its top cell.
const ALONG_ROWS: u32 = 0o111_111_111;
const ALONG_COLUMNS: u32 = 0o777;

/// What the triads that lie one way ask of the digits.
struct Verdict<S: Simd> {
    /// Those where only three digits can go, which all must.
    tight: u32x4<S>,
    /// Those where three digits must go, so that no other can.
    full: u32x4<S>,
}

/// `None` where a triad can have too few digits, or must have too many.
#[inline(always)]
fn judge<S: Simd>(all: u32, can: &[u32x4<S>; 9], must: &[u32x4<S>; 9]) -> Option<Verdict<S>> {
    let (can, must) = (more_than(can), more_than(must));
    (!any((can[2] ^ all) | must[3])).then_some(Verdict { tight: !can[3], full: must[2] })
}

/// Entry n has the triads that are in more than n of the sets.
#[inline(always)]
fn more_than<S: Simd>(sets: &[u32x4<S>; 9]) -> [u32x4<S>; 4] {
    let mut tiers = [u32x4::splat(sets[0].simd, 0); 4];
    for &set in sets {
        for n in (1..4).rev() {
            tiers[n] |= tiers[n - 1] & set;
        }
        tiers[0] |= set;
    }
    tiers
}

/// Narrows places in which every locked candidate is already locked, and returns the cells that
/// lost a digit. `None` on a contradiction.
#[inline(always)]
pub(super) fn narrow<S: Simd>(simd: S, places: &mut [u32x4<S>; 9]) -> Option<u32x4<S>> {
    let mut removed = u32x4::splat(simd, 0);
    let (mut can, mut must) = (*places, *places);
    for ((&places, can), must) in places.iter().zip(&mut can).zip(&mut must) {
        *can = (places | places >> 1 | places >> 2) & ALONG_ROWS;
        let elsewhere_in_the_box = next_row(*can | next_row(*can) & ALONG_ROWS);
        *must = *can & !elsewhere_in_the_box;
    }
    let Verdict { tight, full } = judge(ALONG_ROWS, &can, &must)?;
    for ((places, can), must) in places.iter_mut().zip(can).zip(must) {
        let (needed, barred) = (can & tight, full & !must);
        let lost = *places & (whole_rows(needed) & !row_cells(needed) | row_cells(barred));
        (*places, removed) = (*places ^ lost, removed | lost);
    }

    for ((&places, can), must) in places.iter().zip(&mut can).zip(&mut must) {
        *can = (places | places >> 9 | places >> 18) & ALONG_COLUMNS;
        *must = *can & !other_columns(*can);
    }
    let Verdict { tight, full } = judge(ALONG_COLUMNS, &can, &must)?;
    for ((places, can), must) in places.iter_mut().zip(can).zip(must) {
        let columns = other_columns(can & tight) | full & !must;
        let lost = *places & (columns | columns << 9 | columns << 18);
        (*places, removed) = (*places ^ lost, removed | lost);
    }
    Some(removed)
}

#[inline(always)]
fn row_cells<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
    (triads << 3) - triads
}

/// The triads that share a box with another of these.
#[inline(always)]
fn other_columns<S: Simd>(triads: u32x4<S>) -> u32x4<S> {
    let [next, last] = neighbour_columns(triads);
    next | last
}
