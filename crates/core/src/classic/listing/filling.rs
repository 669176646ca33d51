//! A band's 27 digits in one number, so that sorting numbers sorts bands.

use fearless_simd::{Simd, prelude::*, u8x16, u8x32, u32x4};

use crate::classic::strips::Split;

/// Four bits a digit, the first cell highest. The bits below the digits carry a tag.
pub(super) type Filling = u128;

const TAG: Filling = (1 << 20) - 1;

pub(super) fn tag(filling: Filling) -> usize {
    (filling & TAG) as usize
}

/// A split with a byte for each line. The digit 9 does not fit, and is known by its absence.
pub(super) fn packed(split: Split) -> u32 {
    u32::from_le_bytes([split[0] as u8, split[1] as u8, split[2] as u8, 0])
}

/// Tells each cell which byte of three packed splits it takes: the high nibbles of a filling's
/// bytes first, then the low ones.
pub(super) fn layout(line_of_cell: impl Fn(usize) -> usize) -> [u8; 32] {
    std::array::from_fn(|lane| {
        let cell = ((15 - lane % 16) * 2 + lane / 16).min(26);
        (cell % 9 / 3 * 4 + line_of_cell(cell)) as u8
    })
}

/// For each cell, the digits of its line.
#[inline(always)]
pub(super) fn spread<S: Simd>(simd: S, splits: [u32; 4], layout: &[u8; 32]) -> u8x32<S> {
    let bytes: u8x16<S> = u32x4::load_array(simd, splits).bitcast();
    bytes.combine(bytes).swizzle_dyn_within_blocks(u8x32::load_array_ref(simd, layout))
}

/// The filling in which each cell has the one digit that its row and its column share.
#[inline(always)]
pub(super) fn crossed<S: Simd>(rows: u8x32<S>, columns: u8x32<S>, tag: usize) -> Filling {
    // How far below 9 the digit is, by the low and by the high four bits of its set.
    const LOW: [u8; 16] = [0, 8, 7, 0, 6, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 4, 3, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
    let (simd, shared) = (rows.simd, rows & columns);
    let low = u8x32::block_splat(u8x16::load_array(simd, LOW));
    let high = u8x32::block_splat(u8x16::load_array(simd, HIGH));
    let below_nine =
        low.swizzle_dyn_within_blocks(shared & 15) | high.swizzle_dyn_within_blocks(shared >> 4);
    let (first, second) = (u8x32::splat(simd, 9) - below_nine).split();
    Filling::from_le_bytes((first << 4 | second).to_array()) & !TAG | tag as Filling
}

/// Writes the 27 digits.
#[inline(always)]
pub(super) fn unpack<S: Simd>(simd: S, filling: &Filling, band: &mut [u8]) {
    let bytes = u8x16::load_array(simd, filling.to_le_bytes()).reverse();
    let (start, end) = (bytes >> 4).interleave(bytes & 15);
    band[..16].copy_from_slice(&start.to_array());
    band[11..27].copy_from_slice(&start.slide::<11>(end).to_array());
}
