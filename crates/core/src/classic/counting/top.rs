//! Weighs the fillings of the top band by their completions, and tallies them by three cells.

use fearless_simd::{Level, Simd, dispatch, i32x16, prelude::*};

use super::lower::{LANES, Sums};
use super::minirows::MinirowCounts;
use crate::classic::kernel::Grid;
use crate::classic::strips::{
    CLASSES, Class, Head, Numbering, Strip, TABLES, Triples, unused_digits,
};

/// At most 56 x 36 completions are added in a lane, so this many of their bits fit at a time.
const LIMB_BITS: u32 = 20;

/// Three cells of the top left box.
#[derive(Clone, Copy)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
}

/// The stacks' triples, and how the top band's rows cross their heads.
pub(crate) struct Top {
    level: Level,
    /// The outer stack, the middle one, and the one in the lanes.
    pub stacks: [Triples; 3],
    /// For each middle head, the place of its class among the sums.
    pub middle_places: Vec<u16>,
    pub middle_classes: usize,
    rows: Triples,
    tallied: Line,
    /// For each outer head, the row heads that cross it.
    by_outer: Vec<Vec<u16>>,
    /// For each row class of the middle box, the sums whose class crosses it.
    by_middle_rows: Vec<Vec<u16>>,
}

/// The heads in one block's lanes, and room to work.
pub(crate) struct LaneHeads {
    weights: [u32; LANES],
    /// For each row class of the last box, all ones in the lanes that it crosses.
    crossed: Vec<Sums>,
    by_rows: Vec<Sums>,
}

impl Top {
    /// The tally tells the fillings of `line` apart; with `None` only its total holds.
    pub fn new(level: Level, grid: &Grid, line: Option<Line>) -> Self {
        let (mut band, mut stacks) =
            (Strip::band(grid, 0), [0, 1, 2].map(|stack| Strip::stack(grid, stack)));
        match line {
            Some(Line::Row(row)) => band = band.pinning(row),
            Some(Line::Column(column)) => stacks[0] = stacks[0].pinning(column),
            None => {}
        }
        let stacks =
            [stacks[0].triples(0), stacks[1].triples(0), stacks[2].triples(unused_digits(grid))];
        let rows = band.triples(0);

        // Runs of classes with equally many endings keep the inner loop's branches predictable.
        let (mut middle, mut endings) = (Numbering::new(), [0; CLASSES]);
        stacks[1].heads.iter().for_each(|it| endings[usize::from(it.class)] += it.endings.len());
        let mut classes = stacks[1].head_classes();
        classes.sort_unstable_by_key(|&class| (endings[usize::from(class)], class));
        for class in classes {
            middle.place(class);
        }
        let crossing = |classes: &[Class], among: &[Class]| {
            classes.iter().map(|&class| TABLES.crossing(class, among)).collect()
        };
        Self {
            level,
            middle_places: stacks[1].heads.iter().map(|head| middle.place(head.class)).collect(),
            middle_classes: middle.classes.len(),
            by_outer: crossing(&stacks[0].head_classes(), &rows.head_classes()),
            by_middle_rows: crossing(&rows.later_classes[0], &middle.classes),
            tallied: line.unwrap_or(Line::Row(0)),
            stacks,
            rows,
        }
    }

    pub fn lane_heads<'a>(&self, heads: impl Iterator<Item = &'a Head>) -> LaneHeads {
        let [middle_rows, last_rows] = &self.rows.later_classes;
        let mut weights = [0; LANES];
        let mut crossed = vec![Sums::default(); last_rows.len()];
        for (lane, head) in heads.enumerate() {
            weights[lane] = head.weight;
            for (crossed, &rows) in crossed.iter_mut().zip(last_rows) {
                crossed.0[lane] = -i32::from(TABLES.cross(head.class, rows));
            }
        }
        LaneHeads { weights, crossed, by_rows: vec![Sums::default(); middle_rows.len()] }
    }

    /// The line swaps that a tally leaves out.
    pub fn fold(&self) -> u32 {
        self.stacks[0].fold * self.stacks[1].fold * self.rows.fold
    }

    /// Adds the solutions under one outer head, given the completions of each middle class and lane.
    pub fn tally(
        &self,
        outer: usize,
        sums: &[Sums],
        lanes: &mut LaneHeads,
        tally: &mut MinirowCounts,
    ) {
        dispatch!(self.level, simd => {
            let mut any = i32x16::splat(simd, 0);
            for sum in sums {
                any |= i32x16::load_array_ref(simd, &sum.0);
            }
            let mut shift = 0;
            while shift < i32::BITS && any.reduce_max() >> shift != 0 {
                self.sum_by_rows(simd, sums, shift, &mut lanes.by_rows);
                self.tally_limb(simd, outer, shift, lanes, tally);
                shift += LIMB_BITS;
            }
        });
    }

    #[inline(always)]
    fn sum_by_rows<S: Simd>(&self, simd: S, sums: &[Sums], shift: u32, by_rows: &mut [Sums]) {
        for (crossing, stored) in self.by_middle_rows.iter().zip(by_rows) {
            let mut total = i32x16::splat(simd, 0);
            for &place in crossing {
                let sum = i32x16::load_array_ref(simd, &sums[usize::from(place)].0);
                total += (sum >> shift) & ((1 << LIMB_BITS) - 1);
            }
            total.store_array(&mut stored.0);
        }
    }

    #[inline(always)]
    fn tally_limb<S: Simd>(
        &self,
        simd: S,
        outer: usize,
        shift: u32,
        lanes: &LaneHeads,
        tally: &mut MinirowCounts,
    ) {
        let columns = self.stacks[0].heads[outer].split;
        for &rows in &self.by_outer[outer] {
            let rows = &self.rows.heads[usize::from(rows)];
            let mut total = i32x16::splat(simd, 0);
            for &[middle, last] in &rows.endings {
                total += i32x16::load_array_ref(simd, &lanes.by_rows[usize::from(middle)].0)
                    & i32x16::load_array_ref(simd, &lanes.crossed[usize::from(last)].0);
            }
            let mut solutions = 0;
            for (total, weight) in total.cast_unsigned().to_array().into_iter().zip(lanes.weights) {
                solutions += u64::from(total) * u64::from(weight);
            }
            let (line, across) = match self.tallied {
                Line::Row(row) => (rows.split[row], columns),
                Line::Column(column) => (columns[column], rows.split),
            };
            let digits = across.map(|other| (other & line).trailing_zeros() as usize);
            tally.add(digits, u128::from(solutions) << shift);
        }
    }
}
