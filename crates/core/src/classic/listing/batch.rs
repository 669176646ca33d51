//! Lists a part of the solutions band by band, with no search.
//!
//! The bands meet only in their column splits. So under one top band, each choice of splits for
//! the middle band gives its fillings and the bottom band's, and every pairing is a solution.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::filling::Filling;
use super::rows::{Columns, Rows, Sparse};
use crate::classic::kernel::Grid;
use crate::classic::strips::{CROSSING, Split, Strip};
use crate::digits::bits;

/// Indexing one of a band's triples costs as much as trying this many choices of columns.
const CHOICES_PER_TRIPLE: usize = 40;

/// A column split of a top box, and the splits of the middle and bottom box that can go under it.
struct StackHead {
    top: Columns,
    endings: Vec<[Columns; 2]>,
}

/// The fillings of the lower bands under one top band.
#[derive(Default)]
pub(super) struct LowerBands {
    /// In order, each tagged with a place in `ranges`.
    pub middles: Vec<Filling>,
    /// In order within each range.
    pub bottoms: Vec<Filling>,
    pub ranges: Vec<Range<u32>>,
}

pub(super) struct Batch {
    pub level: Level,
    bands: [Rows; 3],
    stacks: [Vec<StackHead>; 3],
    /// For each tag of a top band, its head in each stack.
    tagged_heads: Vec<[usize; 3]>,
    crossing: [Sparse; 3],
    /// The work so far, in choices of column splits looked at.
    pub tried: usize,
}

impl Batch {
    /// `None` where the top band, or all that goes under a finished one, is too much for `room`.
    /// The lower bands seldom change, so `spare` may hold the last batch's.
    // Its frame is large, and its caller recurses.
    #[inline(never)]
    pub fn new(
        level: Level,
        grid: &Grid,
        room: usize,
        spare: &mut Option<Box<Self>>,
    ) -> Option<Box<Self>> {
        let strips = [0, 1, 2].map(|stack| Strip::stack(grid, stack));
        let tops = strips.map(|strip| strip.splits(0).collect::<Vec<Split>>());
        let choices = tops.iter().map(|splits| splits.len() as f64).product::<f64>();
        if choices > room as f64 {
            return None;
        }
        let [top, middle, bottom] = [0, 1, 2].map(|band| Strip::band(grid, band));
        let density = |band: Strip| band.approximate_triples() * CROSSING.powi(3);
        if choices * density(top) > room as f64 / 4.0 {
            return None;
        }
        if !grid[..27].contains(&0) {
            let (middles, bottoms) = (density(middle), density(bottom));
            let fillings_per_choice = middles * bottoms.min(1.0) + bottoms * middles.min(1.0);
            let mut choices = [0.0; 3];
            for ((strip, tops), choices) in strips.iter().zip(&tops).zip(&mut choices) {
                tops.iter().for_each(|&top| strip.endings(top, |_, _| *choices += 1.0));
            }
            if choices.iter().product::<f64>() * fillings_per_choice > room as f64 {
                return None;
            }
        }

        let (mut known, mut built) = (spare.take().map(|batch| batch.bands.map(Some)), 0);
        let mut bands = [(0, top), (1, middle), (2, bottom)].map(|(number, band)| {
            let known = known.as_mut().and_then(|bands| bands[number].take());
            known.filter(|rows| rows.band == band).unwrap_or_else(|| {
                let rows = Rows::new(band);
                built += rows.len();
                rows
            })
        });
        let stacks = [0, 1, 2].map(|stack| {
            let head = |&split: &Split| {
                let mut endings = Vec::new();
                strips[stack].endings(split, |middle, bottom| {
                    endings
                        .push([bands[1].columns(stack, middle), bands[2].columns(stack, bottom)]);
                });
                (!endings.is_empty())
                    .then(|| StackHead { top: bands[0].columns(stack, split), endings })
            };
            tops[stack].iter().filter_map(head).collect()
        });
        let crossing = bands.each_ref().map(Rows::empty_set);
        Some(Box::new(Self {
            level,
            bands,
            stacks,
            tagged_heads: Vec::new(),
            crossing,
            tried: built * CHOICES_PER_TRIPLE,
        }))
    }

    /// The top band's fillings, in order.
    pub fn tops(&mut self) -> Vec<Filling> {
        let mut fillings = Vec::new();
        let (band, two) = (&self.bands[0], &mut self.crossing[0]);
        dispatch!(self.level, simd => {
            for (a, first) in self.stacks[0].iter().enumerate() {
                for (b, second) in self.stacks[1].iter().enumerate() {
                    band.cross_two(first.top, second.top, two);
                    for (c, third) in self.stacks[2].iter().enumerate() {
                        if band.any_crosses(two, third.top) {
                            let columns = [first.top, second.top, third.top];
                            band.fill(simd, two, columns, self.tagged_heads.len(), &mut fillings);
                            self.tagged_heads.push([a, b, c]);
                        }
                    }
                }
            }
        });
        fillings.sort_unstable();
        fillings
    }

    /// Gathers what goes under the top band with this tag. `false` where that is over `room` fillings.
    pub fn gather(&mut self, tag: usize, room: usize, lower: &mut LowerBands) -> bool {
        lower.middles.clear();
        lower.bottoms.clear();
        lower.ranges.clear();
        let fits = dispatch!(self.level, simd => self.gather_unsorted(simd, tag, room, lower));
        if fits {
            lower.middles.sort_unstable();
        }
        fits
    }

    #[inline(always)]
    fn gather_unsorted<S: Simd>(
        &mut self,
        simd: S,
        tag: usize,
        room: usize,
        lower: &mut LowerBands,
    ) -> bool {
        let [firsts, seconds, thirds] =
            [0, 1, 2].map(|stack| &self.stacks[stack][self.tagged_heads[tag][stack]].endings);
        let ([_, middle, bottom], [_, middle_two, bottom_two]) = (&self.bands, &mut self.crossing);
        self.tried += firsts.len() * seconds.len() * thirds.len();
        for first in firsts {
            for second in seconds {
                middle.cross_two(first[0], second[0], middle_two);
                bottom.cross_two(first[1], second[1], bottom_two);
                if middle_two.is_empty() || bottom_two.is_empty() {
                    continue;
                }
                let mut possible = 0u64;
                for (place, third) in thirds.iter().enumerate() {
                    let both = middle.any_crosses(middle_two, third[0])
                        & bottom.any_crosses(bottom_two, third[1]);
                    possible |= u64::from(both) << place;
                }
                for place in bits(possible) {
                    let (third, start) = (thirds[place], lower.bottoms.len());
                    middle.fill(
                        simd,
                        middle_two,
                        [first[0], second[0], third[0]],
                        lower.ranges.len(),
                        &mut lower.middles,
                    );
                    bottom.fill(
                        simd,
                        bottom_two,
                        [first[1], second[1], third[1]],
                        0,
                        &mut lower.bottoms,
                    );
                    lower.bottoms[start..].sort_unstable();
                    lower.ranges.push(start as u32..lower.bottoms.len() as u32);
                }
                if lower.middles.len() + lower.bottoms.len() > 2 * room {
                    return false;
                }
            }
        }
        true
    }
}
