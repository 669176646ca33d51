//! The innermost loop of a count on bytes, where AVX2 has an instruction for it. Bytes halve the
//! loads and keep both rows in the first-level cache, which about doubles its speed.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi32, _mm256_adds_epi16, _mm256_castsi256_si128, _mm256_cmpeq_epi16,
    _mm256_cvtepu16_epi32, _mm256_extracti128_si256, _mm256_maddubs_epi16, _mm256_movemask_epi8,
    _mm256_set1_epi16, _mm256_setzero_si256,
};

use fearless_simd::{Level, dispatch, i32x8, kernel, prelude::*, u8x32};

use super::lower::{Bytes, Fillings, Group, Sums, TRIPLES};

/// A row is read as if it were this long, so that no offset needs a check.
const PADDED: usize = (1 << u16::BITS) + TRIPLES;

type Row = [u8; PADDED];

/// A band's fillings as bytes.
#[derive(Default)]
pub(super) struct Table {
    /// They start at the first multiple of a vector's length.
    bytes: Vec<u8>,
    width: usize,
    /// For each row, the bits of all its fillings together.
    bounds: Vec<i16>,
}

impl Table {
    fn start(&self) -> usize {
        self.bytes.as_ptr().addr().wrapping_neg() % align_of::<Bytes>()
    }

    pub fn copy(&mut self, level: Level, table: &[Fillings], width: usize) {
        self.bounds.clear();
        if level.as_avx2().is_none() || width == 0 {
            return;
        }
        self.width = width;
        self.bytes.resize((table.len() + 1) * TRIPLES + PADDED, 0);
        let start = self.start();
        let entries = self.bytes[start..].as_chunks_mut().0;
        dispatch!(level, _ => {
            for (wide, narrow) in table.chunks(width).zip(entries.chunks_mut(width)) {
                let mut any = Fillings::default().0;
                for (wide, narrow) in wide.iter().zip(narrow) {
                    *narrow = wide.0.map(|fillings| fillings as u8);
                    any = std::array::from_fn(|triple| any[triple] | wide.0[triple]);
                }
                self.bounds.push(any.iter().fold(0, |all, fillings| all | fillings));
            }
        });
    }

    fn row(&self, class: u16) -> Option<(&Row, i16)> {
        let bound = *self.bounds.get(usize::from(class))?;
        let start = self.start() + usize::from(class) * self.width * TRIPLES;
        Some((self.bytes[start..].first_chunk()?, bound))
    }
}

/// Adds the products of the first groups to their sums, under one ending of the outer stack, and
/// returns how many it did. The others need wider lanes.
pub(super) fn add_products(
    level: Level,
    [second, third]: &[Table; 2],
    ending: [u16; 2],
    groups: &[Group],
    sums: &mut [Sums],
) -> usize {
    let Some(avx2) = level.as_avx2() else { return 0 };
    match (second.row(ending[0]), third.row(ending[1])) {
        (Some((one, ..256)), Some((other, ..128))) => {
            add_bytes::<0>(avx2, [one, other], groups, sums)
        }
        (Some((one, ..128)), Some((other, ..256))) => {
            add_bytes::<1>(avx2, [one, other], groups, sums)
        }
        _ => 0,
    }
}

kernel!(
    /// The instruction reads one row as unsigned and the other as signed. This stops at a group
    /// whose products do not fit 15 bits.
    fn add_bytes<const UNSIGNED: usize>(
        avx2: Avx2,
        rows: [&Row; 2],
        groups: &[Group],
        sums: &mut [Sums],
    ) -> usize {
        let load = |offsets: [u16; 2], row: usize| -> __m256i {
            u8x32::from_slice(avx2, &rows[row][usize::from(offsets[row])..][..TRIPLES]).into()
        };
        for (done, (group, stored)) in groups.iter().zip(sums).enumerate() {
            let mut sum = _mm256_setzero_si256();
            for offsets in group.offsets() {
                let products =
                    _mm256_maddubs_epi16(load(offsets, UNSIGNED), load(offsets, 1 - UNSIGNED));
                sum = _mm256_adds_epi16(sum, products);
            }
            if _mm256_movemask_epi8(_mm256_cmpeq_epi16(sum, _mm256_set1_epi16(i16::MAX))) != 0 {
                return done;
            }
            let halves = [_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum)];
            for (stored, half) in stored.0.as_chunks_mut().0.iter_mut().zip(halves) {
                let before = i32x8::load_array_ref(avx2, stored).into();
                let after = _mm256_add_epi32(before, _mm256_cvtepu16_epi32(half));
                i32x8::simd_from(avx2, after).store_array(stored);
            }
        }
        groups.len()
    }
);
