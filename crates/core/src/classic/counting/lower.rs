//! Counts the completions of the two lower bands: the innermost loop of every long count.
//!
//! The stacks have three roles. The *outer* one is taken a head at a time, the *middle* one is
//! swept by the innermost loop, and the vector lanes hold different triples of the third.

use fearless_simd::{Level, Simd, dispatch, i16x32, i32x16, prelude::*, u8x32};

use crate::classic::kernel::Grid;
use crate::classic::strips::{Class, Head, Strip, TABLES, Triples};

/// Triples of the third stack in one block. Neighbours share a head, as their products are added.
pub(super) const TRIPLES: usize = 32;
/// The sums in one block: one for each pair of triples.
pub(crate) const LANES: usize = TRIPLES / 2;

/// A vector in memory, aligned so that it lies in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Sums(pub [i32; LANES]);

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Fillings(pub [i16; TRIPLES]);

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Bytes([u8; TRIPLES]);

/// Endings of the middle stack whose completions are added up. Each is one word, since loads bound
/// the inner loop: its halves are its two classes, times the triples of a block.
#[derive(Clone, Default)]
pub(crate) struct Group(Vec<u32>);

impl Group {
    pub fn add(&mut self, head: &Head) {
        let word = |&[above, below]: &[u16; 2]| u32::from(above) | u32::from(below) << 16;
        self.0.extend(head.endings.iter().map(|ending| word(ending) * TRIPLES as u32));
    }

    #[inline(always)]
    pub(super) fn offsets(&self) -> impl Iterator<Item = [u16; 2]> {
        self.0.iter().map(|&word| [word as u16, (word >> 16) as u16])
    }
}

/// One lane's share of the third stack: a head with one or two of its endings.
#[derive(Clone, Copy)]
pub(crate) struct Lane<'a> {
    pub head: &'a Head,
    endings: &'a [[u16; 2]],
}

impl<'a> Lane<'a> {
    pub fn all_of(head: &'a Head) -> impl Iterator<Item = Self> {
        head.endings.chunks(2).map(move |endings| Self { head, endings })
    }
}

/// Which row triples of one lower band cross which column splits.
struct Band {
    /// For each class of the outer stack, the endings of the row triples whose head crosses it.
    by_outer: Vec<Vec<[u16; 2]>>,
    /// For each class of the middle stack, the row classes that cross it.
    by_middle: Vec<Vec<u16>>,
    middle_rows: usize,
    lane_rows: Vec<Class>,
    lane_columns: Vec<Class>,
}

/// What all blocks of one count share.
pub(crate) struct Lower {
    level: Level,
    bands: [Band; 2],
    /// The row swaps that the sums leave out.
    pub fold: u32,
}

/// For each lower band: its fillings, by the outer class, the middle class and the block's triple.
#[derive(Default)]
pub(crate) struct Block {
    tables: [Vec<Fillings>; 2],
    #[cfg(target_arch = "x86_64")]
    narrow: [super::narrow::Table; 2],
}

impl Lower {
    /// `stacks` are the outer, the middle and the third.
    pub fn new(level: Level, grid: &Grid, stacks: [&Triples; 3]) -> Self {
        let strips = [1, 2].map(|band| Strip::band(grid, band));
        let band = |below: usize| {
            let rows = strips[below].triples(0);
            let head_classes = rows.head_classes();
            let [outer, middle, lanes] = stacks.map(|stack| &stack.later_classes[below]);
            let endings_under = |&class: &Class| {
                let mut endings = Vec::new();
                for head in TABLES.crossing(class, &head_classes) {
                    endings.extend_from_slice(&rows.heads[usize::from(head)].endings);
                }
                endings
            };
            let [middle_rows, lane_rows] = &rows.later_classes;
            Band {
                by_outer: outer.iter().map(endings_under).collect(),
                by_middle: middle
                    .iter()
                    .map(|&class| TABLES.crossing(class, middle_rows))
                    .collect(),
                middle_rows: middle_rows.len(),
                lane_rows: lane_rows.clone(),
                lane_columns: lanes.clone(),
            }
        };
        Self { level, bands: [band(0), band(1)], fold: strips[0].fold() * strips[1].fold() }
    }

    /// The memory that one [`Block`] takes.
    pub fn block_bytes(&self) -> usize {
        let entries = self.bands.iter().map(|band| band.by_outer.len() * band.by_middle.len());
        entries.sum::<usize>() * (size_of::<Fillings>() + size_of::<Bytes>())
    }

    /// Makes `block` describe up to [`LANES`] lanes.
    pub fn load(&self, lanes: &[Lane], block: &mut Block) {
        for (below, (band, table)) in self.bands.iter().zip(&mut block.tables).enumerate() {
            let mut crossed = vec![Bytes::default(); band.lane_rows.len()];
            for (pair, lane) in lanes.iter().enumerate() {
                for (triple, ending) in (2 * pair..).zip(lane.endings) {
                    let columns = band.lane_columns[usize::from(ending[below])];
                    for (crossed, &rows) in crossed.iter_mut().zip(&band.lane_rows) {
                        crossed.0[triple] = TABLES.cross(columns, rows).into();
                    }
                }
            }
            table.resize(band.by_outer.len() * band.by_middle.len(), Fillings::default());
            dispatch!(self.level, simd => count_fillings(simd, band, &crossed, table));
            #[cfg(target_arch = "x86_64")]
            block.narrow[below].copy(self.level, table, band.by_middle.len());
        }
    }

    /// Sets each of `sums` to the completions under `outer` and one group of middle endings.
    pub fn complete(&self, block: &Block, outer: &Head, groups: &[Group], sums: &mut [Sums]) {
        sums.fill(Sums::default());
        for ending in &outer.endings {
            #[cfg(target_arch = "x86_64")]
            let done =
                super::narrow::add_products(self.level, &block.narrow, *ending, groups, sums);
            #[cfg(not(target_arch = "x86_64"))]
            let done = 0;
            let (groups, sums) = (&groups[done..], &mut sums[done..]);
            let [second, third] = [0, 1].map(|below| {
                let width = self.bands[below].by_middle.len();
                &block.tables[below][usize::from(ending[below]) * width..][..width]
            });
            dispatch!(self.level, simd => add_products(simd, second, third, groups, sums));
        }
    }
}

/// Sums out the row triples one box at a time. A row class of the middle box has at most 8
/// fillings, so half of the 36 that cross a column class add up within a byte.
#[inline(always)]
fn count_fillings<S: Simd>(simd: S, band: &Band, crossed: &[Bytes], table: &mut [Fillings]) {
    let mut by_rows = vec![Bytes::default(); band.middle_rows];
    for (endings, entries) in band.by_outer.iter().zip(table.chunks_mut(band.by_middle.len())) {
        by_rows.fill(Bytes::default());
        for &[middle, last] in endings {
            let sum = &mut by_rows[usize::from(middle)].0;
            let more = u8x32::load_array_ref(simd, &crossed[usize::from(last)].0);
            (u8x32::load_array_ref(simd, sum) + more).store_array(sum);
        }
        for (rows, entry) in band.by_middle.iter().zip(entries) {
            let (pairs, rest) = rows.as_chunks();
            let (mut even, mut odd) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
            for &[one, other] in pairs {
                even += u8x32::load_array_ref(simd, &by_rows[usize::from(one)].0);
                odd += u8x32::load_array_ref(simd, &by_rows[usize::from(other)].0);
            }
            if let Some(&last) = rest.first() {
                even += u8x32::load_array_ref(simd, &by_rows[usize::from(last)].0);
            }
            let (even, odd) = (even.widen(), odd.widen());
            (even.0 + odd.0).combine(even.1 + odd.1).cast_signed().store_array(&mut entry.0);
        }
    }
}

/// No sum overflows: six column orders of the top band have under 2^31 completions between them,
/// with the rows of each lower band in one order.
#[inline(always)]
fn add_products<S: Simd>(
    simd: S,
    second: &[Fillings],
    third: &[Fillings],
    groups: &[Group],
    sums: &mut [Sums],
) {
    for (group, stored) in groups.iter().zip(sums) {
        let mut sum = i32x16::load_array_ref(simd, &stored.0);
        for [above, below] in group.offsets() {
            let above = i16x32::load_array_ref(simd, &second[usize::from(above) / TRIPLES].0);
            let below = i16x32::load_array_ref(simd, &third[usize::from(below) / TRIPLES].0);
            sum += above.pairwise_dot_product(below);
        }
        sum.store_array(&mut stored.0);
    }
}
